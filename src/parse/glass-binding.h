#pragma once

#include "glass-scanner-private.h"

/* A binding is the "k = 1..100" of sum(k²; k = 1..100). In the argument before it, its variable
 * hides any name, constant or unit of that spelling. */

/* Call it for the opening bracket of a function that may have a binding, which is the next glyph.
 */
void glass_binding_open (Scanner *self);

/* Scans a variable, the "k =" of a binding, or the ".." of its range; or else returns FALSE. */
gboolean glass_binding_scan (Scanner *self);

void glass_binding_finish (Scanner *self);
