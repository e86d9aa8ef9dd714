#include "glass-ticks.h"

#include <math.h>

#include "glass-plot-words.h"

/* In font sizes. */
#define LEAST_X_STEP 4.4
#define LEAST_Y_STEP 3.2
#define DIGIT_WIDTH 0.62

/* The distance between ticks: @unit × @times ÷ @parts. */
typedef struct {
  double unit;
  double times;
  int parts;
} Step;

/* The first of 1, 2 and 5 times a power of ten that is at least @least. */
static double
round_up (double least)
{
  double power = pow (10, floor (log10 (least)));

  return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

/* Angles step in parts of a half turn, where those are neither too fine nor too many. */
static Step
choose_step (GlassInterval range, double least, GlassPlotScale scale)
{
  static const int parts[] = { 12, 6, 4, 2, 1 };
  double half_turn = scale == GLASS_PLOT_SCALE_PI ? G_PI : 180;

  if (scale == GLASS_PLOT_SCALE_DECIMAL || least < half_turn / 18 ||
      MAX (-range.low, range.high) > 1000 * half_turn)
    return (Step){ 1, round_up (least), 1 };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (half_turn / parts[i] >= least)
      return (Step){ half_turn, 1, parts[i] };
  return (Step){ half_turn, round_up (least / half_turn), 1 };
}

static char *
write_part_of_pi (gint64 above, gint64 below)
{
  GString *text = g_string_new (above < 0 ? "−" : "");

  for (int factor = 2; factor <= 3; factor++)
    for (; above % factor == 0 && below % factor == 0; below /= factor)
      above /= factor;

  if (ABS (above) != 1)
    g_string_append_printf (text, "%" G_GINT64_FORMAT, ABS (above));
  if (above != 0)
    g_string_append (text, "π");
  if (below != 1)
    g_string_append_printf (text, "/%" G_GINT64_FORMAT, below);
  return g_string_free (text, FALSE);
}

/* Returns the number of characters in the longest label. */
static glong
add_ticks (GArray *ticks, GlassInterval range, Step step, GlassPlotScale scale,
           const GlassLocale *locale)
{
  double size = step.unit * step.times / step.parts;
  glong longest = 0;

  for (gint64 i = ceil (range.low / size); i * size <= range.high; i++) {
    GlassTick tick = { i * size, i == 0 };
    g_autofree char *label = step.unit == G_PI
                               ? write_part_of_pi (i * (gint64) step.times, step.parts)
                               : glass_plot_write_number (tick.place, 13, locale);

    g_snprintf (tick.label, sizeof tick.label, "%s%s", label,
                scale == GLASS_PLOT_SCALE_DEGREES && i != 0 ? "°" : "");
    longest = MAX (longest, g_utf8_strlen (tick.label, -1));
    g_array_append_val (ticks, tick);
  }
  return longest;
}

GArray *
glass_ticks_for_x (const GlassChart *chart, GlassPlotScale scale, double font_size,
                   const GlassLocale *locale)
{
  GArray *ticks = g_array_new (FALSE, FALSE, sizeof (GlassTick));
  GlassInterval range = chart->view.x;
  double letter = font_size * glass_interval_get_width (range) / chart->width;
  glong longest =
    add_ticks (ticks, range, choose_step (range, LEAST_X_STEP * letter, scale), scale, locale);

  /* Long labels need more room. */
  if (DIGIT_WIDTH * (longest + 2) > LEAST_X_STEP)
    add_ticks (g_array_set_size (ticks, 0), range,
               choose_step (range, DIGIT_WIDTH * (longest + 2) * letter, scale), scale, locale);

  for (guint i = 0; i < ticks->len; i++) {
    GlassTick *tick = &g_array_index (ticks, GlassTick, i);

    tick->place = glass_chart_to_left (chart, tick->place);
  }
  return ticks;
}

GArray *
glass_ticks_for_y (const GlassChart *chart, double font_size, const GlassLocale *locale)
{
  GArray *ticks = g_array_new (FALSE, FALSE, sizeof (GlassTick));
  GlassInterval range = chart->view.y;
  double least = LEAST_Y_STEP * font_size * glass_interval_get_width (range) / chart->height;

  add_ticks (ticks, range, (Step){ 1, round_up (least), 1 }, GLASS_PLOT_SCALE_DECIMAL, locale);
  for (guint i = 0; i < ticks->len; i++) {
    GlassTick *tick = &g_array_index (ticks, GlassTick, i);

    tick->place = glass_chart_to_top (chart, tick->place);
  }
  return ticks;
}
