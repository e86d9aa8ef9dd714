#pragma once

#include "glass-graph-liquid.h"
#include "glass-outline.h"

/* Gives the outlines of a graph's curves as they are at a moment of the liquid's motion. Start it
 * as zeros, and then settle its liquid. */
typedef struct {
  GlassGraphLiquid liquid;

  /* The old shapes, as shares of the chart's height, for each of @width columns. A curve that had
   * no value, or did not exist, starts from the axis. */
  float *starts[GLASS_MAX_CURVES];
  float start_axis; /* NAN if the liquid pours into an empty tank */
  int width;
} GlassGraphMotion;

void glass_graph_motion_clear (GlassGraphMotion *self);

/* Starts from where the curves of @plot are now; or from an empty tank, if that is NULL. */
void glass_graph_motion_restart (GlassGraphMotion *self, const GlassPlot *plot,
                                 const GlassChart *chart);

/* The waves are @wave_scale times their own height. */
void glass_graph_motion_get_outline (const GlassGraphMotion *self, const GlassPlot *plot,
                                     guint curve, const GlassChart *chart, float wave_scale,
                                     GlassOutline *outline);
