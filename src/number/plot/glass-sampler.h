#pragma once

#include "glass-column.h"

/* Traces a curve through a row of columns, within a limit of processor time. */

/* The @n_columns + 1 edges of equal columns over @x. Each is an interval around the true edge. */
GArray *glass_make_edges (GlassInterval x, guint n_columns);

/* Adds the knots of all columns to the tracer's, and the spans of curve number @index to @spans,
 * which may be NULL. Returns FALSE if it had to cut corners to be done at about @deadline. */
gboolean glass_sample (GlassTracer *tracer, const GArray *edges, double deadline, guint index,
                       GArray *spans);

/* About how many seconds a column of @curve within @x takes. */
double glass_time_column (GlassCurve *curve, GlassInterval x);
