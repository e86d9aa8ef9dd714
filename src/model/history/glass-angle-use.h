#pragma once

#include "glass-tokens.h"
#include "glass-tree.h"

/* Whether the angle unit bears on a sum: whether anything in it takes an angle or gives one. */

/* A tree includes the bodies of the user's functions. */
gboolean glass_tree_uses_angle (const GlassTree *tree);

/* Tokens do not, so every call of a user's function counts. */
gboolean glass_tokens_may_use_angle (const GlassTokens *tokens);
