#include "config.h"

#include "glass-residue.h"
#include "glass-rules.h"

#include <glib/gi18n-lib.h>

/* An exponent counts as irrational if it is known to this many bits, and matches no fraction whose
 * denominator has a third as many. */
#define FRACTION_SEARCH_BITS 768

/* Whether the exponent's numerator is odd; FALSE if the exponent is not known to be a fraction. */
static gboolean
get_parity (const GlassTerm *exponent, gboolean *is_odd)
{
  const fmpq *rational = glass_term_get_rational (exponent);
  GLASS_LOCAL (fmpz, two);
  GLASS_LOCAL (fmpz, residue);

  fmpz_set_ui (two, 2);
  if (rational == NULL && !glass_term_get_residue (exponent, two, residue))
    return FALSE;

  *is_odd = fmpz_is_odd (rational != NULL ? fmpq_numref (rational) : residue);
  return TRUE;
}

/* A negative number has a real power only for a fraction with an odd denominator. */
static gboolean
check_negative_base (GlassPass *pass, GlassTerm *term)
{
  const fmpq *rational = glass_term_get_rational (term->b);
  gboolean is_odd;

  if (term->b->is_exact)
    return (rational != NULL && fmpz_is_odd (fmpq_denref (rational))) ||
           glass_pass_fail_outside (pass, term);
  if (get_parity (term->b, &is_odd))
    return TRUE;

  GLASS_LOCAL (fmpq, simplest);
  if (!glass_arb_find_simplest (simplest, term->b->ball, FRACTION_SEARCH_BITS, pass->precision))
    return FALSE;
  if (fmpz_bits (fmpq_denref (simplest)) > FRACTION_SEARCH_BITS / 3)
    return glass_pass_fail_outside (pass, term);
  return glass_pass_ask (pass, term->b, simplest,
                         N_ ("Cannot tell whether this power of a negative number is real"));
}

/* A power with an exponent of 0, 1, 2… has a value for any base. */
static gboolean
has_counting_exponent (const GlassTerm *term)
{
  const fmpz *exponent = glass_term_get_integer (term->b);

  return exponent != NULL && fmpz_sgn (exponent) >= 0 && fmpz_abs_fits_ui (exponent);
}

static gboolean
power_check (GlassPass *pass, GlassTerm *term)
{
  int exponent_sign;

  if (has_counting_exponent (term))
    return TRUE;
  if (!glass_pass_compare (pass, term->a, 0,
                           N_ ("Cannot tell whether the number under a power or root is zero"),
                           &term->a_sign))
    return FALSE;
  if (term->a_sign != 0)
    return term->a_sign > 0 || check_negative_base (pass, term);

  if (!glass_pass_compare (pass, term->b, 0, N_ ("Cannot tell whether the exponent is zero"),
                           &exponent_sign))
    return FALSE;
  return exponent_sign >= 0 || glass_pass_check_divisor (pass, term->a);
}

static gboolean
power_exact (GlassPass *pass, GlassTerm *term)
{
  const fmpq *exponent = glass_term_get_rational (term->b);
  const fmpq *base = glass_term_get_rational (term->a);
  GlassTerm *logarithm = glass_term_get_simplest (term->b);
  gboolean is_odd = FALSE;

  if (term->a->is_exact && exponent != NULL)
    return glass_exact_power (&term->exact, &term->a->exact, exponent, &pass->budget);

  if (glass_term_is_si (term->a, 0)) {
    glass_exact_set_si (&term->exact, 0, 1);
    return TRUE;
  }
  if (glass_term_is_si (term->b, 0) || glass_term_is_si (term->a, 1) ||
      (glass_term_is_si (term->a, -1) && get_parity (term->b, &is_odd))) {
    glass_exact_set_si (&term->exact, is_odd ? -1 : 1, 1);
    return TRUE;
  }

  if (base != NULL && !logarithm->is_exact && logarithm->rule == &glass_rule_log) {
    const fmpq *its_base = glass_term_get_rational (logarithm->b);

    if (its_base != NULL && fmpq_equal (base, its_base))
      term->same_as = glass_term_get_simplest (logarithm->a);
  }
  return FALSE;
}

