/* At a pole or a jump an operation has two separate ranges of values, and one interval round both
 * would hide that the function has no root there. So the evaluation forks: it takes one range, and
 * a later evaluation takes the other. */

#include "glass-exclusion.h"

#include "glass-growth-rate.h"
#include "glass-guard.h"
#include "glass-leading-term.h"

#include <math.h>

#define MAX_FORKS 4

typedef struct {
  GlassBigIntervalRun *run;
  slong precision;
  guint choices; /* a bit for the range to take at each fork */
  guint n_forks;
} Path;

static const struct {
  const GlassRule *rule;
  double low;
  double high;
} domains[] = {
  { &glass_rule_asin, -1, 1 },           { &glass_rule_acos, -1, 1 },
  { &glass_rule_acosh, 1, INFINITY },    { &glass_rule_atanh, -1, 1 },
  { &glass_rule_normal_quantile, 0, 1 },
};

static GlassBigInterval *
get_range (const GlassBigIntervalRun *run, const GlassSeries *series)
{
  return &run->slots[series - run->series.slots];
}

static gboolean
is_power (const GlassSeries *series)
{
  return series->rule == &glass_rule_power || series->rule == &glass_rule_root;
}

static gboolean
is_captured (const GlassBigIntervalRun *run, const GlassSeries *series)
{
  return series->rule == NULL && series != run->series.slots;
}

/* Whether the operation has values only at scattered points, as (−2)ˣ has. */
static gboolean
may_be_scattered (const GlassBigIntervalRun *run, const GlassSeries *series)
{
  return is_power (series) && !is_captured (run, series->b) &&
         arf_sgn (get_range (run, series->a)->low) < 0;
}

static gboolean
is_outside (const GlassBigInterval *range, double low, double high)
{
  return arf_cmp_d (range->high, low) < 0 || arf_cmp_d (range->low, high) > 0;
}

/* Whether the operation has no value anywhere in the range of its operand. */
static gboolean
is_void (const GlassBigIntervalRun *run, const GlassSeries *series, const gboolean *is_nonzero)
{
  const GlassBigInterval *a = get_range (run, series->a);

  if (series->rule == &glass_rule_ln || series->rule == &glass_rule_log)
    return arf_sgn (a->high) <= 0;
  if (is_power (series)) {
    const fmpq *exponent = series->b->rational;

    return is_captured (run, series->b) && arf_sgn (a->high) <= 0 && is_nonzero[a - run->slots] &&
           (exponent == NULL || fmpz_is_even (fmpq_denref (exponent)));
  }
  if (series->rule->check == glass_guard_check) {
    const GlassGuard *guard = series->rule->data;

    return !guard->is_limit &&
           is_outside (a, guard->low.kind != GLASS_BOUND_NONE ? guard->low.value : -INFINITY,
                       guard->high.kind != GLASS_BOUND_NONE ? guard->high.value : INFINITY);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (domains); i++)
    if (domains[i].rule == series->rule)
      return is_outside (a, domains[i].low, domains[i].high);
  return FALSE;
}

/* Returns the range to take, 0 or 1; or −1 if the path has forked too often. */
static int
fork_path (Path *self)
{
  return self->n_forks < MAX_FORKS ? (int) (self->choices >> self->n_forks++ & 1) : -1;
}

static void
fork_at_zero (Path *self, GlassBigInterval *range)
{
  int side = arf_sgn (range->low) < 0 && arf_sgn (range->high) > 0 ? fork_path (self) : -1;

  if (side >= 0)
    arf_zero (side == 0 ? range->high : range->low);
}

/* Works out @slot as if its operand a were @operand. */
static void
step_with (Path *self, guint slot, GlassBigInterval *operand)
{
  GlassBigInterval *a = get_range (self->run, self->run->series.slots[slot].a);
  GlassBigInterval whole = *a;

  *a = *operand;
  glass_big_interval_run_step (self->run, slot, self->precision);
  *operand = *a;
  *a = whole;
}

/* tan and mod rise, and then fall at once. Within less than a period, they go up from their first
 * value and come up to their last. */
