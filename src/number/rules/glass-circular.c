#include "config.h"

#include "glass-residue.h"
#include "glass-rules.h"
#include "glass-special-angles.h"

#include <glib/gi18n-lib.h>

#define MAX_ANGLE_BITS (1 << 22)

static gboolean
in_degrees (const GlassTerm *term)
{
  return term->angle == GLASS_ANGLE_DEGREES;
}

static GlassFactor
get_factor (const GlassTerm *term)
{
  gboolean is_tangent = term->rule == &glass_rule_tan || term->rule == &glass_rule_atan;

  return is_tangent ? GLASS_FACTOR_TANGENT : GLASS_FACTOR_SINE;
}

/* Turns the angle of a sine into that of the same cosine, and back. */
static void
complement (fmpq_t half_turns)
{
  GLASS_LOCAL (fmpq, right_angle);

  fmpq_set_si (right_angle, 1, 2);
  fmpq_sub (half_turns, right_angle, half_turns);
}

static gboolean
get_rational_half_turns (const GlassTerm *term, fmpq_t half_turns)
{
  const GlassExact *angle = &term->a->exact;
  const fmpq *rational = glass_term_get_rational (term->a);
  GLASS_LOCAL (fmpz, degrees);

  if (!in_degrees (term)) {
    if (!term->a->is_exact ||
        !(fmpq_is_zero (angle->scale) || (angle->factor == GLASS_FACTOR_PI && angle->degree == 1)))
      return FALSE;
    fmpq_set (half_turns, angle->scale);
    return TRUE;
  }

  fmpz_set_ui (degrees, 360);
  if (rational == NULL && !glass_term_get_residue (term->a, degrees, fmpq_numref (half_turns)))
    return FALSE;
  fmpz_set_ui (degrees, 180);
  fmpq_div_fmpz (half_turns, rational != NULL ? rational : half_turns, degrees);
  return TRUE;
}

/* The angle in half turns, with whole turns taken off. Arb gives up on a large angle, and finding
 * enough precision for one by doubling is slow, so an exact one is divided at the precision it
 * needs. */
static gboolean
get_half_turns (GlassPass *pass, const GlassTerm *term, arb_t half_turns)
{
  slong precision = pass->precision;
  GLASS_LOCAL (arb, unit);
  GLASS_LOCAL (arf, turns);

  arb_set (half_turns, glass_pass_get_ball (pass, term->a));
  slong bits = glass_arb_bits (half_turns);
  if (bits > MAX_ANGLE_BITS) {
    /* In degrees, a later pass may yet find the angle exactly. */
    if (in_degrees (term) || arb_contains_zero (half_turns))
      return FALSE;
    return glass_pass_fail (pass, GLASS_ERROR_LIMIT, _ ("The angle is too large"));
  }

  if (term->a->is_exact && bits > 16) {
    precision += bits;
    glass_exact_get_ball (&term->a->exact, half_turns, precision);
  } else {
    glass_pass_want_bits (pass, bits);
  }
  if (mag_cmp_2exp_si (arb_radref (half_turns), 0) > 0)
    return FALSE;

  if (in_degrees (term))
    arb_set_ui (unit, 180);
  else
    arb_const_pi (unit, precision);
  arb_div (half_turns, half_turns, unit, precision);

  if (bits > 16) {
    arf_mul_2exp_si (turns, arb_midref (half_turns), -1);
    arf_floor (turns, turns);
    arf_mul_2exp_si (turns, turns, 1);
    arb_sub_arf (half_turns, half_turns, turns, pass->precision);
  }
  return TRUE;
}

static gboolean
tan_check (GlassPass *pass, GlassTerm *term)
{
  GLASS_LOCAL (fmpq, half_turns);

  return !get_rational_half_turns (term, half_turns) ||
         !fmpz_equal_ui (fmpq_denref (half_turns), 2) || glass_pass_fail_outside (pass, term);
}

static gboolean
forward_exact (GlassPass *pass, GlassTerm *term)
{
  GLASS_LOCAL (fmpq, half_turns);

  if (!get_rational_half_turns (term, half_turns))
    return FALSE;
  if (term->rule == &glass_rule_cos)
    complement (half_turns);
  glass_angle_get_value (&term->exact, get_factor (term), half_turns);
  return TRUE;
}

