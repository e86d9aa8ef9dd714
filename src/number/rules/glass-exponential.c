#include "config.h"

#include "glass-rules.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static gboolean
exp_exact (GlassPass *pass, GlassTerm *term)
{
  glass_exact_set_si (&term->exact, 1, 1);
  return glass_term_is_si (term->a, 0);
}

static gboolean
exp_ball (GlassPass *pass, GlassTerm *term)
{
  arb_srcptr exponent = glass_pass_get_ball (pass, term->a);

  if (!glass_pass_check_exponent (pass, exponent))
    return FALSE;

  arb_exp (term->ball, exponent, pass->precision);
  return TRUE;
}

static void
exp_symbol (ca_t result, const ca_t a, const ca_t b, const GlassTerm *term, ca_ctx_t context)
{
  ca_exp (result, a, context);
}

static gboolean
check_base (GlassPass *pass, GlassTerm *base)
{
  const char *unsure = N_ ("Cannot tell whether the base of the logarithm is 0 or 1");
  int above_zero;
  int above_one;

  if (!glass_pass_compare (pass, base, 0, unsure, &above_zero) ||
      !glass_pass_compare (pass, base, 1, unsure, &above_one))
    return FALSE;
  return (above_zero > 0 && above_one != 0) ||
         glass_pass_fail (pass, GLASS_ERROR_DOMAIN,
                          _ ("The base of a logarithm has to be above 0, and not 1"));
}

static gboolean
log_check (GlassPass *pass, GlassTerm *term)
{
  return glass_pass_check_edge (pass, term, 1, 0, FALSE) &&
         (term->b == NULL || check_base (pass, term->b));
}

/* Guesses a whole logarithm in floating point, then tries it exactly. */
static gboolean
find_whole_logarithm (GlassPass *pass, GlassTerm *term, const fmpq_t number, const fmpq_t base)
{
  double estimate = glass_fmpq_log2 (number) / glass_fmpq_log2 (base);
  double guess = round (estimate);

  if (!(fabs (estimate - guess) < 1e-6 &&
        fabs (guess) * (glass_fmpq_bits (base) - 1) <= glass_fmpq_bits (number)) ||
      !glass_budget_spend (&pass->budget, glass_fmpq_bits (number), 0))
    return FALSE;

  GLASS_LOCAL (fmpq, power);
  fmpq_pow_si (power, base, (slong) guess);
  glass_exact_set_si (&term->exact, (slong) guess, 1);
  return fmpq_equal (power, number);
}

static gboolean
log_exact (GlassPass *pass, GlassTerm *term)
{
  const fmpq *number = glass_term_get_rational (term->a);
  const fmpq *base = term->b != NULL ? glass_term_get_rational (term->b) : NULL;
  GlassTerm *power = glass_term_get_simplest (term->a);

  if (glass_term_is_si (term->a, 1)) {
    glass_exact_set_si (&term->exact, 0, 1);
    return TRUE;
  }
  if (base == NULL)
    return FALSE;
  if (number != NULL)
    return find_whole_logarithm (pass, term, number, base);

  if (!power->is_exact && power->rule == &glass_rule_power) {
    const fmpq *its_base = glass_term_get_rational (power->a);

    if (its_base != NULL && fmpq_equal (base, its_base))
      term->same_as = glass_term_get_simplest (power->b);
  }
  return FALSE;
}

static void
take_logarithm (GlassPass *pass, arb_t logarithm, GlassTerm *term)
{
  /* Arb caches ln 10. */
  if (glass_term_is_si (term, 10))
    arb_const_log10 (logarithm, pass->precision);
  else
    arb_log (logarithm, glass_pass_get_ball (pass, term), pass->precision);
}

static gboolean
log_ball (GlassPass *pass, GlassTerm *term)
{
  GLASS_LOCAL (arb, divisor);

  take_logarithm (pass, term->ball, term->a);
  if (term->b != NULL) {
    take_logarithm (pass, divisor, term->b);
    arb_div (term->ball, term->ball, divisor, pass->precision);
  }
  return TRUE;
}

static void
log_symbol (ca_t result, const ca_t a, const ca_t b, const GlassTerm *term, ca_ctx_t context)
{
  ca_t divisor;

  ca_log (result, a, context);
  if (b != NULL) {
    ca_init (divisor, context);
    ca_log (divisor, b, context);
    ca_div (result, result, divisor, context);
    ca_clear (divisor, context);
  }
}

static gboolean
exp_series (GlassSeries *self, slong length, slong precision)
{
  acb_poly_exp_series (self->value, self->a->value, length, precision);
  return TRUE;
}

static gboolean
log_series (GlassSeries *self, slong length, slong precision)
{
  GLASS_LOCAL (acb_poly, divisor);

  if (!glass_poly_avoids_cut (self->a->value) ||
      (self->b != NULL && !glass_poly_avoids_cut (self->b->value)))
    return FALSE;

  acb_poly_log_series (self->value, self->a->value, length, precision);
  if (self->b == NULL)
    return TRUE;

  acb_poly_log_series (divisor, self->b->value, length, precision);
  if (acb_poly_is_zero (divisor) || acb_contains_zero (divisor->coeffs))
    return FALSE;
  acb_poly_div_series (self->value, self->value, divisor, length, precision);
  return TRUE;
}

#define NO_LOGARITHM N_ ("Only a number above zero has a logarithm")

const GlassRule glass_rule_exp = {
  NULL, exp_exact, exp_ball, exp_symbol, &glass_rule_ln, .series = exp_series,
};
const GlassRule glass_rule_ln = {
  log_check, log_exact, log_ball, log_symbol, &glass_rule_exp, NO_LOGARITHM, .series = log_series,
};
const GlassRule glass_rule_log = {
  log_check, log_exact, log_ball, log_symbol, NULL, NO_LOGARITHM, .series = log_series,
};
