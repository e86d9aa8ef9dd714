#include "config.h"

#include "glass-integrand.h"

#include "glass-rules.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Of the bits that a pass has beyond the digits, the goal takes an eighth, up to a limit. */
#define MIN_GOAL 64
#define MAX_EXTRA 384
#define GUARD_BITS 24

/* Instructions for one integral: some seconds of them, or few if it is one of many for a graph. */
#define MAX_WORK 3e6
#define MAX_WIDE_WORK 1e4
#define WIDE_BITS 32

/* Extrapolation may lose so many bits of the goal at once, and has to keep so many. */
#define SPARE_BITS 16
#define SETTLED_BITS 30

/* With so few bits beyond the digits, a rough estimate only calls for another pass. */
#define FIRST_SPARE_BITS 32

/* How many bits are known of the least exact term in @list. */
static slong
count_known_bits (const GlassTerm *list, slong most)
{
  for (; list != NULL; list = list->b)
    if (!list->a->is_exact)
      most = MIN (most, arb_rel_one_accuracy_bits (list->a->ball));
  return MAX (most, 0);
}

/* Whether some sum has an operand that is more than a variable or a constant. */
static gboolean
has_sum_of_functions (const GlassRoutine *routine)
{
  for (guint i = 0; i < routine->n_instructions; i++) {
    const GlassInstruction *sum = &routine->instructions[i];

    if ((sum->rule == &glass_rule_add || sum->rule == &glass_rule_subtract) &&
        MAX (sum->a, sum->b) >= routine->n_inputs)
      return TRUE;
  }
  return FALSE;
}

void
glass_integrand_init (GlassIntegrand *self, GlassPass *pass, const GlassTerm *term, GlassRun *run,
                      const GlassTerm *captured)
{
  slong extra = MIN ((pass->precision - pass->digit_bits) / 8, MAX_EXTRA);
  slong goal = MAX (pass->digit_bits + extra, MIN_GOAL);
  slong known = count_known_bits (term->a, goal);

  *self = (GlassIntegrand){
    .pass = pass,
    .term = term,
    .captured = captured,
    .goal = MIN (goal, known + 8),
    .max_work = known < WIDE_BITS ? MAX_WIDE_WORK : MAX_WORK,
    .has_wide_inputs = known < WIDE_BITS,
    .is_last_try = pass->digit_bits != 0 && extra == MAX_EXTRA && known == goal,
    .run = run,
    .may_cancel = has_sum_of_functions (term->routine),
  };
  glass_series_run_init (&self->series, term->routine);
  glass_series_run_init (&self->centre, term->routine);
  glass_big_interval_run_init (&self->intervals, term->routine);
  arb_init (self->approach.origin);
  arb_init (self->approach.step);
  arf_init (self->fade);
}

void
glass_integrand_clear (GlassIntegrand *self)
{
  glass_series_run_clear (&self->series);
  glass_series_run_clear (&self->centre);
  glass_big_interval_run_clear (&self->intervals);
  arb_clear (self->approach.origin);
  arb_clear (self->approach.step);
  arf_clear (self->fade);
}

void
glass_integrand_focus (GlassIntegrand *self, const GlassStretch *stretch, slong depth)
{
  /* Twice the depth allows for cancellation, as in (1 − cos(x)) / x² near 0. */
  slong precision = (self->goal + GUARD_BITS + 2 * MAX (depth, 0) + 31) / 32 * 32;
  GlassApproach *approach = &self->approach;

  if (precision > self->captured_precision) {
    self->captured_precision = 2 * precision;
    glass_series_run_capture_terms (&self->series, self->captured, self->captured_precision);
    glass_series_run_capture_terms (&self->centre, self->captured, self->captured_precision);
    glass_big_interval_run_capture (&self->intervals, self->captured, self->captured_precision);
  }

  self->stretch = stretch;
  self->precision = precision;
  approach->is_infinite = stretch->is_infinite;
  glass_term_get_ball (approach->origin, stretch->origin, precision);
  arb_set_si (approach->step, stretch->direction);
  if (stretch->other != NULL) {
    glass_term_get_ball (approach->step, stretch->other, precision);
    arb_sub (approach->step, approach->step, approach->origin, precision);
    arb_mul_2exp_si (approach->step, approach->step, -1);
  }
}

