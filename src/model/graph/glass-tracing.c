#include "glass-tracing.h"

#include <math.h>

static gboolean
locate (const GlassPlotMark *mark, const GlassChart *chart, double *left, double *top)
{
  *left = glass_chart_to_left (chart, glass_interval_get_middle (mark->x));
  *top = glass_chart_to_top (chart, glass_interval_get_middle (mark->y));
  return *left >= 0 && *left <= chart->width && *top >= 0 && *top <= chart->height;
}

/* Of two marks in one place, the earlier kind says more. */
static const GlassPlotMark *
find_best (const GlassPlot *plot, const GlassChart *chart, GlassInterval across, double left,
           double top, double top_weight)
{
  const GlassPlotMark *marks = glass_plot_get_marks (plot), *best = NULL;
  double least = INFINITY, x = 0, y = 0;

  for (const GlassPlotMark *mark = marks; mark < marks + plot->n_marks; mark++) {
    if (!locate (mark, chart, &x, &y) || !glass_interval_contains (across, x))
      continue;

    double distance = hypot (x - left, top_weight * (y - top)) + 0.01 * mark->kind;
    if (distance < least) {
      least = distance;
      best = mark;
    }
  }
  return best;
}

const GlassPlotMark *
glass_find_nearest_mark (const GlassPlot *plot, const GlassChart *chart, double left, double top,
                         double reach)
{
  return find_best (plot, chart, (GlassInterval){ left - reach, left + reach }, left, top, 1);
}

const GlassPlotMark *
glass_find_next_mark (const GlassPlot *plot, const GlassChart *chart, double left, int direction)
{
  GlassInterval ahead = { left + 0.1, INFINITY }, behind = { -INFINITY, left - 0.1 };

  return find_best (plot, chart, direction > 0 ? ahead : behind, left, 0, 0);
}

GlassPlotRequest
glass_make_point_request (const GlassChart *chart, double left)
{
  double pixel = glass_interval_get_width (chart->view.x) / chart->width;
  double x = glass_chart_to_x (chart, left);
  int exponent = floor (log10 (pixel)) + 1;

  if (fabs (remainder (x, pow (10, exponent))) > pixel)
    exponent--;
  return (GlassPlotRequest){ .wants_point = TRUE, llround (x / pow (10, exponent)), exponent };
}
