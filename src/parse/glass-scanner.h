#pragma once

#include "glass-locale.h"
#include "glass-source.h"
#include "glass-tokens.h"

/* Appends the tokens of @text, a sum on one line, and returns their range. Its numbers cannot be
 * used before glass_numerals_settle(), which has to see all the cells of a paste together. */
GlassRange glass_scan (GlassTokens *tokens, GlassSpan text, GlassSource source,
                       const GlassLocale *locale);