static void
count_work (GlassIntegrand *self, double n_times)
{
  self->work += n_times * (self->series.routine->n_instructions + 2);
}

/* Multiplies by erfc (k (fade / u − 3/2)) / 2, with k so large that the ends are 1 and 0 to within
 * the goal. An error function leaves less of an oscillation than any other smooth step. */
static void
apply_fade (const GlassIntegrand *self, acb_t value, const acb_t u, slong precision)
{
  GLASS_LOCAL (acb, weight);
  GLASS_LOCAL (arb, number);

  arb_set_arf (number, self->fade);
  acb_inv (weight, u, precision);
  acb_mul_arb (weight, weight, number, precision);
  acb_mul_2exp_si (weight, weight, 1);
  acb_sub_ui (weight, weight, 3, precision);
  acb_mul_ui (weight, weight, (ulong) ceil (sqrt ((double) self->goal * G_LN2)), precision);

  if (acb_is_real (weight)) {
    arb_hypgeom_erfc (acb_realref (weight), acb_realref (weight), self->goal + GUARD_BITS);
  } else {
    /* |erfc (a + bi)| ≤ 2 + exp (b²), and the integrator needs no more than a bound. */
    arb_get_mag (arb_radref (number), acb_imagref (weight));
    mag_mul (arb_radref (number), arb_radref (number), arb_radref (number));
    mag_exp (arb_radref (number), arb_radref (number));
    mag_add_ui (arb_radref (number), arb_radref (number), 2);
    acb_zero (weight);
    acb_add_error_mag (weight, arb_radref (number));
  }
  acb_mul (value, value, weight, precision);
  acb_mul_2exp_si (value, value, -1);
}

/* Replaces @x by the function's value, or returns FALSE unless it is analytic there. */
static gboolean
apply (GlassIntegrand *self, acb_t x, slong precision)
{
  count_work (self, 1);
  acb_poly_set_acb (self->series.slots->value, x);
  if (!acb_is_finite (x))
    return FALSE;

  if (!glass_series_run_evaluate (&self->series, 1, precision)) {
    count_work (self, 2 * self->may_cancel);
    if (!self->may_cancel ||
        !glass_series_run_evaluate_centred (&self->series, &self->centre, precision))
      return FALSE;
  }
  acb_poly_get_coeff_acb (x, glass_series_run_get_output (&self->series, 0)->value, 0);
  return TRUE;
}

int
glass_integrand_evaluate (acb_ptr value, const acb_t u, gpointer data, slong order, slong precision)
{
  GlassIntegrand *self = data;
  const GlassApproach *approach = &self->approach;
  GLASS_LOCAL (acb, x);
  GLASS_LOCAL (acb, slope);

  acb_set_arb (slope, approach->step);
  (approach->is_infinite ? acb_div : acb_mul) (x, slope, u, precision);
  if (approach->is_infinite)
    acb_div (slope, x, u, precision);
  acb_add_arb (x, x, approach->origin, precision);
  if (!apply (self, x, precision)) {
    acb_indeterminate (value);
    return 0;
  }

  acb_mul (value, x, slope, precision);
  if (self->stretch->direction < 0)
    acb_neg (value, value);
  if (!arf_is_zero (self->fade))
    apply_fade (self, value, u, precision);
  return 0;
}

/* Multiplies @interval by the size of the step. */
static void
scale_by_step (const GlassIntegrand *self, GlassBigInterval *interval)
{
  GLASS_LOCAL_INTERVAL (step);

  glass_big_interval_set_ball (&step, self->approach.step, self->precision);
  glass_big_interval_abs (&step, &step);
  glass_big_interval_multiply (interval, interval, &step, self->precision);
}

void
glass_integrand_get_place (const GlassIntegrand *self, GlassBigInterval *x,
                           const GlassBigInterval *u)
{
  const GlassApproach *approach = &self->approach;
  GLASS_LOCAL_INTERVAL (number);

  glass_big_interval_set_ball (&number, approach->step, self->precision);
  (approach->is_infinite ? glass_big_interval_divide
                         : glass_big_interval_multiply) (x, &number, u, self->precision);
  glass_big_interval_set_ball (&number, approach->origin, self->precision);
  glass_big_interval_add (x, x, &number, self->precision);
}

