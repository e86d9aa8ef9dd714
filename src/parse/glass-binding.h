#pragma once

#include "glass-scanner-private.h"

/* The part of the scanner that handles bindings, such as the "k = 1..100" of sum(k²; k =
 * 1..100). In the argument before a binding, its variable shadows any name, constant or unit of
 * the same spelling. */

/* Call this when the next glyph is the opening bracket of @binder. With no binding,
 * integrate and plot bind x, and solve binds the unknowns that the user has not defined. */
void glass_binding_open (Scanner *self, GlassOp binder);

/* Call this after each token, to end the scopes that a bracket or a separator ends. */
void glass_binding_follow (Scanner *self);

/* Scans a bound variable, the "k =" of a binding, or the ".." of its range. Returns FALSE if none
 * of these comes next. */
gboolean glass_binding_scan (Scanner *self);

void glass_binding_finish (Scanner *self);
