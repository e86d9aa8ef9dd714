#include "glass-marks.h"

static void
add_mark (GArray *marks, GlassMarkKind kind, guint index, GlassInterval from, GlassInterval to)
{
  GlassPlotMark mark = { glass_interval_hull (from, to), .kind = kind, .curve = index };

  g_array_append_val (marks, mark);
}

static int
get_sign (const GlassKnot *knot)
{
  return knot->has_value ? glass_interval_get_sign (knot->value) : 0;
}

static gboolean
may_be_zero (const GlassKnot *knot)
{
  return knot->has_value && get_sign (knot) == 0;
}

/* Exactly zero, and not along a whole stretch as floor(x) is. */
static gboolean
is_lone_zero (const GlassKnot *knots, guint index, guint count)
{
  return knots[index].has_value && glass_interval_is_zero (knots[index].value) &&
         (index == 0 || !may_be_zero (&knots[index - 1])) &&
         (index == count - 1 || !may_be_zero (&knots[index + 1]));
}

void
glass_marks_find (const GArray *all, guint index, GArray *marks)
{
  const GlassKnot *knots = (gpointer) all->data;
  const GlassKnot *last_signed = NULL, *last_sloped = NULL; /* since the last break */

  for (guint i = 0; i < all->len; i++) {
    const GlassKnot *knot = &knots[i];

    if (is_lone_zero (knots, i, all->len)) {
      add_mark (marks, GLASS_MARK_ROOT, index, knot->x, knot->x);
      last_signed = NULL;
    } else if (get_sign (knot) != 0) {
      if (last_signed != NULL && get_sign (last_signed) != get_sign (knot))
        add_mark (marks, GLASS_MARK_ROOT, index, last_signed->x, knot->x);
      last_signed = knot;
    }

    if (knot->trend != 0) {
      if (last_sloped != NULL && last_sloped->trend != knot->trend)
        add_mark (marks, knot->trend < 0 ? GLASS_MARK_MAXIMUM : GLASS_MARK_MINIMUM, index,
                  last_sloped[1].x, knot->x);
      last_sloped = knot;
    }

    if (!knot->is_joined && i + 1 < all->len) {
      last_signed = last_sloped = NULL;
      if (knot->has_value || knot[1].has_value)
        add_mark (marks, GLASS_MARK_BREAK, index, knot->x, knot[1].x);
    }
  }
}

/* What is zero at a mark of this kind: the slope or the value. */
static GlassInterval
measure (GlassCurve *curve, GlassMarkKind kind, double x)
{
  GlassEnclosure enclosure;

  glass_curve_enclose (curve, glass_interval_point (x), kind != GLASS_MARK_ROOT, &enclosure);
  if (kind != GLASS_MARK_ROOT)
    return enclosure.slope;
  return enclosure.n_parts == 1 && enclosure.is_total ? enclosure.parts[0] : GLASS_INTERVAL_ALL;
}

/* Far from a spike, its slope underflows but keeps a sign. Past @deadline no sign is known. */
static int
get_side (GlassCurve *curve, GlassMarkKind kind, double x, double deadline)
{
  if (glass_curve_is_late (curve, deadline))
    return 0;
  return (kind == GLASS_MARK_ROOT ? glass_interval_get_sign
                                  : glass_interval_get_weak_sign) (measure (curve, kind, x));
}

/* Halves @gap, which has the sign @side at its low end if @is_low and else at its high end, and
 * returns the innermost x that is known to have that sign. */
static double
close_in (GlassCurve *curve, GlassMarkKind kind, GlassInterval gap, int side, gboolean is_low,
          double width, double deadline)
{
  /* At a simple number such as 2, the first step is enough. */
  double middle = is_low ? gap.high - width : gap.low + width;

  while (glass_interval_get_width (gap) > 2 * width && middle > gap.low && middle < gap.high) {
    gboolean has_side = get_side (curve, kind, middle, deadline) == side;

    *(has_side == is_low ? &gap.low : &gap.high) = middle;
    middle = glass_interval_get_middle (gap);
  }
  return is_low ? gap.low : gap.high;
}

void
glass_mark_narrow (GlassPlotMark *mark, GlassCurve *curve, double width, double deadline)
{
  GlassInterval *x = &mark->x;

  if (mark->kind == GLASS_MARK_BREAK || glass_interval_get_width (*x) <= width)
    return;

  int left = mark->kind == GLASS_MARK_ROOT      ? get_side (curve, mark->kind, x->low, deadline)
             : mark->kind == GLASS_MARK_MAXIMUM ? 1
                                                : -1;

  while (left != 0 && glass_interval_get_width (*x) > width) {
    double middle = glass_interval_find_simplest (*x);
    int side = middle > x->low ? get_side (curve, mark->kind, middle, deadline) : 0;

    if (side == 0 && mark->kind == GLASS_MARK_ROOT &&
        glass_interval_is_zero (measure (curve, mark->kind, middle))) {
      *x = glass_interval_point (middle);
      return;
    }
    if (side == 0) {
      *x = (GlassInterval){
        close_in (curve, mark->kind, (GlassInterval){ x->low, middle }, left, TRUE, width,
                  deadline),
        close_in (curve, mark->kind, (GlassInterval){ middle, x->high }, -left, FALSE, width,
                  deadline),
      };
      return;
    }
    *(side == left ? &x->low : &x->high) = middle;
  }
}

gboolean
glass_mark_evaluate (GlassPlotMark *mark, GlassCurve *curve)
{
  GlassEnclosure enclosure;
  GlassJet jet;

  glass_curve_enclose (curve, mark->x, FALSE, &enclosure);
  if (enclosure.n_parts == 0)
    return FALSE;

  mark->y = enclosure.parts[0];
  for (guint i = 1; i < enclosure.n_parts; i++)
    mark->y = glass_interval_hull (mark->y, enclosure.parts[i]);
  if (enclosure.may_cancel &&
      glass_ball_steps_enclose (glass_curve_get_balls (curve), mark->x, mark->x, &jet))
    mark->y = jet.value;
  return glass_interval_is_bounded (mark->y);
}

static int
compare_distances (gconstpointer a, gconstpointer b, gpointer x)
{
  double first = fabs (glass_interval_get_middle (((const GlassPlotMark *) a)->x) - *(double *) x);
  double second = fabs (glass_interval_get_middle (((const GlassPlotMark *) b)->x) - *(double *) x);

  return (first > second) - (first < second);
}

void
glass_marks_sort_around (GArray *marks, double x)
{
  g_array_sort_with_data (marks, compare_distances, &x);
}
