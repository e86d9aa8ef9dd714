#include "glass-plot-svg.h"

#include <math.h>

#include "glass-outline.h"
#include "glass-plot-words.h"
#include "glass-ticks.h"

#define FONT_SIZE 15
#define INK "#1b2333"

static const char *const line_colors[GLASS_MAX_CURVES] = { "#1563c7", "#d9770a", "#8a45d6",
                                                           "#0d8f62" };

/* Appends @format with each ~ replaced by the next of @numbers, in any locale. */
static void
append_numbers (GString *svg, const char *format, const double *numbers)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  for (; *format != '\0'; format++) {
    if (*format == '~')
      g_string_append (
        svg, g_ascii_formatd (digits, sizeof digits, "%.6g", round (*numbers++ * 100) / 100));
    else
      g_string_append_c (svg, *format);
  }
}

#define APPEND(svg, format, ...) append_numbers (svg, format, (const double[]){ __VA_ARGS__ })

static void
append_text (GString *svg, double x, double y, const char *anchor, const char *text)
{
  g_autofree char *rest = g_markup_printf_escaped (" text-anchor=\"%s\">%s</text>\n", anchor, text);

  APPEND (svg, "<text x=\"~\" y=\"~\"", x, y);
  g_string_append (svg, rest);
}

static void
append_grid (GString *svg, const GArray *ticks, gboolean is_x)
{
  for (guint i = 0; i < ticks->len; i++) {
    const GlassTick *tick = &g_array_index (ticks, GlassTick, i);

    APPEND (svg,
            is_x ? "<path d=\"M~ 0v~\" stroke=\"" INK "\" stroke-opacity=\"~\"/>\n"
                 : "<path d=\"M0 ~h~\" stroke=\"" INK "\" stroke-opacity=\"~\"/>\n",
            floor (tick->place) + 0.5, is_x ? GLASS_SVG_HEIGHT : GLASS_SVG_WIDTH,
            tick->is_axis ? 0.55 : 0.09);
  }
}

/* Labels that an edge would cut are left out. */
static void
append_labels (GString *svg, const GArray *ticks, gboolean is_x)
{
  for (guint i = 0; i < ticks->len; i++) {
    const GlassTick *tick = &g_array_index (ticks, GlassTick, i);

    if (is_x && tick->place > 2 * FONT_SIZE && tick->place < GLASS_SVG_WIDTH - 2 * FONT_SIZE)
      append_text (svg, tick->place, GLASS_SVG_HEIGHT - 10, "middle", tick->label);
    else if (!is_x && tick->place > 2 * FONT_SIZE && tick->place < GLASS_SVG_HEIGHT - 2 * FONT_SIZE)
      append_text (svg, 10, tick->place - 5, "start", tick->label);
  }
}

static void
append_liquid (GString *svg, const GlassOutline *outline, gboolean is_above)
{
  APPEND (svg, "<path d=\"M0 ~", outline->axis);
  for (int i = 0; i < GLASS_SVG_WIDTH; i++)
    APPEND (svg, "V~h1", is_above ? outline->fills[i].top : outline->fills[i].bottom);
  APPEND (svg, "V~z\"", outline->axis);
  g_string_append_printf (svg, " fill=\"url(#%s)\"/>\n", is_above ? "above" : "below");
}

static void
append_line (GString *svg, const GlassOutline *outline, const char *color, gboolean is_unsure)
{
  const GlassStroke *last = NULL;

  for (guint i = 0; i < outline->strokes->len; i++) {
    const GlassStroke *stroke = &g_array_index (outline->strokes, GlassStroke, i);

    if (stroke->is_unsure != is_unsure)
      continue;
    if (last == NULL)
      g_string_append_printf (svg, "<path stroke=\"%s\"%s d=\"", color,
                              is_unsure ? " opacity=\"0.25\"" : "");
    if (last == NULL || last->x1 != stroke->x0 || last->y1 != stroke->y0)
      APPEND (svg, "M~ ~", stroke->x0, stroke->y0);
    APPEND (svg, "L~ ~", stroke->x1, stroke->y1);
    last = stroke;
  }
  if (last != NULL)
    g_string_append (svg, "\"/>\n");
}

