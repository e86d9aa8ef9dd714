/* The graph from typed text to pixels, without a window. */

#include <math.h>

#include "glass-graph-motion.h"
#include "glass-graph.h"
#include "glass-liquid-painter.h"
#include "glass-plot-words.h"
#include "glass-ticks.h"
#include "glass-tone.h"

#define WIDTH 400
#define HEIGHT 260

/* One pixel, and the 0.7 pixels for which the line is opaque on either side of its middle. */
#define TOLERANCE 1.7

typedef struct {
  GlassCalculator *calculator;
  GlassGraph *graph;
  const GlassChart *chart;
  cairo_surface_t *image;
} Fixture;

static void
settled_cb (GObject *calculator, GAsyncResult *result, gpointer is_settled)
{
  glass_calculator_settle_finish (GLASS_CALCULATOR (calculator), result);
  *(gboolean *) is_settled = TRUE;
}

static void
settle (Fixture *self)
{
  gboolean is_settled = FALSE;

  glass_calculator_settle_async (self->calculator, settled_cb, &is_settled);
  while (!is_settled || glass_graph_is_busy (self->graph))
    g_main_context_iteration (NULL, TRUE);
}

static void
type (Fixture *self, const char *text)
{
  glass_calculator_type (self->calculator, text);
  settle (self);
}

static void
start_over (Fixture *self, const char *text)
{
  glass_calculator_press (self->calculator, glass_key_find ("clear"));
  type (self, text);
}

static void
set_up (Fixture *self, gconstpointer unused)
{
  self->calculator = glass_calculator_new (&GLASS_LOCALE_PLAIN);
  self->graph = glass_graph_new (self->calculator);
  self->chart = glass_graph_get_chart (self->graph);
  g_object_set (self->calculator, "angle", "rad", NULL);
  glass_graph_set_size (self->graph, WIDTH, HEIGHT);
}

static void
tear_down (Fixture *self, gconstpointer unused)
{
  g_clear_pointer (&self->image, cairo_surface_destroy);
  g_assert_finalize_object (self->graph);
  g_object_unref (self->calculator);
}

/* Pixels */

/* Paints the graph of @text with no grid, after the liquid has poured in and come to rest. */
static void
paint (Fixture *self, const char *text)
{
  GlassPalette palette =
    glass_tone_get_palette (glass_tone_get_default (TRUE), GLASS_BACKDROP_STUDIO);
  GlassGraphStyle style = glass_graph_style_make (&palette, 1, FALSE);
  g_autoptr (GArray) no_ticks = g_array_new (FALSE, FALSE, sizeof (GlassTick));
  g_auto (GlassOutline) outline = { 0 };
  GlassDistanceField field = { 0 };
  GlassGraphMotion motion = { 0 };

  start_over (self, text);
  glass_graph_motion_restart (&motion, NULL, self->chart);
  glass_graph_liquid_slosh (&motion.liquid, 120);
  while (glass_graph_liquid_is_moving (&motion.liquid))
    glass_graph_liquid_advance (&motion.liquid, G_USEC_PER_SEC / 60);

  glass_graph_motion_get_outline (&motion, glass_graph_get_plot (self->graph), 0, self->chart, 1,
                                  &outline);
  g_clear_pointer (&self->image, cairo_surface_destroy);
  self->image = glass_paint_liquid (
    &(GlassPainting){ self->chart, &style, no_ticks, no_ticks, &outline, 1 }, &field);
  glass_distance_field_clear (&field);
}

enum { BLUE = 0, RED = 16, ALPHA = 24 };

static int
get_channel (const Fixture *self, int column, int row, int channel)
{
  g_assert_true (column >= 0 && column < WIDTH && row >= 0 && row < HEIGHT);

  const guint32 *pixels = (gpointer) cairo_image_surface_get_data (self->image);
  return pixels[row * WIDTH + column] >> channel & 255;
}

static int
get_channel_at (const Fixture *self, double x, double y, int channel)
{
  return get_channel (self, glass_chart_to_left (self->chart, x),
                      glass_chart_to_top (self->chart, y), channel);
}

/* The liquid is translucent, and only its meniscus is opaque. */
static gboolean
is_meniscus (const Fixture *self, int column, int row)
{
  return get_channel (self, column, row, ALPHA) >= 253;
}

static double
get_distance (const Fixture *self, double (*function) (double), double left, double top)
{
  double least = INFINITY;

  for (int i = -150; i <= 150; i++) {
    double y = function (glass_chart_to_x (self->chart, left + i / 50.0));

    least = fmin (least, hypot (i / 50.0, glass_chart_to_top (self->chart, y) - top));
  }
  return least;
}

static double
cubic (double x)
{
  return x * x * x - 2 * x;
}

static double
half_circle (double x)
{
  return sqrt (1 - x * x);
}

