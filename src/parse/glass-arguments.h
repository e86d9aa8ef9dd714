#pragma once

#include "glass-tokens.h"

/* Checks that @function can take @count arguments. An error is put at @position. */
gboolean glass_arguments_check_count (const GlassWord *function, guint count, guint position,
                                      GError **error);

/* The variable of the binding that follows the argument which @range begins with, or NULL: the
 * second k of "k²; k = 1..9)". */
const GlassToken *glass_arguments_find_binding (const GlassTokens *tokens, GlassRange range);

/* Says how @binder is written. */
void glass_arguments_fail_for_binding (GlassOp binder, guint position, GError **error);
