/* The binomial distribution, and the gamma distribution behind those of Poisson and chi-squared. */

#include "config.h"

#include "glass-distribution.h"

#include <glib/gi18n-lib.h>

static gboolean
set_fraction (fmpq_t fraction, slong numerator, ulong denominator)
{
  fmpq_set_si (fraction, numerator, denominator);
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

  glass_term_get_ball (x, term->a, 2 * precision);
  glass_term_get_ball (shape, term->b, 2 * precision);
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

  if (fmpz_cmp_ui (n, GLASS_MAX_EXACT_TAIL_BITS) > 0)
    return FALSE;

  double bits = fmpz_get_d (n) * (double) glass_fmpq_bits (chance);
  if (bits > GLASS_MAX_EXACT_TAIL_BITS || !glass_budget_spend (&pass->budget, bits, bits))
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
  glass_term_get_ball (chance, term->a,
                       2 * precision + (rational != NULL ? glass_fmpq_bits (rational) : 0));
  glass_arb_subtract_from_one (x, chance, 2 * precision);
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

GLASS_DEFINE_TAILS (gamma, gamma_check);
GLASS_DEFINE_TAILS (binomial, binomial_check);
