/* Sums to infinity. Terms are added until their order proves that the rest is negligible. Where
 * that would take too long, the partial sums at 8, 16, 32… terms are extrapolated. */

#include "config.h"

#include "glass-calculus.h"
#include "glass-extrapolation.h"
#include "glass-integrand.h"
#include "glass-settled-depth.h"

#include <glib/gi18n-lib.h>

#define FIRST_DEPTH 3
#define MAX_BLOCKS 24
#define MIN_BLOCKS 5

/* So many partial sums in a row are extrapolated, and have to agree, as those of (−1)ᵏ do not. */
#define N_PHASES 3

/* Terms that shrink as this power of the counter are soon enough negligible to wait for a proof. */
#define FAST_DECAY 8

/* Later terms are sampled up to a counter of so many bits. */
#define SAMPLED_BITS 40

/* The sum is a ball, so longer exact terms would only cost time. */
#define MAX_EXACT_BITS 512

typedef struct {
  GlassIntegrand function;
  GlassAsymptote asymptote;
  GlassPass pass; /* for the terms */
  const fmpz *first;
  slong n_terms;
  arb_t total;
  mag_t tolerance;
  mag_t largest; /* of the terms in the last block */
  arb_ptr sums;  /* for each phase, after each block */
} Sum;

static void
sum_clear (Sum *self)
{
  glass_asymptote_clear (&self->asymptote);
  glass_integrand_clear (&self->function);
  glass_pass_clear (&self->pass);
  arb_clear (self->total);
  mag_clear (self->tolerance);
  mag_clear (self->largest);
  _arb_vec_clear (self->sums, (slong) N_PHASES * MAX_BLOCKS);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sum, sum_clear)

/* The term that comes @index after the first. */
static gboolean
get_term (Sum *self, arb_t value, const fmpz_t index)
{
  GlassRun *run = self->function.run;
  GlassTerm *variable = glass_run_get_variable (run, 0);
  GLASS_LOCAL (fmpz, counter);

  fmpz_add (counter, self->first, index);
  glass_exact_set_fmpz (&variable->exact, counter);
  variable->ball_precision = 0;
  if (glass_run_evaluate (run, &self->pass) != GLASS_RUN_HAS_VALUE)
    return FALSE;

  glass_term_get_ball (value, glass_run_get_output (run, 0), self->pass.precision);
  return TRUE;
}

static gboolean
add_block (Sum *self, slong block)
{
  slong end = 1L << (FIRST_DEPTH + block);
  GLASS_LOCAL (fmpz, index);
  GLASS_LOCAL (arb, value);
  GLASS_LOCAL (mag, size);

  mag_zero (self->largest);
  for (; self->n_terms < end; self->n_terms++) {
    fmpz_set_si (index, self->n_terms);
    if (!get_term (self, value, index))
      return FALSE;

    arb_add (self->total, self->total, value, self->pass.precision);
    arb_get_mag (size, value);
    mag_max (self->largest, self->largest, size);
    if (end - self->n_terms <= N_PHASES)
      arb_set (&self->sums[(end - 1 - self->n_terms) * MAX_BLOCKS + block], self->total);
  }

  arb_get_mag (size, self->total);
  mag_max (size, size, self->largest);
  mag_mul_2exp_si (size, size, -self->function.goal);
  mag_max (self->tolerance, self->tolerance, size);
  return TRUE;
}

/* The order of the terms from 2^@depth on, or NULL if they may have no value. */
static const GlassOrder *
get_order (Sum *self, slong depth)
{
  GlassIntegrand *function = &self->function;
  GLASS_LOCAL (arf, reach);

  arf_set_si_2exp_si (reach, 1, -depth);
  const GlassOrder *order =
    glass_asymptote_evaluate (&self->asymptote, &function->approach, reach, function->precision);
  return function->intervals.is_doubtful ? NULL : order;
}

static gboolean
has_bound (const GlassOrder *order)
{
  return order != NULL && glass_big_interval_is_finite (&order->factor);
}

