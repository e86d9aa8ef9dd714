#pragma once

#include "glass-scanner-private.h"

/* The part of the scanner that tells the unknown x from the x that multiplies, as in 6x7, and reads
 * the "=" of an equation. An unknown is a bound variable whose binder the parser supplies. */

/* Only the first is an unknown outside solve(). */
#define GLASS_UNKNOWNS "x", "y", "z"

/* Whether @spelling is one of the user's names or a parameter, and so is no unknown. */
gboolean glass_unknown_is_defined (const GlassTokens *tokens, const char *spelling);

/* Scans an x that has no value, or an "=". Returns FALSE if neither comes next. */
gboolean glass_unknown_scan (Scanner *self);

/* Once the text is scanned, settles each x that may multiply, and each "=". */
void glass_unknown_settle (Scanner *self);
