#pragma once

#include "glass-frame.h"
#include "glass-spring.h"

/* How far the slab has been dragged from its home, and how it leans. */
typedef struct {
  GlassSpring x, y;
  GlassSpring lean; /* radians, clockwise */
  gboolean held;
  graphene_point_t pull_at_grab;
} GlassPose;

/* The slab can be caught on its way home, and stays where it is. */
void glass_pose_grab (GlassPose *self);

/* The pointer is this far from where it took hold. */
void glass_pose_pull (GlassPose *self, float x, float y);

void glass_pose_release (GlassPose *self);

/* Returns whether it moved. */
gboolean glass_pose_step (GlassPose *self);
