#include "glass-first-view.h"

#include <stdlib.h>

#include "glass-marks.h"
#include "glass-sampler.h"

/* With more marks than this, the furthest are left out. Nine are two turns of a sine. */
#define MANY_MARKS 16
#define MARKS_SHOWN 9
#define TURNS_SHOWN 5

#define SURVEY_PIECES 9
#define Y_MARGIN 0.14

/* The liquid stands on the axis, so that is shown unless it would flatten the curve. */
static GlassInterval
finish_y_range (GlassInterval range)
{
  double height = glass_interval_get_width (range), size = glass_interval_abs (range).high;

  if (height < 1e-9 * size || height > 0.1 * size)
    range = glass_interval_hull (range, glass_interval_point (0));
  height = glass_interval_get_width (range);
  range = (GlassInterval){ range.low - Y_MARGIN * height, range.high + Y_MARGIN * height };
  return glass_plot_side_is_usable (range) ? range : (GlassInterval){ -1, 1 };
}

/* Samples every curve over @edges, and returns the marks. The knots of shown curves go to @knots.
 * If a range of y is @known already, it traces what lies outside that. */
static GArray *
survey (const GlassCurveSet *set, const GArray *edges, const GlassInterval *known,
        GlassTimeLimit *limit, GArray *knots)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (GlassPlotMark));
  g_autoptr (GArray) own = g_array_new (FALSE, FALSE, sizeof (GlassKnot));

  for (guint i = 0; i < set->count; i++) {
    GlassTracer tracer = { set->curves[i], { -1, 1 }, 0, SURVEY_PIECES, g_array_set_size (own, 0) };
    double now = glass_get_work_time ();
    guint first = marks->len;

    if (known != NULL)
      tracer = (GlassTracer){ set->curves[i],
                              finish_y_range (*known),
                              0.02,
                              GLASS_MAX_PIECES / 2,
                              own,
                              .ignored = i < set->n_shown ? known : NULL };
    limit->is_hurried |=
      !glass_sample (&tracer, edges, now + (limit->deadline - now) / (set->count - i), i, NULL);
    glass_marks_find (own, i, marks);
    if (knots != NULL && i < set->n_shown)
      g_array_append_vals (knots, own->data, own->len);

    for (guint j = marks->len; i >= set->n_shown && j-- > first;)
      if (g_array_index (marks, GlassPlotMark, j).kind != GLASS_MARK_ROOT)
        g_array_remove_index_fast (marks, j);
  }
  return marks;
}

/* The range of x */

/* Edges on both sides of zero that grow by a constant factor, from 2^@least to 2^@most. */
static GArray *
make_growing_edges (int least, int most, int per_doubling)
{
  GArray *edges = g_array_new (FALSE, FALSE, sizeof (GlassInterval));
  int count = (most - least) * per_doubling + 1;

  for (int i = -count; i <= count; i++) {
    double size = exp2 (least + (ABS (i) - 1.0) / per_doubling);
    GlassInterval edge = glass_interval_point (i == 0 ? 0 : copysign (size, i));

    g_array_append_val (edges, edge);
  }
  return edges;
}

static double
get_place (const GArray *marks, guint index)
{
  return glass_interval_get_middle (g_array_index (marks, GlassPlotMark, index).x);
}

/* Whether the marks go on outward, as those of sin(x) do and those of sin(1/x) do not. Far out, a
 * survey finds changes of sign but no turning points, so a slope of either sign counts too. */
static gboolean
are_endless (const GlassCurveSet *set, const GArray *marks)
{
  GlassEnclosure far;

  if (marks->len > MANY_MARKS &&
      fabs (get_place (marks, marks->len - 7)) > fabs (get_place (marks, marks->len - 1)) / 2.5)
    return TRUE;

  for (guint i = 0; i < set->n_shown && marks->len > MARKS_SHOWN; i++) {
    double x = fabs (get_place (marks, marks->len - 1));

    glass_curve_enclose (set->curves[i], (GlassInterval){ 2 * x, 3 * x }, TRUE, &far);
    if (far.is_continuous && far.slope.low < 0 && far.slope.high > 0)
      return TRUE;
  }
  return FALSE;
}

