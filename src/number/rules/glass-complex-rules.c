/* The rules that complex numbers need beyond those of real ones. Their a and b are the real and the
 * imaginary part of one number, unless it says otherwise. */

#include "config.h"

#include "glass-rules.h"
#include "glass-special-angles.h"

#include <glib/gi18n-lib.h>

#define UNSURE_IF_REAL N_ ("Cannot tell whether a number is real")

static gboolean
real_check (GlassPass *pass, GlassTerm *term)
{
  int sign;

  return glass_pass_compare (pass, term->b, 0, UNSURE_IF_REAL, &sign) &&
         (sign == 0 || glass_pass_fail_outside (pass, term));
}

static gboolean
sign_check (GlassPass *pass, GlassTerm *term)
{
  return glass_pass_compare (pass, term->a, 0, term->rule->data, &term->a_sign);
}

static gboolean
sign_exact (GlassPass *pass, GlassTerm *term)
{
  glass_exact_set_si (&term->exact,
                      term->a_sign != 0 ? term->a_sign : fmpq_sgn (term->b->exact.scale), 1);
  return TRUE;
}

/* The angle jumps at the negative real axis, so a ball must not lie across that. */
static gboolean
arg_check (GlassPass *pass, GlassTerm *term)
{
  int b_sign = 1;

  term->a_sign = 1;
  if (arb_is_positive (glass_pass_get_ball (pass, term->a)))
    return TRUE;
  if (!glass_pass_compare (pass, term->b, 0, UNSURE_IF_REAL, &b_sign))
    return FALSE;
  return (b_sign != 0 && !term->a->is_exact) ||
         glass_pass_compare (pass, term->a, 0,
                             N_ ("Cannot tell whether the function has a value here"),
                             &term->a_sign);
}

static gboolean
arg_exact (GlassPass *pass, GlassTerm *term)
{
  g_auto (GlassExact) slope;
  GLASS_LOCAL (fmpq, half_turns);

  glass_exact_init (&slope);
  if (glass_term_is_si (term->b, 0)) {
    fmpq_set_si (half_turns, term->a_sign < 0, 1);
  } else if (term->a_sign == 0) {
    fmpq_set_si (half_turns, arf_sgn (arb_midref (glass_pass_get_ball (pass, term->b))), 2);
  } else if (term->a->is_exact && term->b->is_exact &&
             glass_exact_divide (&slope, &term->b->exact, &term->a->exact, &pass->budget) &&
             glass_angle_find (half_turns, GLASS_FACTOR_TANGENT, &slope)) {
    fmpq_add_si (half_turns, half_turns, term->a_sign < 0 ? fmpq_sgn (term->b->exact.scale) : 0);
  } else {
    return FALSE;
  }

  glass_exact_set_fmpq (&term->exact, half_turns);
  glass_exact_set_factor_pi (&term->exact);
  return TRUE;
}

static gboolean
arg_ball (GlassPass *pass, GlassTerm *term)
{
  arb_atan2 (term->ball, glass_pass_get_ball (pass, term->b), glass_pass_get_ball (pass, term->a),
             pass->precision);
  return TRUE;
}

static void
arg_symbol (ca_t result, const ca_t a, const ca_t b, const GlassTerm *term, ca_ctx_t context)
{
  ca_i (result, context);
  ca_mul (result, result, b, context);
  ca_add (result, result, a, context);
  ca_arg (result, result, context);
}

static gboolean
gamma_exact (GlassPass *pass, GlassTerm *term)
{
  glass_exact_set_si (&term->exact, 0, 1);
  return term->rule == &glass_rule_gamma_im && glass_term_is_si (term->b, 0);
}

static gboolean
gamma_ball (GlassPass *pass, GlassTerm *term)
{
  GLASS_LOCAL (acb, z);

  acb_set_arb_arb (z, glass_pass_get_ball (pass, term->a), glass_pass_get_ball (pass, term->b));
  if (!glass_pass_check_exponent (pass, acb_realref (z)) ||
      !glass_pass_check_exponent (pass, acb_imagref (z)))
    return FALSE;

  acb_gamma (z, z, pass->precision);
  arb_swap (term->ball, term->rule == &glass_rule_gamma_re ? acb_realref (z) : acb_imagref (z));
  return TRUE;
}

static gboolean
real_series (GlassSeries *self, slong length, slong precision)
{
  return glass_series_is_zero (self->b) && glass_series_set (self, self->a);
}

static gboolean
sign_series (GlassSeries *self, slong length, slong precision)
{
  const GlassSeries *deciding = glass_series_is_zero (self->a) ? self->b : self->a;
  int side = glass_poly_get_side (deciding->value);

  acb_poly_set_si (self->value, side);
  self->is_constant = TRUE;
  return side != 0;
}

/* atan (b / a), or where a is not positive, ± π/2 − atan (a / b). */
static gboolean
arg_series (GlassSeries *self, slong length, slong precision)
{
  int a_side = glass_poly_get_side (self->a->value), b_side = glass_poly_get_side (self->b->value);
  GLASS_LOCAL (acb, angle);
  GLASS_LOCAL (acb_poly, offset);
  GLASS_LOCAL (acb_poly, slope);

  acb_const_pi (angle, precision);
  if (glass_series_is_zero (self->b)) {
    acb_mul_si (angle, angle, a_side < 0, precision);
    acb_poly_set_acb (self->value, angle);
    self->is_constant = TRUE;
    return a_side != 0;
  }
  if (a_side <= 0 && b_side == 0)
    return FALSE;

  acb_poly_div_series (slope, (a_side > 0 ? self->b : self->a)->value,
                       (a_side > 0 ? self->a : self->b)->value, length, precision);
  if (!glass_series_apply_inverse (self, (GlassInverseFunction){ acb_atan, 1, 1, 1 }, slope, length,
                                   precision))
    return FALSE;

  if (a_side <= 0) {
    acb_div_si (angle, angle, 2L * b_side, precision);
    acb_poly_set_acb (offset, angle);
    acb_poly_sub (self->value, offset, self->value, precision);
  }
  return TRUE;
}

static gboolean
gamma_series (GlassSeries *self, slong length, slong precision)
{
  return glass_series_apply_part (self, acb_poly_gamma_series, self->rule == &glass_rule_gamma_im,
                                  length, precision);
}

const GlassRule glass_rule_sign = {
  sign_check,
  sign_exact,
  .series = sign_series,
  .data = UNSURE_IF_REAL,
};
const GlassRule glass_rule_signum = {
  sign_check,
  sign_exact,
  .series = sign_series,
  .data = N_ ("Cannot tell whether a number is above zero"),
};
const GlassRule glass_rule_arg = {
  arg_check, arg_exact, arg_ball, arg_symbol, .series = arg_series,
};
const GlassRule glass_rule_gamma_re = {
  NULL,
  gamma_exact,
  gamma_ball,
  .series = gamma_series,
};
const GlassRule glass_rule_gamma_im = {
  NULL,
  gamma_exact,
  gamma_ball,
  .series = gamma_series,
};

const GlassRule glass_rule_real = {
  real_check,
  glass_first_exact,
  glass_first_ball,
  .outside = N_ ("This needs a real number, not a complex one"),
  .series = real_series,
};
