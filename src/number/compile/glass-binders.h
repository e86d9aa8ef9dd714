#pragma once

#include "glass-builder.h"
#include "glass-value.h"

/* A binder is an operation with a variable of its own, such as sum(k²; k = 1..100). */

/* The expression in that variable. */
typedef struct {
  /* Adds its terms once more, with the variable at this value, and returns its value. */
  GlassValue (*compile) (GlassValue variable, gpointer user_data);
  gpointer user_data;
  guint max_copies; /* how often it is worth compiling */

  /* The same for a binder with several variables or bodies, such as solve and plot. */
  void (*compile_all) (const GlassValue *variables, GlassValue *values, gpointer user_data);
  guint n_bounds;
  guint n_variables;
  guint n_values;
} GlassBody;

/* glass-plot-binder.c. The value is 0, and evaluating it sets the program's plot. */
GlassValue glass_bind_plot (GlassBuilder *builder, const GlassValue *bounds, const GlassBody *body);

/* Adds the terms for the binder of the builder's node. @bounds are the ends of its range, or its
 * one point. */
GlassValue glass_binder_apply (GlassBuilder *builder, const GlassValue *bounds,
                               const GlassBody *body);

/* Converts the two @limits of a range to one unit. Returns a value with no number, whose unit and
 * kind are those of the variable. */
GlassValue glass_binder_align_range (GlassBuilder *builder, GlassValue *limits);
