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
