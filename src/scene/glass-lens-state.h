#pragma once

#include "glass-layout.h"
#include "glass-spring.h"

/* One key's lens. Its owner sets the fields above the springs directly. */
typedef struct {
  graphene_rect_t bounds; /* from the slab's top left corner; empty for a key that is not there */
  GlassLensStyle style;
  gboolean held;
  gboolean hovered;
  gboolean lit;

  GlassSpring press;
  GlassSpring glow;
  int tap_steps; /* left until a tap lets go */
} GlassLensState;

/* Presses it all the way, however short the click or the keystroke was. */
void glass_lens_state_tap (GlassLensState *self);

/* Returns whether it is still at work. */
gboolean glass_lens_state_step (GlassLensState *self, gboolean reduced_motion);

/* The factors by which a press widens and flattens lens and label. */
graphene_size_t glass_lens_state_get_squash (const GlassLensState *self, gboolean reduced_motion);

GlassLens glass_lens_state_get_lens (const GlassLensState *self, const graphene_size_t *slab_half,
                                     gboolean reduced_motion);
