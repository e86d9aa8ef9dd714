#include "glass-pose.h"

#include <math.h>

#define LIMIT_X 150.0f
#define LIMIT_Y 110.0f
#define MAX_LEAN 0.24f

static const GlassSpringFeel held_feel = { 900, GLASS_CRITICAL, 0.05 };
static const GlassSpringFeel home_x_feel = { 150, 10, 0.05 };
static const GlassSpringFeel home_y_feel = { 150, 12, 0.05 };
static const GlassSpringFeel lean_feel = { 120, 9, 0.0002 };

/* A rubber band: it gives freely at first, and never reaches its limit. */
static float
stretch (float pull, float limit)
{
  return copysignf (limit * -expm1f (-fabsf (pull) / limit), pull);
}

static float
pull_for_stretch (float offset, float limit)
{
  return copysignf (-limit * log1pf (-MIN (fabsf (offset) / limit, 0.99f)), offset);
}

void
glass_pose_grab (GlassPose *self)
{
  self->held = TRUE;
  self->pull_at_grab.x = pull_for_stretch (self->x.value, LIMIT_X);
  self->pull_at_grab.y = pull_for_stretch (self->y.value, LIMIT_Y);
  glass_pose_pull (self, 0, 0);
}

void
glass_pose_pull (GlassPose *self, float x, float y)
{
  if (!self->held)
    return;

  self->x.target = stretch (self->pull_at_grab.x + x, LIMIT_X);
  self->y.target = stretch (self->pull_at_grab.y + y, LIMIT_Y);
}

void
glass_pose_release (GlassPose *self)
{
  self->held = FALSE;
  self->x.target = self->y.target = 0;
}

gboolean
glass_pose_step (GlassPose *self)
{
  gboolean moved = glass_spring_step (&self->x, self->held ? held_feel : home_x_feel);
  float lean = 0.00018f * self->x.velocity + 0.0011f * self->x.value;

  moved |= glass_spring_step (&self->y, self->held ? held_feel : home_y_feel);
  self->lean.target = CLAMP (lean, -MAX_LEAN, MAX_LEAN);
  moved |= glass_spring_step (&self->lean, lean_feel);
  return moved;
}
