#pragma once

#include "glass-parse-state.h"

/* A recursive-descent parser from tokens to a GlassTree. The grammar is in glass-parser.c. */

/* The maximum nesting depth of brackets, and of powers of powers. */
#define GLASS_MAX_NESTING 1000

/* Parses @range, which must have no invalid tokens, and appends it to @tree. If the tokens were
 * scanned with names, the caller must free parse->values. */
gboolean glass_parse (GlassParse *parse, const GlassTokens *tokens, GlassRange range,
                      GlassTree *tree, GError **error);
