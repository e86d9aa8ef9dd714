#include "glass-asymptote.h"

#include "glass-guard.h"

#include <math.h>

/* exp(−1/u) counts as a power of u up to this. */
#define EXP_POWER 4096

#define MAX_ZEROS 8

typedef struct {
  GlassBigInterval u; /* from 0 to the reach */
  slong precision;
} Scale;

static void
order_init (GlassOrder *self)
{
  fmpq_init (self->power);
  glass_big_interval_init (&self->factor);
}

static void
order_clear (GlassOrder *self)
{
  fmpq_clear (self->power);
  glass_big_interval_clear (&self->factor);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GlassOrder, order_clear)

#define LOCAL_ORDER(name)                                                                          \
  g_auto (GlassOrder) (name);                                                                      \
  order_init (&(name))

static void
order_set (GlassOrder *self, const GlassOrder *other)
{
  fmpq_set (self->power, other->power);
  glass_big_interval_set (&self->factor, &other->factor);
}

/* The factor that @self has if it is written with @power instead. */
static void
rescale (GlassBigInterval *factor, const GlassOrder *self, const fmpq_t power, const Scale *scale)
{
  GLASS_LOCAL (fmpq, excess);
  GLASS_LOCAL_INTERVAL (rest);

  fmpq_sub (excess, self->power, power);
  glass_big_interval_power (&rest, &scale->u, excess, scale->precision);
  glass_big_interval_multiply (factor, &self->factor, &rest, scale->precision);
}

static void
get_range (GlassBigInterval *range, const GlassOrder *self, const Scale *scale)
{
  GLASS_LOCAL (fmpq, zero);

  rescale (range, self, zero, scale);
}

static void
combine (GlassOrder *self, GlassBigIntervalOperator *operate, const GlassOrder *a,
         const GlassOrder *b, const Scale *scale)
{
  if (operate == glass_big_interval_multiply || operate == glass_big_interval_divide) {
    (operate == glass_big_interval_multiply ? fmpq_add : fmpq_sub) (self->power, a->power,
                                                                    b->power);
    operate (&self->factor, &a->factor, &b->factor, scale->precision);
    return;
  }

  gboolean a_leads =
    glass_big_interval_is_zero (&b->factor) ||
    (!glass_big_interval_is_zero (&a->factor) && fmpq_cmp (a->power, b->power) < 0);
  const fmpq *power = (a_leads ? a : b)->power;
  GLASS_LOCAL_INTERVAL (of_a);
  GLASS_LOCAL_INTERVAL (of_b);

  rescale (&of_a, a, power, scale);
  rescale (&of_b, b, power, scale);
  fmpq_set (self->power, power);
  operate (&self->factor, &of_a, &of_b, scale->precision);
}

/* ln (uᵖ c) = p ln u + ln c, and with n = GLASS_LOG_ROOT, ⁿ√u ln u lies between −n/e and 0. */
static gboolean
take_log (GlassOrder *self, const GlassOrder *a, const Scale *scale)
{
  LOCAL_ORDER (growing);
  LOCAL_ORDER (rest);
  GLASS_LOCAL (arb, power);

  if (!glass_big_interval_log (&rest.factor, &a->factor, scale->precision))
    return FALSE;

  arb_set_fmpq (power, a->power, scale->precision);
  glass_big_interval_set_ball (&self->factor, power, scale->precision);
  glass_big_interval_set_d (&growing.factor, -GLASS_LOG_ROOT / 2.0, 0);
  glass_big_interval_multiply (&growing.factor, &growing.factor, &self->factor, scale->precision);
  fmpq_set_si (growing.power, -1, GLASS_LOG_ROOT);
  combine (self, glass_big_interval_add, &growing, &rest, scale);
  return TRUE;
}

/* exp (−|a|), if |a| has no bound. For y = |a| that is y⁻ⁿ × yⁿ exp (−y), and the last product is
 * largest at y = n. So the bound is tight if n is near the least y. */
