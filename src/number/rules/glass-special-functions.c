/* Riemann's zeta function, Euler's beta function and Lambert's W. */

#include "config.h"

#include "glass-arb-function.h"
#include "glass-rules.h"

#include <glib/gi18n-lib.h>

/* Zeta has an exact form at whole numbers up to this size, from the Bernoulli numbers. */
#define MAX_BERNOULLI 1000

/* The largest power of π that is worth showing as the form of a result. */
#define MAX_POWER_OF_PI 20

#define MAX_RISING_BITS (1 << 16)

#define UNSURE N_ ("Cannot tell whether the function has a value here")

static gboolean
zeta_check (GlassPass *pass, GlassTerm *term)
{
  int sign;

  return glass_pass_compare (pass, term->a, 1, UNSURE, &sign) &&
         (sign != 0 || glass_pass_fail_outside (pass, term));
}

static gboolean
zeta_exact (GlassPass *pass, GlassTerm *term)
{
  const fmpz *integer = glass_term_get_integer (term->a);
  fmpq *value = term->exact.scale;
  GLASS_LOCAL (fmpz, divisor);

  glass_exact_set_si (&term->exact, 0, 1);
  if (integer == NULL)
    return FALSE;
  if (fmpz_sgn (integer) < 0 && fmpz_is_even (integer))
    return TRUE;
  if (fmpz_cmp_si (integer, -MAX_BERNOULLI) < 0 || fmpz_cmp_si (integer, MAX_POWER_OF_PI) > 0)
    return FALSE;

  /* ζ (−n) = (−1)ⁿ Bₙ₊₁ / (n + 1) */
  slong s = fmpz_get_si (integer);
  if (s <= 0) {
    arith_bernoulli_number (value, 1 - s);
    fmpz_set_si (divisor, s == 0 ? 1 : s - 1);
    fmpq_div_fmpz (value, value, divisor);
    return TRUE;
  }
  if (s % 2 != 0)
    return FALSE;

  /* ζ (s) = |Bₛ| (2π)ˢ / (2 s!) */
  arith_bernoulli_number (value, s);
  fmpq_abs (value, value);
  fmpq_mul_2exp (value, value, s - 1);
  fmpz_fac_ui (divisor, s);
  fmpq_div_fmpz (value, value, divisor);
  glass_exact_set_factor_pi (&term->exact);
  term->exact.degree = s;
  return TRUE;
}

static gboolean
zeta_ball (GlassPass *pass, GlassTerm *term)
{
  arb_srcptr s = glass_pass_get_ball (pass, term->a);

  arb_neg (term->ball, s);
  if (arb_is_negative (s) && !glass_pass_check_exponent (pass, term->ball))
    return FALSE;

  arb_zeta (term->ball, s, pass->precision);
  return TRUE;
}

static void
take_zeta (acb_poly_t result, const acb_poly_t s, slong length, slong precision)
{
  GLASS_LOCAL (acb, number);

  /* Arb has quicker ways to one value than to a series. */
  if (length == 1) {
    acb_poly_get_coeff_acb (number, s, 0);
    acb_zeta (number, number, precision);
    acb_poly_set_acb (result, number);
  } else {
    acb_one (number);
    acb_poly_zeta_series (result, s, number, FALSE, length, precision);
  }
}

static gboolean
zeta_series (GlassSeries *self, slong length, slong precision)
{
  take_zeta (self->value, self->a->value, length, precision);
  return TRUE;
}

static gboolean
beta_check (GlassPass *pass, GlassTerm *term)
{
  return glass_check_gamma_pole (pass, term, term->a) &&
         glass_check_gamma_pole (pass, term, term->b);
}

/* B (x, n) = (n − 1)! / (x (x + 1) … (x + n − 1)) */
static gboolean
beta_exact (GlassPass *pass, GlassTerm *term)
{
  const fmpq *x = glass_term_get_rational (term->a), *n = glass_term_get_rational (term->b);
  fmpq *value = term->exact.scale;
  GLASS_LOCAL (fmpq, factor);

  if (x == NULL || n == NULL)
    return FALSE;

  glass_exact_set_si (&term->exact, 0, 1);
  fmpq_add (factor, x, n);
  if (glass_fmpq_is_integer (factor) && fmpq_sgn (factor) <= 0)
    return TRUE;

  if (glass_fmpq_is_integer (x) && (!glass_fmpq_is_integer (n) || fmpq_cmp (x, n) < 0)) {
    n = x;
    x = glass_term_get_rational (term->b);
  }
  if (!glass_fmpq_is_integer (n) || fmpq_cmp_ui (n, MAX_RISING_BITS) > 0)
    return FALSE;

  ulong count = fmpz_get_ui (fmpq_numref (n));
  double bits = (double) count * (double) glass_fmpq_bits (factor);
  if (bits > MAX_RISING_BITS || !glass_budget_spend (&pass->budget, bits, bits))
    return FALSE;

  fmpq_inv (value, x);
  for (ulong k = 1; k < count; k++) {
    fmpq_add_ui (factor, x, k);
    fmpq_div (value, value, factor);
    fmpq_mul_ui (value, value, k);
  }
  return TRUE;
}

