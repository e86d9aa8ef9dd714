#pragma once

#include "glass-parse-state.h"

/* How deep brackets, and powers of powers, may go. */
#define GLASS_MAX_NESTING 1000

/* If the tokens were scanned with names, the caller has to free parse->values.
 * Appends the sum in @range to @tree. None of its tokens may be invalid. */
gboolean glass_parse (GlassParse *parse, const GlassTokens *tokens, GlassRange range,
                      GlassTree *tree, GError **error);
