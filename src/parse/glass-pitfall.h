#pragma once

#include "glass-tokens.h"

/* The places where the grammar has a reading, but people often mean another. */

/* Whether the operand that begins at @index, straight after another in @range, multiplies it. */
gboolean glass_pitfall_check_side_by_side (const GlassTokens *tokens, GlassRange range, guint index,
                                           GError **error);

/* Whether it is clear what @function applies to, when its @argument has no brackets and the sum
 * goes on up to @end. */
gboolean glass_pitfall_check_bare_argument (const GlassTokens *tokens, const GlassToken *function,
                                            GlassRange argument, guint end, GError **error);

/* Sets the error for a share that can be grouped in two ways, as 200/10% of 50 can. The product
 * is @product, its last factor before "of" or "off" begins at @percentage, and that is at @word. */
void glass_pitfall_ask_about_share (const GlassTokens *tokens, GlassRange product,
                                    const GlassToken *percentage, const GlassToken *word,
                                    GError **error);

/* Whether @number, after a unit, is a further part of one amount, as in 5 ft 11 in. @has_unit is
 * whether a unit follows it. */
gboolean glass_pitfall_check_part (const GlassTokens *tokens, const GlassToken *number,
                                   gboolean has_unit, GError **error);
