#pragma once

#include "glass-parse-state.h"
#include "glass-value-type.h"

/* A "share" is a percentage that is relative to what it is added to, like the 10% of 50 + 10%. */

/* Returns the kind of the held value or variable with index @place in a tree. */
typedef GlassKind (*GlassKindFunc) (guint place, gconstpointer user_data);

/* The operands of the last + or − in @tokens that takes a share, so that the display can say "10%
 * of 50". @tree is parsed from @tokens. Shares inside the user's functions are left out. */
GlassOperands glass_share_find (const GlassTree *tree, const GlassTokens *tokens,
                                GlassKindFunc get_kind, gconstpointer user_data);
