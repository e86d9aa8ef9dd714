#pragma once

#include "glass-source.h"
#include "glass-tokens.h"

/* Fails @tokens if @text would pass for a sum but is more likely something else: a time of day,
 * shorthand such as 50K, a double factorial, a measurement with its uncertainty, a repeating
 * decimal, a power of ten that has lost its raised digits, or a cell with a span of years. */
void glass_lookalike_check (GlassTokens *tokens, GlassSpan text, GlassSource source);

/* Whether the letters of 1100b and 10h name bases in @text, and are not units. They do if it ends
 * on a conversion to a base, and has no other unit or name. */
gboolean glass_lookalike_has_suffixes (GlassSpan text);