gboolean
glass_integrand_enclose (GlassIntegrand *self, arb_t integral, const GlassBigInterval *u)
{
  slong precision = self->precision;
  GLASS_LOCAL_INTERVAL (area);
  GLASS_LOCAL_INTERVAL (divisor);
  GLASS_LOCAL_INTERVAL (height);
  GLASS_LOCAL (acb, x);

  count_work (self, 2);
  arf_sub (area.low, u->high, u->low, ARF_PREC_EXACT, ARF_RND_DOWN);
  arf_set (area.high, area.low);
  if (!arf_is_zero (self->fade))
    arf_zero (area.low);
  scale_by_step (self, &area);
  if (self->approach.is_infinite) {
    arf_mul (divisor.low, u->low, u->high, ARF_PREC_EXACT, ARF_RND_DOWN);
    arf_set (divisor.high, divisor.low);
    glass_big_interval_divide (&area, &area, &divisor, precision);
  }

  self->intervals.is_doubtful = FALSE;
  glass_integrand_get_place (self, self->intervals.slots, u);
  glass_big_interval_set (&height, glass_big_interval_run_evaluate (&self->intervals, precision));

  gboolean has_value = !self->intervals.is_doubtful;
  if (self->may_cancel && !(has_value && glass_big_interval_is_finite (&height))) {
    glass_big_interval_get_ball (self->intervals.slots, acb_realref (x), precision);
    if (apply (self, x, precision)) {
      glass_big_interval_set_ball (&height, acb_realref (x), precision);
      has_value = TRUE;
    }
  }

  glass_big_interval_multiply (&area, &area, &height, precision);
  glass_big_interval_get_ball (&area, integral, precision);
  return has_value;
}

void
glass_integrand_get_order (GlassIntegrand *self, GlassAsymptote *asymptote, fmpq_t power,
                           GlassBigInterval *factor, const arf_t reach)
{
  const GlassOrder *order =
    glass_asymptote_evaluate (asymptote, &self->approach, reach, self->precision);

  count_work (self, 8);
  fmpq_sub_si (power, order->power, self->approach.is_infinite ? 2 : 0);
  glass_big_interval_set (factor, &order->factor);
  scale_by_step (self, factor);
}

GlassEstimate
glass_integrand_judge (const GlassIntegrand *self, const arb_t estimate, const mag_t tolerance)
{
  slong spare = self->goal - self->pass->digit_bits;
  GLASS_LOCAL (mag, excess);

  if (mag_is_zero (arb_radref (estimate)))
    return GLASS_ESTIMATE_FINAL;

  mag_div (excess, arb_radref (estimate), tolerance);
  if (mag_cmp_2exp_si (excess, SPARE_BITS) <= 0)
    return GLASS_ESTIMATE_FINAL;
  if (mag_cmp_2exp_si (excess, self->goal - SETTLED_BITS) > 0)
    return GLASS_ESTIMATE_UNSETTLED;

  /* Asking for a little more in each pass ends the search if passes no longer help. */
  return spare <= FIRST_SPARE_BITS || mag_cmp_2exp_si (excess, spare * 7 / 8) <= 0
           ? GLASS_ESTIMATE_USABLE
           : GLASS_ESTIMATE_TOO_ROUGH;
}

gboolean
glass_integrand_fail (GlassIntegrand *self, GlassError code, const char *message, const arf_t x)
{
  double number = arf_get_d (x, ARF_RND_NEAR);
  g_autofree char *size = isinf (number) ? g_strdup ("∞") : g_strdup_printf ("%.6g", fabs (number));
  g_autofree char *place = g_strconcat (number < 0 ? "−" : "", size, NULL);
  g_autoptr (GString) text = g_string_new (message);

  self->pass->position = self->term->position;
  if (self->has_wide_inputs)
    return FALSE;

  g_string_replace (text, "%s", place, 1);
  return glass_pass_fail (self->pass, code, text->str);
}

gboolean
glass_integrand_fail_at_end (GlassIntegrand *self, GlassError code, const char *message)
{
  GLASS_LOCAL (arf, x);

  arf_set (x, arb_midref (self->approach.origin));
  if (self->stretch->is_infinite)
    arf_set_d (x, self->stretch->direction * (double) INFINITY);
  return glass_integrand_fail (self, code, message, x);
}
