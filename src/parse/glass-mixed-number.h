#pragma once

#include "glass-scanner-private.h"

/* Scans a fraction that is one number: 3 5/8, 1½ and ½; the 1/2 of "5 ft 1/2 in", "6 ÷ 1/2" and
 * "1/2 dozen"; and the 1/16 of "to 1/16 in". Any other slash divides. */
gboolean glass_mixed_number_scan (Scanner *self);
