#include "glass-lens-state.h"

#define TAP_STEPS (GLASS_STEPS_PER_SECOND / 12)
#define HOVER_GLOW 0.3f

static const GlassSpringFeel press_feel = { 900, 20, 0.004 };
static const GlassSpringFeel reduced_press_feel = { 900, GLASS_CRITICAL, 0.004 };
static const GlassSpringFeel glow_feel = { 260, GLASS_CRITICAL, 0.004 };

void
glass_lens_state_tap (GlassLensState *self)
{
  /* A key that the pointer held down has had its press. */
  if (self->press.value < 0.9f)
    self->tap_steps = TAP_STEPS;
}

gboolean
glass_lens_state_step (GlassLensState *self, gboolean reduced_motion)
{
  gboolean tapped = self->tap_steps > 0;

  self->tap_steps -= tapped;
  self->press.target = self->held || tapped;
  self->glow.target = self->lit ? 1 : HOVER_GLOW * self->hovered;

  gboolean pressing =
    glass_spring_step (&self->press, reduced_motion ? reduced_press_feel : press_feel);
  gboolean glowing = glass_spring_step (&self->glow, glow_feel);

  return tapped || pressing || glowing;
}

graphene_size_t
glass_lens_state_get_squash (const GlassLensState *self, gboolean reduced_motion)
{
  float press = reduced_motion ? 0 : self->press.value;

  return (graphene_size_t){ 1 + 0.045f * press, 1 - 0.075f * press };
}

GlassLens
glass_lens_state_get_lens (const GlassLensState *self, const graphene_size_t *slab_half,
                           gboolean reduced_motion)
{
  graphene_size_t squash = glass_lens_state_get_squash (self, reduced_motion);
  graphene_point_t centre;

  graphene_rect_get_center (&self->bounds, &centre);
  return (GlassLens){
    .centre = { centre.x - slab_half->width, centre.y - slab_half->height },
    .half = { self->bounds.size.width / 2 * squash.width,
              self->bounds.size.height / 2 * squash.height },
    .press = self->press.value,
    .glow = self->glow.value,
    .style = self->style,
  };
}