static void
fork_at_fall (Path *self, guint slot, double period)
{
  GlassBigInterval *a = get_range (self->run, self->run->series.slots[slot].a);
  GlassBigInterval *result = &self->run->slots[slot];
  GLASS_LOCAL_INTERVAL (end);
  GLASS_LOCAL_INTERVAL (all);

  arf_sub (end.low, a->high, a->low, MAG_BITS, ARF_RND_UP);
  int side = arf_is_finite (end.low) && arf_cmp_d (end.low, period) < 0 ? fork_path (self) : -1;
  if (side < 0)
    return;

  glass_big_interval_set (&all, result);
  arf_set (end.low, side == 0 ? a->low : a->high);
  arf_set (end.high, end.low);
  step_with (self, slot, &end);
  arf_set (side == 0 ? result->high : result->low, side == 0 ? all.high : all.low);
}

/* Beside a pole, Γ is 1 over a small number. */
static void
fork_gamma (Path *self, const GlassBigInterval *a, GlassBigInterval *result)
{
  GLASS_LOCAL (arb, ball);

  glass_big_interval_get_ball (a, ball, self->precision);
  arb_rgamma (ball, ball, self->precision);
  glass_big_interval_set_ball (result, ball, self->precision);
  fork_at_zero (self, result);
  glass_big_interval_invert (result, result, self->precision);
}

/* Between two whole numbers, a function with whole values takes none. */
static void
fork_whole (Path *self, GlassBigInterval *result)
{
  GLASS_LOCAL (arf, width);

  arf_sub (width, result->high, result->low, MAG_BITS, ARF_RND_UP);
  int side = arf_is_one (width) && arf_is_int (result->low) ? fork_path (self) : -1;
  if (side >= 0)
    arf_set (side == 0 ? result->high : result->low, side == 0 ? result->low : result->high);
}

/* Where a negative number has a power, that is the power of its size, with either sign. */
static void
step_scattered (Path *self, const GlassBigInterval *a, const GlassBigInterval *b,
                GlassBigInterval *result)
{
  int side = fork_path (self);

  glass_big_interval_abs (result, a);
  glass_big_interval_log (result, result, self->precision);
  glass_big_interval_multiply (result, result, b, self->precision);
  glass_big_interval_exp (result, result, self->precision);
  if (side == 1)
    glass_big_interval_negate (result, result);
  else if (side < 0)
    arf_neg (result->low, result->high);
}

static void
step (Path *self, guint slot)
{
  const GlassSeries *series = &self->run->series.slots[slot];
  const GlassRule *rule = series->rule;
  GlassBigInterval *a = get_range (self->run, series->a), *result = &self->run->slots[slot];
  GlassBigInterval *b = series->b != NULL ? get_range (self->run, series->b) : a;

  if (may_be_scattered (self->run, series)) {
    step_scattered (self, a, b, result);
    return;
  }
  if (rule == &glass_rule_divide && !is_captured (self->run, series->b))
    fork_at_zero (self, b);
  else if (is_power (series) && arf_sgn (b->high) < 0 && !is_captured (self->run, series->a))
    fork_at_zero (self, a);
  glass_big_interval_run_step (self->run, slot, self->precision);

  if (rule == &glass_rule_floor || rule == &glass_rule_round)
    fork_whole (self, result);
  else if (rule == &glass_rule_mod && is_captured (self->run, series->b) && arf_sgn (b->low) > 0)
    fork_at_fall (self, slot, arf_get_d (b->low, ARF_RND_DOWN) / 2);
  else if (rule == &glass_rule_tan && !glass_big_interval_is_finite (result))
    fork_at_fall (self, slot, series->angle == GLASS_ANGLE_DEGREES ? 170 : 3);
  else if ((rule == &glass_rule_gamma || rule == &glass_rule_factorial) &&
           !glass_big_interval_is_finite (result) && arf_sgn (a->low) <= 0)
    fork_gamma (self, a, result);
}

/* 1 or −1 if no number of @range has the other sign; or else 0. */
static int
get_weak_sign (const GlassBigInterval *range)
{
  return (arf_sgn (range->low) >= 0) - (arf_sgn (range->high) <= 0);
}

