#include "glass-column.h"

#include <stdlib.h>
#include <string.h>

/* How often balls are tried in one column. A failure counts for several tries. */
#define MAX_BALL_TRIES 24
#define BALL_FAILURE 8

/* A 0/0 spoils doubles for so many columns around it. */
#define SPOILED_COLUMNS 4

/* From this depth on, a piece that ends at zero is split very close to zero: ln(x) falls slowly. */
#define DEEP 12

typedef struct {
  GlassKnot left, right;
  guint depth;
  GlassEnclosure enclosure;
} Piece;

typedef struct {
  GlassTracer *tracer;
  GlassSpanSet taken; /* values that the curve is known to take */
  GlassInterval x;
  guint n_ball_tries;
} Search;

static void
remove_span (GlassSpanSet *self, guint index)
{
  self->count--;
  memmove (&self->items[index], &self->items[index + 1],
           (self->count - index) * sizeof *self->items);
}

/* Maps all heights into ±2, keeping the scale within a view's height of its middle. */
static double
squeeze (const GlassTracer *self, double y)
{
  double place =
    (y - glass_interval_get_middle (self->view)) / glass_interval_get_width (self->view);

  return fabs (place) <= 1 ? place : copysign (2, place) - 1 / place;
}

static double
get_gap (const GlassTracer *self, double below, double above)
{
  return squeeze (self, above) - squeeze (self, below);
}

static void
add_span (const GlassTracer *tracer, GlassSpanSet *self, GlassInterval span)
{
  guint place = 0, closest = 1;

  while (place < self->count && self->items[place].high < span.low)
    place++;
  while (place < self->count && self->items[place].low <= span.high) {
    span = glass_interval_hull (span, self->items[place]);
    remove_span (self, place);
  }
  memmove (&self->items[place + 1], &self->items[place], (self->count - place) * sizeof span);
  self->items[place] = span;
  if (++self->count <= GLASS_MAX_SPANS)
    return;

  for (guint i = 2; i < self->count; i++)
    if (get_gap (tracer, self->items[i - 1].high, self->items[i].low) <
        get_gap (tracer, self->items[closest - 1].high, self->items[closest].low))
      closest = i;
  self->items[closest - 1].high = self->items[closest].high;
  remove_span (self, closest);
}

/* Whether every value of @part is within the tolerance of one that the curve takes. */
static gboolean
is_near_taken (const Search *self, GlassInterval part)
{
  double tolerance = self->tracer->tolerance;
  double reached = squeeze (self->tracer, part.low), end = squeeze (self->tracer, part.high);

  for (guint i = 0; i < self->taken.count; i++) {
    if (squeeze (self->tracer, self->taken.items[i].low) - tolerance > reached)
      return FALSE;

    double top = squeeze (self->tracer, self->taken.items[i].high) + tolerance;
    if (top >= end)
      return TRUE;
    reached = MAX (reached, top);
  }
  return FALSE;
}

static gboolean
evaluate_on_balls (const GlassTracer *self, double x, GlassInterval *value)
{
  GLASS_LOCAL (arf, binary);
  GLASS_LOCAL (fmpq, fraction);

  arf_set_d (binary, x);
  arf_get_fmpq (fraction, binary);
  return glass_ball_steps_evaluate (glass_curve_get_balls (self->curve), fraction, value) ==
         GLASS_POINT_HAS_VALUE;
}

static gboolean
is_narrow (const GlassTracer *self, GlassInterval value)
{
  return self->tolerance == 0 || get_gap (self, value.low, value.high) <= self->tolerance / 4;
}

GlassKnot
glass_tracer_make_knot (const GlassTracer *self, GlassInterval x)
{
  GlassEnclosure enclosure;
  GlassKnot knot = { x };

  glass_curve_enclose (self->curve, x, FALSE, &enclosure);
  if (enclosure.n_parts == 0)
    return knot;

  knot.value = enclosure.parts[0];
  knot.has_value = enclosure.is_total && enclosure.n_parts == 1 && is_narrow (self, knot.value);
  if (knot.has_value || self->tolerance == 0 || enclosure.is_scattered)
    return knot;

  /* Doubles have overflowed or cancelled, or cannot tell on which side of a jump this is. */
  GlassInterval other;
  if (evaluate_on_balls (self, x.low, &knot.value) && evaluate_on_balls (self, x.high, &other)) {
    knot.value = glass_interval_hull (knot.value, other);
    knot.has_value = is_narrow (self, knot.value);
  }
  return knot;
}

