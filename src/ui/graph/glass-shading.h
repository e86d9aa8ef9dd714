#pragma once

#include <glib.h>

/* What the painters of the liquid and of its tank share. */

/* Towards the light, with y down. */
#define GLASS_LIGHT_X (-0.55f)
#define GLASS_LIGHT_Y (-0.83f)

/* Blue, green and red, each multiplied by the alpha that follows them. */
typedef float GlassPixel __attribute__ ((vector_size (16)));

static inline float
glass_saturate (float value)
{
  return MIN (MAX (value, 0), 1);
}

/* 1 at @centre, and 0 from @radius away on. */
static inline float
glass_bump (float value, float centre, float radius)
{
  float away = (value - centre) * (1 / radius), rest = MAX (1 - away * away, 0);

  return rest * rest;
}

/* As Cairo's ARGB32. */
static inline guint32
glass_pixel_pack (GlassPixel pixel)
{
  typedef int Whole __attribute__ ((vector_size (16)));
  Whole bytes = __builtin_convertvector(pixel * 255 + 0.5f, Whole);

  return (guint32) bytes[3] << 24 | bytes[2] << 16 | bytes[1] << 8 | bytes[0];
}