/* Asks whether the angle is the odd multiple of a right angle that is nearest to it. */
static gboolean
ask_about_pole (GlassPass *pass, GlassTerm *term)
{
  GLASS_LOCAL (arb, half_turns);
  GLASS_LOCAL (fmpq, pole);
  GLASS_LOCAL (fmpz, high);

  arb_set_ui (half_turns, 180);
  if (!in_degrees (term))
    arb_const_pi (half_turns, pass->precision);
  arb_div (half_turns, term->a->ball, half_turns, pass->precision);
  if (!glass_arb_floors (fmpq_numref (pole), high, half_turns, pass->precision))
    return FALSE;

  fmpq_neg (pole, pole);
  complement (pole);
  if (in_degrees (term))
    fmpq_mul_ui (pole, pole, 180);
  glass_pass_ask (pass, term->a, pole, N_ ("Cannot tell whether the angle is a right angle"));
  if (!in_degrees (term))
    glass_exact_set_factor_pi (&pass->question.value);
  return FALSE;
}

/* Whether an angle lies in the range of the inverse function. */
static gboolean
is_principal (const GlassTerm *term, const arb_t angle)
{
  double half_turn = in_degrees (term) ? 180 : G_PI;
  double centre = term->rule == &glass_rule_cos ? half_turn / 2 : 0;
  double middle = arf_get_d (arb_midref (angle), ARF_RND_NEAR);
  double margin = 1e-9 + mag_get_d (arb_radref (angle));

  return ABS (middle - centre) + margin < half_turn / 2;
}

static gboolean
forward_ball (GlassPass *pass, GlassTerm *term)
{
  arb_srcptr angle = glass_pass_get_ball (pass, term->a);
  gboolean is_small = !in_degrees (term) && glass_arb_bits (angle) <= 64;
  GLASS_LOCAL (arb, half_turns);

  if (!is_small && !get_half_turns (pass, term, half_turns))
    return FALSE;

  term->is_invertible = is_principal (term, angle);
  if (!is_small)
    angle = half_turns;

  if (term->rule == &glass_rule_sin)
    (is_small ? arb_sin : arb_sin_pi) (term->ball, angle, pass->precision);
  else if (term->rule == &glass_rule_cos)
    (is_small ? arb_cos : arb_cos_pi) (term->ball, angle, pass->precision);
  else
    (is_small ? arb_tan : arb_tan_pi) (term->ball, angle, pass->precision);

  return arb_is_finite (term->ball) || ask_about_pole (pass, term);
}

/* Multiplies @angle by π / 180 to the power of @sign. */
static void
convert_symbol (ca_t angle, int sign, ca_ctx_t context)
{
  ca_t degree;

  ca_init (degree, context);
  ca_pi (degree, context);
  ca_div_ui (degree, degree, 180, context);
  (sign > 0 ? ca_mul : ca_div) (angle, angle, degree, context);
  ca_clear (degree, context);
}

static void
forward_symbol (ca_t result, const ca_t a, const ca_t b, const GlassTerm *term, ca_ctx_t context)
{
  ca_set (result, a, context);
  if (in_degrees (term))
    convert_symbol (result, 1, context);

  if (term->rule == &glass_rule_sin)
    ca_sin (result, result, context);
  else if (term->rule == &glass_rule_cos)
    ca_cos (result, result, context);
  else
    ca_tan (result, result, context);
}

static gboolean
inverse_check (GlassPass *pass, GlassTerm *term)
{
  /* A value that is stored as an exact sine is always between −1 and 1. */
  if (term->a->is_exact && term->a->exact.factor == GLASS_FACTOR_SINE &&
      fmpq_is_pm1 (term->a->exact.scale))
    return TRUE;

  return glass_pass_check_edge (pass, term, 1, -1, TRUE) &&
         glass_pass_check_edge (pass, term, -1, 1, TRUE);
}

static gboolean
inverse_exact (GlassPass *pass, GlassTerm *term)
{
  GLASS_LOCAL (fmpq, half_turns);

  if (!term->a->is_exact || !glass_angle_find (half_turns, get_factor (term), &term->a->exact))
    return FALSE;
  if (term->rule == &glass_rule_acos)
    complement (half_turns);

  glass_exact_set_fmpq (&term->exact, half_turns);
  if (in_degrees (term))
    fmpq_mul_ui (term->exact.scale, term->exact.scale, 180);
  else
    glass_exact_set_factor_pi (&term->exact);
  return TRUE;
}