/* The mean value theorem, from one end. */
static void
tighten_from (Piece *piece, GlassInterval x, const GlassKnot *end)
{
  GlassInterval rise =
    glass_interval_multiply (piece->enclosure.slope, glass_interval_subtract (x, end->x));

  if (end->has_value)
    piece->enclosure.parts[0] =
      glass_interval_intersect (piece->enclosure.parts[0], glass_interval_add (end->value, rise));
}

/* Tightens the enclosure of @piece, and notes what it shows. */
static void
use_enclosure (Search *self, Piece *piece, GlassInterval x)
{
  GlassEnclosure *enclosure = &piece->enclosure;

  piece->left.is_joined = enclosure->is_continuous;
  piece->left.trend = glass_interval_get_weak_sign (enclosure->slope);
  piece->left.has_pole = FALSE;
  for (guint i = 0; i < enclosure->n_parts && !enclosure->is_continuous; i++)
    piece->left.has_pole |= !glass_interval_is_bounded (enclosure->parts[i]);
  if (!enclosure->is_continuous)
    return;

  tighten_from (piece, x, &piece->left);
  tighten_from (piece, x, &piece->right);
  if (!piece->left.has_value || !piece->right.has_value)
    return;

  GlassInterval between = glass_interval_hull (piece->left.value, piece->right.value);
  add_span (self->tracer, &self->taken, between);
  if (piece->left.trend != 0)
    enclosure->parts[0] = between;
}

static gboolean
is_settled (const Search *self, const GlassEnclosure *enclosure)
{
  if (self->tracer->tolerance == 0)
    return enclosure->is_continuous || enclosure->n_parts == 0;

  for (guint i = 0; i < enclosure->n_parts; i++)
    if (!is_near_taken (self, enclosure->parts[i]))
      return FALSE;
  return TRUE;
}

/* Over a width h, a curve is within h²/8 times its second derivative of its chord, and its slope
 * within h/2 times that of the chord's. Where many terms cancel, as in a Fourier series, this needs
 * far fewer pieces than the slope alone. */
static gboolean
tighten_to_chord (Search *self, Piece *piece, GlassInterval x)
{
  GlassEnclosure *enclosure = &piece->enclosure;
  GlassInterval left = piece->left.value, right = piece->right.value;

  if (!enclosure->is_continuous || !piece->left.has_value || !piece->right.has_value)
    return FALSE;

  GlassInterval curvature = glass_curve_find_curvature (self->tracer->curve);
  if (!glass_interval_is_bounded (curvature))
    return FALSE;

  GlassInterval h =
    glass_interval_subtract (glass_interval_point (x.high), glass_interval_point (x.low));
  GlassInterval turn = glass_interval_multiply (curvature, h);
  GlassInterval sag =
    glass_interval_multiply (glass_interval_multiply (turn, h), (GlassInterval){ -0.125, 0 });
  GlassInterval slope =
    glass_interval_add (glass_interval_divide (glass_interval_subtract (right, left), h),
                        glass_interval_multiply (turn, (GlassInterval){ -0.5, 0.5 }));

  enclosure->slope = glass_interval_intersect (enclosure->slope, slope);
  enclosure->parts[0] = glass_interval_intersect (
    enclosure->parts[0], glass_interval_add (glass_interval_hull (left, right), sag));
  return TRUE;
}

/* Balls can do better than doubles after an overflow, and near a 0/0 at a simple number. */
static gboolean
enclose_on_balls (Search *self, GlassEnclosure *enclosure, GlassInterval x)
{
  gboolean has_overflowed = enclosure->is_continuous && enclosure->slope.low == -INFINITY &&
                            enclosure->slope.high == INFINITY;
  double reach =
    glass_interval_get_width (self->x) * (enclosure->is_continuous ? SPOILED_COLUMNS : 0.5);
  GlassInterval around = { self->x.low - reach, self->x.high + reach };
  GlassJet jet;

  if (!(enclosure->may_cancel || has_overflowed) || self->n_ball_tries++ >= MAX_BALL_TRIES)
    return FALSE;
  if (!glass_ball_steps_enclose (glass_curve_get_balls (self->tracer->curve), x,
                                 enclosure->may_cancel ? around : x, &jet)) {
    self->n_ball_tries += BALL_FAILURE;
    return FALSE;
  }

  if (enclosure->is_continuous)
    jet = (GlassJet){ glass_interval_intersect (jet.value, enclosure->parts[0]),
                      glass_interval_intersect (jet.slope, enclosure->slope) };
  *enclosure = (GlassEnclosure){ { jet.value }, 1, jet.slope, TRUE, TRUE };
  return TRUE;
}

