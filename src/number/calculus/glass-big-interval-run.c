#include "glass-big-interval-run.h"

#include "glass-arb-function.h"
#include "glass-guard.h"

#include <math.h>

static const struct {
  const GlassRule *rule;
  GlassBigIntervalOperator *apply;
} operators[] = {
  { &glass_rule_add, glass_big_interval_add },
  { &glass_rule_subtract, glass_big_interval_subtract },
  { &glass_rule_multiply, glass_big_interval_multiply },
  { &glass_rule_divide, glass_big_interval_divide },
  { &glass_rule_root_exponent, glass_big_interval_divide },
  { &glass_rule_min, glass_big_interval_min },
  { &glass_rule_max, glass_big_interval_max },
};

/* A function that only rises, or only falls, with operand a. */
typedef struct {
  const GlassRule *rule;
  double domain[2];
  double limits[2]; /* bounds on its values towards each end of the domain, in any angle mode */
} Monotonic;

#define ALL                                                                                        \
  {                                                                                                \
    -INFINITY, INFINITY                                                                            \
  }

static const Monotonic monotonics[] = {
  { &glass_rule_floor, ALL, ALL },
  { &glass_rule_round, ALL, ALL },
  { &glass_rule_signum, ALL, { -1, 1 } },
  { &glass_rule_sign, ALL, { -1, 1 } },
  { &glass_rule_asin, { -1, 1 }, { -90, 90 } },
  { &glass_rule_acos, { -1, 1 }, { 180, 0 } },
  { &glass_rule_atan, ALL, { -90, 90 } },
  { &glass_rule_sinh, ALL, ALL },
  { &glass_rule_cosh, ALL, { 1, INFINITY } }, /* of the size of its operand */
  { &glass_rule_tanh, ALL, { -1, 1 } },
  { &glass_rule_asinh, ALL, ALL },
  { &glass_rule_acosh, { 1, INFINITY }, { 0, INFINITY } },
  { &glass_rule_atanh, { -1, 1 }, ALL },
  { &glass_rule_normal_lower, ALL, { 0, 1 } },
  { &glass_rule_normal_upper, ALL, { 1, 0 } },
  { &glass_rule_normal_quantile, { 0, 1 }, ALL },
  { &glass_rule_student_lower, ALL, { 0, 1 } },
  { &glass_rule_student_upper, ALL, { 1, 0 } },
  { &glass_rule_gamma_lower, ALL, { 0, 1 } },
  { &glass_rule_gamma_upper, ALL, { 1, 0 } },
  { &glass_rule_binomial_lower, { 0, 1 }, { 1, 0 } },
  { &glass_rule_binomial_upper, { 0, 1 }, { 0, 1 } },
};

GlassBigIntervalOperator *
glass_rule_get_interval_operator (const GlassRule *rule)
{
  for (guint i = 0; i < G_N_ELEMENTS (operators); i++)
    if (operators[i].rule == rule)
      return operators[i].apply;
  return NULL;
}

/* From 2 on. */
static const Monotonic rising_gamma = { NULL, ALL, { 1, INFINITY } };

/* The double just above π/2. */
static const Monotonic atan_in_radians = { NULL, ALL, { -1.5707963267948968, 1.5707963267948968 } };

static const Monotonic rising_erf = { NULL, ALL, { -1, 1 } },
                       falling_erfc = { NULL, ALL, { 2, 0 } };

static const Monotonic *
find_monotonic (const GlassSeries *series, const GlassBigInterval *a)
{
  const GlassRule *rule = series->rule;
  const GlassArbFunction *of_arb = rule->series == glass_arb_function_series ? rule->data : NULL;

  if (rule == &glass_rule_atan && series->angle == GLASS_ANGLE_RADIANS)
    return &atan_in_radians;
  if (of_arb != NULL && of_arb->real == arb_hypgeom_erf && series->b == NULL)
    return &rising_erf;
  if (of_arb != NULL && of_arb->real == arb_hypgeom_erfc && series->b == NULL)
    return &falling_erfc;
  if ((rule == &glass_rule_gamma || rule == &glass_rule_factorial) && arf_cmp_si (a->low, 2) >= 0)
    return &rising_gamma;
  for (guint i = 0; i < G_N_ELEMENTS (monotonics); i++)
    if (monotonics[i].rule == rule)
      return &monotonics[i];
  return NULL;
}

void
glass_big_interval_run_init (GlassBigIntervalRun *self, const GlassRoutine *routine)
{
  *self =
    (GlassBigIntervalRun){ .slots = g_new (GlassBigInterval, glass_routine_count_slots (routine)) };
  glass_series_run_init (&self->series, routine);
  for (guint i = 0; i < glass_routine_count_slots (routine); i++)
    glass_big_interval_init (&self->slots[i]);
}

