#pragma once

#include "glass-builder.h"
#include "glass-root-set.h"

/* Solves equations whose roots have a formula, with coefficients of any kind: π, an earlier result,
 * or a complex number. A function is a term from glass_builder_add_function(); it has one output,
 * or the two parts of a complex one. Each of these fails if every number is a solution. */

/* Adds the roots of a linear or quadratic @function to @set. FALSE if it is neither. */
gboolean glass_solve_by_formula (GlassBuilder *builder, const GlassTerm *function,
                                 gboolean wants_complex, GlassRootSet *set);

/* The same for the real coefficients c, b and a of a quadratic; a is not zero. */
void glass_solve_quadratic (GlassBuilder *builder, GlassTerm *const *coefficients,
                            gboolean wants_complex, GlassRootSet *set);

/* Adds a root for each variable that makes all the linear @functions zero. */
void glass_solve_system (GlassBuilder *builder, GlassTerm *const *functions, guint n_functions,
                         GlassRootSet *set);

void glass_fail_for_identity (GlassBuilder *builder);
