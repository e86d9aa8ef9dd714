#pragma once

#include "glass-builder.h"
#include "glass-value.h"

/* What every binder works with: its body, and the range of its variable. */

/* The expression in the variable. */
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

/* Converts the two @limits of a range to one unit. Returns a value with no number, whose unit and
 * kind are those of the variable. */
GlassValue glass_binder_align_range (GlassBuilder *builder, GlassValue *limits);
