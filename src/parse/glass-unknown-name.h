#pragma once

#include "glass-tokens.h"

/* Rewords @error if it is about a word in @text that has no meaning: the message then suggests what
 * was meant, or lists the letters of a formula that have no value. The code and the position stay.
 *
 * @tokens are those of @text. Letters that were scanned as units, like the b and ac of "b^2-4ac",
 * become invalid tokens, so that they are shown as they were typed. */
void glass_unknown_name_explain (GlassTokens *tokens, const char *text, GError *error);