static gboolean
beta_ball (GlassPass *pass, GlassTerm *term)
{
  arb_srcptr a = glass_pass_get_ball (pass, term->a), b = glass_pass_get_ball (pass, term->b);
  GLASS_LOCAL (arb, factor);

  if (!glass_pass_check_exponent (pass, a) || !glass_pass_check_exponent (pass, b))
    return FALSE;

  arb_add (factor, a, b, pass->precision);
  arb_rgamma (term->ball, factor, pass->precision);
  arb_gamma (factor, a, pass->precision);
  arb_mul (term->ball, term->ball, factor, pass->precision);
  arb_gamma (factor, b, pass->precision);
  arb_mul (term->ball, term->ball, factor, pass->precision);
  return TRUE;
}

static gboolean
beta_series (GlassSeries *self, slong length, slong precision)
{
  GLASS_LOCAL (acb_poly, factor);

  acb_poly_add (factor, self->a->value, self->b->value, precision);
  acb_poly_rgamma_series (self->value, factor, length, precision);
  acb_poly_gamma_series (factor, self->a->value, length, precision);
  acb_poly_mullow (self->value, self->value, factor, length, precision);
  acb_poly_gamma_series (factor, self->b->value, length, precision);
  acb_poly_mullow (self->value, self->value, factor, length, precision);
  return TRUE;
}

static gboolean
lambert_exact (GlassPass *pass, GlassTerm *term)
{
  glass_exact_set_si (&term->exact, glass_term_is_si (term->b, 0) ? -1 : 0, 1);
  return glass_term_is_si (term->a, 0) || glass_term_is_si (term->b, 0);
}

static gboolean
lambert_ball (GlassPass *pass, GlassTerm *term)
{
  arb_lambertw (term->ball, glass_pass_get_ball (pass, term->a), 0, pass->precision);
  return TRUE;
}

/* Calcium has no W, but it can check a guess: W (e) is 1 because 1 × e¹ is e. */
static void
lambert_symbol (ca_t result, const ca_t a, const ca_t b, const GlassTerm *term, ca_ctx_t context)
{
  const slong bits = 128;
  GLASS_LOCAL (fmpq, guess);
  ca_t product;

  ca_unknown (result, context);
  if (!glass_arb_find_simplest (guess, term->ball, bits, 2 * bits) ||
      glass_fmpq_bits (guess) > bits / 4 || fmpq_cmp_si (guess, -1) < 0)
    return;

  ca_init (product, context);
  ca_set_fmpq (product, guess, context);
  ca_exp (product, product, context);
  ca_mul_fmpq (product, product, guess, context);
  if (ca_check_equal (product, a, context) == T_TRUE)
    ca_set_fmpq (result, guess, context);
  ca_clear (product, context);
}

static void
take_lambert (acb_poly_t result, const acb_poly_t x, slong length, slong precision)
{
  GLASS_LOCAL (fmpz, branch);

  acb_poly_lambertw_series (result, x, branch, 0, length, precision);
}

static gboolean
lambert_series (GlassSeries *self, slong length, slong precision)
{
  take_lambert (self->value, self->a->value, length, precision);
  return glass_poly_avoids_cut (self->b->value);
}

const GlassRule glass_rule_zeta = {
  zeta_check,
  zeta_exact,
  zeta_ball,
  .outside = N_ ("Zeta has no value at 1"),
  .series = zeta_series,
};
const GlassRule glass_rule_zeta_re = {
  .series = glass_arb_function_series,
  .evaluate = glass_arb_function_evaluate,
  .data = &(const GlassArbFunction){ NULL, take_zeta, GLASS_PART_RE },
};
const GlassRule glass_rule_zeta_im = {
  .series = glass_arb_function_series,
  .evaluate = glass_arb_function_evaluate,
  .data = &(const GlassArbFunction){ NULL, take_zeta, GLASS_PART_IM },
};
const GlassRule glass_rule_beta = {
  beta_check,
  beta_exact,
  beta_ball,
  .outside = N_ ("Beta takes neither zero nor a negative whole number"),
  .series = beta_series,
};
const GlassRule glass_rule_lambert = {
  NULL, lambert_exact, lambert_ball, lambert_symbol, .series = lambert_series,
};

/* These have no series, as W has a branch cut. */
const GlassRule glass_rule_lambert_re = {
  .evaluate = glass_arb_function_evaluate,
  .data = &(const GlassArbFunction){ NULL, take_lambert, GLASS_PART_RE },
};
const GlassRule glass_rule_lambert_im = {
  .evaluate = glass_arb_function_evaluate,
  .data = &(const GlassArbFunction){ NULL, take_lambert, GLASS_PART_IM },
};
