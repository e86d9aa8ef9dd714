#pragma once

#include "glass-exchange.h"

/* Money as people write it. */

/* Appends @number, as it is shown, with the sign of @currency where @locale puts it: "−$5.00",
 * "5,00 €" or "CHF 5.00". */
void glass_money_text_write (GString *out, const char *number, const GlassCurrency *currency,
                             const GlassLocale *locale);

/* Appends the sign or code in @sign that stands before an amount, with a space if it is a word. */
void glass_money_text_write_prefix (GString *out, const char *sign);

/* "€1.234" could be a thousand euros and more, so such a @plain number gets a fourth decimal.
 * Returns NULL if it needs none. */
char *glass_money_text_pad (const char *plain, const GlassCurrency *currency,
                            const GlassLocale *locale);

/* "European Central Bank, 6 Jul 2026", in the user's language; or NULL for no rate. */
char *glass_rate_origin_describe (GlassRateOrigin origin);

/* The same in few letters, for a list: "ECB, 6 Jul 2026". */
char *glass_rate_origin_describe_briefly (GlassRateOrigin origin);
