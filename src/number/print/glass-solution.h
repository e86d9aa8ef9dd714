#pragma once

#include "glass-problem.h"
#include "glass-root-set.h"

void glass_solution_init (GlassSolution *self);
void glass_solution_clear (GlassSolution *self);

/* Completes @self, which has the certain digits of @value: sets its type, writes it in the base or
 * as the factors that were asked for, and adds the other digits that the window needs. */
gboolean glass_solution_complete (GlassSolution *self, const GlassValue *value,
                                  const GlassProblem *problem, GError **error);

/* Makes @self, which is complete, the solution that @root is. */
void glass_solution_name (GlassSolution *self, const GlassRoot *root);

/* Moves @self to a solution with an encoding of its own, and leaves it empty. */
GlassSolution *glass_solution_steal (GlassSolution *self);
void glass_solution_free (GlassSolution *self);

/* Makes the empty @self stand for @solutions together. The client writes its text. */
void glass_solution_gather (GlassSolution *self, GPtrArray *solutions, gboolean is_system);
