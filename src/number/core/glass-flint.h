#pragma once

/* The one place that knows how FLINT 2, with Arb and Calcium beside it, differs from FLINT 3. */

#include <glib.h>

#include <gmp.h>
#include <mpfr.h>

#include <flint/arith.h>
#include <flint/flint.h>
#include <flint/fmpq.h>
#include <flint/fmpq_poly.h>
#include <flint/fmpz.h>
#include <flint/fmpz_factor.h>
#include <flint/fmpz_poly.h>
#include <flint/fmpz_poly_factor.h>
#include <flint/fmpz_poly_q.h>
#include <flint/fmpz_vec.h>
#include <flint/ulong_extras.h>

#if __FLINT_RELEASE >= 30000
#include <flint/acb.h>
#include <flint/acb_calc.h>
#include <flint/acb_hypgeom.h>
#include <flint/acb_poly.h>
#include <flint/arb.h>
#include <flint/arb_calc.h>
#include <flint/arb_fmpz_poly.h>
#include <flint/arb_hypgeom.h>
#include <flint/ca.h>
#include <flint/ca_vec.h>
#else
#include <acb.h>
#include <acb_calc.h>
#include <acb_hypgeom.h>
#include <acb_poly.h>
#include <arb.h>
#include <arb_calc.h>
#include <arb_fmpz_poly.h>
#include <arb_hypgeom.h>
#include <calcium/ca.h>
#include <calcium/ca_vec.h>
#endif

/* Declares a FLINT number that starts as zero and is cleared at the end of its scope. */
#define GLASS_LOCAL(type, name)                                                                    \
  g_auto (type##_t) (name);                                                                        \
  type##_init (name)

#define GLASS_DEFINE_LOCAL(type)                                                                   \
  static inline void glass_clear_##type (type##_t *number) { type##_clear (*number); }             \
  G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (type##_t, glass_clear_##type)

GLASS_DEFINE_LOCAL (fmpz)
GLASS_DEFINE_LOCAL (fmpq)
GLASS_DEFINE_LOCAL (fmpz_poly)
GLASS_DEFINE_LOCAL (fmpq_poly)
GLASS_DEFINE_LOCAL (mag)
GLASS_DEFINE_LOCAL (arf)
GLASS_DEFINE_LOCAL (arb)
GLASS_DEFINE_LOCAL (acb)
GLASS_DEFINE_LOCAL (acb_poly)

/* Appends @number in @base. */
void glass_fmpz_append (GString *text, const fmpz_t number, int base);

void glass_fmpz_set_power_of_ten (fmpz_t power, ulong exponent);

/* The bits in the longer of numerator and denominator. */
static inline slong
glass_fmpq_bits (const fmpq_t number)
{
  slong above = fmpz_bits (fmpq_numref (number));
  slong below = fmpz_bits (fmpq_denref (number));

  return MAX (above, below);
}

static inline gboolean
glass_fmpq_is_integer (const fmpq_t number)
{
  return fmpz_is_one (fmpq_denref (number));
}

/* An estimate of log2 |@number|. @number must not be zero. */
double glass_fmpq_log2 (const fmpq_t number);

static inline void
glass_arb_subtract_from_one (arb_t result, const arb_t x, slong precision)
{
  arb_sub_ui (result, x, 1, precision);
  arb_neg (result, result);
}

/* An n for which all of @ball is below 2^n in size. It is clamped, so a few can be added safely. */
slong glass_arb_bits (const arb_t ball);

/* The floors of both ends of @ball; FALSE if they would have more than @precision bits. */
gboolean glass_arb_floors (fmpz_t low, fmpz_t high, const arb_t ball, slong precision);

/* The simplest fraction within about 2^−@bits of @ball. FALSE if the ball is wider than that, or if
 * it would take more than @precision bits. */
gboolean glass_arb_find_simplest (fmpq_t simplest, const arb_t ball, slong bits, slong precision);

/* The series of the sine and cosine of @angle, which is in half turns if @times_pi. FLINT 3.5's own
 * functions keep only 53 bits of a series with three terms or more. */
void glass_acb_poly_sin_cos (acb_poly_t sine, acb_poly_t cosine, const acb_poly_t angle,
                             gboolean times_pi, slong length, slong precision);
