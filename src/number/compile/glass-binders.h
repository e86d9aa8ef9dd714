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
} GlassBody;

/* Adds the terms for the binder of the builder's node. @bounds are the ends of its range, or its
 * one point. */
GlassValue glass_binder_apply (GlassBuilder *builder, const GlassValue *bounds,
                               const GlassBody *body);
