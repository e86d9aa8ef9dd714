#pragma once

#include "glass-scanner-private.h"

/* The part of the scanner that reads numbers as they are written. Each function takes what comes
 * next, if it is of its kind. */

/* 1,234.5, 1e3, 0xFF or 1100b. A date is refused. */
gboolean glass_literal_scan (Scanner *self);

/* ½ becomes (1 ÷ 2), and 1½ becomes (1 + 1 ÷ 2). */
gboolean glass_literal_scan_fraction (Scanner *self);

/* A comma that is no part of a number, and so parts arguments. */
gboolean glass_literal_scan_comma (Scanner *self);