/* Returns whether @piece is settled. */
static gboolean
enclose_piece (Search *self, Piece *piece)
{
  GlassInterval x = { piece->left.x.low, piece->right.x.high };

  glass_curve_enclose (self->tracer->curve, x, TRUE, &piece->enclosure);
  use_enclosure (self, piece, x);
  if (!is_settled (self, &piece->enclosure) && tighten_to_chord (self, piece, x)) {
    use_enclosure (self, piece, x);

    /* A whole column that may turn is still split, so that shallow turning points are found. */
    if (piece->depth == 0 && piece->left.trend == 0 && !piece->enclosure.may_cancel)
      return FALSE;
  }
  if (is_settled (self, &piece->enclosure))
    return TRUE;
  if (!enclose_on_balls (self, &piece->enclosure, x))
    return FALSE;

  use_enclosure (self, piece, x);
  return is_settled (self, &piece->enclosure);
}

/* Makes two pieces of @piece, unless it is too narrow. */
static gboolean
split (Search *self, const Piece *piece, Piece halves[2])
{
  GlassInterval x = { piece->left.x.high, piece->right.x.low };
  double middle = glass_interval_find_simplest (x);

  if (piece->depth >= DEEP && (x.low == 0 || x.high == 0))
    middle = ldexp (x.low + x.high, -24);
  if (middle <= x.low || middle >= x.high || (middle != 0 && fabs (middle) < GLASS_TINY))
    return FALSE;

  GlassKnot knot = glass_tracer_make_knot (self->tracer, glass_interval_point (middle));
  if (knot.has_value)
    add_span (self->tracer, &self->taken, knot.value);

  halves[0].left = piece->left;
  halves[0].right = halves[1].left = knot;
  halves[1].right = piece->right;
  halves[0].depth = halves[1].depth = piece->depth + 1;
  return TRUE;
}

/* A part that only misses the known values far outside the view is as good as settled. */
static void
add_leaf (Search *self, const Piece *piece, GlassColumn *column)
{
  GlassInterval view = self->tracer->view;
  double margin = glass_interval_get_width (view) / 2;

  for (guint i = 0; i < piece->enclosure.n_parts; i++) {
    GlassInterval part = piece->enclosure.parts[i];
    GlassInterval seen =
      glass_interval_intersect (part, (GlassInterval){ view.low - margin, view.high + margin });
    gboolean is_sure =
      seen.low > seen.high ? !piece->enclosure.is_scattered : is_near_taken (self, seen);

    add_span (self->tracer, is_sure ? &column->sure : &column->unsure, part);
  }
  g_array_append_val (self->tracer->knots, piece->left);
}

static int
compare_knots (const void *a, const void *b)
{
  double left = ((const GlassKnot *) a)->x.low, right = ((const GlassKnot *) b)->x.low;

  return (left > right) - (left < right);
}

static int
find_trend (const GlassTracer *self, const GlassKnot *left, const GlassKnot *right,
            const GlassColumn *column)
{
  GlassInterval ends = glass_interval_hull (left->value, right->value),
                span = column->sure.items[0];

  if (column->sure.count != 1 || !left->has_value || !right->has_value ||
      get_gap (self, span.low, ends.low) + get_gap (self, ends.high, span.high) >
        2 * self->tolerance)
    return 0;
  return left->value.low <= right->value.low ? 1 : -1;
}

/* Wide pieces come first, so that the values known to be taken grow quickly. */
void
glass_tracer_trace (GlassTracer *self, const GlassKnot *left, const GlassKnot *right,
                    GlassColumn *column)
{
  Piece pieces[GLASS_MAX_PIECES];
  guint leaves[GLASS_MAX_PIECES], n_leaves = 0, count = 1, first_knot = self->knots->len;
  Search search = { self, .x = { left->x.low, right->x.high } };

  pieces[0] = (Piece){ *left, *right };
  if (self->ignored != NULL)
    add_span (self, &search.taken, *self->ignored);
  for (const GlassKnot *end = left; end != NULL; end = end == left ? right : NULL)
    if (end->has_value)
      add_span (self, &search.taken, end->value);

  for (guint i = 0; i < count; i++) {
    if (!enclose_piece (&search, &pieces[i]) && !pieces[i].enclosure.is_scattered &&
        count + 2 <= self->max_pieces && !glass_curve_is_late (self->curve, self->deadline) &&
        split (&search, &pieces[i], &pieces[count]))
      count += 2;
    else
      leaves[n_leaves++] = i;
  }

  column->sure = search.taken;
  column->unsure.count = 0;
  for (guint i = 0; i < n_leaves; i++)
    add_leaf (&search, &pieces[leaves[i]], column);
  qsort (&g_array_index (self->knots, GlassKnot, first_knot), n_leaves, sizeof (GlassKnot),
         compare_knots);
  column->trend = find_trend (self, left, right, column);
  column->n_pieces = count;
}
