#pragma once

#include "glass-spring.h"
#include "glass-tank.h"

#define GLASS_GRAPH_SPRINGS 24

/* The motion of a graph's liquid. Across the tank it goes from an old shape to a new one, with
 * waves on top. At rest it has the new shape exactly. Start it as zeros, and then settle it. */
typedef struct {
  GlassSpring shares[GLASS_GRAPH_SPRINGS]; /* of the new shape, from left to right */
  GlassTank waves;
  float seconds;    /* since the shape changed */
  float sweep_time; /* until the change reaches the right wall */
  gint64 remainder; /* of a step, in microseconds × steps a second */
} GlassGraphLiquid;

/* Starts from the old shape. If @pours, the liquid runs in from the left. */
void glass_graph_liquid_reshape (GlassGraphLiquid *self, gboolean pours);

/* A positive @amount heaps the liquid up on the right. */
void glass_graph_liquid_slosh (GlassGraphLiquid *self, float amount);

void glass_graph_liquid_advance (GlassGraphLiquid *self, gint64 microseconds);
void glass_graph_liquid_settle (GlassGraphLiquid *self);
gboolean glass_graph_liquid_is_moving (const GlassGraphLiquid *self);

/* @across runs from 0 at the left wall to 1 at the right. A wave is in pixels, with y down. */
float glass_graph_liquid_get_share (const GlassGraphLiquid *self, float across);
float glass_graph_liquid_get_wave (const GlassGraphLiquid *self, float across);
