/* Each side of zero is searched apart. First the stretches next to zero and towards infinity are
 * proven to have no root. What lies between is split until each piece has no root, or is smooth
 * enough to solve, or is a mere speck round a corner, a jump or the edge of a domain. */

#include "glass-root-search.h"

#include "glass-exclusion.h"

#include <math.h>

#define PRECISION GLASS_SEARCH_PRECISION

/* Values below 2 to the minus this, or less if the equation has long numbers, count as zero. */
#define ZERO_BITS 1024
#define MAX_ZERO_BITS (1 << 15)

#define BESIDE_BITS 16
#define SPECK_BITS 96
#define MAX_PIECES_IN_SPECK 64

/* The stretches next to zero and infinity may begin as far out as 2 to the power of ± this. If they
 * cannot be settled, the search goes only to the second power; or to the third, if the function has
 * an integral or a sum in it, whose work the limits below do not count. */
#define MAX_EXPONENT (1L << 24)
#define UNSETTLED_EXPONENT 4096
#define COSTLY_EXPONENT 50

/* When one sweep gives up. Work counts the instructions that were evaluated. */
typedef struct {
  guint n_roots;
  guint n_gaps;
  double work;
} Limits;

static const Limits settled_limits = { 500, 8, 1500000 }, unsettled_limits = { 5, 3, 60000 };

typedef struct {
  GlassRootSearch *result;
  GlassRootFinder finder;
  GlassBigIntervalRun intervals;
  GArray *smooth_roots;
  slong max_precision;

  /* For one sweep. */
  int direction;
  Limits left;
  gboolean has_stopped;
  GlassBigInterval speck; /* adjacent pieces that are too narrow to split */
  guint n_pieces;         /* in it */
} Searcher;

static void
clear_root (gpointer data)
{
  GlassFoundRoot *root = data;

  glass_big_interval_clear (&root->place.bracket);
  glass_exact_clear (&root->exact);
}

static GlassFoundRoot *
add_root (Searcher *self, const GlassBigInterval *bracket, guint order)
{
  GArray *roots = self->result->roots;
  GlassFoundRoot root = { .place.order = order };

  glass_big_interval_init (&root.place.bracket);
  glass_big_interval_set (&root.place.bracket, bracket);
  glass_exact_init (&root.exact);
  g_array_append_val (roots, root);
  self->left.n_roots -= self->left.n_roots > 0;
  return &g_array_index (roots, GlassFoundRoot, roots->len - 1);
}

static void
add_gap (Searcher *self, const GlassBigInterval *range)
{
  GlassBigInterval gap;

  glass_big_interval_init (&gap);
  glass_big_interval_set (&gap, range);
  g_array_append_val (self->result->gaps, gap);
}

static void
take_root (Searcher *self, GlassBigInterval *bracket, guint order)
{
  GLASS_LOCAL (arb, ball);

  glass_root_finder_narrow (&self->finder, order, bracket, PRECISION - 32);
  glass_big_interval_get_ball (bracket, ball, self->max_precision);

  GlassFoundRoot *root = add_root (self, bracket, order);
  root->is_exact = glass_root_finder_find_exact (&self->finder, &root->exact, ball);
  self->result->is_estimate |= order > 0 && !root->is_exact;
}

static void
find_zeros (Searcher *self, GlassAsymptote *asymptote, const GlassTerm *origin)
{
  self->finder.pass.precision = PRECISION;
  glass_asymptote_find_zeros (asymptote, &self->finder.run, &self->finder.pass, origin);
}

/* Whether @speck has no root because the function stays clear of zero round a simple number in it,
 * as sin(x − 1) ÷ (x − 1) does round 1. */