/* An interval includes its ends, so only the operation shows that eˣ or 1/x is never zero. */
static gboolean
is_never_zero (const GlassBigIntervalRun *run, const GlassSeries *series,
               const gboolean *is_nonzero)
{
  const GlassRule *rule = series->rule;
  const GlassSeries *other = series->b != NULL ? series->b : series->a;
  const GlassBigInterval *a = get_range (run, series->a), *b = get_range (run, other);
  gboolean a_is_nonzero = is_nonzero[a - run->slots], b_is_nonzero = is_nonzero[b - run->slots];

  if (rule == &glass_rule_add || rule == &glass_rule_subtract) {
    int agreement = get_weak_sign (a) * get_weak_sign (b) * (rule == &glass_rule_add ? 1 : -1);

    return (a_is_nonzero && (agreement > 0 || glass_big_interval_is_zero (b))) ||
           (b_is_nonzero && (agreement > 0 || glass_big_interval_is_zero (a)));
  }
  if (rule == &glass_rule_multiply)
    return a_is_nonzero && b_is_nonzero;
  return rule == &glass_rule_exp || rule == &glass_rule_gamma || rule == &glass_rule_factorial ||
         (a_is_nonzero &&
          (is_power (series) || rule == &glass_rule_divide || rule == &glass_rule_negate ||
           rule == &glass_rule_abs || rule == &glass_rule_first));
}

/* Judges the ranges in @run. @signs has those that orders have shown, or is NULL. */
static gboolean
has_no_root (const GlassBigIntervalRun *run, const int *signs)
{
  const GlassRoutine *routine = run->series.routine;
  guint n_slots = routine->n_inputs + routine->n_instructions;
  g_autofree gboolean *is_nonzero = g_new (gboolean, n_slots);

  for (guint i = 0; i < n_slots; i++) {
    const GlassSeries *series = &run->series.slots[i];

    if (series->rule != NULL && signs != NULL && may_be_scattered (run, series))
      return FALSE;
    if (series->rule != NULL && is_void (run, series, is_nonzero))
      return TRUE;
    is_nonzero[i] = glass_big_interval_get_sign (&run->slots[i]) != 0 ||
                    (signs != NULL && signs[i] != 0) ||
                    (series->rule != NULL && is_never_zero (run, series, is_nonzero));
  }
  return is_nonzero[routine->outputs[0]];
}

static gboolean
exclude_paths (Path start, const GlassBigInterval *x)
{
  const GlassRoutine *routine = start.run->series.routine;
  Path path = { start.run, start.precision, start.choices };

  glass_big_interval_set (&path.run->slots[0], x);
  for (guint i = 0; i < routine->n_instructions; i++)
    step (&path, routine->n_inputs + i);
  if (!has_no_root (path.run, NULL))
    return FALSE;

  /* This evaluation took range 0 at each fork that was not chosen for it. */
  for (guint i = start.n_forks; i < path.n_forks; i++)
    if (!exclude_paths ((Path){ path.run, path.precision, path.choices | 1U << i, i + 1 }, x))
      return FALSE;
  return TRUE;
}

gboolean
glass_exclude_interval (GlassBigIntervalRun *run, const GlassBigInterval *x, slong precision)
{
  return exclude_paths ((Path){ run, precision }, x);
}

gboolean
glass_exclude_approach (GlassAsymptote *asymptote, const GlassTerm *origin, int side,
                        const arf_t reach, slong precision)
{
  GlassApproach approach = { .is_infinite = origin == NULL };

  arb_init (approach.origin);
  arb_init (approach.step);
  arb_set_si (approach.step, side);
  if (origin != NULL)
    glass_term_get_ball (approach.origin, origin, precision);
  glass_asymptote_evaluate (asymptote, &approach, reach, precision);
  arb_clear (approach.origin);
  arb_clear (approach.step);

  g_autofree int *signs =
    g_new (int, glass_routine_count_slots (asymptote->intervals->series.routine));
  GLASS_LOCAL_INTERVAL (x);

  glass_asymptote_find_signs (asymptote, reach, precision, signs);
  glass_asymptote_add_signs (asymptote, origin == NULL ? side : 0, reach, precision, signs);
  glass_big_interval_set (&x, &asymptote->intervals->slots[0]);
  return has_no_root (asymptote->intervals, signs) ||
         glass_exclude_interval (asymptote->intervals, &x, precision);
}
