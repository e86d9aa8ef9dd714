#include "glass-plot-json.h"

#include <math.h>

static void
append_number (GString *json, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (json, isfinite (number) ? g_ascii_dtostr (digits, sizeof digits, number + 0.0)
                                           : "null");
}

static void
append_comma (GString *json)
{
  if (json->str[json->len - 1] != '[')
    g_string_append_c (json, ',');
}

static void
append_interval (GString *json, const char *opening, GlassInterval interval)
{
  g_string_append (json, opening);
  g_string_append_c (json, '[');
  append_number (json, interval.low);
  g_string_append_c (json, ',');
  append_number (json, interval.high);
  g_string_append_c (json, ']');
}

static int
compare_intervals (gconstpointer a, gconstpointer b)
{
  double first = ((const GlassInterval *) a)->low, second = ((const GlassInterval *) b)->low;

  return (first > second) - (first < second);
}

/* In rising order, with those that overlap joined. */
static void
append_column (GString *json, GArray *spans)
{
  const GlassInterval *items = (gconstpointer) spans->data;

  g_array_sort (spans, compare_intervals);
  append_comma (json);
  g_string_append_c (json, '[');
  for (guint i = 0; i < spans->len;) {
    GlassInterval span = items[i];

    for (i++; i < spans->len && items[i].low <= span.high; i++)
      span = glass_interval_hull (span, items[i]);
    append_comma (json);
    append_interval (json, "", span);
  }
  g_string_append_c (json, ']');
}

/* A slow curve has fewer columns than a script expects, so each is given several times. Returns the
 * first span of the next curve. */
static const GlassPlotSpan *
append_curve (GString *json, const GlassPlot *plot, guint curve, const GlassPlotSpan *span)
{
  const GlassPlotSpan *end = glass_plot_get_spans (plot) + plot->n_spans;
  guint repeats = MAX (GLASS_PLOT_COLUMNS / plot->n_columns, 1);
  g_autoptr (GArray) spans = g_array_new (FALSE, FALSE, sizeof (GlassInterval));
  g_autoptr (GString) unsettled = g_string_new ("[");

  append_comma (json);
  g_string_append (json, "{\"columns\":[");
  for (guint column = 0; column < plot->n_columns; column++) {
    gboolean is_unsure = repeats > 1;

    g_array_set_size (spans, 0);
    for (; span < end && span->curve == curve && span->column == column; span++) {
      g_array_append_val (spans, span->y);
      is_unsure |= span->is_unsure;
    }
    for (guint i = 0; i < repeats; i++) {
      append_column (json, spans);
      if (is_unsure) {
        append_comma (unsettled);
        g_string_append_printf (unsettled, "%u", column * repeats + i);
      }
    }
  }
  g_string_append_printf (json, "],\"unsettled\":%s]}", unsettled->str);
  return span;
}

void
glass_json_append_plot (GString *json, const GlassPlot *plot)
{
  static const char *const kinds[] = {
    [GLASS_MARK_CROSSING] = "crossing", [GLASS_MARK_MAXIMUM] = "maximum",
    [GLASS_MARK_MINIMUM] = "minimum",   [GLASS_MARK_ROOT] = "root",
    [GLASS_MARK_POINT] = "point",
  };
  const GlassPlotSpan *span = glass_plot_get_spans (plot);

  append_interval (json, ",\"x\":", plot->view.x);
  append_interval (json, ",\"y\":", plot->view.y);

  /* A unit has no character that JSON would have to escape. */
  if (*plot->x_unit)
    g_string_append_printf (json, ",\"x_unit\":\"%s\"", plot->x_unit);
  if (*plot->y_unit)
    g_string_append_printf (json, ",\"y_unit\":\"%s\"", plot->y_unit);

  g_string_append (json, ",\"points\":[");
  for (guint i = 0; i < plot->n_marks; i++) {
    const GlassPlotMark *mark = &glass_plot_get_marks (plot)[i];

    append_comma (json);
    g_string_append_printf (json, "{\"kind\":\"%s\",\"curve\":%u", kinds[mark->kind], mark->curve);
    append_interval (json, ",\"x\":", mark->x);
    append_interval (json, ",\"y\":", mark->y);
    g_string_append_c (json, '}');
  }

  g_string_append (json, "],\"curves\":[");
  for (guint i = 0; i < plot->n_curves; i++)
    span = append_curve (json, plot, i, span);
  g_string_append_c (json, ']');
}