static gboolean
exclude_round_point (Searcher *self, const arb_t speck)
{
  GlassTerm point = { .is_exact = TRUE };
  g_auto (GlassAsymptote) asymptote;
  GLASS_LOCAL (arf, reach);

  glass_asymptote_init (&asymptote, &self->intervals);
  glass_exact_init (&point.exact);
  arb_init (point.ball);
  arf_set_mag (reach, arb_radref (speck));
  arf_mul_2exp_si (reach, reach, 8);

  gboolean is_excluded = arf_cmp_2exp_si (reach, -2) < 0 &&
                         glass_guess_fraction (point.exact.scale, speck) &&
                         glass_root_finder_test (&self->finder, &point, 0) == GLASS_ROOT_NO;
  if (is_excluded)
    find_zeros (self, &asymptote, &point);
  for (int side = -1; side <= 1 && is_excluded; side += 2)
    is_excluded = glass_exclude_approach (&asymptote, &point, side, reach, PRECISION);

  glass_exact_clear (&point.exact);
  arb_clear (point.ball);
  return is_excluded;
}

/* A rule has a value over a whole ball only where it is continuous. */
static gboolean
crosses_zero (Searcher *self, const GlassBigInterval *speck, const arb_t ball)
{
  GLASS_LOCAL (arb, value);

  return glass_root_finder_evaluate (&self->finder, value, 0, ball, PRECISION) ==
           GLASS_RUN_HAS_VALUE &&
         glass_root_finder_get_sign (&self->finder, 0, speck->low, self->max_precision) *
             glass_root_finder_get_sign (&self->finder, 0, speck->high, self->max_precision) <
           0;
}

static void
settle_speck (Searcher *self)
{
  g_auto (GlassExact) exact;
  GLASS_LOCAL (arb, ball);

  glass_exact_init (&exact);
  if (self->n_pieces == 0)
    return;

  self->n_pieces = 0;
  glass_big_interval_get_ball (&self->speck, ball, PRECISION);
  if (glass_root_finder_find_exact (&self->finder, &exact, ball)) {
    GlassFoundRoot *root = add_root (self, &self->speck, 0);

    root->is_exact = TRUE;
    glass_exact_set (&root->exact, &exact);
  } else if (crosses_zero (self, &self->speck, ball)) {
    take_root (self, &self->speck, 0);
  } else if (!exclude_round_point (self, ball)) {
    add_gap (self, &self->speck);
    self->left.n_gaps -= self->left.n_gaps > 0;
  }
}

static void
add_to_speck (Searcher *self, const GlassBigInterval *piece)
{
  gboolean rises = self->direction > 0;

  if (!arf_equal (rises ? self->speck.high : self->speck.low, rises ? piece->low : piece->high))
    settle_speck (self);
  if (self->n_pieces++ == 0)
    glass_big_interval_set (&self->speck, piece);
  else
    arf_set (rises ? self->speck.high : self->speck.low, rises ? piece->high : piece->low);

  if (self->n_pieces == MAX_PIECES_IN_SPECK) {
    add_gap (self, &self->speck);
    self->n_pieces = 0;
    self->has_stopped = TRUE;
  }
}

/* Returns whether nothing is left to do in @box. */
static gboolean
settle_box (Searcher *self, const GlassBigInterval *box)
{
  self->finder.pass.n_repeated += self->finder.run.routine->n_instructions;
  if (glass_exclude_interval (&self->intervals, box, PRECISION))
    return TRUE;
  if (glass_big_interval_count_bits (box) < -2)
    return FALSE;

  g_array_set_size (self->smooth_roots, 0);
  GlassSmoothResult result =
    glass_find_smooth_roots (&self->finder, box, self->max_precision, self->smooth_roots);

  for (guint i = 0; result == GLASS_SMOOTH_SOLVED && i < self->smooth_roots->len; i++) {
    GlassBracketedRoot *root = &g_array_index (self->smooth_roots, GlassBracketedRoot, i);

    take_root (self, &root->bracket, root->order);
  }
  if (result == GLASS_SMOOTH_ZERO)
    self->result->stretch = GLASS_STRETCH_PROVEN;
  self->has_stopped |= result == GLASS_SMOOTH_ZERO || result == GLASS_SMOOTH_UNCLEAR;
  return result == GLASS_SMOOTH_SOLVED;
}

