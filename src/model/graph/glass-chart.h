#pragma once

#include "glass-plot.h"

/* A view of the plane on a rectangle of pixels, with y down. The window, a saved picture and an SVG
 * file all take their geometry from a chart, through glass-ticks.h and glass-outline.h. */
typedef struct {
  GlassPlotView view;
  int width, height;
} GlassChart;

static inline double
glass_chart_to_left (const GlassChart *self, double x)
{
  return (x - self->view.x.low) / glass_interval_get_width (self->view.x) * self->width;
}

static inline double
glass_chart_to_top (const GlassChart *self, double y)
{
  return (self->view.y.high - y) / glass_interval_get_width (self->view.y) * self->height;
}

static inline double
glass_chart_to_x (const GlassChart *self, double left)
{
  return self->view.x.low + left / self->width * glass_interval_get_width (self->view.x);
}

static inline double
glass_chart_to_y (const GlassChart *self, double top)
{
  return self->view.y.high - top / self->height * glass_interval_get_width (self->view.y);
}
