#include "glass-graph.h"

#include <math.h>

#include "glass-graph-source.h"
#include "glass-tracing.h"

/* If a quick sampling had to cut corners, a thorough one follows it. */
#define QUICK_MILLISECONDS 14
#define THOROUGH_MILLISECONDS 1500

struct _GlassGraph {
  GObject parent_instance;

  GlassCalculator *calculator;
  GlassGraphSource *source;
  gboolean is_open;
  GlassChart chart;
  gboolean has_own_view;

  GlassAnswer *samples;
  gboolean is_outdated;
  gboolean has_new_shape; /* the next samples are of another expression */
  guint request;
  gboolean is_thorough; /* that request */
  gboolean wants_again; /* the view has moved since that request */

  gboolean is_tracing;
  GlassPlotMark traced;
  guint point_request;
  double pointer_top;
};

G_DEFINE_FINAL_TYPE (GlassGraph, glass_graph, G_TYPE_OBJECT)

static void submit (GlassGraph *self, gboolean is_thorough);

static void
announce (GlassGraph *self)
{
  g_signal_emit_by_name (self, "changed");
}

static const GlassPlot *
get_plot_of (const GlassAnswer *answer)
{
  return answer != NULL ? g_bytes_get_data (answer->plot, NULL) : NULL;
}

static void
drop_lens (GlassGraph *self)
{
  glass_graph_source_cancel (self->source, &self->point_request);
  self->is_tracing = FALSE;
}

/* Sampling */

/* A view that the user chose does not fit an axis that now has another meaning. */
static gboolean
has_same_axes (const GlassPlot *a, const GlassPlot *b)
{
  return (a->scale == GLASS_PLOT_SCALE_DEGREES) == (b->scale == GLASS_PLOT_SCALE_DEGREES) &&
         g_str_equal (a->x_unit, b->x_unit) && g_str_equal (a->y_unit, b->y_unit);
}

static void
sampled_cb (GlassAnswer *answer, const GError *error, gpointer user_data)
{
  GlassGraph *self = user_data;
  const GlassPlot *plot = get_plot_of (answer);

  self->request = 0;
  if (plot != NULL && self->has_own_view && !has_same_axes (plot, glass_graph_get_plot (self))) {
    self->has_own_view = FALSE;
    submit (self, FALSE);
    return;
  }

  /* If only the thorough sampling has failed, the quick one still stands. */
  self->is_outdated = plot == NULL && !self->is_thorough;
  if (plot != NULL) {
    if (self->has_new_shape)
      g_signal_emit_by_name (self, "reshaped");
    self->has_new_shape = FALSE;
    glass_answer_set (&self->samples, answer);
    if (!self->has_own_view)
      self->chart.view = plot->view;
  }

  if (self->wants_again || (plot != NULL && plot->is_hurried && !self->is_thorough))
    submit (self, !self->wants_again);
  announce (self);
}

static void
submit (GlassGraph *self, gboolean is_thorough)
{
  GlassPlotRequest request = {
    .n_columns = self->chart.width,
    .n_rows = self->chart.height,
    .milliseconds = is_thorough ? THOROUGH_MILLISECONDS : QUICK_MILLISECONDS,
  };

  glass_graph_source_cancel (self->source, &self->request);
  self->wants_again = FALSE;
  self->is_thorough = is_thorough;
  if (self->has_own_view)
    request.view = self->chart.view;
  if (glass_graph_source_has_graph (self->source) && self->chart.width > 0)
    self->request = glass_graph_source_submit (self->source, &request, sampled_cb, self);
}

/* During a drag, a quick request is left to finish, so that samples keep coming. */
static void
resample (GlassGraph *self)
{
  if (self->request != 0 && !self->is_thorough)
    self->wants_again = TRUE;
  else
    submit (self, FALSE);
}

static void
follow_expression (GlassGraph *self, gboolean is_wanted)
{
  GlassGraphSourceChange change = glass_graph_source_update (self->source, is_wanted);

  if (change == GLASS_GRAPH_SOURCE_SAME || (change != GLASS_GRAPH_SOURCE_NEW && !self->is_open))
    return;

  if (!self->is_open) {
    glass_answer_set (&self->samples, NULL);
    self->has_own_view = FALSE;
  }
  self->is_open = change != GLASS_GRAPH_SOURCE_NONE;
  self->is_outdated = change == GLASS_GRAPH_SOURCE_UNREADABLE;
  self->has_new_shape = TRUE;
  drop_lens (self);
  submit (self, FALSE);
  announce (self);
}

static void
expression_changed_cb (GlassGraph *self)
{
  follow_expression (self, self->is_open);
}

static void
committed_cb (GlassGraph *self)
{
  follow_expression (self, TRUE);
}

static void
pressed_cb (GlassGraph *self, const GlassKey *key)
{
  if (key->entry != GLASS_ENTRY_CLEAR)
    return;

  glass_graph_source_release (self->source);
  expression_changed_cb (self);
}

static void
glass_graph_dispose (GObject *object)
{
  GlassGraph *self = GLASS_GRAPH (object);

  g_clear_pointer (&self->source, glass_graph_source_free);
  glass_answer_set (&self->samples, NULL);

  G_OBJECT_CLASS (glass_graph_parent_class)->dispose (object);
}