/* The hull of the marks to show, and how many of them are at different places. */
static guint
gather_marks (const GlassCurveSet *set, GArray *marks, gboolean is_endless, GlassTimeLimit *limit,
              GlassInterval *hull)
{
  guint n_turns = 0;
  double places[MANY_MARKS];
  guint count = 0, first = is_endless || marks->len <= MANY_MARKS ? 0 : marks->len - MANY_MARKS;

  for (guint i = first; i < marks->len && count < (is_endless ? MARKS_SHOWN : MANY_MARKS); i++) {
    GlassPlotMark *mark = &g_array_index (marks, GlassPlotMark, i);
    double width = glass_interval_get_width (mark->x);
    gboolean is_new = TRUE;

    n_turns += mark->kind == GLASS_MARK_MAXIMUM || mark->kind == GLASS_MARK_MINIMUM;
    if (is_endless && n_turns > TURNS_SHOWN * set->n_shown)
      break;
    glass_mark_narrow (mark, set->curves[mark->curve], width / 256, limit->deadline);

    double place = glass_interval_contains (mark->x, 0) ? 0 : get_place (marks, i);
    for (guint j = 0; j < count; j++)
      is_new &= fabs (place - places[j]) > 0.03 * fabs (place);
    if (is_new)
      places[count++] = place;
    *hull = glass_interval_hull (i > first ? *hull : glass_interval_point (place),
                                 glass_interval_point (place));
  }
  return count;
}

static gboolean
has_value_at (const GlassCurveSet *set, double x)
{
  GlassEnclosure enclosure;

  for (guint i = 0; i < set->n_shown; i++) {
    glass_curve_enclose (set->curves[i], glass_interval_point (x), FALSE, &enclosure);
    if (enclosure.n_parts > 0 && !enclosure.is_scattered)
      return TRUE;
  }
  return FALSE;
}

/* Widens @hull by @margin, but only a little on a side where there is nothing to see. */
static GlassInterval
add_margins (const GlassCurveSet *set, GlassInterval hull, double margin)
{
  gboolean has_left = has_value_at (set, hull.low - margin / 2);
  gboolean has_right = has_value_at (set, hull.high + margin / 2);
  double width = glass_interval_get_width (hull);
  double spare = has_left || has_right ? 0.15 * (width + 2 * margin) : 0.2 * width;

  if (has_left != has_right)
    margin *= 1.6;
  return (GlassInterval){ hull.low - (has_left ? margin : spare),
                          hull.high + (has_right ? margin : spare) };
}

GlassInterval
glass_choose_x_range (const GlassCurveSet *set, GlassPlotScale scale, const GlassInterval *limits,
                      GlassTimeLimit *limit)
{
  gboolean is_angle = scale == GLASS_PLOT_SCALE_DEGREES;
  double usual = is_angle ? 400 : 5;

  if (limits != NULL && glass_plot_side_is_usable (*limits))
    return add_margins (set, *limits, 0.3 * glass_interval_get_width (*limits));

  /* Far from zero, one value of a slow function can take minutes. */
  g_autoptr (GArray) edges = glass_curve_set_is_slow (set)
                               ? make_growing_edges (is_angle ? 3 : -2, is_angle ? 10 : 5, 4)
                               : make_growing_edges (-17, 24, 8);
  g_autoptr (GArray) marks = survey (set, edges, NULL, limit, NULL);
  GlassInterval hull = { 0, 0 };

  /* Balls as wide as these columns often fail, which is no sign of a break. */
  for (guint i = marks->len; glass_curve_set_is_slow (set) && i-- > 0;)
    if (g_array_index (marks, GlassPlotMark, i).kind == GLASS_MARK_BREAK)
      g_array_remove_index_fast (marks, i);
  glass_marks_sort_around (marks, 0);

  gboolean is_endless = are_endless (set, marks);
  guint count = gather_marks (set, marks, is_endless, limit, &hull);
  double width = glass_interval_get_width (hull), distance = glass_interval_abs (hull).low;

  if (is_endless && hull.low < 0 && hull.high > 0)
    hull = glass_interval_hull (hull, glass_interval_negate (hull));

  /* The origin is worth showing if it is not far off. */
  if (count < 2 || distance < 4 * width)
    hull = glass_interval_hull (hull, glass_interval_point (0));
  if (limits != NULL)
    for (int i = 0; i < 2; i++)
      if (fabs (i == 0 ? limits->low : limits->high) < 1e90)
        hull =
          glass_interval_hull (hull, glass_interval_point (i == 0 ? limits->low : limits->high));
  width = glass_interval_get_width (hull);

  double margin = width == 0    ? usual
                  : is_endless  ? 0.07 * width
                  : count > 2   ? 0.3 * width
                  : width < 1.5 ? 1.5 * width
                                : 0.75 * width;

  /* The survey of a slow curve misses much. */
  if (glass_curve_set_is_slow (set))
    margin = MAX (margin, (usual - width) / 2);

  GlassInterval range = add_margins (set, hull, margin);

  return glass_plot_side_is_usable (range) ? range : (GlassInterval){ -usual, usual };
}

