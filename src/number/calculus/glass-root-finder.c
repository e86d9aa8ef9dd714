/* Narrows a root by Abbott's quadratic interval refinement: a secant predicts where the root is,
 * and the signs on both sides of that place prove it. Each success doubles the bits of the next
 * step. */

#include "glass-root-finder.h"

#include "glass-calculus.h"

#define GUARD_BITS 64
#define MAX_SQUARINGS 24 /* of each end of the first interval of a positive root */

/* A guess uses so many bits of a ball at most, and is tested with twice as many. */
#define GUESS_BITS 160

/* Beyond 10 to this power, or its inverse, no guess is made. */
#define MAX_GUESSED_POWER 10000

void
glass_root_finder_init (GlassRootFinder *self, GlassProgram *program, const GlassTerm *owner,
                        GlassTerm *captured)
{
  *self = (GlassRootFinder){ .captured = captured };
  glass_run_init (&self->run, program, owner, captured);
  glass_series_run_init (&self->series, owner->routine);
  glass_program_begin_trial (program, &self->pass, GUARD_BITS);
}

void
glass_root_finder_clear (GlassRootFinder *self)
{
  glass_series_run_clear (&self->series);
  glass_run_clear (&self->run);
  glass_pass_clear (&self->pass);
}

static void
prepare (GlassRootFinder *self, slong precision)
{
  g_clear_error (&self->pass.error);
  self->pass.budget = GLASS_THRIFTY_BUDGET;
  if (self->captured != NULL && self->captured_precision > 0 &&
      self->captured_precision < precision) {
    self->pass.precision = self->captured_precision = MAX (precision, 2 * self->captured_precision);
    glass_program_run (self->pass.program, self->captured, &self->pass);
    g_clear_error (&self->pass.error);
  }
  self->pass.precision = precision;
}

const GlassSeries *
glass_root_finder_expand (GlassRootFinder *self, const acb_t x, slong length, slong precision)
{
  acb_poly_struct *variable = glass_series_run_get_variable (&self->series, 0)->value;

  prepare (self, precision);
  if (self->series_precision < precision)
    glass_series_run_capture_terms (&self->series, self->captured,
                                    self->series_precision = precision);

  acb_poly_set_acb (variable, x);
  if (length > 1)
    acb_poly_set_coeff_si (variable, 1, 1);
  self->pass.n_repeated += self->series.routine->n_instructions * (1 + (double) (length - 1) / 8);
  return glass_series_run_evaluate (&self->series, length, precision)
           ? glass_series_run_get_output (&self->series, 0)
           : NULL;
}

GlassRunResult
glass_root_finder_evaluate (GlassRootFinder *self, arb_t value, guint order, const arb_t x,
                            slong precision)
{
  GlassTerm *variable = glass_run_get_variable (&self->run, 0);
  GlassRunResult result = GLASS_RUN_UNSURE;
  GLASS_LOCAL (acb, number);

  if (order == 0) {
    prepare (self, precision);
    variable->is_exact = FALSE;
    arb_set (variable->ball, x);
    result = glass_run_evaluate (&self->run, &self->pass);
    if (result == GLASS_RUN_HAS_VALUE)
      glass_term_get_ball (value, glass_run_get_output (&self->run, 0), precision);
  } else {
    acb_set_arb (number, x);

    const GlassSeries *series = glass_root_finder_expand (self, number, order + 1, precision);
    if (series != NULL) {
      acb_poly_get_coeff_acb (number, series->value, order);
      arb_swap (value, acb_realref (number));
      result = GLASS_RUN_HAS_VALUE;
    }
  }
  if (result != GLASS_RUN_HAS_VALUE)
    arb_zero_pm_inf (value);
  return result;
}

/* Raises @extra, the bits that are added to @precision, until the sign of @value at @x shows. */
static int
probe (GlassRootFinder *self, arb_t value, guint order, const arf_t x, slong precision,
       slong *extra, slong max_extra)
{
  GLASS_LOCAL (arb, point);

  arb_set_arf (point, x);
  for (slong more = *extra;; more = MIN (4 * more, max_extra)) {
    GlassRunResult result =
      glass_root_finder_evaluate (self, value, order, point, precision + more);

    if (!arb_contains_zero (value)) {
      *extra = more;
      return arf_sgn (arb_midref (value));
    }
    if (more >= max_extra || result == GLASS_RUN_NO_VALUE || arb_is_zero (value))
      return 0;
  }
}