/* For p above 2, the sum of j⁻ᵖ from n on is less than 2n × n⁻ᵖ. */
static gboolean
bound_rest (Sum *self, slong depth)
{
  const GlassOrder *order = get_order (self, depth);
  slong precision = self->function.precision;
  GLASS_LOCAL (arb, rest);
  GLASS_LOCAL (arb, factor);
  GLASS_LOCAL (mag, size);

  if (!has_bound (order))
    return FALSE;
  if (glass_big_interval_is_zero (&order->factor))
    return TRUE;

  arb_one (rest);
  arb_mul_2exp_si (rest, rest, -depth);
  arb_pow_fmpq (rest, rest, order->power, precision);
  glass_big_interval_get_ball (&order->factor, factor, precision);
  arb_mul (rest, rest, factor, precision);
  arb_get_mag (size, rest);
  mag_mul_2exp_si (size, size, depth + 1);
  if (fmpq_cmp_si (order->power, 2) <= 0 || mag_cmp (size, self->tolerance) > 0)
    return FALSE;

  arb_add_error_mag (self->total, size);
  return TRUE;
}

/* For terms with no known order, such as 2ᵏ/k!. They have to be negligible already, and samples of
 * those that follow have to keep falling, as they do not on the way to a far peak. */
static gboolean
has_died_out (Sum *self)
{
  GLASS_LOCAL (fmpz, index);
  GLASS_LOCAL (fmpz, step);
  GLASS_LOCAL (arb, value);
  GLASS_LOCAL (mag, size);
  GLASS_LOCAL (mag, last);

  mag_mul_ui (size, self->largest, self->n_terms);
  if (mag_cmp (size, self->tolerance) > 0)
    return FALSE;

  mag_set (last, self->largest);
  fmpz_set_si (index, self->n_terms);
  while (fmpz_bits (index) < SAMPLED_BITS && get_term (self, value, index)) {
    arb_get_mag_lower (size, value);
    if (mag_cmp (size, last) > 0)
      return FALSE;
    if (!mag_is_zero (size))
      arb_get_mag (last, value);
    fmpz_cdiv_q_ui (step, index, 5);
    fmpz_add (index, index, step);
  }

  /* A sample may well be too large to work out. */
  g_clear_error (&self->pass.error);
  arb_add_error_mag (self->total, self->tolerance);
  return TRUE;
}

/* Keeps in @best the narrowest estimate so far. */
static void
extrapolate (Sum *self, slong n_blocks, const fmpq *power, arb_t best)
{
  slong precision = 2 * self->pass.precision;
  GLASS_LOCAL (arb, limit);
  GLASS_LOCAL (arb, other);

  for (slong phase = 0; phase < N_PHASES; phase++) {
    glass_extrapolate (phase == 0 ? limit : other, &self->sums[phase * MAX_BLOCKS], n_blocks,
                       FIRST_DEPTH, power, precision);
    if (phase > 0)
      arb_union (limit, limit, other, precision);
  }
  if (arb_is_finite (limit) && mag_cmp (arb_radref (limit), arb_radref (best)) < 0)
    arb_swap (best, limit);
}