static void
search_box (Searcher *self, const GlassBigInterval *box)
{
  self->has_stopped |= self->left.n_roots == 0 || self->left.n_gaps == 0 ||
                       self->finder.pass.n_repeated > self->left.work;
  if (!self->has_stopped && settle_box (self, box))
    return;

  if (self->has_stopped) {
    add_gap (self, box);
  } else if (glass_big_interval_count_bits (box) >= SPECK_BITS) {
    add_to_speck (self, box);
  } else {
    GLASS_LOCAL_INTERVAL (lower);
    GLASS_LOCAL_INTERVAL (upper);

    glass_big_interval_set (&lower, box);
    glass_big_interval_set (&upper, box);
    glass_big_interval_find_middle (lower.high, box);
    arf_set (upper.low, lower.high);
    search_box (self, self->direction > 0 ? &lower : &upper);
    search_box (self, self->direction > 0 ? &upper : &lower);
  }
}

/* Sets @interval to the numbers on @side of zero whose sizes lie between @a and @b. */
static void
set_sizes (GlassBigInterval *interval, int side, const arf_t a, const arf_t b)
{
  arf_min (interval->low, a, b);
  arf_max (interval->high, a, b);
  if (side < 0)
    glass_big_interval_negate (interval, interval);
}

/* Searches the numbers on @side of zero, from size @from to size @to. */
static void
sweep (Searcher *self, int side, const arf_t from, const arf_t to, const Limits *limits)
{
  GLASS_LOCAL_INTERVAL (box);

  if (arf_equal (from, to) || self->result->stretch != GLASS_STRETCH_NONE)
    return;

  set_sizes (&box, side, from, to);
  self->direction = side * arf_cmp (to, from);
  self->left = *limits;
  self->has_stopped = FALSE;
  self->finder.pass.n_repeated = 0;
  search_box (self, &box);
  settle_speck (self);
}

static slong
get_unsettled_exponent (const GlassRoutine *routine)
{
  for (guint i = 0; i < routine->n_instructions; i++)
    if (routine->instructions[i].routine != NULL)
      return COSTLY_EXPONENT;
  return UNSETTLED_EXPONENT;
}

/* Sets @size so that @side has no root between it and zero, or infinity if @zero is NULL. If it
 * cannot, sets @size to where the search is to end, and adds the rest as a gap. @size is never a
 * round number, and lies beyond @other. */
static gboolean
settle_end (Searcher *self, int side, const GlassTerm *zero, const arf_t other, arf_t size)
{
  g_auto (GlassAsymptote) asymptote;
  gboolean is_settled = FALSE;
  slong exponent;
  GLASS_LOCAL (arf, reach);

  glass_asymptote_init (&asymptote, &self->intervals);
  if (zero != NULL)
    find_zeros (self, &asymptote, zero);
  for (exponent = 2; exponent < MAX_EXPONENT && !is_settled;) {
    exponent *= exponent < 64 ? 2 : 4;
    arf_set_si_2exp_si (reach, 1, -exponent);
    is_settled = glass_exclude_approach (&asymptote, zero, side, reach, PRECISION);
  }

  exponent = is_settled ? exponent : get_unsettled_exponent (self->finder.run.routine);
  arf_set_d (size, zero != NULL ? G_LN2 : G_PI_2);
  arf_mul_2exp_si (size, size, zero != NULL ? -exponent : exponent);
  if (!arf_is_special (other) && (arf_cmp (size, other) > 0) == (zero != NULL))
    arf_mul_2exp_si (size, other, is_settled ? 0 : zero != NULL ? -exponent : exponent);

  if (!is_settled) {
    GLASS_LOCAL_INTERVAL (gap);

    arf_set_d (reach, zero != NULL ? 0 : INFINITY);
    set_sizes (&gap, side, size, reach);
    add_gap (self, &gap);
  }
  return is_settled;
}

