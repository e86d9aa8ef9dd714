#pragma once

#include "glass-tokens.h"

/* Decides from the rest of a text what a time such as 25:30 means. */

/* Whether a @clock with no unit is minutes and seconds, as in 1:59.4 and 5:30/km. The tokens go on
 * up to @end. */
gboolean glass_clock_is_in_minutes (const GlassTokens *tokens, const GlassToken *clock,
                                    const GlassToken *end);

/* Asks about times that may be meant otherwise, as in "5 km / 25:30" and "9:00-17:30", and about
 * the k of "10k / 50 min". */
void glass_clock_ambiguity_check (GlassTokens *tokens, GlassRange range);

/* Asks about a text that begins like "1900 - 0730". */
void glass_clock_ambiguity_check_without_colons (GlassTokens *tokens);
