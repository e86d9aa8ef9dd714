#pragma once

#include "glass-scanner-private.h"

/* The part of the scanner that reads currencies. One beside a number makes that number a price, as
 * in $5 and 5 euros. Anywhere else it is a unit token, as in "to EUR" and "(2 + 3) USD". */

/* Scans a currency, if one comes next. */
gboolean glass_price_scan (Scanner *self);

/* Makes @number the amount of the currency that the scanner has just passed. */
void glass_price_attach (Scanner *self, GlassToken *number);

/* Call this after scanning the whole text. It applies the accounting notation in which (45.00) is
 * −45, and asks which crowns "kr" means if that matters. */
void glass_price_finish (Scanner *self);