static void
search_side (Searcher *self, int side, const GlassBigInterval *range, const GlassTerm *zero)
{
  GLASS_LOCAL_INTERVAL (sizes);
  GLASS_LOCAL (arf, start);

  (side < 0 ? glass_big_interval_negate : glass_big_interval_set) (&sizes, range);
  if (arf_sgn (sizes.high) <= 0)
    return;

  gboolean is_inner_settled =
    arf_sgn (sizes.low) > 0 || settle_end (self, side, zero, sizes.high, sizes.low);
  gboolean is_outer_settled =
    arf_is_finite (sizes.high) || settle_end (self, side, NULL, sizes.low, sizes.high);

  arf_set (start, sizes.low);
  if (!is_inner_settled) {
    arf_set_d (start, G_PI / 3);
    arf_min (start, start, sizes.high);
    sweep (self, side, start, sizes.low, &unsettled_limits);
  }
  sweep (self, side, start, sizes.high, is_outer_settled ? &settled_limits : &unsettled_limits);
}

/* Whether the function has a sign a little way from @sliver, on either side. Far to the left,
 * 1 + eˣ − 1 has none, so its being lost in rounding at one point is no hint of a root. */
static gboolean
has_sign_beside (Searcher *self, const GlassBigInterval *sliver)
{
  GLASS_LOCAL (arf, x);

  for (int side = -1; side <= 1; side += 2) {
    arf_set_si_2exp_si (x, side, -BESIDE_BITS);
    if (!arf_is_zero (sliver->low))
      arf_mul (x, x, sliver->low, PRECISION, ARF_RND_DOWN);
    arf_add (x, x, sliver->low, PRECISION, ARF_RND_DOWN);
    if (glass_root_finder_get_sign (&self->finder, 0, x, self->max_precision) != 0)
      return TRUE;
  }
  return FALSE;
}

/* Tests @point itself, which lies in @sliver. The sweeps leave that out. */
static void
search_point (Searcher *self, GlassTerm *point, const GlassBigInterval *sliver)
{
  GlassRootVerdict verdict = glass_root_finder_test (&self->finder, point, self->max_precision);

  if (verdict == GLASS_ROOT_LIKELY && !has_sign_beside (self, sliver)) {
    add_gap (self, sliver);
  } else if (verdict != GLASS_ROOT_NO) {
    add_root (self, sliver, 0)->end = point;
    self->result->is_estimate |= verdict == GLASS_ROOT_LIKELY;
  }
}

/* Sets @edge just inside @end, which is on @side of the range. */
static void
search_end (Searcher *self, GlassTerm *end, int side, arf_t edge)
{
  guint n_roots = self->result->roots->len;
  GLASS_LOCAL_INTERVAL (sliver);
  GLASS_LOCAL (arb, ball);
  GLASS_LOCAL (arb, margin);

  if (end == NULL || glass_term_is_si (end, 0)) {
    arf_set_d (edge, end == NULL ? side * (double) INFINITY : 0);
    return;
  }

  glass_term_get_ball (ball, end, PRECISION);
  arb_mul_2exp_si (margin, ball, -SPECK_BITS - 16);
  arb_add_error (ball, margin);
  glass_big_interval_set_ball (&sliver, ball, PRECISION);
  arf_set (edge, side < 0 ? sliver.high : sliver.low);
  search_point (self, end, &sliver);
  if (self->result->roots->len == n_roots &&
      !glass_exclude_interval (&self->intervals, &sliver, PRECISION))
    add_gap (self, &sliver);
}

/* No ball proves that sin² x + cos² x is 1, and a search would go on without end. So the function
 * is first tried at a few arbitrary points. */