int
glass_root_finder_get_sign (GlassRootFinder *self, guint order, const arf_t x, slong max_precision)
{
  GLASS_LOCAL (arb, value);

  return probe (self, value, order, x, GUARD_BITS, &(slong){ GUARD_BITS }, max_precision);
}

slong
glass_big_interval_count_bits (const GlassBigInterval *interval)
{
  arf_srcptr nearer = arf_sgn (interval->low) > 0 ? interval->low : interval->high;
  GLASS_LOCAL (arf, width);

  arf_sub (width, interval->high, interval->low, MAG_BITS, ARF_RND_UP);
  return arf_abs_bound_lt_2exp_si (nearer) - arf_abs_bound_lt_2exp_si (width) - 1;
}

void
glass_big_interval_find_middle (arf_t middle, const GlassBigInterval *interval)
{
  slong low = arf_abs_bound_lt_2exp_si (interval->low);
  slong high = arf_abs_bound_lt_2exp_si (interval->high);
  slong precision = MAX (glass_big_interval_count_bits (interval), 0) + GUARD_BITS;
  GLASS_LOCAL (arf, share);

  if (ABS (high - low) > 2) {
    arf_set_d (middle, arf_sgn (interval->low) * G_LN2);
    arf_mul_2exp_si (middle, middle, MIN (low, high) + ABS (high - low) / 2);
  } else {
    arf_set_d (share, G_PI / 6.3);
    arf_sub (middle, interval->high, interval->low, precision, ARF_RND_DOWN);
    arf_mul (middle, middle, share, precision, ARF_RND_DOWN);
    arf_add (middle, middle, interval->low, precision, ARF_RND_DOWN);
  }
}

typedef struct {
  GlassRootFinder *finder;
  guint order;
  GlassBigInterval *bracket;
  arb_t values[2]; /* at its ends */
  slong precision;
  slong extra;
  slong max_extra;
} Narrowing;

/* Moves an end of the bracket to @x, if that is inside it and shows a sign. */
static gboolean
cut (Narrowing *self, const arf_t x)
{
  GLASS_LOCAL (arb, value);

  if (arf_cmp (x, self->bracket->low) <= 0 || arf_cmp (x, self->bracket->high) >= 0)
    return FALSE;

  int sign =
    probe (self->finder, value, self->order, x, self->precision, &self->extra, self->max_extra);
  if (sign == 0)
    return FALSE;

  gboolean is_low = sign == arf_sgn (arb_midref (self->values[0]));
  arf_set (is_low ? self->bracket->low : self->bracket->high, x);
  arb_swap (self->values[!is_low], value);
  return TRUE;
}

/* Cuts on both sides of the secant's root, at 2^−@step of the bracket's width. */
static gboolean
cut_around_secant (Narrowing *self, slong step)
{
  arf_srcptr first = arb_midref (self->values[0]);
  GLASS_LOCAL (arf, width);
  GLASS_LOCAL (arf, guess);
  GLASS_LOCAL (arf, x);

  arf_sub (width, self->bracket->high, self->bracket->low, self->precision, ARF_RND_DOWN);
  arf_sub (guess, first, arb_midref (self->values[1]), self->precision, ARF_RND_DOWN);
  arf_div (guess, first, guess, self->precision, ARF_RND_DOWN);
  arf_mul (guess, guess, width, self->precision, ARF_RND_DOWN);
  arf_add (guess, guess, self->bracket->low, self->precision + GUARD_BITS, ARF_RND_DOWN);
  arf_mul_2exp_si (width, width, -step);

  arf_sub (x, guess, width, self->precision + GUARD_BITS, ARF_RND_DOWN);
  gboolean has_cut = cut (self, x);
  arf_add (x, guess, width, self->precision + GUARD_BITS, ARF_RND_DOWN);
  return cut (self, x) || has_cut;
}

static void
narrow (Narrowing *self, slong bits)
{
  slong step = 4, known;
  GLASS_LOCAL (arf, middle);

  while ((known = glass_big_interval_count_bits (self->bracket)) < bits) {
    step = MIN (step, bits - known + 2);
    self->precision = MIN (MAX (known, 0) + 3 * step, bits + 4);

    gboolean has_cut = known > -3 && cut_around_secant (self, step);
    if (has_cut && glass_big_interval_count_bits (self->bracket) >= known + step - 2) {
      step *= 2;
      continue;
    }

    step = MAX (step / 2, 4);
    glass_big_interval_find_middle (middle, self->bracket);
    if (!cut (self, middle) && !has_cut)
      return;
  }
}

