#include "glass-settled-depth.h"

#include "glass-rules.h"

#define MAX_SETTLED_DEPTH 2048

/* A factor has settled once it is within 2 to this power of its final size. */
#define SETTLED_FACTOR_BITS 4

/* Not so for x² + 10⁶⁰ before x is near 10³⁰. */
static gboolean
is_near_final_size (const GlassBigInterval *factor, const GlassBigInterval *final)
{
  GLASS_LOCAL_INTERVAL (size);
  GLASS_LOCAL_INTERVAL (allowed);

  if (glass_big_interval_get_sign (final) == 0 || !glass_big_interval_is_finite (final))
    return TRUE;

  glass_big_interval_abs (&size, factor);
  glass_big_interval_abs (&allowed, final);
  arf_mul_2exp_si (allowed.low, allowed.low, -SETTLED_FACTOR_BITS);
  arf_mul_2exp_si (allowed.high, allowed.high, SETTLED_FACTOR_BITS);
  return arf_cmp (size.low, allowed.low) >= 0 && arf_cmp (size.high, allowed.high) <= 0;
}

/* Whether the wave or exponential in @slot is past its first radian, period or factor of e. Before
 * that it looks like a power, as sin(x ÷ 10⁹) does. */
static gboolean
is_under_way (const GlassBigIntervalRun *run, guint slot)
{
  const GlassSeries *slots = run->series.slots, *series = &slots[slot];
  const GlassRule *rule = series->rule;
  GLASS_LOCAL_INTERVAL (progress);
  double needed = 1;

  glass_big_interval_set (&progress, &run->slots[series->a - slots]);
  if (rule == &glass_rule_mod) {
    glass_big_interval_divide (&progress, &progress, &run->slots[series->b - slots], MAG_BITS);
  } else if (rule == &glass_rule_power && (series->b->rule != NULL || series->b == slots)) {
    glass_big_interval_abs (&progress, &run->slots[slot]);
    glass_big_interval_log (&progress, &progress, MAG_BITS);
  } else if (rule == &glass_rule_sin || rule == &glass_rule_cos) {
    needed = series->angle == GLASS_ANGLE_DEGREES ? 180 / G_PI : 1;
  } else if (rule != &glass_rule_exp && rule != &glass_rule_sinh && rule != &glass_rule_cosh &&
             rule != &glass_rule_normal_lower && rule != &glass_rule_normal_upper) {
    return FALSE;
  }

  glass_big_interval_abs (&progress, &progress);
  return arf_cmp_d (progress.low, needed) >= 0;
}

static guint
count_under_way (const GlassBigIntervalRun *run)
{
  const GlassRoutine *routine = run->series.routine;
  guint count = 0;

  for (guint i = routine->n_inputs; i < glass_routine_count_slots (routine); i++)
    count += is_under_way (run, i);
  return count;
}

static gboolean
matches (const GlassAsymptote *self, const GlassAsymptote *other)
{
  for (guint i = 0; i < glass_routine_count_slots (self->intervals->series.routine); i++) {
    const GlassOrder *a = &self->slots[i], *b = &other->slots[i];

    /* The power of x^x or x^atan(x) follows its exponent, so only its sign can be compared. */
    if (fmpq_sgn (a->power) != fmpq_sgn (b->power) ||
        glass_big_interval_get_sign (&a->factor) != glass_big_interval_get_sign (&b->factor) ||
        glass_big_interval_is_finite (&a->factor) != glass_big_interval_is_finite (&b->factor) ||
        (fmpq_equal (a->power, b->power) && !is_near_final_size (&a->factor, &b->factor)))
      return FALSE;
  }
  return TRUE;
}

slong
glass_find_settled_depth (GlassBigIntervalRun *intervals, const GlassApproach *approach,
                          slong least, slong precision)
{
  g_auto (GlassAsymptote) final, trial;
  GLASS_LOCAL (arf, reach);

  glass_asymptote_init (&final, intervals);
  glass_asymptote_init (&trial, intervals);
  arf_set_si_2exp_si (reach, 1, -GLASS_FINAL_DEPTH);
  glass_asymptote_evaluate (&final, approach, reach, precision);
  guint n_under_way = count_under_way (intervals);

  for (slong depth = least; depth < MAX_SETTLED_DEPTH; depth++) {
    arf_set_si_2exp_si (reach, 1, -depth);
    glass_asymptote_evaluate (&trial, approach, reach, precision);
    if (matches (&trial, &final) && count_under_way (intervals) >= n_under_way)
      return depth;
  }
  return 0;
}

gboolean
glass_asymptote_has_divergent_term (const GlassAsymptote *self, int power)
{
  const GlassSeriesRun *run = &self->intervals->series;
  guint output = run->routine->outputs[0];
  g_autofree gboolean *is_term = g_new0 (gboolean, output + 1);

  is_term[output] = TRUE;
  for (guint i = output + 1; i-- > 0;) {
    const GlassSeries *term = &run->slots[i];
    const GlassOrder *order = &self->slots[i];

    if (is_term[i] && fmpq_cmp_si (order->power, power) <= 0 &&
        (arf_sgn (order->factor.low) >= 0) != (arf_sgn (order->factor.high) <= 0))
      return TRUE;
    if (is_term[i] && (term->rule == &glass_rule_add || term->rule == &glass_rule_subtract))
      is_term[term->a - run->slots] = is_term[term->b - run->slots] = TRUE;
  }
  return FALSE;
}
