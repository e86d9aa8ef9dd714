#pragma once

#include "glass-outline.h"

/* For each pixel near a curve, the way from the nearest point of the curve to the pixel's centre.
 */

typedef struct {
  float x, y;
  float squared; /* its length squared; the reach squared if no curve is nearer than that */
} GlassOffset;

typedef struct {
  GlassOffset *offsets; /* by rows */
  int width, height;
  float reach;
} GlassDistanceField;

/* Measures from those @strokes whose is_unsure is as given, and returns whether there were any.
 * Start @self as zeros; its memory is used again. */
gboolean glass_distance_field_measure (GlassDistanceField *self, const GlassChart *chart,
                                       const GArray *strokes, gboolean is_unsure, float reach);
void glass_distance_field_clear (GlassDistanceField *self);
