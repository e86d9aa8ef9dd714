#include "glass-outline.h"

#include <math.h>

/* A curve is cut off this far outside the chart, as a share of its height. */
#define OVERSHOOT 0.25

/* In pixels. A stroke takes in the next if it then passes this close to the points of both. */
#define STRAIGHT 0.06f
#define TOUCHING 0.7f

typedef struct {
  GlassOutline *outline;
  const GlassChart *chart;
  const GlassWarps *warps;
  GlassInterval filled;          /* the x of the liquid, in pixels */
  float least_slope, most_slope; /* that the last stroke may get; the least is larger if none */
} Builder;

static float
clamp_top (const GlassChart *chart, double top)
{
  return CLAMP (top, -OVERSHOOT * chart->height, (1 + OVERSHOOT) * chart->height);
}

static float
warp (const Builder *self, float left, float top)
{
  if (self->warps == NULL)
    return top;

  const GlassWarp *at = &self->warps->columns[(int) CLAMP (left + 0.5f, 0, self->chart->width)];
  return top * at->scale + at->shift;
}

/* Straight stretches become one stroke, which is quicker to draw and shorter to write. */
static void
add_stroke (Builder *self, GlassStroke stroke)
{
  GArray *strokes = self->outline->strokes;
  GlassStroke *last =
    strokes->len > 0 ? &g_array_index (strokes, GlassStroke, strokes->len - 1) : NULL;
  gboolean continues = last != NULL && last->x1 == stroke.x0 && last->x0 < last->x1 &&
                       stroke.x0 < stroke.x1 && fabsf (last->y1 - stroke.y0) < TOUCHING &&
                       last->is_unsure == stroke.is_unsure;
  float slope = continues ? (stroke.y1 - last->y0) / (stroke.x1 - last->x0) : 0;

  if (continues && slope >= self->least_slope && slope <= self->most_slope) {
    last->x1 = stroke.x1;
    last->y1 = stroke.y1;
    stroke = *last;
  } else {
    stroke.y0 = continues ? last->y1 : stroke.y0;
    g_array_append_val (strokes, stroke);
    self->least_slope = -INFINITY;
    self->most_slope = INFINITY;
  }
  if (stroke.x0 == stroke.x1)
    return;

  float run = stroke.x1 - stroke.x0, rise = stroke.y1 - stroke.y0;
  float play = STRAIGHT * hypotf (run, rise) / run;
  self->least_slope = MAX (self->least_slope, (rise - play) / run);
  self->most_slope = MIN (self->most_slope, (rise + play) / run);
}

static void
add_fill (Builder *self, int column, float top, float bottom)
{
  GlassFill *fill = &self->outline->fills[column];

  if (isnan (fill->line))
    fill->line = (top + bottom) / 2;
  if (glass_interval_contains (self->filled, column + 0.5)) {
    fill->top = MIN (fill->top, top);
    fill->bottom = MAX (fill->bottom, bottom);
  }
}

/* A span with a trend is a line across its column, and any other is a bar. */
static void
add_span (Builder *self, const GlassPlotSpan *span, double from, double to)
{
  const GlassChart *chart = self->chart;
  double low = glass_chart_to_top (chart, span->y.low),
         high = glass_chart_to_top (chart, span->y.high);
  float left = MAX (from, -1), right = MIN (to, chart->width + 1);
  int first = MAX (ceilf (left - 0.5f), 0), end = MIN (ceilf (right - 0.5f), chart->width);
  float bottom = clamp_top (chart, low), top = clamp_top (chart, high);

  if (span->trend == 0 && bottom - top > 1) {
    /* A bar that is narrower than a pixel must not fall between two. */
    if (first >= end && right > 0 && left < chart->width) {
      first = CLAMP ((int) ((left + right) / 2), 0, chart->width - 1);
      end = first + 1;
    }
    for (int i = first; i < end; i++) {
      float x = i + 0.5f;
      GlassStroke bar = { x, warp (self, x, top), x, warp (self, x, bottom), span->is_unsure };

      add_stroke (self, bar);
      if (!span->is_unsure)
        add_fill (self, i, MIN (bar.y0, bar.y1), MAX (bar.y0, bar.y1));
    }
    return;
  }

  float start = span->trend > 0 ? bottom : span->trend < 0 ? top : (top + bottom) / 2;
  float slope = (top + bottom - 2 * start) / (to - from);

  add_stroke (self,
              (GlassStroke){ left, warp (self, left, start + slope * (left - from)), right,
                             warp (self, right, start + slope * (right - from)), span->is_unsure });
  for (int i = first; i < end && !span->is_unsure; i++) {
    float y = warp (self, i + 0.5f, start + slope * (i + 0.5f - from));

    add_fill (self, i, y, y);
  }
}

/* The liquid of an integral ends at each limit in a wall, from the axis to the curve. */
static void
add_walls (Builder *self)
{
  int ends[] = { ceil (CLAMP (self->filled.low - 0.5, -1, self->chart->width)),
                 floor (CLAMP (self->filled.high - 0.5, -1, self->chart->width)) };

  for (int i = 0; i < 2; i++) {
    if (ends[i] <= 0 || ends[i] >= self->chart->width - 1)
      continue;

    const GlassFill *fill = &self->outline->fills[ends[i]];
    float x = i == 0 ? self->filled.low : self->filled.high;

    if (fill->top < fill->bottom)
      add_stroke (self, (GlassStroke){ x, fill->top, x, fill->bottom });
  }
}

void
glass_outline_init (GlassOutline *self, const GlassPlot *plot, guint curve, const GlassChart *chart,
                    const GlassWarps *warps)
{
  const GlassPlotSpan *spans = glass_plot_get_spans (plot);
  Builder builder = { self, chart, warps, { -INFINITY, INFINITY } };

  *self = (GlassOutline){
    g_array_new (FALSE, FALSE, sizeof (GlassStroke)),
    g_new (GlassFill, chart->width),
    clamp_top (chart, glass_chart_to_top (chart, 0)),
  };
  if (warps != NULL)
    self->axis = self->axis * warps->axis.scale + warps->axis.shift;
  for (int i = 0; i < chart->width; i++)
    self->fills[i] = (GlassFill){ self->axis, self->axis, NAN };
  if (plot->kind == GLASS_PLOT_OF_INTEGRAL)
    builder.filled = (GlassInterval){ glass_chart_to_left (chart, plot->limits.low),
                                      glass_chart_to_left (chart, plot->limits.high) };

  for (const GlassPlotSpan *span = spans; span < spans + plot->n_spans; span++) {
    double from = glass_chart_to_left (chart, glass_plot_get_x (plot, span->column));
    double to = glass_chart_to_left (chart, glass_plot_get_x (plot, span->column + 1));

    if (span->curve == curve && to > 0 && from < chart->width && from < to)
      add_span (&builder, span, from, to);
  }
  add_walls (&builder);
}

void
glass_outline_clear (GlassOutline *self)
{
  g_clear_pointer (&self->strokes, g_array_unref);
  g_clear_pointer (&self->fills, g_free);
}