static void
test_surface_is_on_the_curve (Fixture *self, gconstpointer unused)
{
  static const struct {
    const char *text;
    double (*function) (double);
  } cases[] = {
    { "sin(x)", sin },
    { "x^3-2x", cubic },
    { "tan(x)", tan },
    { "floor(x)", floor },
    { "sqrt(1-x^2)", half_circle },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    paint (self, cases[i].text);

    for (int column = 0; column < WIDTH; column++) {
      double y = cases[i].function (glass_chart_to_x (self->chart, column + 0.5));
      double top = glass_chart_to_top (self->chart, y);

      /* The curve is drawn, and nothing else is: there is no line across a pole or a jump. */
      if (top >= 0 && top < HEIGHT)
        g_assert_cmpint (get_channel (self, column, top, ALPHA), >, 200);
      for (int row = 0; row < HEIGHT; row++)
        if (is_meniscus (self, column, row))
          g_assert_cmpfloat (get_distance (self, cases[i].function, column + 0.5, row + 0.5), <,
                             TOLERANCE);
    }
  }
}

static void
test_liquid (Fixture *self, gconstpointer unused)
{
  paint (self, "sin(x)");
  g_assert_cmpint (get_channel_at (self, 1.6, 0.4, BLUE), >,
                   2L * get_channel_at (self, 1.6, 0.4, RED));
  g_assert_cmpint (get_channel_at (self, -1.6, -0.4, RED), >,
                   2L * get_channel_at (self, -1.6, -0.4, BLUE));
  g_assert_cmpint (get_channel_at (self, 1.6, -0.8, ALPHA), ==, 0);

  paint (self, "integrate(2+x/9; 1; 3)");
  g_assert_cmpint (get_channel_at (self, 1.02, 1, ALPHA), >, 200);
  g_assert_cmpint (get_channel_at (self, 2.98, 1, ALPHA), >, 200);
  /* Beyond its walls there is only their glow. */
  g_assert_cmpint (get_channel_at (self, 0.97, 1, ALPHA), <, 100);
  g_assert_cmpint (get_channel_at (self, 3.03, 1, ALPHA), <, 100);
  g_assert_cmpint (get_channel_at (self, 0.8, 1, ALPHA), ==, 0);
  g_assert_cmpint (get_channel_at (self, 3.2, 1, ALPHA), ==, 0);

  /* The view fits the liquid, and not the curve beyond it. */
  paint (self, "integrate(x^8; 0; 1)");
  g_assert_cmpfloat (self->chart->view.y.high, <, 1.5);

  paint (self, "exp(-1e12*(x-3)^2)");
  g_assert_cmpint (get_channel_at (self, 3, 0.99, ALPHA), >, 200);

  paint (self, "sin(1/x)");
  for (int i = -9; i <= 9; i++)
    g_assert_cmpint (get_channel_at (self, 0.001 * i, 0.11 * i, ALPHA), ==, 255);
}

/* The model */

static void
test_follows_the_expression (Fixture *self, gconstpointer unused)
{
  type (self, "x");
  g_assert_false (glass_graph_is_open (self->graph));
  type (self, "^2");
  g_assert_true (glass_graph_is_open (self->graph));
  type (self, "+1/0");
  g_assert_true (glass_graph_is_open (self->graph) && glass_graph_is_outdated (self->graph));
  type (self, ".5");
  g_assert_false (glass_graph_is_outdated (self->graph));
  g_assert_cmpfloat_with_epsilon (glass_plot_get_marks (glass_graph_get_plot (self->graph))->y.low,
                                  2, 1e-9);

  start_over (self, "a=3\nf(t)=(t-a)^2");
  g_assert_cmpfloat_with_epsilon (glass_plot_get_marks (glass_graph_get_plot (self->graph))->x.low,
                                  3, 1e-9);
  start_over (self, "plot(x; 2x)");
  g_assert_cmpuint (glass_graph_get_plot (self->graph)->n_curves, ==, 2);
  g_assert_cmpstr (glass_calculator_get_readout (self->calculator)->note, ==, "");
  start_over (self, "6x7");
  g_assert_false (glass_graph_is_open (self->graph));
  start_over (self, "solve(x^2=2; x=1)");
  g_assert_cmpint (glass_graph_get_plot (self->graph)->kind, ==, GLASS_PLOT_OF_EQUATION);
}

static void
test_enter (Fixture *self, gconstpointer unused)
{
  type (self, "2x");
  g_assert_false (glass_graph_is_open (self->graph));
  type (self, "\n");
  g_assert_true (glass_graph_is_open (self->graph) && !glass_graph_is_outdated (self->graph));

  /* The graph of a definition outlasts its text, until the next sum or AC. */
  for (int i = 0; i < 2; i++) {
    start_over (self, "f(x)=x^2-2");
    type (self, "\n");
    g_assert_true (glass_graph_is_open (self->graph) && !glass_graph_is_outdated (self->graph));
    (i == 0 ? type : start_over) (self, i == 0 ? "7" : "");
    g_assert_false (glass_graph_is_open (self->graph));
  }
}

