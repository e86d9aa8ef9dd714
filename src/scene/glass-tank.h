#pragma once

#include "glass-frame.h"

typedef struct {
  float x;      /* from the tank's middle */
  float height; /* above its floor; below 0 it is yet to appear */
  float radius;
  float wobble; /* a phase */
} GlassRisingBubble;

/* The liquid's waves and bubbles. The level is not its concern: offsets are measured from it, so
 * that the volume is conserved exactly when they sum to zero. */
typedef struct {
  float width;
  float depth; /* of the liquid at rest */
  float slope; /* of the line on which it rests */
  float offset[GLASS_COLUMNS];
  float velocity[GLASS_COLUMNS];
  GlassRisingBubble bubbles[GLASS_MAX_BUBBLES];
  int n_bubbles;
  guint32 seed;
  gboolean moving;
} GlassTank;

void glass_tank_set_slope (GlassTank *self, float slope);

/* Pushes the surface down around @x. */
void glass_tank_kick (GlassTank *self, float x, float speed, float width);

/* A positive @amount heaps the liquid up on the right. */
void glass_tank_slosh (GlassTank *self, float amount);

void glass_tank_add_bubbles (GlassTank *self, int count, float x, float spread);

/* @calm adds to the damping, which brings the liquid to rest sooner. */
void glass_tank_step (GlassTank *self, float calm);

/* Stops it dead, on its resting line. */
void glass_tank_settle (GlassTank *self);

/* @floor_y is the local y of the tank's floor. */
void glass_tank_get_shape (const GlassTank *self, float floor_y, GlassLiquidShape *shape);