static void
append_curves (GString *svg, const GlassPlot *plot, const GlassChart *chart)
{
  for (guint i = 0; i < plot->n_curves; i++) {
    g_auto (GlassOutline) outline;

    glass_outline_init (&outline, plot, i, chart, NULL);
    if (i == 0) {
      append_liquid (svg, &outline, TRUE);
      append_liquid (svg, &outline, FALSE);
    }
    append_line (svg, &outline, line_colors[i], TRUE);
    append_line (svg, &outline, line_colors[i], FALSE);
  }

  for (guint i = 0; i < plot->n_marks && plot->kind == GLASS_PLOT_OF_EQUATION; i++) {
    const GlassPlotMark *mark = &glass_plot_get_marks (plot)[i];
    double y = glass_interval_get_middle (mark->y);

    if (glass_interval_contains (chart->view.y, y))
      APPEND (svg,
              "<circle cx=\"~\" cy=\"~\" r=\"9\" fill=\"#fff\" fill-opacity=\"0.6\" stroke=\"" INK
              "\" stroke-width=\"1.2\"/>\n",
              glass_chart_to_left (chart, glass_interval_get_middle (mark->x)),
              glass_chart_to_top (chart, y));
  }
}

char *
glass_plot_write_svg (const GlassPlot *plot, const GlassLocale *locale)
{
  GlassChart chart = { plot->view, GLASS_SVG_WIDTH, GLASS_SVG_HEIGHT };
  g_autoptr (GArray) x_ticks = glass_ticks_for_x (&chart, plot->scale, FONT_SIZE, locale);
  g_autoptr (GArray) y_ticks = glass_ticks_for_y (&chart, FONT_SIZE, locale);
  g_autofree char *words = glass_plot_describe (plot, locale);
  g_autofree char *description = g_markup_printf_escaped ("<desc>%s</desc>\n", words);
  GString *svg = g_string_new (NULL);

  APPEND (
    svg,
    "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"~\" height=\"~\" viewBox=\"0 0 ~ ~\">\n",
    chart.width, chart.height, chart.width, chart.height);
  g_string_append (svg, description);
  g_string_append (svg, "<linearGradient id=\"above\" x2=\"0\" y2=\"1\">"
                        "<stop stop-color=\"#9fd4fb\" stop-opacity=\"0.7\"/>"
                        "<stop offset=\"1\" stop-color=\"#4c9be8\" stop-opacity=\"0.7\"/>"
                        "</linearGradient>\n"
                        "<linearGradient id=\"below\" x2=\"0\" y2=\"1\">"
                        "<stop stop-color=\"#f5736b\" stop-opacity=\"0.7\"/>"
                        "<stop offset=\"1\" stop-color=\"#ffb7a3\" stop-opacity=\"0.7\"/>"
                        "</linearGradient>\n"
                        "<rect width=\"100%\" height=\"100%\" fill=\"#f8fafd\"/>\n");
  append_grid (svg, x_ticks, TRUE);
  append_grid (svg, y_ticks, FALSE);

  g_string_append (svg, "<g fill=\"none\" stroke-width=\"2.5\" stroke-linecap=\"round\" "
                        "stroke-linejoin=\"round\">\n");
  append_curves (svg, plot, &chart);
  APPEND (svg, "</g>\n<g font-family=\"sans-serif\" font-size=\"~\" fill=\"" INK "\">\n",
          FONT_SIZE);
  append_labels (svg, x_ticks, TRUE);
  append_labels (svg, y_ticks, FALSE);
  if (*plot->x_unit != '\0')
    append_text (svg, chart.width - 10, chart.height - 30, "end", plot->x_unit);
  if (*plot->y_unit != '\0')
    append_text (svg, 10, 20, "start", plot->y_unit);
  g_string_append (svg, "</g>\n</svg>\n");
  return g_string_free (svg, FALSE);
}