static gboolean
inverse_ball (GlassPass *pass, GlassTerm *term)
{
  arb_srcptr a = glass_pass_get_ball (pass, term->a);
  GLASS_LOCAL (arb, pi);

  if (term->rule == &glass_rule_asin)
    arb_asin (term->ball, a, pass->precision);
  else if (term->rule == &glass_rule_acos)
    arb_acos (term->ball, a, pass->precision);
  else
    arb_atan (term->ball, a, pass->precision);

  if (in_degrees (term)) {
    arb_const_pi (pi, pass->precision);
    arb_mul_ui (term->ball, term->ball, 180, pass->precision);
    arb_div (term->ball, term->ball, pi, pass->precision);
  }
  return TRUE;
}

static void
inverse_symbol (ca_t result, const ca_t a, const ca_t b, const GlassTerm *term, ca_ctx_t context)
{
  if (term->rule == &glass_rule_asin)
    ca_asin (result, a, context);
  else if (term->rule == &glass_rule_acos)
    ca_acos (result, a, context);
  else
    ca_atan (result, a, context);

  if (in_degrees (term))
    convert_symbol (result, -1, context);
}

static gboolean
forward_series (GlassSeries *self, slong length, slong precision)
{
  GLASS_LOCAL (acb_poly, sine);
  GLASS_LOCAL (acb_poly, cosine);
  GLASS_LOCAL (acb, half_turn);

  /* In half turns, the cosine of 90° comes out as exactly zero. */
  if (self->angle == GLASS_ANGLE_DEGREES) {
    acb_set_ui (half_turn, 180);
    acb_poly_scalar_div (self->value, self->a->value, half_turn, precision);
    glass_acb_poly_sin_cos (sine, cosine, self->value, TRUE, length, precision);
  } else {
    glass_acb_poly_sin_cos (sine, cosine, self->a->value, FALSE, length, precision);
  }

  if (self->rule == &glass_rule_tan)
    acb_poly_div_series (self->value, sine, cosine, length, precision);
  else
    acb_poly_swap (self->value, self->rule == &glass_rule_sin ? sine : cosine);
  return TRUE;
}

static gboolean
inverse_series (GlassSeries *self, slong length, slong precision)
{
  GlassInverseFunction inverse = { acb_atan, 1, 1, 1, FALSE };
  GLASS_LOCAL (acb, degree);

  if (self->rule == &glass_rule_asin)
    inverse = (GlassInverseFunction){ acb_asin, 1, 1, -1, TRUE };
  else if (self->rule == &glass_rule_acos)
    inverse = (GlassInverseFunction){ acb_acos, -1, 1, -1, TRUE };
  if (!glass_series_apply_inverse (self, inverse, self->a->value, length, precision))
    return FALSE;

  if (self->angle == GLASS_ANGLE_DEGREES) {
    acb_const_pi (degree, precision);
    acb_div_ui (degree, degree, 180, precision);
    acb_poly_scalar_div (self->value, self->value, degree, precision);
  }
  return TRUE;
}

const GlassRule glass_rule_sin = {
  NULL, forward_exact, forward_ball, forward_symbol, &glass_rule_asin, .series = forward_series,
};
const GlassRule glass_rule_cos = {
  NULL, forward_exact, forward_ball, forward_symbol, &glass_rule_acos, .series = forward_series,
};
const GlassRule glass_rule_tan = {
  tan_check,
  forward_exact,
  forward_ball,
  forward_symbol,
  &glass_rule_atan,
  N_ ("A right angle has no tangent"),
  .series = forward_series,
};
const GlassRule glass_rule_asin = {
  inverse_check,
  inverse_exact,
  inverse_ball,
  inverse_symbol,
  &glass_rule_sin,
  N_ ("The inverse sine needs a number from −1 to 1"),
  .series = inverse_series,
};
const GlassRule glass_rule_acos = {
  inverse_check,
  inverse_exact,
  inverse_ball,
  inverse_symbol,
  &glass_rule_cos,
  N_ ("The inverse cosine needs a number from −1 to 1"),
  .series = inverse_series,
};
const GlassRule glass_rule_atan = {
  NULL, inverse_exact, inverse_ball, inverse_symbol, &glass_rule_tan, .series = inverse_series,
};
