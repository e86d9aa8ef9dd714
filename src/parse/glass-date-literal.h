#pragma once

#include "glass-scanner-private.h"

/* Scans a date in any of its forms, with the time that may follow it. Asks about one that is not
 * clear, such as 03/04/27, and refuses one that does not exist. */
gboolean glass_date_literal_scan (Scanner *self);
