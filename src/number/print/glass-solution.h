#pragma once

#include "glass-problem.h"
#include "glass-value.h"

void glass_solution_init (GlassSolution *self);
void glass_solution_clear (GlassSolution *self);

/* Completes @self, which has the certain digits of @value: sets its type, writes it in the base or
 * as the factors that were asked for, and adds the other digits that the window needs. */
gboolean glass_solution_complete (GlassSolution *self, const GlassValue *value,
                                  const GlassProblem *problem, GError **error);
