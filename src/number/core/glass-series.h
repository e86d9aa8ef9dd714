#pragma once

#include "glass-term.h"

/* An operation and its value as a power series in one variable, with complex balls for
 * coefficients. The first coefficient is the value and the second the derivative, so a series of
 * length 1 is a complex ball. Off the real axis, it continues the real function: abs z is −z where
 * the real part of z is negative. */
typedef struct _GlassSeries GlassSeries;

struct _GlassSeries {
  const GlassRule *rule; /* NULL for an input */
  const GlassSeries *a;
  const GlassSeries *b;
  GlassAngle angle;
  const GlassRoutine *routine;

  acb_poly_t value;
  gboolean is_constant; /* near this point, as floor x is between two whole numbers */
  const fmpq *rational; /* the value of a constant input, if that is a fraction */
};

/* Arb's functions of one series have this form. */
typedef void (*GlassSeriesFunc) (acb_poly_t result, const acb_poly_t x, slong length,
                                 slong precision);

/* Gives @self the value of @other. Returns TRUE, for a rule to pass on. */
gboolean glass_series_set (GlassSeries *self, const GlassSeries *other);

/* Makes @self the constant that @term is. @term has to outlast it. */
void glass_series_set_term (GlassSeries *self, const GlassTerm *term, slong precision);

static inline gboolean
glass_series_is_zero (const GlassSeries *self)
{
  return self->is_constant && acb_poly_is_zero (self->value);
}

/* FALSE unless @self is a constant whole number. */
gboolean glass_series_get_integer (const GlassSeries *self, fmpz_t integer);

/* The sign of the real part of the first coefficient; 0 if that may be zero. */
int glass_poly_get_side (const acb_poly_t series);

/* Whether the first coefficient stays clear of zero and of the negative real axis, where
 * logarithms and roots have their branch cut. */
gboolean glass_poly_avoids_cut (const acb_poly_t series);

/* Sets @self to the real or imaginary part of @function (a + bi). */
gboolean glass_series_apply_part (GlassSeries *self, GlassSeriesFunc function,
                                  gboolean is_imaginary, slong length, slong precision);

/* A function such as asin or atan, whose derivative at x is sign ÷ (constant + square × x²), or
 * sign over the square root of that. */
typedef struct {
  void (*function) (acb_t result, const acb_t x, slong precision);
  int sign;
  int constant;
  int square;
  gboolean is_root;
} GlassInverseFunction;

/* Sets @self to @inverse (@a). FALSE on a branch cut. */
gboolean glass_series_apply_inverse (GlassSeries *self, GlassInverseFunction inverse,
                                     const acb_poly_t a, slong length, slong precision);
