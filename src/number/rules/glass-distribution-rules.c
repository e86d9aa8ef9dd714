/* Cumulative distributions. Each has a rule for either tail, so that 1 − cdf loses no digits. Their
 * operands have passed the guards of glass-distributions.c. */

#include "config.h"

#include "glass-rules.h"
#include "glass-special-angles.h"
#include "glass-tails.h"

#include <glib/gi18n-lib.h>

#define GUARD_BITS 32

/* From this precision up, it pays to find the size of a tail before its digits. */
#define MIN_ESTIMATED_PRECISION 1024

/* An exact sum has this many terms at most: its cost grows with their square. */
#define MAX_EXACT_TERMS 50000

typedef struct {
  const GlassRule *lower;

  /* Sets @lower to the lower tail, if that is known to be a fraction. */
  gboolean (*exact) (GlassPass *pass, GlassTerm *term, fmpq_t lower);
  GlassTail (*ball) (arb_t tail, const GlassTerm *term, slong precision);
  gboolean (*series) (GlassSeries *self, slong length, slong precision); /* of the lower tail */
} Distribution;

/* Unlike the pass's own ball, this has as many bits as a rule needs. */
static void
get_ball (arb_t ball, const GlassTerm *term, slong precision)
{
  if (term->is_exact)
    glass_exact_get_ball (&term->exact, ball, precision);
  else
    arb_set (ball, term->ball);
}

static void
subtract_from_one (arb_t result, const arb_t x, slong precision)
{
  arb_sub_ui (result, x, 1, precision);
  arb_neg (result, result);
}

static gboolean
set_fraction (fmpq_t fraction, slong numerator, ulong denominator)
{
  fmpq_set_si (fraction, numerator, denominator);
  return TRUE;
}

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

  if (chance == NULL || glass_term_get_rational (chance) == NULL)
    return glass_term_is_si (term->a, 0) && set_fraction (lower, 1, 2);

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

  get_ball (x, term->a, precision);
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

