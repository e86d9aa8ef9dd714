/* The normal and t distributions, and their quantiles. */

#include "glass-distribution.h"
#include "glass-special-angles.h"

/* If operand a of @term is a ball that comes from the rule @inverse, with the same degrees of
 * freedom if it has any, returns the operand of that. */
static GlassTerm *
find_inverted (GlassTerm *term, const GlassRule *inverse, const GlassTerm *freedom)
{
  GlassTerm *inner = glass_term_get_simplest (term->a);

  if (inner->is_exact || inner->rule != inverse)
    return NULL;
  if (freedom != NULL) {
    const fmpq *ours = glass_term_get_rational (freedom);
    const fmpq *its =
      glass_term_get_rational (inner->b->rule == &glass_rule_list ? inner->b->a : inner->b);

    if (ours == NULL || its == NULL || !fmpq_equal (ours, its))
      return NULL;
  }
  return glass_term_get_simplest (inner->a);
}

/* A symmetric distribution is 1/2 at 0, and p at its quantile of p. */
static gboolean
symmetric_exact (GlassTerm *term, const GlassRule *quantile, fmpq_t lower)
{
  const GlassTerm *chance = find_inverted (term, quantile, term->b);

  fmpq_set_si (lower, 1, 2);
  if (chance == NULL || glass_term_get_rational (chance) == NULL)
    return glass_term_is_si (term->a, 0);

  fmpq_set (lower, glass_term_get_rational (chance));
  return TRUE;
}

/* The normal distribution */

static gboolean
normal_exact (GlassPass *pass, GlassTerm *term, fmpq_t lower)
{
  return symmetric_exact (term, &glass_rule_normal_quantile, lower);
}

static GlassTail
normal_ball (arb_t tail, const GlassTerm *term, slong precision)
{
  GLASS_LOCAL (arb, x);

  glass_term_get_ball (x, term->a, precision);
  arb_sqrt_ui (tail, 2, precision);
  arb_div (x, x, tail, precision);

  gboolean is_upper = arf_sgn (arb_midref (x)) > 0;
  if (!is_upper)
    arb_neg (x, x);
  arb_hypgeom_erfc (tail, x, precision);
  arb_mul_2exp_si (tail, tail, -1);
  return is_upper ? GLASS_TAIL_UPPER : GLASS_TAIL_LOWER;
}

static void
take_normal (acb_poly_t result, const acb_poly_t x, slong length, slong precision)
{
  GLASS_LOCAL (acb, scale);

  arb_rsqrt_ui (acb_realref (scale), 2, precision);
  acb_neg (scale, scale);
  acb_poly_scalar_mul (result, x, scale, precision);
  acb_hypgeom_erfc_series (result, result, length, precision);
  acb_poly_scalar_mul_2exp_si (result, result, -1);
}

static gboolean
normal_series (GlassSeries *self, slong length, slong precision)
{
  take_normal (self->value, self->a->value, length, precision);
  return TRUE;
}

static gboolean
normal_quantile_exact (GlassPass *pass, GlassTerm *term)
{
  const fmpq *chance = glass_term_get_rational (term->a);

  term->same_as = find_inverted (term, &glass_rule_normal_lower, NULL);
  glass_exact_set_si (&term->exact, 0, 1);
  return chance != NULL && fmpz_equal_ui (fmpq_denref (chance), 2);
}

/* −√2 erfc⁻¹ (2p) */
static void
find_normal_quantile (arb_t x, const arb_t chance, slong precision)
{
  GLASS_LOCAL (arb, scale);

  arb_mul_2exp_si (scale, chance, 1);
  arb_hypgeom_erfcinv (x, scale, precision);
  arb_sqrt_ui (scale, 2, precision);
  arb_mul (x, x, scale, precision);
  arb_neg (x, x);
}

static gboolean
normal_quantile_ball (GlassPass *pass, GlassTerm *term)
{
  find_normal_quantile (term->ball, glass_pass_get_ball (pass, term->a), pass->precision);
  return TRUE;
}

/* Replaces a complex @ball of chances by one that holds their quantiles, by Krawczyk's test: if a
 * Newton step from a real point x, with the slope there, maps a box into itself, the root is in it.
 */
