#include "config.h"

#include "glass-rules.h"

#include <glib/gi18n-lib.h>

static gboolean
zero_at_zero (GlassPass *pass, GlassTerm *term)
{
  glass_exact_set_si (&term->exact, 0, 1);
  return glass_term_is_si (term->a, 0);
}

static gboolean
cosh_exact (GlassPass *pass, GlassTerm *term)
{
  return glass_rule_exp.exact (pass, term);
}

static gboolean
acosh_exact (GlassPass *pass, GlassTerm *term)
{
  glass_exact_set_si (&term->exact, 0, 1);
  return glass_term_is_si (term->a, 1);
}

static gboolean
acosh_check (GlassPass *pass, GlassTerm *term)
{
  return glass_pass_check_edge (pass, term, 1, 1, TRUE);
}

static gboolean
atanh_check (GlassPass *pass, GlassTerm *term)
{
  return glass_pass_check_edge (pass, term, 1, -1, FALSE) &&
         glass_pass_check_edge (pass, term, -1, 1, FALSE);
}

static gboolean
growing_ball (GlassPass *pass, GlassTerm *term)
{
  arb_srcptr a = glass_pass_get_ball (pass, term->a);
  gboolean is_cosh = term->rule == &glass_rule_cosh;

  arb_abs (term->ball, a);
  if (!glass_pass_check_exponent (pass, term->ball))
    return FALSE;

  (is_cosh ? arb_cosh : arb_sinh) (term->ball, a, pass->precision);
  term->is_invertible = !is_cosh || arb_is_nonnegative (a);
  return TRUE;
}

static gboolean
tanh_ball (GlassPass *pass, GlassTerm *term)
{
  arb_tanh (term->ball, glass_pass_get_ball (pass, term->a), pass->precision);
  return TRUE;
}

static gboolean
inverse_ball (GlassPass *pass, GlassTerm *term)
{
  arb_srcptr a = glass_pass_get_ball (pass, term->a);

  if (term->rule == &glass_rule_asinh)
    arb_asinh (term->ball, a, pass->precision);
  else if (term->rule == &glass_rule_acosh)
    arb_acosh (term->ball, a, pass->precision);
  else
    arb_atanh (term->ball, a, pass->precision);
  return TRUE;
}

/* Calcium has no hyperbolic functions, so they are written with exp and log. */
static void
forward_symbol (ca_t result, const ca_t a, const ca_t b, const GlassTerm *term, ca_ctx_t context)
{
  ca_t inverse;
  ca_t sum;

  ca_init (inverse, context);
  ca_init (sum, context);
  ca_exp (result, a, context);
  ca_inv (inverse, result, context);
  ca_add (sum, result, inverse, context);
  ca_sub (result, result, inverse, context);

  if (term->rule == &glass_rule_tanh)
    ca_div (result, result, sum, context);
  else
    ca_div_ui (result, term->rule == &glass_rule_cosh ? sum : result, 2, context);
  ca_clear (inverse, context);
  ca_clear (sum, context);
}

/* ln (a + √(a² ± 1)) */
static void
inverse_symbol (ca_t result, const ca_t a, const ca_t b, const GlassTerm *term, ca_ctx_t context)
{
  ca_sqr (result, a, context);
  ca_add_si (result, result, term->rule == &glass_rule_asinh ? 1 : -1, context);
  ca_sqrt (result, result, context);
  ca_add (result, result, a, context);
  ca_log (result, result, context);
}

/* ln (2 / (1 − a) − 1) / 2 */
static void
atanh_symbol (ca_t result, const ca_t a, const ca_t b, const GlassTerm *term, ca_ctx_t context)
{
  ca_ui_sub (result, 1, a, context);
  ca_ui_div (result, 2, result, context);
  ca_sub_ui (result, result, 1, context);
  ca_log (result, result, context);
  ca_div_ui (result, result, 2, context);
}

static gboolean
forward_series (GlassSeries *self, slong length, slong precision)
{
  GLASS_LOCAL (acb_poly, odd);
  GLASS_LOCAL (acb_poly, even);

  acb_poly_sinh_cosh_series (odd, even, self->a->value, length, precision);
  if (self->rule == &glass_rule_tanh)
    acb_poly_div_series (self->value, odd, even, length, precision);
  else
    acb_poly_swap (self->value, self->rule == &glass_rule_sinh ? odd : even);
  return TRUE;
}

static gboolean
inverse_series (GlassSeries *self, slong length, slong precision)
{
  GlassInverseFunction inverse = { acb_atanh, 1, 1, -1, FALSE };

  if (self->rule == &glass_rule_asinh)
    inverse = (GlassInverseFunction){ acb_asinh, 1, 1, 1, TRUE };
  else if (self->rule == &glass_rule_acosh)
    inverse = (GlassInverseFunction){ acb_acosh, 1, -1, 1, TRUE };

  return (self->rule != &glass_rule_acosh || glass_poly_get_side (self->a->value) > 0) &&
         glass_series_apply_inverse (self, inverse, self->a->value, length, precision);
}

const GlassRule glass_rule_sinh = {
  NULL, zero_at_zero, growing_ball, forward_symbol, &glass_rule_asinh, .series = forward_series,
};
const GlassRule glass_rule_cosh = {
  NULL, cosh_exact, growing_ball, forward_symbol, &glass_rule_acosh, .series = forward_series,
};
const GlassRule glass_rule_tanh = {
  NULL, zero_at_zero, tanh_ball, forward_symbol, &glass_rule_atanh, .series = forward_series,
};
const GlassRule glass_rule_asinh = {
  NULL, zero_at_zero, inverse_ball, inverse_symbol, &glass_rule_sinh, .series = inverse_series,
};
const GlassRule glass_rule_acosh = {
  acosh_check,
  acosh_exact,
  inverse_ball,
  inverse_symbol,
  &glass_rule_cosh,
  N_ ("The inverse hyperbolic cosine needs a number of at least 1"),
  .series = inverse_series,
};
const GlassRule glass_rule_atanh = {
  atanh_check,
  zero_at_zero,
  inverse_ball,
  atanh_symbol,
  &glass_rule_tanh,
  N_ ("The inverse hyperbolic tangent needs a number above −1 and below 1"),
  .series = inverse_series,
};
