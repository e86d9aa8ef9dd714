#include "config.h"

#include "glass-residue.h"
#include "glass-rules.h"

#include <glib/gi18n-lib.h>

/* Only the leading digits of a number longer than this are shown, and rounding it to a whole number
 * does not change those. */
#define MAX_WHOLE_BITS 3400

#define MAX_QUOTIENT_BITS (1 << 20)

/* Rounding half away from zero is the floor of |a| + 1/2, with the sign of a. */
static gboolean
is_round (const GlassTerm *term)
{
  return term->rule == &glass_rule_round;
}

static gboolean
get_floors (GlassPass *pass, GlassTerm *term, fmpz_t low, fmpz_t high)
{
  arb_srcptr a = glass_pass_get_ball (pass, term->a);
  GLASS_LOCAL (arb, size);

  term->a_sign = arf_sgn (arb_midref (a));
  if (!is_round (term))
    return glass_arb_floors (low, high, a, pass->precision);

  arb_abs (size, a);
  arb_mul_2exp_si (size, size, 1);
  arb_add_ui (size, size, 1, pass->precision);
  arb_mul_2exp_si (size, size, -1);
  return glass_arb_floors (low, high, size, pass->precision);
}

static gboolean
floor_exact (GlassPass *pass, GlassTerm *term)
{
  const fmpq *rational = glass_term_get_rational (term->a);
  GLASS_LOCAL (fmpz, whole);
  GLASS_LOCAL (fmpz, other);

  if (rational == NULL) {
    if (!get_floors (pass, term, whole, other) || !fmpz_equal (whole, other))
      return FALSE;
  } else if (is_round (term)) {
    term->a_sign = fmpq_sgn (rational);
    fmpz_abs (whole, fmpq_numref (rational));
    fmpz_fdiv_qr (whole, other, whole, fmpq_denref (rational));
    fmpz_mul_2exp (other, other, 1);
    fmpz_add_ui (whole, whole, fmpz_cmp (other, fmpq_denref (rational)) >= 0);
  } else {
    fmpz_fdiv_q (whole, fmpq_numref (rational), fmpq_denref (rational));
  }

  if (is_round (term) && term->a_sign < 0)
    fmpz_neg (whole, whole);
  glass_exact_set_fmpz (&term->exact, whole);
  return TRUE;
}

static gboolean
floor_ball (GlassPass *pass, GlassTerm *term)
{
  arb_srcptr a = glass_pass_get_ball (pass, term->a);
  slong bits = glass_arb_bits (a);
  GLASS_LOCAL (fmpz, low);
  GLASS_LOCAL (fmpq, edge);

  if (bits > MAX_WHOLE_BITS) {
    if (bits <= MAX_QUOTIENT_BITS)
      glass_pass_want_bits (pass, bits);
    arb_set (term->ball, a);
    arb_add_error_2exp_si (term->ball, 0);
    return TRUE;
  }

  if (mag_cmp_2exp_si (arb_radref (a), -2) > 0 || !get_floors (pass, term, low, fmpq_numref (edge)))
    return FALSE;
  if (!is_round (term))
    return glass_pass_ask (pass, term->a, edge,
                           N_ ("Cannot tell on which side of a whole number the value lies"));

  fmpz_add (low, low, fmpq_numref (edge));
  fmpz_mul_si (fmpq_numref (edge), low, term->a_sign);
  fmpq_div_2exp (edge, edge, 1);
  return glass_pass_ask (pass, term->a, edge,
                         N_ ("Cannot tell on which side of a half the value lies"));
}

static void
floor_symbol (ca_t result, const ca_t a, const ca_t b, const GlassTerm *term, ca_ctx_t context)
{
  ca_floor (result, a, context);
}

static gboolean
integers_check (GlassPass *pass, GlassTerm *term)
{
  return glass_pass_check_integer (pass, term, term->a) &&
         glass_pass_check_integer (pass, term, term->b);
}

static gboolean
mod_check (GlassPass *pass, GlassTerm *term)
{
  return glass_pass_check_divisor (pass, term->b);
}

static gboolean
mod_of_unwritten (GlassTerm *term)
{
  const fmpz *divisor = glass_term_get_integer (term->b);
  GLASS_LOCAL (fmpz, modulus);
  GLASS_LOCAL (fmpz, residue);

  if (divisor == NULL)
    return FALSE;

  fmpz_abs (modulus, divisor);
  if (!glass_term_get_residue (term->a, modulus, residue))
    return FALSE;

  fmpz_fdiv_r (residue, residue, divisor);
  glass_exact_set_fmpz (&term->exact, residue);
  return TRUE;
}

