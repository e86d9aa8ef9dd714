#include "glass-decimal.h"

#include <math.h>

#define LOG10_OF_2 (G_LN2 / G_LN10)

/* Up to this binary exponent, and for a ball this narrow, an estimate is within its margin. */
#define MAX_ESTIMATED_BITS (1 << 22)
#define MIN_ACCURATE_BITS 32
#define ESTIMATE_MARGIN 1e-7

#define MAX_VALUE_EXPONENT 200000

void
glass_decimal_init (GlassDecimal *self)
{
  self->negative = FALSE;
  fmpz_init (self->digits);
  fmpz_init (self->exponent);
}

void
glass_decimal_clear (GlassDecimal *self)
{
  fmpz_clear (self->digits);
  fmpz_clear (self->exponent);
}

double
glass_real_estimate_log10 (const GlassReal *real)
{
  if (real->rational != NULL)
    return fmpq_is_zero (real->rational) ? -INFINITY
                                         : glass_fmpq_log2 (real->rational) * LOG10_OF_2;

  slong bits = arf_abs_bound_lt_2exp_si (arb_midref (real->ball));
  if (bits > MAX_ESTIMATED_BITS || bits < -MAX_ESTIMATED_BITS)
    return bits > 0 ? INFINITY : -INFINITY;

  GLASS_LOCAL (arf, mantissa);
  arf_mul_2exp_si (mantissa, arb_midref (real->ball), -bits);
  return (log2 (fabs (arf_get_d (mantissa, ARF_RND_DOWN))) + (double) bits) * LOG10_OF_2;
}

/* A power of ten that is at or just below all of |@real|. */
static void
get_low_exponent (fmpz_t exponent, const GlassReal *real)
{
  double estimate = glass_real_estimate_log10 (real);

  if (isfinite (estimate)) {
    fmpz_set_si (exponent, (slong) floor (estimate - ESTIMATE_MARGIN));
    return;
  }

  slong precision = fmpz_bits (ARF_EXPREF (arb_midref (real->ball))) + 2L * MIN_ACCURATE_BITS;
  GLASS_LOCAL (arb, logarithm);
  GLASS_LOCAL (fmpz, high);

  arb_abs (logarithm, real->ball);
  arb_log_base_ui (logarithm, logarithm, 10, precision);
  glass_arb_floors (exponent, high, logarithm, precision);
}

static GlassRounding
round_rational (GlassDecimal *self, const fmpq_t rational)
{
  slong exponent = fmpz_get_si (self->exponent);
  GLASS_LOCAL (fmpz, above);
  GLASS_LOCAL (fmpz, below);
  GLASS_LOCAL (fmpz, rest);

  self->negative = fmpq_sgn (rational) < 0;
  glass_fmpz_set_power_of_ten (rest, ABS (exponent));
  if (exponent < 0) {
    fmpz_mul (above, fmpq_numref (rational), rest);
    fmpz_set (below, fmpq_denref (rational));
  } else {
    fmpz_set (above, fmpq_numref (rational));
    fmpz_mul (below, fmpq_denref (rational), rest);
  }

  fmpz_abs (above, above);
  fmpz_tdiv_qr (self->digits, rest, above, below);
  if (fmpz_is_zero (rest))
    return GLASS_ROUNDING_EXACT;

  fmpz_mul_2exp (rest, rest, 1);
  if (fmpz_cmp (rest, below) >= 0)
    fmpz_add_ui (self->digits, self->digits, 1);
  return GLASS_ROUNDING_ROUNDED;
}

/* Counts in halves of the last place: an even number of them in the ball is a value that the digits
 * give exactly, and an odd number is a tie. */
static GlassRounding
round_ball (GlassDecimal *self, const arb_t ball, slong precision)
{
  GLASS_LOCAL (arb, halves);
  GLASS_LOCAL (fmpz, low);
  GLASS_LOCAL (fmpz, high);

  self->negative = arf_sgn (arb_midref (ball)) < 0;
  fmpz_abs (low, self->exponent);
  arb_set_ui (halves, 10);
  arb_pow_fmpz (halves, halves, low, precision + fmpz_bits (low));
  (fmpz_sgn (self->exponent) < 0 ? arb_mul : arb_div) (halves, ball, halves, precision);
  arb_abs (halves, halves);
  arb_mul_2exp_si (halves, halves, 1);

  if (mag_cmp_2exp_si (arb_radref (halves), -2) > 0 ||
      !glass_arb_floors (low, high, halves, precision))
    return GLASS_ROUNDING_TOO_WIDE;

  fmpz_cdiv_q_2exp (self->digits, low, 1);
  if (fmpz_equal (low, high))
    return fmpz_is_even (low) && arb_contains_int (halves) ? GLASS_ROUNDING_LOOKS_EXACT
                                                           : GLASS_ROUNDING_ROUNDED;
  return fmpz_is_even (high) ? GLASS_ROUNDING_LOOKS_EXACT : GLASS_ROUNDING_TIE;
}

static GlassRounding
round_at_exponent (GlassDecimal *self, const GlassReal *real)
{
  return real->rational != NULL ? round_rational (self, real->rational)
                                : round_ball (self, real->ball, real->precision);
}

GlassRounding
glass_decimal_round_fixed (GlassDecimal *self, const GlassReal *real, guint decimals)
{
  fmpz_set_si (self->exponent, -(slong) decimals);
  return round_at_exponent (self, real);
}

gboolean
glass_decimal_is_longer (const GlassDecimal *self, guint count)
{
  double bits = fmpz_bits (self->digits);

  if (fabs (bits - 0.5 - count / LOG10_OF_2) > 0.51)
    return bits > count / LOG10_OF_2;

  GLASS_LOCAL (fmpz, limit);
  glass_fmpz_set_power_of_ten (limit, count);
  return fmpz_cmp (self->digits, limit) >= 0;
}

GlassRounding
glass_decimal_round (GlassDecimal *self, const GlassReal *real, guint significant)
{
  if (real->rational != NULL && fmpq_is_zero (real->rational))
    return glass_decimal_round_fixed (self, real, 0);
  if (real->rational == NULL && arb_rel_accuracy_bits (real->ball) < MIN_ACCURATE_BITS)
    return GLASS_ROUNDING_TOO_WIDE;

  get_low_exponent (self->exponent, real);
  fmpz_sub_ui (self->exponent, self->exponent, significant - 1);

  /* What rounds up to a power of ten at one place does so at the next too. */
  for (;;) {
    GlassRounding rounding = round_at_exponent (self, real);

    if (rounding == GLASS_ROUNDING_TOO_WIDE || !glass_decimal_is_longer (self, significant))
      return rounding;
    fmpz_add_ui (self->exponent, self->exponent, 1);
  }
}

gboolean
glass_decimal_get_value (const GlassDecimal *self, gboolean halfway, fmpq_t value)
{
  GLASS_LOCAL (fmpz, power);

  fmpz_abs (power, self->exponent);
  if (fmpz_cmp_ui (power, MAX_VALUE_EXPONENT) > 0)
    return FALSE;

  fmpq_set_si (value, halfway, 2);
  fmpq_add_fmpz (value, value, self->digits);
  glass_fmpz_set_power_of_ten (power, fmpz_get_ui (power));
  (fmpz_sgn (self->exponent) > 0 ? fmpq_mul_fmpz : fmpq_div_fmpz) (value, value, power);
  if (self->negative)
    fmpq_neg (value, value);
  return TRUE;
}