/* The range of y */

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* The range of the values at @edges. If @knots has a pole, or unless @shows_all, values that lie
 * far from most others are left out. */
static GlassInterval
find_bulk (const GArray *knots, const GArray *edges, gboolean shows_all, gboolean *has_pole)
{
  g_autofree double *values = g_new (double, knots->len + 1);
  GlassInterval *all = (gpointer) edges->data;
  double pitch = all[1].low - all[0].low;
  guint count = 0;

  for (guint i = 0; i < knots->len; i++) {
    const GlassKnot *knot = &g_array_index (knots, GlassKnot, i);
    double value = glass_interval_get_middle (knot->value);

    *has_pole |= knot->has_pole;
    if (knot->has_value && fabs (value) < 1e98 &&
        fabs (remainder (knot->x.low - all[0].low, pitch)) < 1e-3 * pitch)
      values[count++] = value;
  }
  if (count == 0)
    return (GlassInterval){ 0, 0 };

  qsort (values, count, sizeof *values, compare_doubles);

  GlassInterval whole = { values[0], values[count - 1] };
  GlassInterval most = { values[count / 9], values[count - 1 - count / 9] };
  double reach = (*has_pole ? 0.6 : 1) * glass_interval_get_width (most);

  if ((shows_all && !*has_pole) || reach == 0)
    return whole;
  return (GlassInterval){ whole.low < most.low - 2 * reach ? most.low - reach : whole.low,
                          whole.high > most.high + 2 * reach ? most.high + reach : whole.high };
}

/* Widens @range to the heights of @marks. Beside a pole those can be of any size. */
static GlassInterval
include_marks (const GlassCurveSet *set, GArray *marks, GlassInterval range, double width,
               gboolean has_pole, GlassTimeLimit *limit)
{
  double reach = has_pole ? 2 * glass_interval_get_width (range) : 1e98;
  GlassInterval allowed = { range.low - reach, range.high + reach };
  guint stride = marks->len / (2 * MANY_MARKS) + 1;

  for (guint i = 0; i < marks->len &&
                    !(glass_curve_set_is_slow (set) && glass_get_work_time () > limit->deadline);
       i += stride) {
    GlassPlotMark *mark = &g_array_index (marks, GlassPlotMark, i);
    GlassCurve *shown = set->curves[glass_curve_set_get_shown (set, mark->curve)];

    if (mark->kind == GLASS_MARK_BREAK ||
        (mark->kind == GLASS_MARK_ROOT && mark->curve < set->n_shown))
      continue;

    glass_mark_narrow (mark, set->curves[mark->curve], width, limit->deadline);
    mark->x = glass_interval_point (glass_interval_get_middle (mark->x));
    if (glass_mark_evaluate (mark, shown) &&
        glass_interval_contains (allowed, glass_interval_get_middle (mark->y)))
      range =
        glass_interval_hull (range, glass_interval_point (glass_interval_get_middle (mark->y)));
  }
  return range;
}

GlassInterval
glass_choose_y_range (const GlassCurveSet *set, GlassInterval x, gboolean shows_all,
                      GlassTimeLimit *limit)
{
  gboolean is_slow = glass_curve_set_is_slow (set), has_pole = FALSE;
  g_autoptr (GArray) edges = glass_make_edges (x, is_slow ? 40 : 160);
  g_autoptr (GArray) knots = g_array_new (FALSE, FALSE, sizeof (GlassKnot));
  g_autoptr (GArray) marks = survey (set, edges, NULL, limit, knots);
  GlassInterval range = find_bulk (knots, edges, shows_all, &has_pole);
  double width = glass_interval_get_width (x) * (is_slow ? 1e-4 : 1e-12);

  range = include_marks (set, marks, range, width, has_pole, limit);
  if (is_slow)
    return finish_y_range (range);

  /* Now that there is a scale, tracing finds any spike between the edges. */
  g_autoptr (GArray) more = survey (set, edges, &range, limit, NULL);

  return finish_y_range (include_marks (set, more, range, width, has_pole, limit));
}
