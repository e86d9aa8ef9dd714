#include "glass-surface.h"

#include <math.h>

#define MENISCUS_HEIGHT 7.0f
#define MENISCUS_WIDTH 8.0f

/* The far edge is the near one in perspective: higher up, and its waves spread wider. */
#define FAR_RISE 6.0f
#define FAR_ZOOM 0.72f

/* The Catmull-Rom curve through the columns, at @across from −1 to 1. */
static float
curve_at (const float *columns, float across)
{
  float along = (across + 1) / 2 * (GLASS_COLUMNS - 1);
  int i = CLAMP ((int) along, 0, GLASS_COLUMNS - 2);
  float t = along - i;
  float start = columns[i];
  float end = columns[i + 1];
  float leaving = (end - columns[MAX (i - 1, 0)]) / 2;
  float arriving = (columns[MIN (i + 2, GLASS_COLUMNS - 1)] - start) / 2;
  float cubic = leaving + arriving - 2 * (end - start);

  return start + t * (leaving + t * (end - start - leaving - cubic + t * cubic));
}

void
glass_surface_init (GlassSurface *self, const GlassFrame *frame)
{
  const float *columns = frame->liquid.surface;
  float half_width = frame->slab.half.width - frame->slab.tank_inset / 2 - GLASS_TANK_WALL;
  float half_fall = (columns[GLASS_COLUMNS - 1] - columns[0]) / 2;
  float spacing = 2 * half_width / (SURFACE_TEXELS - 1);

  self->highest = G_MAXFLOAT;
  self->lowest = -G_MAXFLOAT;
  for (int i = 0; i < SURFACE_TEXELS; i++) {
    float across = 2.0f * i / (SURFACE_TEXELS - 1) - 1;
    float climb = MENISCUS_HEIGHT * expf ((fabsf (across) - 1) * half_width / MENISCUS_WIDTH);
    float near = curve_at (columns, across) - climb;
    float far = curve_at (columns, FAR_ZOOM * across) + (1 - FAR_ZOOM) * across * half_fall;
    /* The two edges meet at the walls. */
    float apart = 1 - across * across * across * across * across * across;

    self->texels[i].near_y = near;
    self->texels[i].far_y = MIN (glass_mix (near, far - FAR_RISE, apart), near);
    self->highest = MIN (self->highest, self->texels[i].far_y);
    self->lowest = MAX (self->lowest, near);
  }

  for (int i = 0; i < SURFACE_TEXELS; i++) {
    int left = MAX (i - 1, 0);
    int right = MIN (i + 1, SURFACE_TEXELS - 1);
    float run = (right - left) * spacing;

    self->texels[i].near_slope = (self->texels[right].near_y - self->texels[left].near_y) / run;
    self->texels[i].far_slope = (self->texels[right].far_y - self->texels[left].far_y) / run;
  }
}
