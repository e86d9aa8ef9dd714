#pragma once

#include "glass-tokens.h"

/* Decides what a fraction before a unit means. Usually it is one amount: 3/4 in is (3 ÷ 4) in. If
 * only a division makes the units fit, the unit is in the denominator: 1/20 ms to Hz is 1 ÷ (20
 * ms) to Hz. The brackets are inserted as tokens, so that the display shows the chosen reading.
 * @range must be at the end of @tokens; its new extent is returned. @always_divides forces the
 * second reading. */
GlassRange glass_fractions_bracket (GlassTokens *tokens, GlassRange range, gboolean always_divides);