static gboolean
take_decay (GlassOrder *self, const GlassOrder *a, const Scale *scale)
{
  slong precision = scale->precision;
  GLASS_LOCAL (fmpq, n);
  GLASS_LOCAL (arb, ball);
  GLASS_LOCAL_INTERVAL (peak);
  GLASS_LOCAL_INTERVAL (other);

  if (fmpq_sgn (a->power) >= 0 || glass_big_interval_get_sign (&a->factor) == 0)
    return FALSE;

  get_range (&peak, a, scale);
  glass_big_interval_abs (&peak, &peak);
  arf_set (peak.high, peak.low);

  double power = -arf_get_d (peak.low, ARF_RND_DOWN) * fmpq_get_d (a->power);
  fmpq_set_si (self->power, (slong) CLAMP (power, 1, EXP_POWER), 1);
  fmpq_div (n, self->power, a->power);
  glass_big_interval_abs (&self->factor, &a->factor);
  glass_big_interval_power (&self->factor, &self->factor, n, precision);

  fmpq_neg (n, n);
  arb_set_fmpq (ball, n, precision);
  glass_big_interval_set_ball (&other, ball, precision);
  glass_big_interval_max (&peak, &peak, &other, precision);
  glass_big_interval_power (&other, &peak, n, precision);
  glass_big_interval_multiply (&self->factor, &self->factor, &other, precision);
  glass_big_interval_negate (&peak, &peak);
  glass_big_interval_exp (&peak, &peak, precision);
  glass_big_interval_multiply (&self->factor, &self->factor, &peak, precision);
  arf_zero (self->factor.low);
  return TRUE;
}

/* exp (|a|) times a number from @low to @high, if |a| has no bound. */
static gboolean
take_growth (GlassOrder *self, const GlassOrder *a, double low, double high, const Scale *scale)
{
  LOCAL_ORDER (multiple);

  if (!take_decay (self, a, scale))
    return FALSE;

  glass_big_interval_set_d (&multiple.factor, low, high);
  combine (self, glass_big_interval_divide, &multiple, self, scale);
  return TRUE;
}

static gboolean
take_exp (GlassOrder *self, const GlassOrder *a, const Scale *scale)
{
  if (glass_big_interval_get_sign (&a->factor) < 0 ? take_decay (self, a, scale)
                                                   : take_growth (self, a, 1, 1, scale))
    return TRUE;

  get_range (&self->factor, a, scale);
  glass_big_interval_exp (&self->factor, &self->factor, scale->precision);
  fmpq_zero (self->power);
  return TRUE;
}

/* Where the exponent is bounded, uᵖᵇ is at most u to the lowest value of pb. */
static gboolean
take_power (GlassOrder *self, const GlassOrder *a, const GlassOrder *b, const Scale *scale)
{
  slong precision = scale->precision;
  LOCAL_ORDER (exponent);
  GLASS_LOCAL (arb, power);

  if (fmpq_is_zero (a->power) || !fmpq_is_zero (b->power) ||
      !glass_big_interval_is_finite (&b->factor)) {
    if (!take_log (&exponent, a, scale))
      return FALSE;
    combine (&exponent, glass_big_interval_multiply, &exponent, b, scale);
    return take_exp (self, &exponent, scale);
  }

  arb_set_fmpq (power, a->power, precision);
  glass_big_interval_set_ball (&exponent.factor, power, precision);
  glass_big_interval_multiply (&exponent.factor, &exponent.factor, &b->factor, precision);
  if (fabs (arf_get_d (exponent.factor.low, ARF_RND_FLOOR)) > EXP_POWER ||
      !glass_big_interval_log (&self->factor, &a->factor, precision))
    return FALSE;

  fmpq_set_si (self->power, (slong) floor (arf_get_d (exponent.factor.low, ARF_RND_FLOOR) * 1024),
               1024);
  glass_big_interval_multiply (&self->factor, &self->factor, &b->factor, precision);
  glass_big_interval_exp (&self->factor, &self->factor, precision);
  arf_zero (self->factor.low);
  return TRUE;
}

/* Functions that are close to their operand where that is small. In degrees they are close to it
 * times a degree to some power. */
static const struct {
  const GlassRule *rule;
  int degree_power;
} near_identities[] = {
  { &glass_rule_sin, 1 },   { &glass_rule_tan, 1 },   { &glass_rule_asin, -1 },
  { &glass_rule_atan, -1 }, { &glass_rule_sinh, 0 },  { &glass_rule_tanh, 0 },
  { &glass_rule_asinh, 0 }, { &glass_rule_atanh, 0 },
};

