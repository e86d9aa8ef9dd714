#pragma once

#include "glass-tokens.h"

/* Plain numbers as a fraction before a unit are one amount: 3/4 in is (3 ÷ 4) in. If only a
 * division makes sense of the units, it is that: 1/20 ms to Hz is 1 ÷ (20 ms) to Hz.
 *
 * This adds those brackets to the tokens in @range, which are the last of @tokens, so that the
 * written sum shows the reading. It returns their new range. With @always_divides, every such
 * fraction is a division. */
GlassRange glass_fractions_bracket (GlassTokens *tokens, GlassRange range, gboolean always_divides);
