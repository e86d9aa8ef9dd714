#pragma once

#include "glass-tokens.h"
#include "glass-tree.h"

/* Whether the angle unit affects an expression: whether any function in it takes or gives an angle.
 */

/* This one is exact, since a tree includes the bodies of the user's functions. */
gboolean glass_tree_uses_angle (const GlassTree *tree);

/* Tokens lack those bodies, so any call of a user's function is assumed to use an angle. */
gboolean glass_tokens_may_use_angle (const GlassTokens *tokens);