static void
look_for_identity (Searcher *self, const GlassBigInterval *range)
{
  static const double samples[] = { 0.3717, -0.6229, 2.7391, -3.4813 };
  guint n_zero = 0, n_others = 0;
  GLASS_LOCAL (arb, x);
  GLASS_LOCAL (arb, value);

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++) {
    arb_set_d (x, samples[i] * G_PI / 3);
    if (arf_cmp (arb_midref (x), range->low) < 0 || arf_cmp (arb_midref (x), range->high) > 0) {
      if (!glass_big_interval_is_finite (range))
        continue;
      arf_sub (arb_midref (x), range->high, range->low, PRECISION, ARF_RND_DOWN);
      arb_set_d (value, fabs (samples[i]) / 4);
      arb_mul (x, x, value, PRECISION);
      arb_add_arf (x, x, range->low, PRECISION);
      arb_get_mid_arb (x, x);
    }

    if (glass_root_finder_evaluate (&self->finder, value, 0, x, PRECISION) != GLASS_RUN_HAS_VALUE)
      continue;
    if (arb_contains_zero (value))
      glass_root_finder_evaluate (&self->finder, value, 0, x, self->max_precision);
    ++*(arb_contains_zero (value) ? &n_zero : &n_others);
  }
  if (n_zero > 1)
    self->result->stretch = n_others > 0 ? GLASS_STRETCH_LIKELY : GLASS_STRETCH_LIKELY_ALL;
}

static slong
find_max_precision (const GlassTerm *captured)
{
  slong bits = 0;

  for (; captured != NULL; captured = captured->b)
    bits = MAX (bits, captured->a->is_exact ? glass_fmpq_bits (captured->a->exact.scale) : 0);
  return MIN (ZERO_BITS + 2 * bits, MAX_ZERO_BITS);
}

/* Both kinds of item begin with an interval. */
static int
compare_starts (gconstpointer a, gconstpointer b)
{
  return arf_cmp (((const GlassBigInterval *) a)->low, ((const GlassBigInterval *) b)->low);
}

void
glass_root_search_run (GlassRootSearch *self, GlassProgram *program, const GlassTerm *owner,
                       GlassTerm *captured, GlassTerm *low, GlassTerm *high)
{
  g_autoptr (GArray) smooth_roots = glass_bracketed_roots_new ();
  Searcher searcher = { self, .smooth_roots = smooth_roots,
                        .max_precision = find_max_precision (captured) };
  GlassTerm *zero = glass_program_add (program, NULL, NULL, NULL);
  GLASS_LOCAL_INTERVAL (range);

  *self = (GlassRootSearch){ g_array_new (FALSE, FALSE, sizeof (GlassFoundRoot)),
                             g_array_new (FALSE, FALSE, sizeof (GlassBigInterval)) };
  g_array_set_clear_func (self->roots, clear_root);
  g_array_set_clear_func (self->gaps, (GDestroyNotify) glass_big_interval_clear);
  glass_exact_set_si (&zero->exact, 0, 1);
  glass_big_interval_init (&searcher.speck);
  glass_root_finder_init (&searcher.finder, program, owner, captured);
  searcher.finder.captured_precision = PRECISION;
  glass_big_interval_run_init (&searcher.intervals, owner->routine);
  glass_big_interval_run_capture (&searcher.intervals, captured, PRECISION);

  search_end (&searcher, low, -1, range.low);
  if (high != low || low == NULL)
    search_end (&searcher, high, 1, range.high);
  else
    arf_set (range.high, range.low);
  if (arf_sgn (range.low) <= 0 && arf_sgn (range.high) >= 0)
    search_point (&searcher, zero, &searcher.speck);

  if (arf_cmp (range.low, range.high) < 0) {
    look_for_identity (&searcher, &range);
    for (int side = -1; side <= 1 && self->stretch == GLASS_STRETCH_NONE; side += 2)
      search_side (&searcher, side, &range, zero);
  }
  g_array_sort (self->roots, compare_starts);
  g_array_sort (self->gaps, compare_starts);

  glass_big_interval_run_clear (&searcher.intervals);
  glass_root_finder_clear (&searcher.finder);
  glass_big_interval_clear (&searcher.speck);
}

void
glass_root_search_clear (GlassRootSearch *self)
{
  g_array_unref (self->roots);
  g_array_unref (self->gaps);
}
