#include "glass-series.h"

gboolean
glass_series_set (GlassSeries *self, const GlassSeries *other)
{
  acb_poly_set (self->value, other->value);
  self->is_constant = other->is_constant;
  return TRUE;
}

void
glass_series_set_term (GlassSeries *self, const GlassTerm *term, slong precision)
{
  GLASS_LOCAL (acb, value);

  glass_term_get_ball (acb_realref (value), term, precision);
  acb_poly_set_acb (self->value, value);
  self->is_constant = TRUE;
  self->rational = glass_term_get_rational (term);
}

gboolean
glass_series_get_integer (const GlassSeries *self, fmpz_t integer)
{
  GLASS_LOCAL (acb, value);

  acb_poly_get_coeff_acb (value, self->value, 0);
  return self->is_constant && acb_is_int (value) && glass_arb_bits (acb_realref (value)) < 1024 &&
         acb_get_unique_fmpz (integer, value);
}

int
glass_poly_get_side (const acb_poly_t series)
{
  if (acb_poly_is_zero (series))
    return 0;
  return arb_is_positive (acb_realref (series->coeffs)) -
         arb_is_negative (acb_realref (series->coeffs));
}

gboolean
glass_poly_avoids_cut (const acb_poly_t series)
{
  return glass_poly_get_side (series) > 0 ||
         (!acb_poly_is_zero (series) && !arb_contains_zero (acb_imagref (series->coeffs)));
}

/* Off the real axis a and b are complex themselves, so the parts are (f (a + bi) ± f (a − bi)) / 2
 * and not those of one complex ball. This needs f to be real on the real axis, with no cuts. */
gboolean
glass_series_apply_part (GlassSeries *self, GlassSeriesFunc function, gboolean is_imaginary,
                         slong length, slong precision)
{
  GLASS_LOCAL (acb, i);
  GLASS_LOCAL (acb_poly, above);
  GLASS_LOCAL (acb_poly, below);

  acb_onei (i);
  acb_poly_scalar_mul (below, self->b->value, i, precision);
  acb_poly_add (above, self->a->value, below, precision);
  acb_poly_sub (below, self->a->value, below, precision);
  function (above, above, length, precision);
  function (below, below, length, precision);

  if (is_imaginary) {
    acb_poly_sub (self->value, below, above, precision);
    acb_poly_scalar_mul (self->value, self->value, i, precision);
  } else {
    acb_poly_add (self->value, above, below, precision);
  }
  acb_poly_scalar_mul_2exp_si (self->value, self->value, -1);
  return TRUE;
}

/* f (a) = f (a₀) + ∫ f′(a) × a′ */
gboolean
glass_series_apply_inverse (GlassSeries *self, GlassInverseFunction inverse, const acb_poly_t a,
                            slong length, slong precision)
{
  GLASS_LOCAL (acb, number);
  GLASS_LOCAL (acb_poly, slope);
  GLASS_LOCAL (acb_poly, inner);

  acb_poly_mullow (slope, a, a, length, precision);
  acb_set_si (number, inverse.square);
  acb_poly_scalar_mul (slope, slope, number, precision);
  acb_poly_add_si (slope, slope, inverse.constant, precision);
  if (!self->is_constant && !glass_poly_avoids_cut (slope))
    return FALSE;

  acb_poly_zero (self->value);
  if (length > 1) {
    (inverse.is_root ? acb_poly_rsqrt_series : acb_poly_inv_series) (slope, slope, length - 1,
                                                                     precision);
    acb_poly_derivative (inner, a, precision);
    acb_poly_mullow (slope, slope, inner, length - 1, precision);
    acb_poly_integral (self->value, slope, precision);
    if (inverse.sign < 0)
      acb_poly_neg (self->value, self->value);
  }

  acb_poly_get_coeff_acb (number, a, 0);
  inverse.function (number, number, precision);
  acb_poly_set_coeff_acb (self->value, 0, number);
  return TRUE;
}