void
glass_big_interval_run_clear (GlassBigIntervalRun *self)
{
  for (guint i = 0; i < glass_routine_count_slots (self->series.routine); i++)
    glass_big_interval_clear (&self->slots[i]);
  g_free (self->slots);
  glass_series_run_clear (&self->series);
}

void
glass_big_interval_run_capture (GlassBigIntervalRun *self, const GlassTerm *list, slong precision)
{
  GlassBigInterval *slot = &self->slots[self->series.routine->n_variables];
  GLASS_LOCAL (arb, ball);

  self->captured = list;
  glass_series_run_capture_terms (&self->series, list, precision);
  for (; list != NULL; list = list->b) {
    glass_term_get_ball (ball, list->a, precision);
    glass_big_interval_set_ball (slot++, ball, precision);
  }
}

static GlassBigInterval *
get_interval (const GlassBigIntervalRun *self, const GlassSeries *series)
{
  return &self->slots[series - self->series.slots];
}

gboolean
glass_big_interval_run_alternates (const GlassBigIntervalRun *self, guint slot)
{
  const GlassSeries *power = &self->series.slots[slot];

  return self->counts && power->rule == &glass_rule_power && power->b->rational == NULL &&
         glass_big_interval_get_sign (get_interval (self, power->a)) < 0;
}

/* Gives an operand of the series run the ball around its interval. */
static void
load (GlassBigIntervalRun *self, const GlassSeries *operand, slong precision)
{
  if (operand == NULL)
    return;

  GlassSeries *series = &self->series.slots[operand - self->series.slots];
  const GlassBigInterval *interval = get_interval (self, operand);
  GLASS_LOCAL (acb, ball);

  if (series->rule == &glass_rule_list) {
    load (self, series->a, precision);
    load (self, series->b, precision);
    series->is_constant = series->a->is_constant && (series->b == NULL || series->b->is_constant);
    return;
  }
  glass_big_interval_get_ball (interval, acb_realref (ball), precision);
  acb_poly_set_acb (series->value, ball);
  series->is_constant = (series->rule == NULL && series != self->series.slots) ||
                        arf_equal (interval->low, interval->high);
}

/* Applies the rule for series to the operands that are loaded. With no value, there is no bound. */
static gboolean
apply_series (GlassBigIntervalRun *self, guint slot, GlassBigInterval *result, slong precision)
{
  gboolean has_value = glass_series_run_step (&self->series, slot, 1, precision);
  GLASS_LOCAL (acb, value);

  acb_poly_get_coeff_acb (value, self->series.slots[slot].value, 0);
  if (!has_value)
    acb_indeterminate (value);
  glass_big_interval_set_ball (result, acb_realref (value), precision);
  return has_value;
}

static gboolean
apply_monotonic (GlassBigIntervalRun *self, guint slot, const Monotonic *function,
                 const GlassBigInterval *a, slong precision)
{
  const GlassSeries *series = &self->series.slots[slot];
  GlassSeries *operand = &self->series.slots[series->a - self->series.slots];
  gboolean falls = function->limits[0] > function->limits[1];
  GlassBigInterval *result = &self->slots[slot];
  GLASS_LOCAL_INTERVAL (inside);
  GLASS_LOCAL_INTERVAL (value);
  GLASS_LOCAL (acb, end);

  (series->rule == &glass_rule_cosh ? glass_big_interval_abs : glass_big_interval_set) (&inside, a);
  gboolean is_defined = glass_big_interval_clip (&inside, function->domain[0], function->domain[1]);

  for (guint i = 0; i < 2; i++) {
    arb_set_arf (acb_realref (end), i == 0 ? inside.low : inside.high);
    glass_big_interval_set_d (&value, -INFINITY, INFINITY);
    if (acb_is_finite (end)) {
      acb_poly_set_acb (operand->value, end);
      operand->is_constant = TRUE;
      apply_series (self, slot, &value, precision);
    }
    if (i == (guint) falls)
      arf_swap (result->low, value.low);
    else
      arf_swap (result->high, value.high);
  }
  glass_big_interval_clip (result, function->limits[falls], function->limits[!falls]);
  return is_defined;
}

static gboolean
apply_power (GlassBigInterval *result, const GlassBigInterval *a, const GlassBigInterval *b,
             const fmpq *rational, slong precision)
{
  GLASS_LOCAL (fmpq, exponent);

  if (rational == NULL && arf_equal (b->low, b->high) && arf_is_int (b->low) &&
      arf_cmpabs_2exp_si (b->low, 62) < 0) {
    arf_get_fmpq (exponent, b->low);
    rational = exponent;
  }
  if (rational != NULL)
    return glass_big_interval_power (result, a, rational, precision);

  gboolean is_defined = glass_big_interval_log (result, a, precision);
  glass_big_interval_multiply (result, result, b, precision);
  glass_big_interval_exp (result, result, precision);
  return is_defined;
}