/* Reverts the series of the distribution around the quantile. */
static gboolean
normal_quantile_series (GlassSeries *self, slong length, slong precision)
{
  GLASS_LOCAL (acb, x);
  GLASS_LOCAL (acb_poly, inverse);
  GLASS_LOCAL (acb_poly, offset);

  acb_poly_get_coeff_acb (x, self->a->value, 0);
  if (!acb_is_real (x))
    return FALSE;
  find_normal_quantile (acb_realref (x), acb_realref (x), precision);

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
  if (!fmpz_is_square (fmpq_numref (u)) || bits > MAX_EXACT_TERMS ||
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

  get_ball (t, term->a, 2 * precision);
  get_ball (freedom, term->b, 2 * precision);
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
    subtract_from_one (tail, tail, precision);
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

/* The gamma distribution */

static gboolean
gamma_check (GlassPass *pass, GlassTerm *term)
{
  return glass_pass_compare (pass, term->a, 0, N_ ("Cannot tell whether a number is above zero"),
                             &term->a_sign);
}

static gboolean
gamma_exact (GlassPass *pass, GlassTerm *term, fmpq_t lower)
{
  if (glass_term_is_si (term->b, 0))
    return set_fraction (lower, 1, 1);
  return term->a_sign <= 0 && set_fraction (lower, 0, 1);
}

static GlassTail
gamma_ball (arb_t tail, const GlassTerm *term, slong precision)
{
  GLASS_LOCAL (arb, x);
  GLASS_LOCAL (arb, shape);

  get_ball (x, term->a, 2 * precision);
  get_ball (shape, term->b, 2 * precision);
  return glass_gamma_tail (tail, shape, x, precision);
}

static gboolean
gamma_series (GlassSeries *self, slong length, slong precision)
{
  int side = glass_poly_get_side (self->a->value);
  GLASS_LOCAL (acb, shape);

  acb_poly_get_coeff_acb (shape, self->b->value, 0);
  if (side == 0 || !self->b->is_constant)
    return FALSE;

  if (side < 0 || acb_is_zero (shape))
    acb_poly_set_si (self->value, acb_is_zero (shape));
  else
    acb_hypgeom_gamma_lower_series (self->value, shape, self->a->value, TRUE, length, precision);
  return TRUE;
}

/* The binomial distribution */

static gboolean
binomial_check (GlassPass *pass, GlassTerm *term)
{
  const char *unsure = N_ ("Cannot tell whether a probability is exactly 0 or 1");
  int sign;

  return glass_pass_compare (pass, term->a, 0, unsure, &sign) &&
         glass_pass_compare (pass, term->a, 1, unsure, &sign);
}

/* With p = s/d and 1 − p = f/d, adds C (n, j) sʲ fⁿ⁻ʲ / dⁿ for j up to k. */
static void
sum_binomial (fmpq_t lower, ulong k, ulong n, const fmpq_t chance)
{
  GLASS_LOCAL (fmpz, failure);
  GLASS_LOCAL (fmpz, ways);

  fmpz_sub (failure, fmpq_denref (chance), fmpq_numref (chance));
  fmpz_pow_ui (ways, failure, n);
  fmpz_set (fmpq_numref (lower), ways);
  for (ulong j = 1; j <= k; j++) {
    fmpz_mul_ui (ways, ways, n + 1 - j);
    fmpz_mul (ways, ways, fmpq_numref (chance));
    fmpz_divexact_ui (ways, ways, j);
    fmpz_divexact (ways, ways, failure);
    fmpz_add (fmpq_numref (lower), fmpq_numref (lower), ways);
  }
  fmpz_pow_ui (fmpq_denref (lower), fmpq_denref (chance), n);
  fmpq_canonicalise (lower);
}

static gboolean
binomial_exact (GlassPass *pass, GlassTerm *term, fmpq_t lower)
{
  const fmpq *chance = glass_term_get_rational (term->a);
  const fmpz *k = glass_term_get_integer (term->b->a), *n = glass_term_get_integer (term->b->b->a);
  GLASS_LOCAL (fmpz, rest);

  if (fmpz_sgn (k) < 0 || fmpz_cmp (k, n) >= 0)
    return set_fraction (lower, fmpz_sgn (k) >= 0, 1);
  if (chance == NULL)
    return FALSE;
  if (glass_fmpq_is_integer (chance))
    return set_fraction (lower, fmpq_is_zero (chance), 1);

  /* An odd number of tosses of a fair coin has as many outcomes with more heads as with fewer. */
  fmpz_set (rest, n);
  fmpz_submul_ui (rest, k, 2);
  if (fmpz_is_one (rest) && fmpz_equal_ui (fmpq_denref (chance), 2))
    return set_fraction (lower, 1, 2);

  if (fmpz_cmp_ui (n, MAX_EXACT_TERMS) > 0)
    return FALSE;

  double bits = fmpz_get_d (n) * (double) glass_fmpq_bits (chance);
  if (bits > MAX_EXACT_TERMS || !glass_budget_spend (&pass->budget, bits, bits))
    return FALSE;

  sum_binomial (lower, fmpz_get_ui (k), fmpz_get_ui (n), chance);
  return TRUE;
}

/* The lower tail is Iₓ (n − k, k + 1), with x = 1 − p. */
static GlassTail
binomial_ball (arb_t tail, const GlassTerm *term, slong precision)
{
  const fmpq *rational = glass_term_get_rational (term->a);
  GLASS_LOCAL (arb, a);
  GLASS_LOCAL (arb, b);
  GLASS_LOCAL (arb, x);
  GLASS_LOCAL (arb, chance);

  arb_set_fmpz (a, glass_term_get_integer (term->b->b->a));
  arb_set_fmpz (b, glass_term_get_integer (term->b->a));
  arb_sub (a, a, b, 2 * precision);
  arb_add_ui (b, b, 1, 2 * precision);
  get_ball (chance, term->a, 2 * precision + (rational != NULL ? glass_fmpq_bits (rational) : 0));
  subtract_from_one (x, chance, 2 * precision);
  return glass_beta_tail (tail, a, b, x, chance, precision);
}

static gboolean
binomial_series (GlassSeries *self, slong length, slong precision)
{
  GLASS_LOCAL (acb, a);
  GLASS_LOCAL (acb, b);
  GLASS_LOCAL (acb_poly, x);

  acb_poly_get_coeff_acb (a, self->b->b->a->value, 0);
  acb_poly_get_coeff_acb (b, self->b->a->value, 0);
  acb_sub (a, a, b, precision);
  acb_add_ui (b, b, 1, precision);
  acb_poly_neg (x, self->a->value);
  acb_poly_add_si (x, x, 1, precision);

  if (arb_is_nonpositive (acb_realref (a)) || arb_is_nonpositive (acb_realref (b)))
    acb_poly_set_si (self->value, arb_is_positive (acb_realref (b)));
  else
    acb_hypgeom_beta_lower_series (self->value, a, b, x, TRUE, length, precision);
  return TRUE;
}

/* Either tail of any distribution */

/* The bits that cancel between the logarithms that make up a tail. */
static slong
count_lost_bits (GlassPass *pass, GlassTerm *operand)
{
  if (operand == NULL)
    return 0;
  if (operand->rule == &glass_rule_list)
    return MAX (count_lost_bits (pass, operand->a), count_lost_bits (pass, operand->b));

  slong bits = glass_arb_bits (glass_pass_get_ball (pass, operand));
  return CLAMP (bits, 0, pass->precision);
}

static gboolean
tail_ball (GlassPass *pass, GlassTerm *term)
{
  const Distribution *distribution = term->rule->data;
  GlassTail wanted = term->rule == distribution->lower ? GLASS_TAIL_LOWER : GLASS_TAIL_UPPER;
  slong guard = GUARD_BITS + count_lost_bits (pass, term->b), precision = pass->precision;

  /* The digits of a tiny tail hardly matter once it is taken from 1. */
  if (precision >= MIN_ESTIMATED_PRECISION &&
      distribution->ball (term->ball, term, 2 * guard) != wanted)
    precision = CLAMP (precision + glass_arb_bits (term->ball), guard, precision);

  GlassTail found = distribution->ball (term->ball, term, precision + guard);
  if (found == GLASS_TAIL_TOO_LONG)
    return glass_pass_fail (pass, GLASS_ERROR_LIMIT,
                            _ ("The distribution has too many terms to add up"));
  if (found != wanted)
    subtract_from_one (term->ball, term->ball, pass->precision);
  return TRUE;
}

static gboolean
tail_exact (GlassPass *pass, GlassTerm *term)
{
  const Distribution *distribution = term->rule->data;
  GLASS_LOCAL (fmpq, tail);

  if (!distribution->exact (pass, term, tail))
    return FALSE;
  if (term->rule != distribution->lower) {
    fmpq_neg (tail, tail);
    fmpq_add_si (tail, tail, 1);
  }
  glass_exact_set_fmpq (&term->exact, tail);
  return TRUE;
}

static gboolean
tail_series (GlassSeries *self, slong length, slong precision)
{
  const Distribution *distribution = self->rule->data;

  if (!distribution->series (self, length, precision))
    return FALSE;
  if (self->rule != distribution->lower) {
    acb_poly_neg (self->value, self->value);
    acb_poly_add_si (self->value, self->value, 1, precision);
  }
  return TRUE;
}

#define TAIL(name, check, other)                                                                   \
  {                                                                                                \
    check, tail_exact, tail_ball, .series = tail_series,                                           \
                                  .complement = &glass_rule_##name##_##other,                      \
                                  .data = &name##_distribution                                     \
  }

#define DEFINE_TAILS(name, check)                                                                  \
  static const Distribution name##_distribution = { &glass_rule_##name##_lower, name##_exact,      \
                                                    name##_ball, name##_series };                  \
  const GlassRule glass_rule_##name##_lower = TAIL (name, check, upper);                           \
  const GlassRule glass_rule_##name##_upper = TAIL (name, check, lower)

DEFINE_TAILS (normal, NULL);
DEFINE_TAILS (student, NULL);
DEFINE_TAILS (gamma, gamma_check);
DEFINE_TAILS (binomial, binomial_check);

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