/* Sets the total, or returns FALSE with any error in the pass for the terms. */
static gboolean
add_up (Sum *self)
{
  GlassIntegrand *function = &self->function;
  const GlassOrder *order = get_order (self, GLASS_FINAL_DEPTH);
  gboolean is_known = has_bound (order);
  gboolean is_fast = is_known && fmpq_cmp_si (order->power, FAST_DECAY) > 0;
  gboolean diverges = order != NULL && fmpq_cmp_si (order->power, 1) <= 0 &&
                      glass_big_interval_get_sign (&order->factor) != 0;
  gboolean converges = is_known && fmpq_cmp_si (order->power, 1) > 0;
  gboolean may_hide_term =
    function->intervals.oscillates && glass_asymptote_has_divergent_term (&self->asymptote, 1);
  gboolean may_converge =
    !is_known || (fmpq_sgn (order->power) > 0 && (converges || !may_hide_term));
  slong settled = glass_find_settled_depth (&function->intervals, &function->approach, FIRST_DEPTH,
                                            function->precision);
  double last_work = self->pass.n_repeated + function->max_work / 4;
  GLASS_LOCAL (arb, best);
  GLASS_LOCAL (fmpq, power);

  if (converges)
    fmpq_set (power, order->power);
  arb_zero_pm_inf (best);
  for (slong block = 0; block < MAX_BLOCKS && self->pass.n_repeated < last_work; block++) {
    if (!add_block (self, block))
      return FALSE;
    if (diverges)
      return glass_pass_fail (&self->pass, GLASS_ERROR_DOMAIN,
                              _ ("The series diverges: its total grows without limit"));
    if (bound_rest (self, FIRST_DEPTH + block))
      return TRUE;
    if (!may_converge && block >= MIN_BLOCKS)
      break;
    if (is_fast || block < MIN_BLOCKS || settled == 0 || FIRST_DEPTH + block <= settled)
      continue;

    if (!is_known && has_died_out (self)) {
      function->is_estimate = TRUE;
      return TRUE;
    }
    if (is_known)
      extrapolate (self, block + 1, converges ? power : NULL, best);
    if (glass_integrand_judge (function, best, self->tolerance) == GLASS_ESTIMATE_FINAL)
      break;
  }

  GlassEstimate verdict = glass_integrand_judge (function, best, self->tolerance);
  arb_swap (self->total, best);
  function->is_estimate = TRUE;
  if (verdict >= GLASS_ESTIMATE_USABLE)
    return TRUE;
  if (verdict == GLASS_ESTIMATE_UNSETTLED && !converges)
    return glass_pass_fail (&self->pass, GLASS_ERROR_UNDECIDED,
                            _ ("The sum does not settle, and may diverge"));
  return glass_pass_fail (&self->pass, GLASS_ERROR_LIMIT, _ ("The sum converges too slowly"));
}

static gboolean
infinite_sum_check (GlassPass *pass, GlassTerm *term)
{
  return glass_pass_check_integer (pass, term, term->a->a);
}

static gboolean
infinite_sum_evaluate (GlassPass *pass, GlassTerm *term)
{
  GlassStretch stretch = { term->a->a, NULL, 1, TRUE };
  g_auto (GlassRun) run;
  g_auto (Sum) sum = {
    .first = glass_term_get_integer (term->a->a),
    .sums = _arb_vec_init ((slong) N_PHASES * MAX_BLOCKS),
  };

  glass_run_init (&run, pass->program, term, term->a->b);
  glass_integrand_init (&sum.function, pass, term, &run, term->a->b);
  glass_integrand_focus (&sum.function, &stretch, MAX_BLOCKS);
  glass_asymptote_init (&sum.asymptote, &sum.function.intervals);
  glass_pass_init_trial (&sum.pass, pass);
  arb_init (sum.total);
  mag_init (sum.tolerance);
  mag_init (sum.largest);
  sum.function.intervals.counts = TRUE;
  sum.pass.precision = MAX (pass->precision, sum.function.precision);
  sum.pass.budget = (GlassBudget){ MAX_EXACT_BITS, MAX_EXACT_BITS, G_MAXDOUBLE };

  gboolean has_value = add_up (&sum);
  pass->n_repeated = sum.pass.n_repeated;
  pass->position = term->position;
  pass->is_costly = TRUE;
  pass->question.message = N_ ("Cannot find enough digits of the sum");
  if (sum.pass.error != NULL && !sum.function.has_wide_inputs)
    glass_pass_fail (pass, sum.pass.error->code, sum.pass.error->message);

  pass->program->has_estimate |= has_value && sum.function.is_estimate;
  arb_swap (term->ball, sum.total);
  term->is_exact = has_value && glass_exact_set_point (&term->exact, term->ball);
  term->is_fixed = has_value && sum.function.is_last_try;
  return has_value;
}

const GlassRule glass_rule_infinite_sum = {
  infinite_sum_check,
  .evaluate = infinite_sum_evaluate,
  .outside = N_ ("A range has to begin and end on whole numbers"),
};
