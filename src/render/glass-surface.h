#pragma once

#include "glass-frame.h"
#include "sizes.h"

/* The liquid's surface as the shaders read it: from wall to wall, the local y and the slope of its
 * near edge and of its far one. */
typedef struct {
  struct {
    float near_y, near_slope, far_y, far_slope;
  } texels[SURFACE_TEXELS];
  float highest; /* the least y of them all */
  float lowest;
} GlassSurface;

void glass_surface_init (GlassSurface *self, const GlassFrame *frame);

/* How near the surface is to crossing the label of @lens, from 0 to 1. Such a lens focuses on one
 * point, which bows the waterline round the label. The point is in the liquid, or above it if the
 * result is negative. */
float glass_surface_get_focus (const GlassFrame *frame, const GlassLens *lens);
