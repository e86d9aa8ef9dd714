#include "config.h"

#include "glass-plot-words.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#include "glass-value-text.h"

#define PLACE_DIGITS 6
#define MOST_DIGITS 13
#define MAX_SPOKEN_MARKS 12

/* An interval around zero that is a smaller share of the view than this is written as ≈ 0. */
#define NEAR_ZERO 1e-6

static void
write_plain (char text[G_ASCII_DTOSTR_BUF_SIZE], double value, int digits)
{
  char format[8];

  g_snprintf (format, sizeof format, "%%.%dg", digits);
  g_ascii_formatd (text, G_ASCII_DTOSTR_BUF_SIZE, format, value + 0.0);
}

static double
round_to (double value, int digits)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  write_plain (text, value, digits);
  return g_ascii_strtod (text, NULL);
}

char *
glass_plot_write_number (double value, int digits, const GlassLocale *locale)
{
  char plain[G_ASCII_DTOSTR_BUF_SIZE];
  GlassValueType type = { 0 };

  /* With enough digits for its whole part, printf writes a number without an exponent. */
  write_plain (plain, round_to (value, digits), fabs (value) < 1e7 ? MAX (digits, 8) : digits);

  char *exponent = strchr (plain, 'e');
  if (exponent != NULL) {
    type.shape = GLASS_NUMBER_EXPONENT;
    if (exponent[2] == '0')
      memmove (exponent + 2, exponent + 3, strlen (exponent + 2));
  }
  return glass_value_text_show ((GlassValueText){ &type, plain }, locale);
}

static char *
add_unit (char *taken, const GlassPlot *plot, char axis)
{
  g_autofree char *number = taken;
  const char *unit = axis == 'x' ? plot->x_unit : plot->y_unit;

  if (*unit != '\0')
    return g_strconcat (number, " ", unit, NULL);
  return g_strconcat (number, axis == 'x' && plot->scale == GLASS_PLOT_SCALE_DEGREES ? "°" : "",
                      NULL);
}

/* A narrow view far from zero needs more digits, to tell its points apart. */
static int
count_useful_digits (double value, GlassInterval side)
{
  double ratio = fabs (value) / glass_interval_get_width (side);

  return ratio > 1 ? CLAMP ((int) log10 (MIN (ratio, 1e20)) + 5, PLACE_DIGITS, MOST_DIGITS)
                   : PLACE_DIGITS;
}

char *
glass_plot_write_place (const GlassPlot *plot, const GlassPlotMark *mark, char axis,
                        const GlassLocale *locale)
{
  GlassInterval range = axis == 'x' ? mark->x : mark->y;
  GlassInterval side = axis == 'x' ? plot->view.x : plot->view.y;
  int digits = count_useful_digits (range.low, side);

  if (glass_interval_contains (range, 0) &&
      glass_interval_get_width (range) < NEAR_ZERO * glass_interval_get_width (side)) {
    g_autofree char *zero = add_unit (g_strdup ("0"), plot, axis);

    return g_strdup_printf ("%c %s %s", axis, range.low == range.high ? "=" : "≈", zero);
  }
  while (digits > 0 && round_to (range.low, digits) != round_to (range.high, digits))
    digits--;
  if (digits == 0 || !isfinite (range.low + range.high))
    return g_strdup_printf ("%c ≈ ?", axis);

  /* The lens asks for its points at short decimals. */
  gboolean is_exact = (axis == 'x' && mark->kind == GLASS_MARK_POINT) ||
                      (range.low == range.high && round_to (range.low, digits) == range.low &&
                       fmod (range.low, 0x1p-10) == 0);
  g_autofree char *text =
    add_unit (glass_plot_write_number (range.low, digits, locale), plot, axis);

  return g_strdup_printf ("%c %s %s", axis, is_exact ? "=" : "≈", text);
}

const char *
glass_plot_name_mark (const GlassPlot *plot, const GlassPlotMark *mark)
{
  switch (mark->kind) {
  case GLASS_MARK_CROSSING:
    return plot->kind == GLASS_PLOT_OF_EQUATION ? C_ ("graph", "Solution")
                                                : C_ ("graph", "Crossing");
  case GLASS_MARK_MAXIMUM:
    return C_ ("graph", "Maximum");
  case GLASS_MARK_MINIMUM:
    return C_ ("graph", "Minimum");
  case GLASS_MARK_ROOT:
    return C_ ("graph", "Root");
  default:
    return NULL;
  }
}

char *
glass_plot_describe_mark (const GlassPlot *plot, const GlassPlotMark *mark,
                          const GlassLocale *locale)
{
  g_autofree char *x = glass_plot_write_place (plot, mark, 'x', locale);
  g_autofree char *y = glass_plot_write_place (plot, mark, 'y', locale);
  const char *name = glass_plot_name_mark (plot, mark);

  if (name == NULL)
    name = C_ ("graph", "Point");
  if (plot->n_curves > 1 && mark->kind != GLASS_MARK_CROSSING)
    /* Translators: as in "Maximum of curve 2 at x ≈ 90°, y ≈ 1". */
    return g_strdup_printf (_ ("%s of curve %u at %s, %s"), name, mark->curve + 1, x, y);
  if (mark->kind == GLASS_MARK_ROOT)
    /* Translators: as in "Root at x ≈ 180°". */
    return g_strdup_printf (_ ("%s at %s"), name, x);
  /* Translators: as in "Maximum at x ≈ 90°, y ≈ 1". */
  return g_strdup_printf (_ ("%s at %s, %s"), name, x, y);
}

static char *
write_end (const GlassPlot *plot, double x, const GlassLocale *locale)
{
  return add_unit (glass_plot_write_number (x, count_useful_digits (x, plot->view.x) - 2, locale),
                   plot, 'x');
}

char *
glass_plot_describe (const GlassPlot *plot, const GlassLocale *locale)
{
  g_autofree char *from = write_end (plot, plot->view.x.low, locale);
  g_autofree char *to = write_end (plot, plot->view.x.high, locale);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("Graph for x from %s to %s."), from, to);
  if (plot->n_spans == 0)
    g_string_append_printf (text, " %s", _ ("It has no values there."));

  for (guint i = 0; i < MIN (plot->n_marks, MAX_SPOKEN_MARKS); i++) {
    g_autofree char *mark =
      glass_plot_describe_mark (plot, &glass_plot_get_marks (plot)[i], locale);

    g_string_append_printf (text, " %s.", mark);
  }
  if (plot->n_marks > MAX_SPOKEN_MARKS || plot->has_more_marks)
    g_string_append_printf (text, " %s", _ ("There are more such points."));
  return g_string_free (text, FALSE);
}