/* For |a| up to 1/2, each of those and ln(1 + a) is a times a number from 1 − |a| to 1 + |a|. */
static gboolean
take_near_identity (GlassOrder *self, const GlassOrder *a, int degree_power, const Scale *scale)
{
  slong precision = scale->precision;
  GLASS_LOCAL_INTERVAL (ratio);
  GLASS_LOCAL_INTERVAL (unit);
  GLASS_LOCAL (arb, degree);

  get_range (&ratio, a, scale);
  glass_big_interval_abs (&ratio, &ratio);
  if (fmpq_sgn (a->power) <= 0 || arf_cmp_2exp_si (ratio.high, -1) > 0)
    return FALSE;

  arf_neg (ratio.low, ratio.high);
  glass_big_interval_set_d (&unit, 1, 1);
  glass_big_interval_add (&ratio, &ratio, &unit, precision);
  if (degree_power != 0) {
    arb_const_pi (degree, precision);
    arb_div_ui (degree, degree, 180, precision);
    glass_big_interval_set_ball (&unit, degree, precision);
  }
  (degree_power < 0 ? glass_big_interval_divide : glass_big_interval_multiply) (&ratio, &ratio,
                                                                                &unit, precision);
  fmpq_set (self->power, a->power);
  glass_big_interval_multiply (&self->factor, &a->factor, &ratio, precision);
  return TRUE;
}

/* The a of 1 + a or a + 1; or NULL. */
static const GlassSeries *
get_excess_over_one (const GlassSeries *sum)
{
  if (sum->rule != &glass_rule_add)
    return NULL;
  if (sum->a->rational != NULL && fmpq_is_one (sum->a->rational))
    return sum->b;
  return sum->b->rational != NULL && fmpq_is_one (sum->b->rational) ? sum->a : NULL;
}

/* FALSE if the operation has no rule for orders. */
static gboolean
apply (GlassAsymptote *self, guint slot, const Scale *scale)
{
  const GlassSeries *slots = self->intervals->series.slots, *series = &slots[slot];
  const GlassRule *rule = series->rule;
  const GlassOrder *a = &self->slots[series->a - slots];
  const GlassOrder *b = &self->slots[(series->b != NULL ? series->b : series->a) - slots];
  GlassBigIntervalOperator *operate = glass_rule_get_interval_operator (rule);
  GlassOrder *result = &self->slots[slot];
  const GlassBigInterval *range = &self->intervals->slots[series->a - slots];
  LOCAL_ORDER (other);

  if (rule == &glass_rule_power || rule == &glass_rule_root) {
    const fmpq *exponent = series->b != NULL ? series->b->rational : NULL;

    if (exponent == NULL && glass_big_interval_run_alternates (self->intervals, slot)) {
      order_set (&other, a);
      glass_big_interval_abs (&other.factor, &other.factor);
      if (!take_power (result, &other, b, scale))
        return FALSE;
      arf_neg (result->factor.low, result->factor.high);
      return TRUE;
    }
    if (exponent == NULL)
      return take_power (result, a, b, scale);
    fmpq_mul (result->power, a->power, exponent);
    return glass_big_interval_power (&result->factor, &a->factor, exponent, scale->precision);
  }
  if (rule == &glass_rule_exp)
    return take_exp (result, a, scale);
  if (rule == &glass_rule_cosh)
    return take_growth (result, a, 0.5, 1, scale);
  if (rule == &glass_rule_sinh && arf_cmp_si (range->low, 1) > 0)
    return take_growth (result, a, 0.25, 0.5, scale);
  if (rule == &glass_rule_sinh && arf_cmp_si (range->high, -1) < 0)
    return take_growth (result, a, -0.5, -0.25, scale);

  if ((rule == &glass_rule_gamma || rule == &glass_rule_factorial) &&
      arf_cmp_si (range->low, 8) > 0)
    return take_growth (result, a, 1, INFINITY, scale);

  /* Beyond 1, the normal distribution has less than exp (−|a|) in its tail. */
  if ((rule == &glass_rule_normal_upper && arf_cmp_si (range->low, 1) > 0) ||
      (rule == &glass_rule_normal_lower && arf_cmp_si (range->high, -1) < 0))
    return take_decay (result, a, scale);
  if ((rule == &glass_rule_floor || rule == &glass_rule_round) && fmpq_sgn (a->power) < 0) {
    glass_big_interval_set_d (&other.factor, -1, 1);
    combine (result, glass_big_interval_add, a, &other, scale);
    return TRUE;
  }
  for (gsize i = 0; i < G_N_ELEMENTS (near_identities); i++)
    if (near_identities[i].rule == rule &&
        take_near_identity (
          result, a, series->angle == GLASS_ANGLE_DEGREES ? near_identities[i].degree_power : 0,
          scale))
      return TRUE;
  if (rule == &glass_rule_ln) {
    const GlassSeries *excess = get_excess_over_one (series->a);

    return (excess != NULL &&
            take_near_identity (result, &self->slots[excess - slots], 0, scale)) ||
           take_log (result, a, scale);
  }
  if (rule == &glass_rule_log) {
    if (!take_log (result, a, scale) || !take_log (&other, b, scale))
      return FALSE;
    combine (result, glass_big_interval_divide, result, &other, scale);
    return TRUE;
  }

  order_set (result, a);
  if (operate != NULL)
    combine (result, operate, a, b, scale);
  else if (rule == &glass_rule_negate)
    glass_big_interval_negate (&result->factor, &a->factor);
  else if (rule == &glass_rule_abs)
    glass_big_interval_abs (&result->factor, &a->factor);
  else
    return rule == &glass_rule_first || rule->check == glass_guard_check;
  return TRUE;
}

