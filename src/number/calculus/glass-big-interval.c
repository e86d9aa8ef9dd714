#include "glass-big-interval.h"

#include <math.h>

/* Arb gives up on the exponential of a much larger number. */
#define MAX_EXPONENT 0x1p100

void
glass_big_interval_init (GlassBigInterval *self)
{
  arf_init (self->low);
  arf_init (self->high);
}

void
glass_big_interval_clear (GlassBigInterval *self)
{
  arf_clear (self->low);
  arf_clear (self->high);
}

void
glass_big_interval_set (GlassBigInterval *self, const GlassBigInterval *other)
{
  arf_set (self->low, other->low);
  arf_set (self->high, other->high);
}

void
glass_big_interval_set_d (GlassBigInterval *self, double low, double high)
{
  arf_set_d (self->low, low);
  arf_set_d (self->high, high);
}

void
glass_big_interval_set_ball (GlassBigInterval *self, const arb_t ball, slong precision)
{
  if (!arb_is_finite (ball)) {
    glass_big_interval_set_d (self, -INFINITY, INFINITY);
    return;
  }
  arb_get_lbound_arf (self->low, ball, precision);
  arb_get_ubound_arf (self->high, ball, precision);
}

void
glass_big_interval_get_ball (const GlassBigInterval *self, arb_t ball, slong precision)
{
  if (glass_big_interval_is_finite (self))
    arb_set_interval_arf (ball, self->low, self->high, precision);
  else
    arb_zero_pm_inf (ball);
}

void
glass_big_interval_intersect (GlassBigInterval *self, const GlassBigInterval *other)
{
  arf_max (self->low, self->low, other->low);
  arf_min (self->high, self->high, other->high);

  /* Two bounds on one value can be disjoint only where there is no such value. */
  if (arf_cmp (self->low, self->high) > 0)
    glass_big_interval_set_d (self, -INFINITY, INFINITY);
}

gboolean
glass_big_interval_clip (GlassBigInterval *self, double low, double high)
{
  GLASS_LOCAL_INTERVAL (kept);

  glass_big_interval_set_d (&kept, low, high);
  if (arf_cmp (self->low, kept.low) >= 0 && arf_cmp (self->high, kept.high) <= 0)
    return TRUE;

  glass_big_interval_intersect (self, &kept);
  return FALSE;
}

void
glass_big_interval_negate (GlassBigInterval *self, const GlassBigInterval *a)
{
  arf_neg (self->low, a->low);
  arf_neg (self->high, a->high);
  arf_swap (self->low, self->high);
}

void
glass_big_interval_abs (GlassBigInterval *self, const GlassBigInterval *a)
{
  gboolean has_zero = glass_big_interval_get_sign (a) == 0;

  arf_abs (self->low, a->low);
  arf_abs (self->high, a->high);
  if (arf_cmp (self->low, self->high) > 0)
    arf_swap (self->low, self->high);
  if (has_zero)
    arf_zero (self->low);
}

/* 1 / 0 is the infinity on the side to which it is rounded. */
static void
invert_end (arf_t result, const arf_t end, slong precision, arf_rnd_t rounding)
{
  if (arf_is_zero (end))
    arf_set_d (result, rounding == ARF_RND_CEIL ? INFINITY : -INFINITY);
  else
    arf_ui_div (result, 1, end, precision, rounding);
}

void
glass_big_interval_invert (GlassBigInterval *self, const GlassBigInterval *a, slong precision)
{
  if (arf_sgn (a->low) < 0 && arf_sgn (a->high) > 0) {
    glass_big_interval_set_d (self, -INFINITY, INFINITY);
    return;
  }
  invert_end (self->low, a->low, precision, ARF_RND_CEIL);
  invert_end (self->high, a->high, precision, ARF_RND_FLOOR);
  arf_swap (self->low, self->high);
}

void
glass_big_interval_add (GlassBigInterval *self, const GlassBigInterval *a,
                        const GlassBigInterval *b, slong precision)
{
  arf_add (self->low, a->low, b->low, precision, ARF_RND_FLOOR);
  arf_add (self->high, a->high, b->high, precision, ARF_RND_CEIL);
}

void
glass_big_interval_subtract (GlassBigInterval *self, const GlassBigInterval *a,
                             const GlassBigInterval *b, slong precision)
{
  GLASS_LOCAL_INTERVAL (opposite);

  glass_big_interval_negate (&opposite, b);
  glass_big_interval_add (self, a, &opposite, precision);
}

/* An infinite end stands for large finite numbers, so zero times it is zero. */
static void
multiply_ends (arf_t result, const arf_t a, const arf_t b, slong precision, arf_rnd_t rounding)
{
  if (arf_is_zero (a) || arf_is_zero (b))
    arf_zero (result);
  else
    arf_mul (result, a, b, precision, rounding);
}

