#include "glass-sampler.h"

/* Where a curve only rises or only falls across so many columns, their edges tell all. */
#define BLOCK 32

/* Reading the clock takes as long as some evaluations on doubles. */
#define PIECES_PER_LOOK 256

typedef struct {
  GlassTracer *tracer;
  const GlassInterval *edges;
  GlassKnot left; /* of the next column */
  guint index;
  GArray *spans;
  double start, deadline;
  guint n_columns;
  guint n_pieces; /* since the clock was read */
  gboolean is_hurried, has_given_up;
} Sampler;

GArray *
glass_make_edges (GlassInterval x, guint n_columns)
{
  GArray *edges = g_array_sized_new (FALSE, FALSE, sizeof (GlassInterval), n_columns + 1);

  for (guint i = 0; i <= n_columns; i++) {
    GlassInterval sum = glass_interval_add (
      glass_interval_multiply (glass_interval_point (x.low), glass_interval_point (n_columns - i)),
      glass_interval_multiply (glass_interval_point (x.high), glass_interval_point (i)));
    GlassInterval edge = glass_interval_divide (sum, glass_interval_point (n_columns));

    g_array_append_val (edges, edge);
  }
  return edges;
}

static void
add_span (Sampler *self, guint column, GlassInterval y, int trend, gboolean is_unsure)
{
  GlassPlotSpan span = { y, column, self->index, trend, is_unsure };

  if (self->spans != NULL)
    g_array_append_val (self->spans, span);
}

/* Behind time, columns get fewer pieces. Far behind it, the rest stay unknown. */
static void
keep_pace (Sampler *self, guint column, guint n_pieces)
{
  self->n_pieces += glass_curve_is_slow (self->tracer->curve) ? PIECES_PER_LOOK : n_pieces;
  if (self->n_pieces < PIECES_PER_LOOK)
    return;

  double used = (glass_get_work_time () - self->start) / MAX (self->deadline - self->start, 1e-4);
  self->n_pieces = 0;
  self->has_given_up = used > 1.5;
  if (used > 0.5 + 0.5 * column / self->n_columns) {
    self->is_hurried |= n_pieces > 1 || used > 1;
    self->tracer->max_pieces = MAX (self->tracer->max_pieces / 2, 1);
  }
}

/* @trend is that of a block around the column, or 0. */
static void
sample_column (Sampler *self, guint index, int trend)
{
  GlassKnot right = glass_tracer_make_knot (self->tracer, self->edges[index + 1]);
  GlassColumn column;

  if (trend != 0 && self->left.has_value && right.has_value) {
    self->left.is_joined = TRUE;
    self->left.trend = trend;
    g_array_append_val (self->tracer->knots, self->left);
    add_span (self, index, glass_interval_hull (self->left.value, right.value), trend, FALSE);
    column.n_pieces = 1;
  } else {
    glass_tracer_trace (self->tracer, &self->left, &right, &column);
    for (guint i = 0; i < column.sure.count; i++)
      add_span (self, index, column.sure.items[i], column.trend, FALSE);
    for (guint i = 0; i < column.unsure.count; i++)
      add_span (self, index, column.unsure.items[i], 0, TRUE);
  }
  self->left = right;
  keep_pace (self, index, column.n_pieces);
}

static void
sample_block (Sampler *self, guint first, guint end)
{
  GlassEnclosure enclosure = { .slope = GLASS_INTERVAL_ALL };

  if (end - first > 3 && !self->has_given_up)
    glass_curve_enclose (self->tracer->curve,
                         (GlassInterval){ self->edges[first].low, self->edges[end].high }, TRUE,
                         &enclosure);

  int trend = glass_interval_get_weak_sign (enclosure.slope);
  if (trend == 0 && end - first > 7 && !self->has_given_up) {
    sample_block (self, first, (first + end) / 2);
    sample_block (self, (first + end) / 2, end);
    return;
  }

  for (guint i = first; i < end; i++) {
    if (self->has_given_up) {
      self->left.has_value = FALSE;
      add_span (self, i, GLASS_INTERVAL_ALL, 0, TRUE);
    } else {
      sample_column (self, i, trend);
    }
  }
}

gboolean
glass_sample (GlassTracer *tracer, const GArray *edges, double deadline, guint index, GArray *spans)
{
  Sampler self = {
    tracer,   (gpointer) edges->data, .index = index, spans, .start = glass_get_work_time (),
    deadline, edges->len - 1,
  };

  tracer->deadline = deadline;
  self.left = glass_tracer_make_knot (tracer, self.edges[0]);
  for (guint first = 0; first < self.n_columns; first += BLOCK)
    sample_block (&self, first, MIN (first + BLOCK, self.n_columns));
  g_array_append_val (tracer->knots, self.left);
  return !self.is_hurried;
}

/* The first evaluation is left out, as it may fill Arb's caches. */
double
glass_time_column (GlassCurve *curve, GlassInterval x)
{
  static const double places[] = { 0.55, 0.13, 0.42, 0.87 };
  double width = glass_interval_get_width (x), start = 0;
  GlassEnclosure enclosure;

  for (guint i = 0; i < G_N_ELEMENTS (places); i++) {
    double at = x.low + places[i] * width;

    glass_curve_enclose (curve, glass_interval_point (at), FALSE, &enclosure);
    glass_curve_enclose (curve, (GlassInterval){ at, at + width / GLASS_PLOT_COLUMNS }, TRUE,
                         &enclosure);
    if (i == 0)
      start = glass_get_work_time ();
  }
  return (glass_get_work_time () - start) / (G_N_ELEMENTS (places) - 1);
}