static void
test_slow_function (Fixture *self, gconstpointer unused)
{
  glass_calculator_replace (self->calculator, "sum(sin(k*x)/k; k = 1..500)", NULL);
  while (glass_graph_get_plot (self->graph) == NULL)
    g_main_context_iteration (NULL, TRUE);

  const GlassPlot *plot = glass_graph_get_plot (self->graph);
  g_assert_true (plot->is_hurried && plot->n_columns < WIDTH && plot->n_spans >= plot->n_columns);

  /* The finer picture is on its way, and a key ends that. */
  g_assert_true (glass_graph_is_busy (self->graph));
  start_over (self, "6*7");
  g_assert_cmpstr (glass_calculator_get_readout (self->calculator)->number, ==, "42");
}

static char *
list_labels (Fixture *self)
{
  g_autoptr (GArray) ticks = glass_ticks_for_x (
    self->chart, glass_graph_get_plot (self->graph)->scale, 11, &GLASS_LOCALE_PLAIN);
  GString *labels = g_string_new (NULL);

  for (guint i = 0; i < ticks->len; i++)
    g_string_append_printf (labels, "%s%s", i > 0 ? " " : "",
                            g_array_index (ticks, GlassTick, i).label);
  return g_string_free (labels, FALSE);
}

static void
check_labels (Fixture *self, const char *expected)
{
  settle (self);

  g_autofree char *labels = list_labels (self);
  g_assert_cmpstr (labels, ==, expected);
}

static void
test_view (Fixture *self, gconstpointer unused)
{
  type (self, "sin(x)");
  check_labels (self, "−2π −π 0 π 2π");
  glass_graph_zoom (self->graph, 4, 4, WIDTH / 2.0, HEIGHT / 2.0);
  check_labels (self, "−π/2 −π/3 −π/6 0 π/6 π/3 π/2");
  glass_graph_pan (self->graph, -WIDTH / 2.0, 0);
  type (self, "+1");
  check_labels (self, "0 π/6 π/3 π/2 2π/3 5π/6 π");
  g_assert_cmpmem (&glass_graph_get_plot (self->graph)->view, sizeof (GlassPlotView),
                   &self->chart->view, sizeof (GlassPlotView));

  g_object_set (self->calculator, "angle", "deg", NULL);
  check_labels (self, "−360° −180° 0 180° 360°");

  /* Zooming stops where doubles would no longer tell the columns apart. */
  for (int i = 0; i < 400; i++)
    glass_graph_zoom (self->graph, 2, 2, 17, 17);
  settle (self);
  g_assert_cmpuint (glass_graph_get_plot (self->graph)->n_spans, >=, WIDTH);
}

static void
check_lens (Fixture *self, const char *expected)
{
  settle (self);

  g_autofree char *words = glass_plot_describe_mark (
    glass_graph_get_plot (self->graph), glass_graph_get_traced (self->graph), &GLASS_LOCALE_PLAIN);
  g_assert_cmpstr (words, ==, expected);
}

static void
test_lens (Fixture *self, gconstpointer unused)
{
  type (self, "sin(x)");
  glass_graph_trace (self->graph, glass_chart_to_left (self->chart, 0.7), 0, 9);
  check_lens (self, "Point at x = 0.7, y ≈ 0.644218");
  glass_graph_trace (self->graph, glass_chart_to_left (self->chart, 1.5), 0, 9);
  check_lens (self, "Maximum at x ≈ 1.5708, y ≈ 1");
  glass_graph_trace_next (self->graph, 1);
  check_lens (self, "Root at x ≈ 3.14159");

  start_over (self, "x^2=2");
  g_assert_null (glass_graph_get_traced (self->graph));
  glass_graph_trace_next (self->graph, -1);
  check_lens (self, "Solution at x ≈ −1.41421, y ≈ 2");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/graph/surface-is-on-the-curve", Fixture, NULL, set_up, test_surface_is_on_the_curve,
              tear_down);
  g_test_add ("/graph/liquid", Fixture, NULL, set_up, test_liquid, tear_down);
  g_test_add ("/graph/follows-the-expression", Fixture, NULL, set_up, test_follows_the_expression,
              tear_down);
  g_test_add ("/graph/enter", Fixture, NULL, set_up, test_enter, tear_down);
  g_test_add ("/graph/slow-function", Fixture, NULL, set_up, test_slow_function, tear_down);
  g_test_add ("/graph/view", Fixture, NULL, set_up, test_view, tear_down);
  g_test_add ("/graph/lens", Fixture, NULL, set_up, test_lens, tear_down);
  return g_test_run ();
}
