#pragma once

#include "glass-tokens.h"

/* What the text around an unknown word says about it. */
typedef enum {
  GLASS_PLACE_OPERAND,       /* 2 × word */
  GLASS_PLACE_CALL,          /* word(2) */
  GLASS_PLACE_BEFORE_NUMBER, /* word 2 */
  GLASS_PLACE_AFTER_OPERAND, /* 2 word */
  GLASS_PLACE_BETWEEN,       /* 2 word 3 */
  GLASS_PLACE_UNIT,          /* 2 km to word, or 2 word to km */
} GlassWordPlace;

/* Returns the name of which @unknown is likely a misspelling, or NULL. The name is one that fits in
 * @place. An ordinary word, such as the "cats" of "3 cats", gets no suggestion. */
char *glass_suggest_name (const GlassTokens *tokens, const char *unknown, GlassWordPlace place);
