#pragma once

#include "glass-column.h"

/* Finds roots, turning points and breaks, from the knots that tracing a curve has left. */

/* Adds a GlassPlotMark of curve number @index to @marks for each. Only its x is set, and that may
 * be wide. If the curve is the difference of two, its roots are their crossings. */
void glass_marks_find (const GArray *all, guint index, GArray *marks);

/* Narrows the x of @mark to @width by bisection, as far as doubles and @deadline allow. */
void glass_mark_narrow (GlassPlotMark *mark, GlassCurve *curve, double width, double deadline);

/* Sets its y from @curve. FALSE if that has no bounded value there. */
gboolean glass_mark_evaluate (GlassPlotMark *mark, GlassCurve *curve);

/* Sorts @marks by their distance from @x. */
void glass_marks_sort_around (GArray *marks, double x);
