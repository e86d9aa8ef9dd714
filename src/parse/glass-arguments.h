#pragma once

#include "glass-tokens.h"

/* Checks the argument lists of function calls for the parser. */

/* Checks that @function accepts @count arguments. An error is reported at @position. */
gboolean glass_arguments_check_count (const GlassWord *function, guint count, guint position,
                                      GError **error);

/* Sets an error that shows the correct syntax for @binder. */
void glass_arguments_fail_for_binding (GlassOp binder, guint position, GError **error);
