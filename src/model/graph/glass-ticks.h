#pragma once

#include "glass-chart.h"
#include "glass-locale.h"

/* The grid lines of a chart, at round values. */
typedef struct {
  double place; /* in pixels, from the left or from the top */
  gboolean is_axis;
  char label[64];
} GlassTick;

/* Both give an array of GlassTick, far enough apart for labels of @font_size pixels. */
GArray *glass_ticks_for_x (const GlassChart *chart, GlassPlotScale scale, double font_size,
                           const GlassLocale *locale);
GArray *glass_ticks_for_y (const GlassChart *chart, double font_size, const GlassLocale *locale);
