#include "glass-flint.h"

#include <math.h>
#include <string.h>

void
glass_fmpz_append (GString *text, const fmpz_t number, int base)
{
  gsize start = text->len;

  /* GMP's way costs a tenth of the time of an everyday sum. */
  if (base == 10 && fmpz_sgn (number) > 0 && fmpz_abs_fits_ui (number)) {
    char digits[FLINT_BITS / 3], *end = digits + sizeof digits, *first = end;

    for (ulong rest = fmpz_get_ui (number); rest > 0; rest /= 10)
      *--first = '0' + rest % 10;
    g_string_append_len (text, first, end - first);
    return;
  }

  g_string_set_size (text, start + fmpz_sizeinbase (number, base) + 1);
  fmpz_get_str (text->str + start, base, number);
  g_string_truncate (text, start + strlen (text->str + start));
}

void
glass_fmpz_set_power_of_ten (fmpz_t power, ulong exponent)
{
  /* Most are of the decimals in a price, and fit a word. */
  if (exponent < FLINT_BITS * 3 / 10) {
    fmpz_set_ui (power, n_pow (10, exponent));
    return;
  }

  fmpz_set_ui (power, 10);
  fmpz_pow_ui (power, power, exponent);
}

double
glass_fmpq_log2 (const fmpq_t number)
{
  slong above;
  slong below;
  double ratio =
    fmpz_get_d_2exp (&above, fmpq_numref (number)) / fmpz_get_d_2exp (&below, fmpq_denref (number));

  return log2 (fabs (ratio)) + (double) (above - below);
}

slong
glass_arb_bits (const arb_t ball)
{
  const slong limit = WORD_MAX / 16;
  GLASS_LOCAL (arf, bound);

  arb_get_abs_ubound_arf (bound, ball, MAG_BITS);
  slong bits = arf_abs_bound_lt_2exp_si (bound);
  return CLAMP (bits, -limit, limit);
}

gboolean
glass_arb_floors (fmpz_t low, fmpz_t high, const arb_t ball, slong precision)
{
  GLASS_LOCAL (arf, end);

  if (glass_arb_bits (ball) > precision)
    return FALSE;

  arb_get_lbound_arf (end, ball, precision + MAG_BITS);
  arf_get_fmpz (low, end, ARF_RND_FLOOR);
  arb_get_ubound_arf (end, ball, precision + MAG_BITS);
  arf_get_fmpz (high, end, ARF_RND_FLOOR);
  return TRUE;
}

gboolean
glass_arb_find_simplest (fmpq_t simplest, const arb_t ball, slong bits, slong precision)
{
  GLASS_LOCAL (arb, scaled);
  GLASS_LOCAL (fmpq, low);
  GLASS_LOCAL (fmpq, high);

  arb_mul_2exp_si (scaled, ball, bits);
  if (mag_cmp_2exp_si (arb_radref (scaled), 0) > 0 ||
      !glass_arb_floors (fmpq_numref (low), fmpq_numref (high), scaled, precision))
    return FALSE;

  fmpq_add_ui (high, high, 1);
  fmpq_div_2exp (low, low, bits);
  fmpq_div_2exp (high, high, bits);
  fmpq_simplest_between (simplest, low, high);
  return TRUE;
}

/* From sin′ = cos × angle′ and cos′ = −sin × angle′, one coefficient at a time. */
void
glass_acb_poly_sin_cos (acb_poly_t sine, acb_poly_t cosine, const acb_poly_t angle,
                        gboolean times_pi, slong length, slong precision)
{
  GLASS_LOCAL (acb_poly, slope);
  GLASS_LOCAL (acb_poly, next_sine);
  GLASS_LOCAL (acb_poly, next_cosine);
  GLASS_LOCAL (acb, first_sine);
  GLASS_LOCAL (acb, first_cosine);
  GLASS_LOCAL (acb, number);

  acb_poly_get_coeff_acb (number, angle, 0);
  (times_pi ? acb_sin_cos_pi : acb_sin_cos) (first_sine, first_cosine, number, precision);
  acb_poly_set_acb (sine, first_sine);
  acb_poly_set_acb (cosine, first_cosine);

  acb_poly_derivative (slope, angle, precision);
  if (times_pi) {
    acb_const_pi (number, precision);
    acb_poly_scalar_mul (slope, slope, number, precision);
  }

  for (slong known = 1; known < length; known++) {
    acb_poly_mullow (next_sine, cosine, slope, known, precision);
    acb_poly_mullow (next_cosine, sine, slope, known, precision);
    acb_poly_neg (next_cosine, next_cosine);
    acb_poly_integral (sine, next_sine, precision);
    acb_poly_integral (cosine, next_cosine, precision);
    acb_poly_set_coeff_acb (sine, 0, first_sine);
    acb_poly_set_coeff_acb (cosine, 0, first_cosine);
  }
}
