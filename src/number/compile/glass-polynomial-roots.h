#pragma once

#include "glass-builder.h"
#include "glass-root-set.h"

/* Adds each root of @function to @set once, in no order, if it is a quotient of polynomials with
 * rational coefficients and of a modest size. Otherwise returns FALSE. @function is a term from
 * glass_builder_add_function(), with one variable and one output. */
gboolean glass_solve_polynomial (GlassBuilder *builder, const GlassTerm *function,
                                 gboolean wants_complex, GlassRootSet *set);
