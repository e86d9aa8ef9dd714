#pragma once

#include "glass-body.h"

/* A binder is an operation with a variable of its own, such as sum(k²; k = 1..100). */

/* glass-plot-binder.c. The value is 0, and evaluating it sets the program's plot. */
GlassValue glass_bind_plot (GlassBuilder *builder, const GlassValue *bounds, const GlassBody *body);

/* Adds the terms for the binder of the builder's node. @bounds are the ends of its range, or its
 * one point. */
GlassValue glass_binder_apply (GlassBuilder *builder, const GlassValue *bounds,
                               const GlassBody *body);