static gboolean
apply_guard (GlassBigInterval *result, const GlassBigInterval *a, const GlassGuard *guard,
             gboolean counts)
{
  glass_big_interval_set (result, a);
  return glass_big_interval_clip (
           result, guard->low.kind != GLASS_BOUND_NONE ? guard->low.value : -INFINITY,
           guard->high.kind != GLASS_BOUND_NONE ? guard->high.value : INFINITY) &&
         (!guard->is_whole || counts || (arf_equal (a->low, a->high) && arf_is_int (a->low)));
}

/* A remainder lies between zero and the divisor. */
static void
limit_remainder (GlassBigInterval *result, const GlassBigInterval *divisor, slong precision)
{
  GLASS_LOCAL_INTERVAL (limits);

  glass_big_interval_set_d (&limits, 0, 1);
  glass_big_interval_multiply (&limits, &limits, divisor, precision);
  glass_big_interval_intersect (result, &limits);
}

/* Returns FALSE if the operation may have no value on more than single points. */
static gboolean
apply (GlassBigIntervalRun *self, guint slot, slong precision)
{
  const GlassSeries *series = &self->series.slots[slot];
  const GlassRule *rule = series->rule;
  const GlassBigInterval *a = get_interval (self, series->a);
  const GlassBigInterval *b = series->b != NULL ? get_interval (self, series->b) : NULL;
  GlassBigIntervalOperator *operate = glass_rule_get_interval_operator (rule);
  GlassBigInterval *result = &self->slots[slot];
  GLASS_LOCAL_INTERVAL (other);

  if (b != NULL && operate != NULL) {
    operate (result, a, b, precision);
    return operate != glass_big_interval_divide || !glass_big_interval_is_zero (b);
  }
  if (b != NULL && glass_big_interval_run_alternates (self, slot)) {
    glass_big_interval_abs (&other, a);
    apply_power (result, &other, b, NULL, precision);
    arf_neg (result->low, result->high);
    self->oscillates = TRUE;
    return TRUE;
  }
  if (b != NULL && (rule == &glass_rule_power || rule == &glass_rule_root))
    return apply_power (result, a, b, series->b->rational, precision);
  if (rule == &glass_rule_ln)
    return glass_big_interval_log (result, a, precision);
  if (b != NULL && rule == &glass_rule_log) {
    gboolean is_defined = glass_big_interval_log (result, a, precision);

    is_defined &= glass_big_interval_log (&other, b, precision);
    glass_big_interval_divide (result, result, &other, precision);
    return is_defined;
  }
  if (rule->check == glass_guard_check)
    return apply_guard (result, a, rule->data, self->counts);

  if (rule == &glass_rule_exp) {
    glass_big_interval_exp (result, a, precision);
  } else if (rule == &glass_rule_negate) {
    glass_big_interval_negate (result, a);
  } else if (rule == &glass_rule_abs) {
    glass_big_interval_abs (result, a);
  } else if (rule == &glass_rule_first || rule == &glass_rule_list) {
    glass_big_interval_set (result, a);
  } else {
    const Monotonic *function = find_monotonic (series, a);

    load (self, series->b, precision);
    if (function != NULL && (b == NULL || series->b->is_constant))
      return apply_monotonic (self, slot, function, a, precision);

    load (self, series->a, precision);
    gboolean has_value = apply_series (self, slot, result, precision);

    if (rule == &glass_rule_sin || rule == &glass_rule_cos) {
      self->oscillates |= !glass_big_interval_is_finite (a);
      glass_big_interval_clip (result, -1, 1);
    } else if (b != NULL && rule == &glass_rule_mod) {
      self->oscillates |= self->counts;
      limit_remainder (result, b, precision);
    } else if (b != NULL && rule == &glass_rule_arg) {
      double most = glass_big_interval_is_zero (b) && arf_sgn (a->low) >= 0 ? 0 : 4;

      glass_big_interval_clip (result, -most, most);
    } else {
      return has_value || rule == &glass_rule_tan || rule == &glass_rule_gamma;
    }
  }
  return TRUE;
}

void
glass_big_interval_run_step (GlassBigIntervalRun *self, guint slot, slong precision)
{
  self->is_doubtful |= !apply (self, slot, precision);
}

const GlassBigInterval *
glass_big_interval_run_evaluate (GlassBigIntervalRun *self, slong precision)
{
  const GlassRoutine *routine = self->series.routine;

  for (guint i = routine->n_inputs; i < glass_routine_count_slots (routine); i++)
    glass_big_interval_run_step (self, i, precision);
  return &self->slots[routine->outputs[0]];
}