void
glass_root_finder_narrow (GlassRootFinder *self, guint order, GlassBigInterval *bracket, slong bits)
{
  slong known = CLAMP (glass_big_interval_count_bits (bracket), 0, bits);
  Narrowing narrowing = { self, order, bracket, .extra = GUARD_BITS, .max_extra = 4 * bits + 2048 };
  arb_ptr low = narrowing.values[0], high = narrowing.values[1];

  arb_init (low);
  arb_init (high);
  if (known < bits &&
      probe (self, low, order, bracket->low, 2 * known, &narrowing.extra, narrowing.max_extra) *
          probe (self, high, order, bracket->high, 2 * known, &narrowing.extra,
                 narrowing.max_extra) <
        0)
    narrow (&narrowing, bits);
  arb_clear (low);
  arb_clear (high);
}

GlassRootVerdict
glass_root_finder_test (GlassRootFinder *self, const GlassTerm *x, slong max_precision)
{
  GlassProgram *program = self->pass.program;
  GlassRootVerdict verdict = GLASS_ROOT_LIKELY;
  GLASS_LOCAL (fmpq, zero);

  for (slong precision = 2L * GUESS_BITS; verdict == GLASS_ROOT_LIKELY; precision = max_precision) {
    GlassTerm *output = glass_run_get_output (&self->run, 0);

    prepare (self, precision);
    glass_term_set_value (glass_run_get_variable (&self->run, 0), x);
    self->pass.settle = self->captured_precision > 0 ? program->settle : NULL;
    GlassRunResult result = glass_run_evaluate (&self->run, &self->pass);

    if (result == GLASS_RUN_HAS_VALUE && !output->is_exact && arb_contains_zero (output->ball) &&
        precision == 2L * GUESS_BITS && self->pass.settle != NULL) {
      glass_pass_ask (&self->pass, output, zero, NULL);
      self->pass.settle (&self->pass, self->pass.settle_data);
    }
    if (result != GLASS_RUN_HAS_VALUE)
      verdict = GLASS_ROOT_NO;
    else if (output->is_exact)
      verdict = glass_term_is_si (output, 0) ? GLASS_ROOT_PROVEN : GLASS_ROOT_NO;
    else if (arb_is_zero (output->ball) || !arb_contains_zero (output->ball))
      verdict = arb_is_zero (output->ball) ? GLASS_ROOT_PROVEN : GLASS_ROOT_NO;

    output->is_fixed &= output->rule == NULL;
    self->pass.question.term = NULL;
    self->pass.settle = NULL;
    if (precision >= max_precision)
      break;
  }
  return verdict;
}

gboolean
glass_guess_fraction (fmpq_t guess, const arb_t ball)
{
  slong bits = MIN (arb_rel_accuracy_bits (ball) - 2, GUESS_BITS), size = glass_arb_bits (ball);
  slong power = ABS (size) > bits / 4 ? (slong) ((double) size * G_LN2 / G_LN10) : 0;
  GLASS_LOCAL (fmpq, scale);
  GLASS_LOCAL (arb, scaled);

  if (bits < GUARD_BITS / 2 || ABS (power) > MAX_GUESSED_POWER)
    return FALSE;

  fmpq_set_si (scale, 10, 1);
  fmpq_pow_si (scale, scale, power);
  arb_set_fmpq (scaled, scale, 2L * GUESS_BITS);
  arb_div (scaled, ball, scaled, 2L * GUESS_BITS);
  if (!glass_arb_find_simplest (guess, scaled, bits - glass_arb_bits (scaled), 4L * GUESS_BITS) ||
      (slong) (fmpz_bits (fmpq_numref (guess)) + fmpz_bits (fmpq_denref (guess))) > bits * 3 / 4)
    return FALSE;

  fmpq_mul (guess, guess, scale);
  return TRUE;
}

