#pragma once

#include "glass-tokens.h"

/* Returns the known name of which @unknown is most likely a misspelling, or NULL if none is close.
 * Units are considered only if @may_be_unit. */
char *glass_suggest_name (const GlassTokens *tokens, const char *unknown, gboolean may_be_unit);
