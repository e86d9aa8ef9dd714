#pragma once

#include <glib.h>

/* Decides how finely the glass is drawn while it moves, from how long frames take. */
typedef struct {
  gboolean software; /* GL runs on the processor */
  int step;
  int frames_to_skip;
  int frames, slow_frames;
  gint64 fastest;
  gboolean last_was_outlier;
} GlassBudget;

void glass_budget_init (GlassBudget *self, gboolean software);

/* Both in microseconds: the time since the frame before, and the monitor's period. */
void glass_budget_add_frame (GlassBudget *self, gint64 duration, gint64 refresh);

/* The device pixels to work out for each logical one; @slab_area is in logical pixels. */
float glass_budget_get_scale (const GlassBudget *self, float device_scale, float slab_area);
