#pragma once

#include "glass-tokens.h"

/* The known name that @unknown is most likely a slip for, or NULL if none is near. Units count
 * only if one @may_be_unit here. */
char *glass_suggest_name (const GlassTokens *tokens, const char *unknown, gboolean may_be_unit);
