#include "glass-spring.h"

#include <math.h>

/* The speed, in tolerances a second, under which a spring may stop. */
#define STOP_SPEED 10.0f

void
glass_spring_jump (GlassSpring *self, float value)
{
  *self = (GlassSpring){ .value = value, .target = value };
}

gboolean
glass_spring_is_moving (const GlassSpring *self)
{
  return self->value != self->target || self->velocity != 0;
}

/* x″ = stiffness × (target − x) − damping × x′ for a unit mass, in seconds, by semi-implicit
 * Euler. */
gboolean
glass_spring_step (GlassSpring *self, GlassSpringFeel feel)
{
  if (!glass_spring_is_moving (self))
    return FALSE;

  float damping = feel.damping == GLASS_CRITICAL ? 2 * sqrtf (feel.stiffness) : feel.damping;
  float pull = feel.stiffness * (self->target - self->value);

  self->velocity += (pull - damping * self->velocity) * GLASS_STEP;
  self->value += self->velocity * GLASS_STEP;

  if (fabsf (self->target - self->value) < feel.tolerance &&
      fabsf (self->velocity) < STOP_SPEED * feel.tolerance)
    glass_spring_jump (self, self->target);
  return TRUE;
}
