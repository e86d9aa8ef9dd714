#pragma once

#include "glass-tokens.h"

/* Returns the user-defined name or the parameter at @start and sets @end to its end, or returns
 * NULL. A name may have several words, and the longest wins: "rent increase" over "rent". */
const GlassWord *glass_name_match (const GlassTokens *tokens, const GlassGlyph *start,
                                   const GlassGlyph **end);
