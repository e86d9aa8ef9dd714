#pragma once

#include "glass-tokens.h"

/* Ambiguities found while parsing: places where the grammar gives one meaning but people often
 * intend another. Each check returns FALSE and sets @error if it finds one. */

/* Checks that the operand at @index, directly after another in @range, is an implicit product. */
gboolean glass_parse_ambiguity_check_side_by_side (const GlassTokens *tokens, GlassRange range,
                                                   guint index, GError **error);

/* Checks that it is clear where the unbracketed @argument of @function ends; in "sin 2π" it is not.
 * The expression continues up to the token @end. */
gboolean glass_parse_ambiguity_check_bare_argument (const GlassTokens *tokens,
                                                    const GlassToken *function, GlassRange argument,
                                                    guint end, GError **error);

/* Sets the error for an "of" or "off" that can be grouped in two ways, as in 200/10% of 50.
 * @product is the whole product, @word is the "of" or "off", and @percentage begins the factor
 * before @word. */
void glass_parse_ambiguity_ask_about_share (const GlassTokens *tokens, GlassRange product,
                                            const GlassToken *percentage, const GlassToken *word,
                                            GError **error);

/* Checks that @number, after a unit, is a further part of the same amount, like the 11 of 5 ft 11
 * in. @has_unit is whether a unit follows it. */
gboolean glass_parse_ambiguity_check_part (const GlassTokens *tokens, const GlassToken *number,
                                           gboolean has_unit, GError **error);

/* Asks about 2∠π/2, where the angle may go on into @rest. @sign is the ∠. */
gboolean glass_parse_ambiguity_check_polar (const GlassTokens *tokens, const GlassToken *sign,
                                            GlassRange rest, GError **error);
