#pragma once

#include "glass-problem.h"
#include "glass-value.h"

/* What is done to the text of a solution once its digits are certain. */

/* Joins the real part, in @real, to the imaginary one that @solution has. */
void glass_figures_join (GlassSolution *solution, const GlassSolution *real);

/* Writes @value in its base or as its factors, or adds its unit. */
gboolean glass_figures_dress (GlassSolution *solution, const GlassValue *value,
                              GlassArithmetic arithmetic, GError **error);
