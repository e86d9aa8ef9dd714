#pragma once

#include <glib.h>

/* Everything in the scene advances in steps of this length, whatever the frame rate. */
#define GLASS_STEPS_PER_SECOND 240
#define GLASS_STEP (1.0f / GLASS_STEPS_PER_SECOND)

#define GLASS_CRITICAL 0.0f

typedef struct {
  float stiffness;
  float damping;   /* or GLASS_CRITICAL */
  float tolerance; /* this near its target, and this slow, a spring stops */
} GlassSpringFeel;

/* Setting the target never makes the value jump. */
typedef struct {
  float value;
  float velocity;
  float target;
} GlassSpring;

void glass_spring_jump (GlassSpring *self, float value);

/* Returns whether it moved. */
gboolean glass_spring_step (GlassSpring *self, GlassSpringFeel feel);

gboolean glass_spring_is_moving (const GlassSpring *self);
