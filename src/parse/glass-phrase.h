#pragma once

#include "glass-tokens.h"
#include "glass-unit.h"

/* A phrase is the tokens that spell one unit: km/h, kg m^2, J/(kg·K). */

/* Reads the phrase at the start of @range, which is a unit token, and moves that past it. */
gboolean glass_phrase_read (const GlassTokens *tokens, GlassRange *range, GlassUnit *unit,
                            GError **error);

/* Sets in_phrase on the tokens of each phrase in @range. */
void glass_phrases_mark (GlassTokens *tokens, GlassRange range);
