#include "glass-surface.h"

#include <math.h>

#define MENISCUS_HEIGHT 7.0f
#define MENISCUS_WIDTH 8.0f

/* The far edge is the near one in perspective: higher up, and its waves spread wider. */
#define FAR_RISE 6.0f
#define FAR_ZOOM 0.72f

/* In radii of a lens: how far past its label the surface is when the lens starts to focus. */
#define FOCUS_FADE 0.3f

static float
get_half_width (const GlassFrame *frame)
{
  return frame->slab.half.width - frame->slab.tank_inset / 2 - GLASS_TANK_WALL;
}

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
  float half_width = get_half_width (frame);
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

/* How far the middle of the surface's band is above the middle of @lens, at @x from that. */
static float
get_depth (const GlassFrame *frame, const GlassLens *lens, float x)
{
  float across = (lens->centre.x + x - frame->slab.tank_inset / 2) / get_half_width (frame);

  return lens->centre.y - curve_at (frame->liquid.surface, CLAMP (across, -1, 1)) + FAR_RISE / 2;
}

float
glass_surface_get_focus (const GlassFrame *frame, const GlassLens *lens)
{
  float radius = MIN (lens->half.width, lens->half.height);
  float label = MIN (LABEL_HALF_WIDTH * radius, lens->half.width - LABEL_MARGIN * radius);
  float depth = get_depth (frame, lens, 0);

  /* A leaning surface may cross only one end of the label. */
  float ends =
    MIN (fabsf (get_depth (frame, lens, -label)), fabsf (get_depth (frame, lens, label)));
  float clearance = MIN (fabsf (depth), ends) - LABEL_HALF_HEIGHT * radius - FAR_RISE / 2;

  return copysignf (CLAMP (1 - clearance / (FOCUS_FADE * radius), 0, 1), depth);
}
