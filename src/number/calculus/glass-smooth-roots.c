/* If some derivative has no zero in an interval, the one before it has one at most. By Rolle's
 * theorem, the zeros of each derivative part those of the one before, down to the function itself.
 * That separates roots however close they are, and finds those that only touch the axis. */

#include "glass-smooth-roots.h"

#define PRECISION 128

/* Most intervals need two derivatives. Narrow ones, round a multiple root, get more. */
#define SHORT_SERIES 3
#define LONG_SERIES 16
#define NARROW_BITS 3

static void
clear_root (gpointer root)
{
  glass_big_interval_clear (&((GlassBracketedRoot *) root)->bracket);
}

GArray *
glass_bracketed_roots_new (void)
{
  GArray *roots = g_array_new (FALSE, FALSE, sizeof (GlassBracketedRoot));

  g_array_set_clear_func (roots, clear_root);
  return roots;
}

static void
add_root (GArray *roots, const arf_t low, const arf_t high, guint order)
{
  GlassBracketedRoot root = { .order = order };

  glass_big_interval_init (&root.bracket);
  arf_set (root.bracket.low, low);
  arf_set (root.bracket.high, high);
  g_array_append_val (roots, root);
}

/* The sign of coefficient @order over the bracket of @turn, which is narrowed until that shows. */
static int
find_sign_at_turn (GlassRootFinder *finder, guint order, GlassBracketedRoot *turn,
                   slong max_precision)
{
  GLASS_LOCAL (arb, ball);
  GLASS_LOCAL (arb, value);

  for (slong bits = 16;; bits = MIN (4 * bits, max_precision)) {
    glass_root_finder_narrow (finder, turn->order, &turn->bracket, bits);
    glass_big_interval_get_ball (&turn->bracket, ball, bits + PRECISION);
    glass_root_finder_evaluate (finder, value, order, ball, bits + PRECISION);
    if (!arb_contains_zero (value))
      return arf_sgn (arb_midref (value));
    if (bits == max_precision)
      return 0;
  }
}

/* Adds the zeros of coefficient @order to @zeros. Coefficient @top has none. */
static gboolean
find_zeros (GlassRootFinder *finder, const GlassBigInterval *box, guint order, guint top,
            slong max_precision, GArray *zeros)
{
  g_autoptr (GArray) turns = glass_bracketed_roots_new ();
  int sign = glass_root_finder_get_sign (finder, order, box->low, max_precision);
  int last_sign = glass_root_finder_get_sign (finder, order, box->high, max_precision);
  arf_srcptr start = box->low;

  if (sign == 0 || last_sign == 0 ||
      (order + 1 < top && !find_zeros (finder, box, order + 1, top, max_precision, turns)))
    return FALSE;

  for (guint i = 0; i < turns->len; i++) {
    GlassBracketedRoot *turn = &g_array_index (turns, GlassBracketedRoot, i);
    int next = find_sign_at_turn (finder, order, turn, max_precision);

    if (next == 0)
      add_root (zeros, turn->bracket.low, turn->bracket.high, turn->order);
    else if (next == -sign)
      add_root (zeros, start, turn->bracket.low, order);
    start = turn->bracket.high;
    sign = next;
  }
  if (last_sign == -sign)
    add_root (zeros, start, box->high, order);
  return TRUE;
}

/* The first coefficient of @series that is not zero anywhere in its ball, or −1. */
static slong
find_top (const acb_poly_t series, slong length)
{
  for (slong top = 0; top < MIN (acb_poly_length (series), length); top++)
    if (!arb_contains_zero (acb_realref (&series->coeffs[top])))
      return top;
  return -1;
}

/* Where terms cancel, as in √(x + 1) − √x, the series over a @ball is far wider than its values. By
 * Taylor's theorem, only its @last coefficient is needed: the others can be those at the centre. */
static slong
find_top_from_centre (GlassRootFinder *finder, const acb_t ball, const acb_t last, slong length)
{
  GLASS_LOCAL (acb, centre);
  GLASS_LOCAL (acb, offset);
  GLASS_LOCAL (acb_poly, taylor);

  acb_get_mid (centre, ball);
  acb_sub (offset, ball, centre, PRECISION);

  const GlassSeries *series = glass_root_finder_expand (finder, centre, length, PRECISION);
  if (series == NULL)
    return -1;

  acb_poly_set_trunc (taylor, series->value, length);
  acb_poly_set_coeff_acb (taylor, length - 1, last);
  acb_poly_taylor_shift (taylor, taylor, offset, PRECISION);
  return find_top (taylor, SHORT_SERIES);
}

static GlassSmoothResult
solve_with (GlassRootFinder *finder, const GlassBigInterval *box, slong length, slong max_precision,
            GArray *roots)
{
  GLASS_LOCAL (acb, ball);
  GLASS_LOCAL (acb, last);

  glass_big_interval_get_ball (box, acb_realref (ball), PRECISION);

  const GlassSeries *series = glass_root_finder_expand (finder, ball, length, PRECISION);
  if (series == NULL)
    return GLASS_SMOOTH_NOT_ANALYTIC;
  if (glass_series_is_zero (series))
    return GLASS_SMOOTH_ZERO;

  slong top = find_top (series->value, length);
  if (top < 0 && length == LONG_SERIES) {
    acb_poly_get_coeff_acb (last, series->value, length - 1);
    top = find_top_from_centre (finder, ball, last, length);
  }
  if (top < 0)
    return GLASS_SMOOTH_TOO_WIDE;
  return top == 0 || find_zeros (finder, box, 0, top, max_precision, roots) ? GLASS_SMOOTH_SOLVED
                                                                            : GLASS_SMOOTH_UNCLEAR;
}

GlassSmoothResult
glass_find_smooth_roots (GlassRootFinder *finder, const GlassBigInterval *box, slong max_precision,
                         GArray *roots)
{
  GlassSmoothResult result = solve_with (finder, box, SHORT_SERIES, max_precision, roots);

  return result == GLASS_SMOOTH_TOO_WIDE && glass_big_interval_count_bits (box) >= NARROW_BITS
           ? solve_with (finder, box, LONG_SERIES, max_precision, roots)
           : result;
}