static gboolean
mod_exact (GlassPass *pass, GlassTerm *term)
{
  const GlassExact *a = &term->a->exact;
  const GlassExact *b = &term->b->exact;
  fmpq *rest = term->exact.scale;
  GLASS_LOCAL (fmpz, divisor);

  if (!term->a->is_exact)
    return mod_of_unwritten (term);
  if (!term->b->is_exact || !glass_exact_has_same_factor (a, b) ||
      !glass_budget_spend (&pass->budget, glass_fmpq_bits (a->scale),
                           fmpz_bits (fmpq_denref (a->scale)) + fmpz_bits (fmpq_denref (b->scale))))
    return FALSE;

  fmpz_mul (fmpq_numref (rest), fmpq_numref (a->scale), fmpq_denref (b->scale));
  fmpz_mul (divisor, fmpq_numref (b->scale), fmpq_denref (a->scale));
  fmpz_fdiv_r (fmpq_numref (rest), fmpq_numref (rest), divisor);
  fmpz_mul (fmpq_denref (rest), fmpq_denref (a->scale), fmpq_denref (b->scale));
  fmpq_canonicalise (rest);
  glass_exact_set_factor (&term->exact, a);
  return TRUE;
}

static gboolean
mod_ball (GlassPass *pass, GlassTerm *term)
{
  arb_srcptr a = glass_pass_get_ball (pass, term->a);
  arb_srcptr b = glass_pass_get_ball (pass, term->b);
  GLASS_LOCAL (arb, quotient);
  GLASS_LOCAL (fmpz, low);
  GLASS_LOCAL (fmpz, high);
  GLASS_LOCAL (fmpq, zero);

  arb_div (quotient, a, b, pass->precision);
  if (glass_arb_bits (quotient) <= MAX_QUOTIENT_BITS)
    glass_pass_want_bits (pass, glass_arb_bits (quotient));
  if (mag_cmp_2exp_si (arb_radref (quotient), -2) > 0 ||
      !glass_arb_floors (low, high, quotient, pass->precision))
    return FALSE;

  if (fmpz_equal (low, high)) {
    arb_set (term->ball, a);
    arb_submul_fmpz (term->ball, b, low, pass->precision);
    return TRUE;
  }

  arb_zero (term->ball);
  arb_add_error (term->ball, b);
  return glass_pass_ask (pass, term, zero, N_ ("Cannot tell whether the remainder is zero"));
}

static void
mod_symbol (ca_t result, const ca_t a, const ca_t b, const GlassTerm *term, ca_ctx_t context)
{
  ca_div (result, a, b, context);
  ca_floor (result, result, context);
  ca_mul (result, result, b, context);
  ca_sub (result, a, result, context);
}

static gboolean
divisors_exact (GlassPass *pass, GlassTerm *term)
{
  const fmpz *a = glass_term_get_integer (term->a);
  const fmpz *b = glass_term_get_integer (term->b);
  slong a_bits = fmpz_bits (a);
  slong b_bits = fmpz_bits (b);

  if (!glass_budget_spend (&pass->budget, a_bits + b_bits, MIN (a_bits, b_bits)))
    return FALSE;

  glass_exact_set_si (&term->exact, 0, 1);
  (term->rule == &glass_rule_gcd ? fmpz_gcd : fmpz_lcm) (fmpq_numref (term->exact.scale), a, b);
  return TRUE;
}

/* Replaces @series with its floor. That is not finite on a jump, unless the series @is_constant. */
static void
take_floor (acb_poly_t series, gboolean is_constant, slong precision)
{
  GLASS_LOCAL (acb, value);

  acb_poly_get_coeff_acb (value, series, 0);
  acb_real_floor (value, value, !is_constant, precision);
  acb_poly_set_acb (series, value);
}

static gboolean
floor_series (GlassSeries *self, slong length, slong precision)
{
  gboolean is_mirrored =
    self->rule == &glass_rule_round && glass_poly_get_side (self->a->value) < 0;

  (is_mirrored ? acb_poly_neg : acb_poly_set) (self->value, self->a->value);
  if (self->rule == &glass_rule_round) {
    acb_poly_scalar_mul_2exp_si (self->value, self->value, 1);
    acb_poly_add_si (self->value, self->value, 1, precision);
    acb_poly_scalar_mul_2exp_si (self->value, self->value, -1);
  }

  take_floor (self->value, self->is_constant, precision);
  if (is_mirrored)
    acb_poly_neg (self->value, self->value);
  self->is_constant = TRUE;
  return TRUE;
}

static gboolean
mod_series (GlassSeries *self, slong length, slong precision)
{
  if (acb_poly_is_zero (self->b->value))
    return FALSE;

  acb_poly_div_series (self->value, self->a->value, self->b->value, 1, precision);
  take_floor (self->value, self->is_constant, precision);
  acb_poly_mullow (self->value, self->value, self->b->value, length, precision);
  acb_poly_sub (self->value, self->a->value, self->value, precision);
  return TRUE;
}

const GlassRule glass_rule_floor = {
  NULL, floor_exact, floor_ball, floor_symbol, .series = floor_series,
};
const GlassRule glass_rule_round = {
  NULL,
  floor_exact,
  floor_ball,
  .series = floor_series,
};
const GlassRule glass_rule_mod = {
  mod_check, mod_exact, mod_ball, mod_symbol, .series = mod_series,
};

const GlassRule glass_rule_gcd = {
  integers_check,
  divisors_exact,
  .outside = N_ ("Only whole numbers have a greatest common divisor"),
};
const GlassRule glass_rule_lcm = {
  integers_check,
  divisors_exact,
  .outside = N_ ("Only whole numbers have a least common multiple"),
};
