#pragma once

#include "glass-scanner-private.h"

/* The part of the scanner that attaches currency signs and codes to numbers. */

/* Scans a currency sign or code, if one comes next, and marks its number as a price. */
gboolean glass_price_scan (Scanner *self);

/* Applies the accounting notation in which (45.00) is −45. Call it after scanning the
 * whole text. */
void glass_price_read_accounts (Scanner *self);
