#pragma once

#include "glass-scanner-private.h"

/* The part of the scanner that reads numeric literals. Each function consumes the next input and
 * returns TRUE if that input is of its kind. */

/* Scans 1,234.5, 1e3, 0xFF or 1100b; or a date, a time or a fraction that begins with a digit. */
gboolean glass_literal_scan (Scanner *self);

/* Scans a comma that is not part of a number, and so separates arguments. */
gboolean glass_literal_scan_comma (Scanner *self);
