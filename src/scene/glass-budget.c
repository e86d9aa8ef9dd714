#include "glass-budget.h"

#include <math.h>

#define MAX_SLAB_PIXELS 2.6e6f

/* A slab this small is not what makes frames slow, and stretching it would cost more than it
 * saves. */
#define MIN_SLAB_PIXELS 0.3e6f

#define WARM_UP_FRAMES 90
#define SAMPLE_FRAMES 120
#define TOLERATED_FRAMES 10
#define SLOW (10 * G_TIME_SPAN_MILLISECOND)
#define TOO_SHORT (3 * G_TIME_SPAN_MILLISECOND)
#define TOO_LONG (100 * G_TIME_SPAN_MILLISECOND)

static const float steps[] = { 2, 1.5, 1.25, 1, 0.75, 0.5 };
#define GPU_STEPS 3

static void
start_sample (GlassBudget *self)
{
  self->frames = self->slow_frames = 0;
  self->fastest = G_MAXINT64;
}

void
glass_budget_init (GlassBudget *self, gboolean software)
{
  *self = (GlassBudget){ .software = software, .frames_to_skip = WARM_UP_FRAMES };
  start_sample (self);
}

void
glass_budget_add_frame (GlassBudget *self, gint64 duration, gint64 refresh)
{
  gboolean outlier = duration < TOO_SHORT || duration > TOO_LONG;
  gboolean lone = outlier && !self->last_was_outlier;
  int n_steps = self->software ? G_N_ELEMENTS (steps) : GPU_STEPS;

  self->last_was_outlier = outlier;
  if (self->frames_to_skip > 0) {
    self->frames_to_skip--;
    return;
  }
  if (lone)
    return;

  /* With the monitor's period as the fastest, a machine that is always slow steps down too. */
  self->fastest = MIN (self->fastest, MIN (duration, refresh));
  self->slow_frames += duration > SLOW && duration > 1.6 * self->fastest;

  if (self->slow_frames > TOLERATED_FRAMES)
    self->step = MIN (self->step + 1, n_steps - 1);
  if (self->slow_frames > TOLERATED_FRAMES || ++self->frames == SAMPLE_FRAMES)
    start_sample (self);
}

float
glass_budget_get_scale (const GlassBudget *self, float device_scale, float slab_area)
{
  float most = MAX (floorf (8 * sqrtf (MAX_SLAB_PIXELS / slab_area)), 1) / 8;
  float least = MIN (ceilf (8 * sqrtf (MIN_SLAB_PIXELS / slab_area)) / 8, 1);

  return MIN (MIN (device_scale, most), MAX (steps[self->step], least));
}
