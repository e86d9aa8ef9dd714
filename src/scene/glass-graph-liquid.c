#include "glass-graph-liquid.h"

#include <math.h>

#define MAX_ADVANCE (50 * G_TIME_SPAN_MILLISECOND)

/* In seconds. */
#define POURING_TIME 0.5f
#define RESHAPING_TIME 0.08f

/* The waves of a graph hide its true shape, so they die sooner than those under the keys. */
#define CALM 5.0f

static const GlassSpringFeel share_feel = { 170, 15, 0.0004 };

void
glass_graph_liquid_reshape (GlassGraphLiquid *self, gboolean pours)
{
  for (int i = 0; i < GLASS_GRAPH_SPRINGS; i++)
    glass_spring_jump (&self->shares[i], 0);
  self->seconds = 0;
  self->sweep_time = pours ? POURING_TIME : RESHAPING_TIME;
}

void
glass_graph_liquid_slosh (GlassGraphLiquid *self, float amount)
{
  self->waves.width = GLASS_COLUMNS;
  glass_tank_slosh (&self->waves, amount);
}

static void
step (GlassGraphLiquid *self)
{
  self->seconds += GLASS_STEP;
  for (int i = 0; i < GLASS_GRAPH_SPRINGS; i++) {
    if (self->seconds * (GLASS_GRAPH_SPRINGS - 1) >= self->sweep_time * i)
      self->shares[i].target = 1;
    glass_spring_step (&self->shares[i], share_feel);
  }
  glass_tank_step (&self->waves, CALM);
}

void
glass_graph_liquid_advance (GlassGraphLiquid *self, gint64 microseconds)
{
  self->remainder += CLAMP (microseconds, 0, MAX_ADVANCE) * GLASS_STEPS_PER_SECOND;
  for (; self->remainder >= G_USEC_PER_SEC; self->remainder -= G_USEC_PER_SEC)
    step (self);
}

void
glass_graph_liquid_settle (GlassGraphLiquid *self)
{
  for (int i = 0; i < GLASS_GRAPH_SPRINGS; i++)
    glass_spring_jump (&self->shares[i], 1);
  glass_tank_settle (&self->waves);
}

gboolean
glass_graph_liquid_is_moving (const GlassGraphLiquid *self)
{
  for (int i = 0; i < GLASS_GRAPH_SPRINGS; i++)
    if (self->shares[i].value != 1 || glass_spring_is_moving (&self->shares[i]))
      return TRUE;
  return self->waves.moving;
}

/* A quadratic B-spline over the springs, so that the surface has no kinks. */
float
glass_graph_liquid_get_share (const GlassGraphLiquid *self, float across)
{
  int last = GLASS_GRAPH_SPRINGS - 1, i = lroundf (across * last);
  float t = across * last - i, middle = self->shares[i].value;
  float before = self->shares[MAX (i - 1, 0)].value - middle;
  float after = self->shares[MIN (i + 1, last)].value - middle;

  return middle + (before * (0.5f - t) * (0.5f - t) + after * (0.5f + t) * (0.5f + t)) / 2;
}

float
glass_graph_liquid_get_wave (const GlassGraphLiquid *self, float across)
{
  float along = across * (GLASS_COLUMNS - 1);
  int i = MIN ((int) along, GLASS_COLUMNS - 2);

  return glass_mix (self->waves.offset[i], self->waves.offset[i + 1], along - i);
}
