#pragma once

#include "glass-scanner-private.h"

/* Takes the currency sign or code that comes next, if there is one, and gives it to its amount. */
gboolean glass_price_scan (Scanner *self);

/* In accounts, (45.00) is −45. For when the whole text has been scanned. */
void glass_price_read_accounts (Scanner *self);