/* Sets @guess to a number in @ball with a factor of that @kind. */
static gboolean
guess_exact (GlassExact *guess, GlassFactor kind, const arb_t ball, GlassBudget *budget)
{
  g_auto (GlassExact) square;
  GLASS_LOCAL (arb, scaled);
  GLASS_LOCAL (fmpq, fraction);

  glass_exact_init (&square);
  arb_set (scaled, ball);
  if (kind == GLASS_FACTOR_PI) {
    arb_const_pi (scaled, 2L * GUESS_BITS);
    arb_div (scaled, ball, scaled, 2L * GUESS_BITS);
  } else if (kind == GLASS_FACTOR_ROOT) {
    arb_sqr (scaled, ball, 2L * GUESS_BITS);
  }
  if (!glass_guess_fraction (fraction, scaled))
    return FALSE;

  glass_exact_set_fmpq (kind == GLASS_FACTOR_ROOT ? &square : guess, fraction);
  if (kind == GLASS_FACTOR_PI)
    glass_exact_set_factor_pi (guess);
  if (kind != GLASS_FACTOR_ROOT)
    return TRUE;

  fmpq_set_si (fraction, 1, 2);
  if (!glass_exact_power (guess, &square, fraction, budget))
    return FALSE;
  fmpq_mul_si (guess->scale, guess->scale, arf_sgn (arb_midref (ball)));
  return guess->factor == GLASS_FACTOR_ROOT;
}

gboolean
glass_root_finder_find_exact (GlassRootFinder *self, GlassExact *root, const arb_t ball)
{
  GlassTerm guess = { .is_exact = TRUE };
  gboolean is_found = FALSE;

  glass_exact_init (&guess.exact);
  arb_init (guess.ball);
  for (GlassFactor kind = GLASS_FACTOR_ONE; kind <= GLASS_FACTOR_ROOT && !is_found; kind++) {
    if (!guess_exact (&guess.exact, kind, ball, &self->pass.budget))
      continue;
    glass_exact_get_ball (&guess.exact, guess.ball, 4L * GUESS_BITS);
    is_found = arb_overlaps (guess.ball, ball) &&
               glass_root_finder_test (self, &guess, 0) == GLASS_ROOT_PROVEN;
  }
  if (is_found)
    glass_exact_set (root, &guess.exact);
  glass_exact_clear (&guess.exact);
  arb_clear (guess.ball);
  return is_found;
}

/* The rules */

static void
finish (GlassRootFinder *finder, guint order, GlassBigInterval *bracket, GlassPass *pass,
        GlassTerm *term)
{
  glass_root_finder_narrow (finder, order, bracket, pass->precision);
  glass_big_interval_get_ball (bracket, term->ball, pass->precision + GUARD_BITS);
  pass->n_repeated += finder->pass.n_repeated;
}

static gboolean
bracketed_evaluate (GlassPass *pass, GlassTerm *term)
{
  const GlassTerm *low = term->a, *high = low->b, *order = high->b;
  g_auto (GlassRootFinder) finder;
  GLASS_LOCAL_INTERVAL (bracket);

  glass_root_finder_init (&finder, pass->program, term, order->b);
  arf_set (bracket.low, arb_midref (low->a->ball));
  arf_set (bracket.high, arb_midref (high->a->ball));
  finish (&finder, fmpz_get_ui (glass_term_get_integer (order->a)), &bracket, pass, term);
  return TRUE;
}

/* Squares @end until the function has @sign there. */
static gboolean
reach (GlassRootFinder *finder, arf_t end, int sign, slong precision)
{
  for (guint i = 0; i <= MAX_SQUARINGS; i++) {
    if (glass_root_finder_get_sign (finder, 0, end, precision) == sign)
      return TRUE;
    arf_mul (end, end, end, GUARD_BITS, ARF_RND_DOWN);
  }
  return FALSE;
}

static gboolean
positive_evaluate (GlassPass *pass, GlassTerm *term)
{
  g_auto (GlassRootFinder) finder;
  GLASS_LOCAL_INTERVAL (bracket);

  glass_root_finder_init (&finder, pass->program, term, term->a);
  glass_big_interval_set_d (&bracket, G_LN2, G_PI_2);
  if (!reach (&finder, bracket.low, -1, pass->precision) ||
      !reach (&finder, bracket.high, 1, pass->precision))
    return FALSE;

  finish (&finder, 0, &bracket, pass, term);
  term->is_exact = glass_root_finder_find_exact (&finder, &term->exact, term->ball);
  return TRUE;
}

const GlassRule glass_rule_bracketed_root = { .evaluate = bracketed_evaluate };
const GlassRule glass_rule_positive_root = { .evaluate = positive_evaluate };
