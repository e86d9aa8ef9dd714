#pragma once

#include "glass-tokens.h"

/* Some units have a second meaning, which is taken where only that fits: the ounces of
 * "16 oz to mL" are fluid ounces. */

/* Gives the unit tokens in @range their meanings. Their phrases must have been marked. Unless
 * @may_ask, a spelling such as the kb of "1 MB to kb" keeps its standard meaning. */
void glass_unit_meanings_settle (GlassTokens *tokens, GlassRange range, gboolean may_ask);

/* The symbol of the second meaning of the unit @token, or NULL. */
const char *glass_unit_meaning_get_second (const GlassTokens *tokens, const GlassToken *token);