static gboolean
bound_normal_quantile (acb_t ball, slong precision)
{
  GLASS_LOCAL (arb, x);
  GLASS_LOCAL (arb, number);
  GLASS_LOCAL (mag, size);
  GLASS_LOCAL (acb, box);
  GLASS_LOCAL (acb, bend);

  arb_get_mid_arb (x, acb_realref (ball));
  acb_sub_arb (ball, ball, x, precision);
  find_normal_quantile (x, x, precision);

  /* The density at x is exp (−x²/2) / √(2π). */
  arb_sqr (number, x, precision);
  arb_exp (number, number, precision);
  acb_const_pi (bend, precision);
  arb_mul (number, number, acb_realref (bend), precision);
  arb_mul_2exp_si (number, number, 1);
  arb_sqrt (number, number, precision);
  acb_mul_arb (ball, ball, number, precision);
  acb_get_mag (size, ball);
  mag_mul_2exp_si (size, size, 1);
  acb_add_error_mag (box, size);

  /* That at x + h is exp (−h (x + h/2)) times as much. */
  acb_mul_2exp_si (bend, box, -1);
  acb_add_arb (bend, bend, x, precision);
  acb_mul (bend, bend, box, precision);
  acb_neg (bend, bend);
  acb_expm1 (bend, bend, precision);
  acb_submul (ball, bend, box, precision);

  gboolean is_inside = acb_is_finite (box) && acb_contains_interior (box, ball);
  acb_add_arb (ball, ball, x, precision);
  return is_inside;
}

/* Reverts the series of the distribution around the quantile. */
static gboolean
normal_quantile_series (GlassSeries *self, slong length, slong precision)
{
  GLASS_LOCAL (acb, x);
  GLASS_LOCAL (acb_poly, inverse);
  GLASS_LOCAL (acb_poly, offset);

  acb_poly_get_coeff_acb (x, self->a->value, 0);
  if (acb_is_real (x))
    find_normal_quantile (acb_realref (x), acb_realref (x), precision);
  else if (!bound_normal_quantile (x, precision))
    return FALSE;

  acb_poly_set_acb (offset, x);
  acb_poly_set_coeff_si (offset, 1, 1);
  take_normal (offset, offset, MAX (length, 2), precision);
  acb_poly_set_coeff_si (offset, 0, 0);
  if (acb_contains_zero (&offset->coeffs[1]))
    return FALSE;
  acb_poly_revert_series (inverse, offset, length, precision);

  acb_poly_set (offset, self->a->value);
  acb_poly_set_coeff_si (offset, 0, 0);
  acb_poly_compose_series (self->value, inverse, offset, length, precision);
  acb_poly_set_coeff_acb (self->value, 0, x);
  return TRUE;
}

/* Student's t distribution */

/* With an even number ν of degrees of freedom and u = t / √(ν + t²), the lower tail is
 * 1/2 + u/2 × (1 + 1/2 × (1 − u²) + 1·3/(2·4) × (1 − u²)² + …), to ν/2 terms. */
static gboolean
sum_even_student (GlassPass *pass, const fmpq_t t, const fmpz_t freedom, fmpq_t lower)
{
  GLASS_LOCAL (fmpq, u);
  GLASS_LOCAL (fmpq, rest);
  GLASS_LOCAL (fmpq, factor);

  fmpq_mul (u, t, t);
  fmpq_add_fmpz (u, u, freedom);

  double bits = fmpz_get_d (freedom) * (double) glass_fmpq_bits (u);
  if (!fmpz_is_square (fmpq_numref (u)) || bits > GLASS_MAX_EXACT_TAIL_BITS ||
      !glass_budget_spend (&pass->budget, bits, bits))
    return FALSE;

  fmpq_inv (rest, u);
  fmpq_mul_fmpz (rest, rest, freedom);
  fmpz_sqrt (fmpq_numref (u), fmpq_numref (u));
  fmpz_sqrt (fmpq_denref (u), fmpq_denref (u));
  fmpq_div (u, t, u);

  fmpq_one (lower);
  for (slong k = fmpz_get_si (freedom) - 2; k > 0; k -= 2) {
    fmpq_set_si (factor, k - 1, k);
    fmpq_mul (factor, factor, rest);
    fmpq_mul (lower, lower, factor);
    fmpq_add_si (lower, lower, 1);
  }
  fmpq_mul (lower, lower, u);
  fmpq_add_si (lower, lower, 1);
  fmpq_div_2exp (lower, lower, 1);
  return TRUE;
}

