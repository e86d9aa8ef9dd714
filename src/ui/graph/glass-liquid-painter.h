#pragma once

#include <cairo.h>

#include "glass-distance-field.h"
#include "glass-graph-style.h"

/* Paints the grid, the liquid and the curves of a graph. It needs no GL, so the window, the flat
 * glass and a saved picture all have the same pixels. */
typedef struct {
  const GlassChart *chart;
  const GlassGraphStyle *style;
  const GArray *x_ticks, *y_ticks;
  const GlassOutline *outlines; /* the first is the liquid's */
  guint n_curves;
} GlassPainting;

/* Returns a new image of the chart's size. @field is scratch memory. */
cairo_surface_t *glass_paint_liquid (const GlassPainting *painting, GlassDistanceField *field);