static const GlassRoutine *
get_routine (const GlassAsymptote *self)
{
  return self->intervals->series.routine;
}

void
glass_asymptote_init (GlassAsymptote *self, GlassBigIntervalRun *intervals)
{
  guint n_slots = glass_routine_count_slots (intervals->series.routine);

  *self = (GlassAsymptote){ intervals, g_new (GlassOrder, n_slots), g_new0 (guint, n_slots) };
  for (guint i = 0; i < n_slots; i++)
    order_init (&self->slots[i]);
}

void
glass_asymptote_clear (GlassAsymptote *self)
{
  for (guint i = 0; i < glass_routine_count_slots (get_routine (self)); i++)
    order_clear (&self->slots[i]);
  g_free (self->slots);
  g_free (self->n_zeros);
}

/* Starts a @run whose variable is @value + @slope × h, with the captured values of @self. */
static void
start_series (const GlassAsymptote *self, GlassSeriesRun *run, const arb_t value, const arb_t slope,
              slong precision)
{
  GLASS_LOCAL (acb, number);

  glass_series_run_init (run, get_routine (self));
  glass_series_run_capture_terms (run, self->intervals->captured, precision);
  acb_set_arb (number, value);
  acb_poly_set_acb (run->slots->value, number);
  acb_set_arb (number, slope);
  acb_poly_set_coeff_acb (run->slots->value, 1, number);
}

static gboolean
has_operands (const GlassInstruction *instruction, const gboolean *is_done)
{
  return is_done[instruction->a] && (instruction->b == GLASS_NO_SLOT || is_done[instruction->b]);
}

void
glass_asymptote_find_zeros (GlassAsymptote *self, GlassRun *run, const GlassPass *outer,
                            const GlassTerm *origin)
{
  slong precision = outer->precision;
  const GlassRoutine *routine = get_routine (self);
  g_autofree gboolean *is_done = g_new0 (gboolean, glass_routine_count_slots (routine));
  g_auto (GlassSeriesRun) taylor;
  g_auto (GlassPass) pass;
  GLASS_LOCAL (arb, point);
  GLASS_LOCAL (arb, one);

  glass_pass_init_trial (&pass, outer);
  glass_term_set_value (glass_run_get_variable (run, 0), origin);
  glass_term_get_ball (point, origin, precision);
  arb_one (one);
  start_series (self, &taylor, point, one, precision);

  for (guint i = 0; i < glass_routine_count_slots (routine); i++) {
    acb_poly_struct *series = taylor.slots[i].value;

    is_done[i] = i < routine->n_inputs;
    if (is_done[i])
      continue;

    is_done[i] = has_operands (&routine->instructions[i - routine->n_inputs], is_done) &&
                 glass_series_run_step (&taylor, i, MAX_ZEROS, precision) &&
                 glass_run_step (run, &pass, i);
    g_clear_error (&pass.error);

    /* Exact arithmetic knows zeros that balls cannot show, such as cos(π/2). */
    if (!is_done[i] || (!glass_term_is_si (run->slots[i], 0) && !acb_poly_is_zero (series) &&
                        !acb_is_zero (series->coeffs)))
      continue;

    acb_poly_set_coeff_si (series, 0, 0);
    self->n_zeros[i] = acb_poly_is_zero (series) ? 0 : acb_poly_valuation (series);
    self->most_zeros = MAX (self->most_zeros, self->n_zeros[i]);
  }
}

