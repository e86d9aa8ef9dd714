#pragma once

#include "glass-problem.h"
#include "glass-value.h"

/* Rewrites the text of @solution, which has the certain digits of the real @value, in the form that
 * "to" asked for or that its operands had. For the window it adds the mixed form. */
gboolean glass_target_text_write (GlassSolution *solution, const GlassValue *value,
                                  const GlassProblem *problem, GError **error);

/* Joins the digits of the @size to those of the angle, which @solution has: "2∠90°". */
void glass_target_text_join_polar (GlassSolution *solution, const GlassSolution *size,
                                   const GlassValue *value);