static gboolean
student_exact (GlassPass *pass, GlassTerm *term, fmpq_t lower)
{
  const fmpq *t = glass_term_get_rational (term->a);
  const fmpz *freedom = glass_term_get_integer (term->b);
  GLASS_LOCAL (fmpq, angle);

  if (symmetric_exact (term, &glass_rule_student_quantile, lower))
    return TRUE;

  /* With one degree of freedom, it is 1/2 + atan (t) / π. */
  if (glass_term_is_si (term->b, 1) && term->a->is_exact &&
      glass_angle_find (angle, GLASS_FACTOR_TANGENT, &term->a->exact)) {
    fmpq_set_si (lower, 1, 2);
    fmpq_add (lower, lower, angle);
    return TRUE;
  }
  return t != NULL && freedom != NULL && fmpz_is_even (freedom) &&
         sum_even_student (pass, t, freedom, lower);
}

/* The tail beyond |t| is Iₓ (ν/2, 1/2) / 2, with x = ν / (ν + t²). */
static GlassTail
student_ball (arb_t tail, const GlassTerm *term, slong precision)
{
  GLASS_LOCAL (arb, t);
  GLASS_LOCAL (arb, freedom);
  GLASS_LOCAL (arb, half);
  GLASS_LOCAL (arb, x);
  GLASS_LOCAL (arb, y);

  glass_term_get_ball (t, term->a, 2 * precision);
  glass_term_get_ball (freedom, term->b, 2 * precision);
  arb_set_d (half, 0.5);

  /* The density is below 1. */
  if (arb_contains_zero (t)) {
    arb_set (tail, half);
    arb_add_error (tail, t);
    return GLASS_TAIL_LOWER;
  }

  arb_sqr (y, t, 2 * precision);
  arb_add (x, freedom, y, 2 * precision);
  arb_div (y, y, x, 2 * precision);
  arb_div (x, freedom, x, 2 * precision);
  arb_mul_2exp_si (freedom, freedom, -1);

  GlassTail found = glass_beta_tail (tail, freedom, half, x, y, precision);
  if (found == GLASS_TAIL_TOO_LONG)
    return found;
  if (found == GLASS_TAIL_UPPER)
    glass_arb_subtract_from_one (tail, tail, precision);
  arb_mul_2exp_si (tail, tail, -1);
  return arb_is_positive (t) ? GLASS_TAIL_UPPER : GLASS_TAIL_LOWER;
}

/* Iₓ (ν/2, ν/2) with x = (1 + t / √(ν + t²)) / 2, which is smooth at t = 0 too. */
static gboolean
student_series (GlassSeries *self, slong length, slong precision)
{
  GLASS_LOCAL (acb, half);
  GLASS_LOCAL (acb_poly, x);

  acb_poly_mullow (x, self->a->value, self->a->value, length, precision);
  acb_poly_add (x, x, self->b->value, precision);
  if (!self->b->is_constant || !glass_poly_avoids_cut (x))
    return FALSE;

  acb_poly_rsqrt_series (x, x, length, precision);
  acb_poly_mullow (x, x, self->a->value, length, precision);
  acb_poly_add_si (x, x, 1, precision);
  acb_poly_scalar_mul_2exp_si (x, x, -1);
  acb_poly_get_coeff_acb (half, self->b->value, 0);
  acb_mul_2exp_si (half, half, -1);
  acb_hypgeom_beta_lower_series (self->value, half, half, x, TRUE, length, precision);
  return TRUE;
}

static gboolean
student_quantile_exact (GlassPass *pass, GlassTerm *term)
{
  const GlassTerm *root = term->b->b->a;

  term->same_as = find_inverted (term, &glass_rule_student_lower, term->b->a);
  if (root->is_exact)
    glass_exact_set (&term->exact, &root->exact);
  return root->is_exact;
}

static gboolean
student_quantile_ball (GlassPass *pass, GlassTerm *term)
{
  arb_set (term->ball, term->b->b->a->ball);
  return TRUE;
}

GLASS_DEFINE_TAILS (normal, NULL);
GLASS_DEFINE_TAILS (student, NULL);

const GlassRule glass_rule_normal_quantile = {
  NULL,
  normal_quantile_exact,
  normal_quantile_ball,
  .series = normal_quantile_series,
};
const GlassRule glass_rule_student_quantile = {
  NULL,
  student_quantile_exact,
  student_quantile_ball,
};
