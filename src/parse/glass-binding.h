#pragma once

#include "glass-scanner-private.h"

/* The part of the scanner that handles bindings, such as the "k = 1..100" of sum(k²; k =
 * 1..100). In the argument before a binding, its variable shadows any name, constant or unit of
 * the same spelling. */

/* Call this when the next glyph is the opening bracket of a function that may have a binding. */
void glass_binding_open (Scanner *self);

/* Scans a bound variable, the "k =" of a binding, or the ".." of its range. Returns FALSE if none
 * of these comes next. */
gboolean glass_binding_scan (Scanner *self);

void glass_binding_finish (Scanner *self);