/* By Taylor's theorem, a function with n zero coefficients is uⁿ times the value that the next
 * coefficient has somewhere between the origin and u. */
static void
use_zeros (GlassOrder *order, const acb_poly_t series, guint n_zeros, slong precision)
{
  GLASS_LOCAL (acb, coefficient);

  if (n_zeros == 0 || fmpq_cmp_ui (order->power, n_zeros) > 0)
    return;

  fmpq_set_si (order->power, n_zeros, 1);
  acb_poly_get_coeff_acb (coefficient, series, n_zeros);
  glass_big_interval_set_ball (&order->factor, acb_realref (coefficient), precision);
}

/* Improves the order and the range of a value, each with the other. */
static void
reconcile (GlassOrder *order, GlassBigInterval *range, const Scale *scale)
{
  GLASS_LOCAL_INTERVAL (implied);

  get_range (&implied, order, scale);
  glass_big_interval_intersect (range, &implied);
  if (fmpq_is_zero (order->power) ||
      (glass_big_interval_is_finite (range) && !glass_big_interval_is_finite (&implied))) {
    fmpq_zero (order->power);
    glass_big_interval_set (&order->factor, range);
  }
}

const GlassOrder *
glass_asymptote_evaluate (GlassAsymptote *self, const GlassApproach *approach, const arf_t reach,
                          slong precision)
{
  const GlassRoutine *routine = get_routine (self);
  g_autofree gboolean *is_analytic = g_new0 (gboolean, glass_routine_count_slots (routine));
  GlassBigInterval *ranges = self->intervals->slots;
  g_auto (GlassSeriesRun) taylor;
  Scale scale = { .precision = precision };
  LOCAL_ORDER (offset);
  GLASS_LOCAL (arb, near);

  glass_big_interval_init (&scale.u);
  arf_set (scale.u.high, reach);

  fmpq_set_si (offset.power, approach->is_infinite ? -1 : 1, 1);
  glass_big_interval_set_ball (&offset.factor, approach->step, precision);
  fmpq_zero (self->slots->power);
  glass_big_interval_set_ball (&self->slots->factor, approach->origin, precision);
  get_range (ranges, &offset, &scale);
  glass_big_interval_add (ranges, ranges, &self->slots->factor, precision);
  combine (self->slots, glass_big_interval_add, self->slots, &offset, &scale);

  glass_big_interval_get_ball (ranges, near, precision);
  start_series (self, &taylor, near, approach->step, precision);
  for (guint i = 0; i < routine->n_inputs; i++) {
    is_analytic[i] = self->most_zeros > 0;
    if (i > 0)
      glass_big_interval_set (&self->slots[i].factor, &ranges[i]);
  }

  self->intervals->is_doubtful = self->intervals->oscillates = FALSE;
  for (guint i = routine->n_inputs; i < glass_routine_count_slots (routine); i++) {
    GlassOrder *order = &self->slots[i];

    glass_big_interval_run_step (self->intervals, i, precision);
    if (!apply (self, i, &scale)) {
      fmpq_zero (order->power);
      glass_big_interval_set (&order->factor, &ranges[i]);
    }

    is_analytic[i] = has_operands (&routine->instructions[i - routine->n_inputs], is_analytic) &&
                     glass_series_run_step (&taylor, i, self->most_zeros + 1, precision);
    if (is_analytic[i])
      use_zeros (order, taylor.slots[i].value, self->n_zeros[i], precision);
    reconcile (order, &ranges[i], &scale);
  }

  glass_big_interval_clear (&scale.u);
  return &self->slots[routine->outputs[0]];
}