void
glass_big_interval_multiply (GlassBigInterval *self, const GlassBigInterval *a,
                             const GlassBigInterval *b, slong precision)
{
  GLASS_LOCAL_INTERVAL (product);
  GLASS_LOCAL (arf, corner);

  glass_big_interval_set_d (&product, INFINITY, -INFINITY);
  for (guint i = 0; i < 4; i++) {
    arf_srcptr of_a = i / 2 ? a->high : a->low, of_b = i % 2 ? b->high : b->low;

    multiply_ends (corner, of_a, of_b, precision, ARF_RND_FLOOR);
    arf_min (product.low, product.low, corner);
    multiply_ends (corner, of_a, of_b, precision, ARF_RND_CEIL);
    arf_max (product.high, product.high, corner);
  }
  glass_big_interval_set (self, &product);
}

void
glass_big_interval_divide (GlassBigInterval *self, const GlassBigInterval *a,
                           const GlassBigInterval *b, slong precision)
{
  GLASS_LOCAL_INTERVAL (inverse);

  /* One rounding keeps 3 / 3 exact, which matters at the edge of a domain, as in asin(x / 3). */
  if (arf_equal (b->low, b->high) && arf_sgn (b->low) > 0) {
    arf_set (inverse.low, b->low);
    arf_div (self->low, a->low, inverse.low, precision, ARF_RND_FLOOR);
    arf_div (self->high, a->high, inverse.low, precision, ARF_RND_CEIL);
    return;
  }
  glass_big_interval_invert (&inverse, b, precision);
  glass_big_interval_multiply (self, a, &inverse, precision);
}

void
glass_big_interval_min (GlassBigInterval *self, const GlassBigInterval *a,
                        const GlassBigInterval *b, slong precision)
{
  arf_min (self->low, a->low, b->low);
  arf_min (self->high, a->high, b->high);
}

void
glass_big_interval_max (GlassBigInterval *self, const GlassBigInterval *a,
                        const GlassBigInterval *b, slong precision)
{
  arf_max (self->low, a->low, b->low);
  arf_max (self->high, a->high, b->high);
}

/* Sets @self from the values of a rising function at the ends of an interval. */
static void
set_ends (GlassBigInterval *self, const arb_t at_low, const arb_t at_high, slong precision)
{
  glass_big_interval_set_d (self, -INFINITY, INFINITY);
  if (arb_is_finite (at_low))
    arb_get_lbound_arf (self->low, at_low, precision);
  if (arb_is_finite (at_high))
    arb_get_ubound_arf (self->high, at_high, precision);
}

void
glass_big_interval_exp (GlassBigInterval *self, const GlassBigInterval *a, slong precision)
{
  GLASS_LOCAL (arb, low);
  GLASS_LOCAL (arb, high);

  arb_set_d (low, MAX_EXPONENT);
  arb_set_d (high, -MAX_EXPONENT);
  arf_min (arb_midref (low), arb_midref (low), a->low);
  arf_max (arb_midref (high), arb_midref (high), a->high);
  arb_exp (low, low, precision);
  arb_exp (high, high, precision);
  set_ends (self, low, high, precision);
  glass_big_interval_clip (self, 0, INFINITY);
}

gboolean
glass_big_interval_log (GlassBigInterval *self, const GlassBigInterval *a, slong precision)
{
  gboolean is_defined = arf_sgn (a->low) >= 0 && arf_sgn (a->high) > 0;
  GLASS_LOCAL (arb, low);
  GLASS_LOCAL (arb, high);

  arb_log_arf (low, a->low, precision);
  arb_log_arf (high, a->high, precision);
  set_ends (self, low, high, precision);
  return is_defined;
}

/* The size of @end to a positive power, with the sign of @end. */
static void
raise_end (arb_t result, const arf_t end, const fmpq_t exponent, slong precision)
{
  arb_set_arf (result, end);
  if (arf_is_special (end))
    return;

  arb_abs (result, result);
  arb_pow_fmpq (result, result, exponent, precision);
  if (arf_sgn (end) < 0)
    arb_neg (result, result);
}

gboolean
glass_big_interval_power (GlassBigInterval *self, const GlassBigInterval *a, const fmpq_t exponent,
                          slong precision)
{
  gboolean is_defined = TRUE;
  GLASS_LOCAL (fmpq, size);
  GLASS_LOCAL (arb, low);
  GLASS_LOCAL (arb, high);

  if (fmpq_is_zero (exponent)) {
    glass_big_interval_set_d (self, 1, 1);
    return TRUE;
  }

  glass_big_interval_set (self, a);
  if (fmpz_is_even (fmpq_denref (exponent)))
    is_defined = glass_big_interval_clip (self, 0, INFINITY);
  else if (fmpz_is_even (fmpq_numref (exponent)))
    glass_big_interval_abs (self, self);

  fmpq_abs (size, exponent);
  raise_end (low, self->low, size, precision);
  raise_end (high, self->high, size, precision);
  set_ends (self, low, high, precision);
  if (fmpq_sgn (exponent) < 0)
    glass_big_interval_invert (self, self, precision);
  return is_defined;
}
