#pragma once

#include "glass-source.h"
#include "glass-tokens.h"

/* Checks the tokens in @range for notation that people use in two ways. If one reading is clearly
 * likelier, it is taken: 0xF0 ^ 0x0F is exclusive or. Otherwise an ambiguity error is set on
 * @tokens, as for 12.5 (3.1). */
void glass_token_ambiguity_check (GlassTokens *tokens, GlassRange range, GlassSource source);
