#pragma once

#include "glass-frame.h"

/* A local rectangle by its sides; empty if right is not past left. */
typedef struct {
  float left, top, right, bottom;
} GlassArea;

/* What has to be drawn again to get from one frame to another. Each part implies those after it. */
typedef struct {
  gboolean scenery;
  gboolean still; /* the backdrop and the empty slab, all over the window */
  GlassArea inside;
  GlassArea face;
} GlassDamage;

/* The slab's bounds, @inset from its edge. */
GlassArea glass_area_of_slab (const GlassSlabShape *slab, float inset);

gboolean glass_area_is_empty (GlassArea self);

/* @liquid_top is the least local y at which either frame draws liquid. */
GlassDamage glass_damage_between (const GlassFrame *before, const GlassFrame *after,
                                  float liquid_top);
