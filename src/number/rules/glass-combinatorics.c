#include "config.h"

#include "glass-rules.h"

#include <glib/gi18n-lib.h>
#include <math.h>

gboolean
glass_check_gamma_pole (GlassPass *pass, GlassTerm *term, GlassTerm *operand)
{
  const fmpz *integer = glass_term_get_integer (operand);

  if (operand->is_exact)
    return integer == NULL || fmpz_sgn (integer) > 0 || glass_pass_fail_outside (pass, term);
  if (arb_is_positive (operand->ball) || !arb_contains_int (operand->ball))
    return TRUE;

  /* The ball holds a pole, so ask whether the operand is exactly that whole number. */
  return glass_pass_check_integer (pass, term, operand);
}

static gboolean
gamma_check (GlassPass *pass, GlassTerm *term)
{
  return glass_check_gamma_pole (pass, term, term->a);
}

/* The size of a product of @count numbers, none above @largest. */
static double
get_product_bits (const fmpz_t count, const fmpz_t largest)
{
  return fmpz_abs_fits_ui (count) ? fmpz_get_d (count) * fmpz_bits (largest) : INFINITY;
}

static gboolean
gamma_exact (GlassPass *pass, GlassTerm *term)
{
  const fmpz *integer = glass_term_get_integer (term->a);

  if (integer == NULL ||
      !glass_budget_spend (&pass->budget, get_product_bits (integer, integer), 0))
    return FALSE;

  glass_exact_set_si (&term->exact, 0, 1);
  fmpz_fac_ui (fmpq_numref (term->exact.scale), fmpz_get_ui (integer) - 1);
  return TRUE;
}

static gboolean
gamma_ball (GlassPass *pass, GlassTerm *term)
{
  const fmpq *rational = glass_term_get_rational (term->a);
  arb_srcptr a = glass_pass_get_ball (pass, term->a);

  if (!glass_pass_check_exponent (pass, a))
    return FALSE;

  /* Far quicker at many digits. */
  if (rational != NULL && glass_fmpq_bits (rational) <= 16)
    arb_gamma_fmpq (term->ball, rational, pass->precision);
  else
    arb_gamma (term->ball, a, pass->precision);
  return TRUE;
}

static void
gamma_symbol (ca_t result, const ca_t a, const ca_t b, const GlassTerm *term, ca_ctx_t context)
{
  ca_gamma (result, a, context);
}

static gboolean
gamma_series (GlassSeries *self, slong length, slong precision)
{
  acb_poly_gamma_series (self->value, self->a->value, length, precision);
  return TRUE;
}

static gboolean
choose_check (GlassPass *pass, GlassTerm *term)
{
  if (!glass_pass_check_integer (pass, term, term->a) ||
      !glass_pass_check_integer (pass, term, term->b))
    return FALSE;
  return (fmpq_sgn (term->a->exact.scale) >= 0 && fmpq_sgn (term->b->exact.scale) >= 0) ||
         glass_pass_fail_outside (pass, term);
}

static gboolean
choose_exact (GlassPass *pass, GlassTerm *term)
{
  const fmpz *all = glass_term_get_integer (term->a);
  const fmpz *chosen = glass_term_get_integer (term->b);
  gboolean is_ordered = term->rule == &glass_rule_npr;
  fmpz *ways = fmpq_numref (term->exact.scale);
  GLASS_LOCAL (fmpz, left);
  GLASS_LOCAL (fmpz, scratch);

  glass_exact_set_si (&term->exact, 0, 1);
  fmpz_sub (left, all, chosen);
  if (fmpz_sgn (left) < 0)
    return TRUE;

  if (!is_ordered && fmpz_cmp (left, chosen) < 0)
    chosen = left;
  if (!glass_budget_spend (&pass->budget, get_product_bits (chosen, all), 0))
    return FALSE;

  fmpz_sub (scratch, all, chosen);
  fmpz_add_ui (scratch, scratch, 1);
  fmpz_rfac_ui (ways, scratch, fmpz_get_ui (chosen));
  if (!is_ordered) {
    fmpz_fac_ui (scratch, fmpz_get_ui (chosen));
    fmpz_divexact (ways, ways, scratch);
  }
  return TRUE;
}

/* Adds @sign times the logarithm of @count! to @total. */
static void
add_log_factorial (arb_t total, const fmpz_t count, int sign, slong precision)
{
  GLASS_LOCAL (arb, logarithm);

  arb_set_fmpz (logarithm, count);
  arb_add_ui (logarithm, logarithm, 1, precision);
  arb_lgamma (logarithm, logarithm, precision);
  arb_addmul_si (total, logarithm, sign, precision);
}

static gboolean
choose_ball (GlassPass *pass, GlassTerm *term)
{
  const fmpz *all = glass_term_get_integer (term->a);
  const fmpz *chosen = glass_term_get_integer (term->b);
  GLASS_LOCAL (fmpz, left);

  fmpz_sub (left, all, chosen);
  arb_zero (term->ball);
  add_log_factorial (term->ball, all, 1, pass->precision);
  add_log_factorial (term->ball, left, -1, pass->precision);
  if (term->rule == &glass_rule_ncr)
    add_log_factorial (term->ball, chosen, -1, pass->precision);
  if (!glass_pass_check_exponent (pass, term->ball))
    return FALSE;

  arb_exp (term->ball, term->ball, pass->precision);
  return TRUE;
}

#define NO_COUNT N_ ("Combinations and permutations need whole numbers that are not negative")

const GlassRule glass_rule_gamma = {
  gamma_check,
  gamma_exact,
  gamma_ball,
  gamma_symbol,
  .outside = N_ ("Gamma has no value at zero or at a negative whole number"),
  .series = gamma_series,
};
const GlassRule glass_rule_factorial = {
  gamma_check,
  gamma_exact,
  gamma_ball,
  gamma_symbol,
  .outside = N_ ("A negative whole number has no factorial"),
  .series = gamma_series,
};
const GlassRule glass_rule_ncr = { choose_check, choose_exact, choose_ball, .outside = NO_COUNT };
const GlassRule glass_rule_npr = { choose_check, choose_exact, choose_ball, .outside = NO_COUNT };
