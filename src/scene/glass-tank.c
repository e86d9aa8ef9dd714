#include "glass-tank.h"

#include <math.h>

#include "glass-spring.h"

#define GRAVITY 34.0f
#define TENSION 2600.0f
#define DAMPING 1.9f

/* No number of keys at once throws the liquid faster than this. */
#define MAX_SPEED 600.0f

/* In pixels and pixels a second: less than this cannot be seen. */
#define REST_OFFSET 0.04f
#define REST_SPEED 0.4f

#define BUBBLE_WALL_GAP 24.0f

static float
column_x (const GlassTank *self, int column)
{
  return self->width * ((float) column / (GLASS_COLUMNS - 1) - 0.5f);
}

static float
resting_offset (const GlassTank *self, int column)
{
  return self->slope * column_x (self, column);
}

static float
offset_at (const GlassTank *self, float x)
{
  int column = lroundf ((x / self->width + 0.5f) * (GLASS_COLUMNS - 1));

  return self->offset[CLAMP (column, 0, GLASS_COLUMNS - 1)];
}

/* A linear congruential generator: GRand would have to be allocated. */
static float
random_between (GlassTank *self, float low, float high)
{
  self->seed = self->seed * 1664525u + 1013904223u;
  return glass_mix (low, high, (float) (self->seed >> 8) / (1 << 24));
}

/* What goes down in one place must come up in the others. */
static void
finish_push (GlassTank *self)
{
  float sum = 0;

  for (int i = 0; i < GLASS_COLUMNS; i++) {
    self->velocity[i] = CLAMP (self->velocity[i], -MAX_SPEED, MAX_SPEED);
    sum += self->velocity[i];
  }
  for (int i = 0; i < GLASS_COLUMNS; i++)
    self->velocity[i] -= sum / GLASS_COLUMNS;
  self->moving = TRUE;
}

void
glass_tank_set_slope (GlassTank *self, float slope)
{
  self->moving |= slope != self->slope;
  self->slope = slope;
}

void
glass_tank_kick (GlassTank *self, float x, float speed, float width)
{
  /* In a wide tank, a narrower dent would fall between two columns. */
  width = MAX (width, 1.5f * self->width / GLASS_COLUMNS);

  for (int i = 0; i < GLASS_COLUMNS; i++) {
    float away = (column_x (self, i) - x) / width;

    self->velocity[i] += speed * expf (-away * away);
  }
  finish_push (self);
}

void
glass_tank_slosh (GlassTank *self, float amount)
{
  for (int i = 0; i < GLASS_COLUMNS; i++)
    self->velocity[i] -= amount * 2 * column_x (self, i) / self->width;
  finish_push (self);
}

static float
keep_inside (const GlassTank *self, float x)
{
  float reach = self->width / 2 - BUBBLE_WALL_GAP;

  return CLAMP (x, -reach, reach);
}

void
glass_tank_add_bubbles (GlassTank *self, int count, float x, float spread)
{
  for (int i = 0; i < count && self->n_bubbles < GLASS_MAX_BUBBLES; i++) {
    GlassRisingBubble *bubble = &self->bubbles[self->n_bubbles++];
    float wanted_x = x + random_between (self, -spread, spread);

    bubble->x = keep_inside (self, wanted_x);
    bubble->radius = random_between (self, 2.4f, 5.6f);
    bubble->height = i == 0 ? 0 : random_between (self, -40, 0);
    bubble->wobble = random_between (self, 0, 2 * G_PI);
    self->moving = TRUE;
  }
}

static void
step_bubbles (GlassTank *self)
{
  for (int i = self->n_bubbles - 1; i >= 0; i--) {
    GlassRisingBubble *bubble = &self->bubbles[i];

    /* Larger ones rise faster, and all cross even a deep tank in a few seconds. */
    bubble->height += (14 + 7 * bubble->radius + 0.3f * self->depth) * GLASS_STEP;
    bubble->wobble += 7 * GLASS_STEP;
    /* The tank may be getting narrower. */
    bubble->x = keep_inside (self, bubble->x);
    if (bubble->height + bubble->radius < self->depth - offset_at (self, bubble->x))
      continue;

    glass_tank_kick (self, bubble->x, 7 * bubble->radius, 9);
    *bubble = self->bubbles[--self->n_bubbles];
  }
}

/* A damped wave equation. With u a column's distance from the resting line, in pixels and seconds:
 *   u″ = −GRAVITY × u + TENSION × (left + right − 2u) − DAMPING × u′
 * A wall reflects by standing in as a neighbour of the same height. */
void
glass_tank_step (GlassTank *self, float calm)
{
  float away[GLASS_COLUMNS];
  gboolean visible = FALSE;

  if (!self->moving)
    return;

  for (int i = 0; i < GLASS_COLUMNS; i++)
    away[i] = self->offset[i] - resting_offset (self, i);

  for (int i = 0; i < GLASS_COLUMNS; i++) {
    float bend = away[MAX (i - 1, 0)] + away[MIN (i + 1, GLASS_COLUMNS - 1)] - 2 * away[i];
    float drag = (DAMPING + calm) * self->velocity[i];

    self->velocity[i] += (TENSION * bend - GRAVITY * away[i] - drag) * GLASS_STEP;
    self->offset[i] += self->velocity[i] * GLASS_STEP;
    visible |= fabsf (away[i]) > REST_OFFSET || fabsf (self->velocity[i]) > REST_SPEED;
  }

  if (self->n_bubbles > 0)
    step_bubbles (self);
  else if (!visible)
    glass_tank_settle (self);
}

void
glass_tank_settle (GlassTank *self)
{
  for (int i = 0; i < GLASS_COLUMNS; i++) {
    self->offset[i] = resting_offset (self, i);
    self->velocity[i] = 0;
  }
  self->n_bubbles = 0;
  self->moving = FALSE;
}

void
glass_tank_get_shape (const GlassTank *self, float floor_y, GlassLiquidShape *shape)
{
  for (int i = 0; i < GLASS_COLUMNS; i++)
    shape->surface[i] = floor_y - self->depth + self->offset[i];

  shape->n_bubbles = self->n_bubbles;
  for (int i = 0; i < self->n_bubbles; i++) {
    const GlassRisingBubble *bubble = &self->bubbles[i];
    float risen = CLAMP (bubble->height / 16, 0, 1);

    shape->bubbles[i] = (GlassBubble){
      .centre = { bubble->x + 2.5f * sinf (bubble->wobble), floor_y - MAX (bubble->height, 0) },
      .radius = bubble->radius * glass_mix (0.4f, 1, risen),
      .opacity = risen,
    };
  }
}
