#pragma once

#include "glass-frame.h"
#include "glass-op.h"

/* The colours of a liquid and of its meniscus. */
typedef struct {
  GlassColor top; /* alpha: the opacity of the liquid */
  GlassColor deep;
  GlassColor line;
} GlassLiquidColors;

/* How a graph looks. It has no holes, so two compare as bytes. */
typedef struct {
  GlassLiquidColors above, below;     /* the axis */
  GlassColor lines[GLASS_MAX_CURVES]; /* the first is that of the liquid above the axis */
  GlassColor ink, paper;
  float scale; /* device pixels in a logical one */
  float glow;  /* its opacity beside the curve */
  gboolean is_dark;
  gboolean is_high_contrast;
} GlassGraphStyle;

GlassGraphStyle glass_graph_style_make (const GlassPalette *palette, float scale,
                                        gboolean is_high_contrast);

static inline GlassColor
glass_color_blend (GlassColor from, GlassColor to, float share)
{
  return (GlassColor){ from.red + (to.red - from.red) * share,
                       from.green + (to.green - from.green) * share,
                       from.blue + (to.blue - from.blue) * share, from.alpha };
}