static gboolean
is_negative (const GlassTerm *term)
{
  gboolean is_odd = FALSE;

  return term->a_sign < 0 && get_parity (term->b, &is_odd) && is_odd;
}

static gboolean
power_ball (GlassPass *pass, GlassTerm *term)
{
  const fmpq *exponent = glass_term_get_rational (term->b);
  arb_srcptr base = glass_pass_get_ball (pass, term->a);

  if (has_counting_exponent (term)) {
    arb_pow_fmpz (term->ball, base, fmpq_numref (exponent), pass->precision);
    return TRUE;
  }

  arb_abs (term->ball, base);
  if (exponent != NULL && glass_fmpq_bits (exponent) < 32) {
    arb_pow_fmpq (term->ball, term->ball, exponent, pass->precision);
  } else {
    arb_log (term->ball, term->ball, pass->precision);
    arb_mul (term->ball, term->ball, glass_pass_get_ball (pass, term->b), pass->precision);
    if (!glass_pass_check_exponent (pass, term->ball))
      return FALSE;
    arb_exp (term->ball, term->ball, pass->precision);
  }

  if (is_negative (term))
    arb_neg (term->ball, term->ball);
  return TRUE;
}

/* Calcium would take the complex root of a negative number. */
static void
power_symbol (ca_t result, const ca_t a, const ca_t b, const GlassTerm *term, ca_ctx_t context)
{
  if (has_counting_exponent (term)) {
    ca_pow (result, a, b, context);
    return;
  }

  ca_mul_si (result, a, term->a_sign, context);
  if (CA_IS_QQ (b, context)) {
    ca_pow (result, result, b, context);
  } else {
    /* Calcium simplifies more in this form, such as 2^(ln 3 / ln 2). */
    ca_log (result, result, context);
    ca_mul (result, result, b, context);
    ca_exp (result, result, context);
  }

  if (is_negative (term))
    ca_neg (result, result, context);
}

static gboolean
power_series (GlassSeries *self, slong length, slong precision)
{
  const fmpq *exponent = self->b->rational;
  const acb_poly_struct *base = self->a->value;
  GLASS_LOCAL (fmpz, whole);

  if (glass_series_get_integer (self->b, whole) && fmpz_bits (whole) < 32) {
    slong times = fmpz_get_si (whole);

    if (times < 0 && (acb_poly_is_zero (base) || acb_contains_zero (base->coeffs)))
      return FALSE;
    acb_poly_pow_ui_trunc_binexp (self->value, base, ABS (times), length, precision);
    if (times < 0)
      acb_poly_inv_series (self->value, self->value, length, precision);
    return TRUE;
  }
  if (glass_series_is_zero (self->a) && glass_poly_get_side (self->b->value) > 0)
    return glass_series_set (self, self->a);

  /* A negative number has a real power only for a fraction with an odd denominator. */
  int side = glass_poly_get_side (base);
  if (side == 0 || (side < 0 && (exponent == NULL || fmpz_is_even (fmpq_denref (exponent)))))
    return FALSE;

  (side < 0 ? acb_poly_neg : acb_poly_set) (self->value, base);
  acb_poly_pow_series (self->value, self->value, self->b->value, length, precision);
  if (side < 0 && fmpz_is_odd (fmpq_numref (exponent)))
    acb_poly_neg (self->value, self->value);
  return TRUE;
}

const GlassRule glass_rule_power = {
  power_check,
  power_exact,
  power_ball,
  power_symbol,
  .outside =
    N_ ("This power of a negative number is not a real number; add “+ 0i” for a complex one"),
  .series = power_series,
};

const GlassRule glass_rule_root = {
  power_check,
  power_exact,
  power_ball,
  power_symbol,
  .outside =
    N_ ("This root of a negative number is not a real number; add “+ 0i” for a complex one"),
  .series = power_series,
};