static void
glass_graph_class_init (GlassGraphClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = glass_graph_dispose;

  g_signal_new ("changed", GLASS_TYPE_GRAPH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("reshaped", GLASS_TYPE_GRAPH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
glass_graph_init (GlassGraph *self)
{
}

GlassGraph *
glass_graph_new (GlassCalculator *calculator)
{
  static const char *const signals[] = { "changed", "names-changed", "notify::angle",
                                         "notify::programmer" };
  GlassGraph *self = g_object_new (GLASS_TYPE_GRAPH, NULL);

  self->calculator = calculator;
  self->source = glass_graph_source_new (calculator);
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_connect_object (calculator, signals[i], G_CALLBACK (expression_changed_cb), self,
                             G_CONNECT_SWAPPED);
  g_signal_connect_object (calculator, "committed", G_CALLBACK (committed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (calculator, "pressed", G_CALLBACK (pressed_cb), self, G_CONNECT_SWAPPED);
  expression_changed_cb (self);
  return self;
}

const GlassLocale *
glass_graph_get_locale (GlassGraph *self)
{
  return glass_calculator_get_locale (self->calculator);
}

gboolean
glass_graph_is_open (GlassGraph *self)
{
  return self->is_open;
}

gboolean
glass_graph_is_busy (GlassGraph *self)
{
  return self->request != 0 || self->point_request != 0;
}

const GlassPlot *
glass_graph_get_plot (GlassGraph *self)
{
  return get_plot_of (self->samples);
}

GBytes *
glass_graph_get_samples (GlassGraph *self)
{
  return self->samples != NULL ? self->samples->plot : NULL;
}

gboolean
glass_graph_is_outdated (GlassGraph *self)
{
  return self->is_outdated;
}

/* The view */

const GlassChart *
glass_graph_get_chart (GlassGraph *self)
{
  return &self->chart;
}

void
glass_graph_set_size (GlassGraph *self, int width, int height)
{
  if (width == self->chart.width && height == self->chart.height)
    return;

  self->chart.width = width;
  self->chart.height = height;
  resample (self);
}

static void
move_view (GlassGraph *self, GlassPlotView view)
{
  if (self->samples == NULL || !glass_plot_side_is_usable (view.x) ||
      !glass_plot_side_is_usable (view.y))
    return;

  self->chart.view = view;
  self->has_own_view = TRUE;
  resample (self);
  announce (self);
}

void
glass_graph_pan (GlassGraph *self, double right, double down)
{
  const GlassChart *chart = &self->chart;

  move_view (self,
             (GlassPlotView){
               { glass_chart_to_x (chart, -right), glass_chart_to_x (chart, chart->width - right) },
               { glass_chart_to_y (chart, chart->height - down), glass_chart_to_y (chart, -down) },
             });
}

static GlassInterval
shrink (GlassInterval side, double factor, double centre)
{
  return (GlassInterval){ centre + (side.low - centre) / factor,
                          centre + (side.high - centre) / factor };
}

void
glass_graph_zoom (GlassGraph *self, double x_factor, double y_factor, double left, double top)
{
  const GlassChart *chart = &self->chart;

  move_view (self,
             (GlassPlotView){ shrink (chart->view.x, x_factor, glass_chart_to_x (chart, left)),
                              shrink (chart->view.y, y_factor, glass_chart_to_y (chart, top)) });
}

gboolean
glass_graph_has_own_view (GlassGraph *self)
{
  return self->has_own_view;
}

void
glass_graph_reset_view (GlassGraph *self)
{
  self->has_new_shape |= self->has_own_view;
  self->has_own_view = FALSE;
  submit (self, FALSE);
}

/* The lens */

static void
put_lens (GlassGraph *self, const GlassPlotMark *mark)
{
  drop_lens (self);
  self->is_tracing = mark != NULL;
  if (mark != NULL)
    self->traced = *mark;
  announce (self);
}

static void
point_found_cb (GlassAnswer *answer, const GError *error, gpointer user_data)
{
  GlassGraph *self = user_data;
  const GlassPlot *points = get_plot_of (answer);

  self->point_request = 0;
  put_lens (self, points != NULL
                    ? glass_find_nearest_mark (points, &self->chart, 0, self->pointer_top, INFINITY)
                    : NULL);
}

static gboolean
can_trace (GlassGraph *self)
{
  return self->samples != NULL && !self->has_new_shape &&
         glass_graph_source_has_graph (self->source);
}

void
glass_graph_trace (GlassGraph *self, double left, double top, double reach)
{
  if (!can_trace (self))
    return;

  const GlassPlotMark *mark =
    glass_find_nearest_mark (glass_graph_get_plot (self), &self->chart, left, top, reach);
  GlassPlotRequest request = glass_make_point_request (&self->chart, left);

  if (mark != NULL) {
    put_lens (self, mark);
    return;
  }
  self->pointer_top = top;
  glass_graph_source_cancel (self->source, &self->point_request);
  self->point_request = glass_graph_source_submit (self->source, &request, point_found_cb, self);
}

void
glass_graph_trace_next (GlassGraph *self, int direction)
{
  double left = self->is_tracing
                  ? glass_chart_to_left (&self->chart, glass_interval_get_middle (self->traced.x))
                  : self->chart.width / 2.0 - direction;
  const GlassPlotMark *mark =
    can_trace (self)
      ? glass_find_next_mark (glass_graph_get_plot (self), &self->chart, left, direction)
      : NULL;

  if (mark != NULL)
    put_lens (self, mark);
}

void
glass_graph_stop_tracing (GlassGraph *self)
{
  if (self->is_tracing || self->point_request != 0)
    put_lens (self, NULL);
}

const GlassPlotMark *
glass_graph_get_traced (GlassGraph *self)
{
  return self->is_tracing ? &self->traced : NULL;
}
