#pragma once

#include "glass-source.h"
#include "glass-tokens.h"

/* Looks through the tokens in @range for signs that people use in two ways. It takes the one likely
 * reading, as in 0xF0 ^ 0x0F, or else fails @tokens with a question, as for 12.5 (3.1). */
void glass_ambiguity_check (GlassTokens *tokens, GlassRange range, GlassSource source);
