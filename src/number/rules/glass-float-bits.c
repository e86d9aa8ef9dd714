/* The bits of the IEEE 754 number that is nearest to a value. A tie goes to the even one, and a
 * value beyond the largest to infinity. */

#include "config.h"

#include "glass-rules.h"

#include <glib/gi18n-lib.h>

/* More bits than any format has, or any tie between two of its numbers. */
#define ENOUGH_BITS 64

typedef struct {
  slong width;
  slong fraction_bits;
} Format;

static void
encode (fmpz_t bits, const arf_t value, const Format *format)
{
  slong bias = (WORD (1) << (format->width - format->fraction_bits - 2)) - 1;
  slong exponent = CLAMP (arf_abs_bound_lt_2exp_si (value), 2 - bias, bias + 2) - 1;
  GLASS_LOCAL (fmpz, significand);
  GLASS_LOCAL (arf, scaled);

  arf_abs (scaled, value);
  arf_mul_2exp_si (scaled, scaled, format->fraction_bits - exponent);
  if (exponent > bias)
    fmpz_setbit (significand, format->fraction_bits);
  else
    arf_get_fmpz (significand, scaled, ARF_RND_NEAR);

  /* The leading 1 of the significand adds one to the exponent's field. A subnormal number has none,
   * and one that was rounded up to a power of two adds two. */
  fmpz_set_si (bits, exponent + bias - 1);
  fmpz_mul_2exp (bits, bits, format->fraction_bits);
  fmpz_add (bits, bits, significand);
  if (arf_sgn (value) < 0)
    fmpz_setbit (bits, format->width - 1);
}

static gboolean
float_exact (GlassPass *pass, GlassTerm *term)
{
  const fmpq *rational = glass_term_get_rational (term->a);
  fmpz *bits = fmpq_numref (term->exact.scale);
  GLASS_LOCAL (arb, ball);
  GLASS_LOCAL (arf, end);
  GLASS_LOCAL (fmpz, other);

  /* A fraction that is not a tie differs from one within as many bits as it has. */
  if (rational != NULL)
    arb_set_fmpq (ball, rational, 2 * (glass_fmpq_bits (rational) + ENOUGH_BITS));
  else
    arb_set (ball, glass_pass_get_ball (pass, term->a));

  slong precision = MAX (arb_bits (ball), pass->precision) + ENOUGH_BITS;
  glass_exact_set_si (&term->exact, 0, 1);
  arb_get_lbound_arf (end, ball, precision);
  encode (bits, end, term->rule->data);
  arb_get_ubound_arf (end, ball, precision);
  encode (other, end, term->rule->data);
  return fmpz_equal (bits, other);
}

/* The ball holds zero or a tie, so ask whether the value is exactly that. */
static gboolean
float_ask (GlassPass *pass, GlassTerm *term)
{
  arb_srcptr ball = glass_pass_get_ball (pass, term->a);
  GLASS_LOCAL (arf, nearest);
  GLASS_LOCAL (fmpq, edge);

  if (!arb_contains_zero (ball)) {
    if (arb_rel_accuracy_bits (ball) < 2L * ENOUGH_BITS)
      return FALSE;
    arf_set_round (nearest, arb_midref (ball), ENOUGH_BITS, ARF_RND_NEAR);
    arf_get_fmpq (edge, nearest);
  }
  return glass_pass_ask (pass, term->a, edge, N_ ("Cannot tell which way the value is rounded"));
}

const GlassRule glass_rule_float = { NULL, float_exact, float_ask,
                                     .data = &(const Format){ 32, 23 } };
const GlassRule glass_rule_double = { NULL, float_exact, float_ask,
                                      .data = &(const Format){ 64, 52 } };

guint
glass_rule_get_float_width (const GlassRule *rule)
{
  return rule != NULL && rule->exact == float_exact ? ((const Format *) rule->data)->width : 0;
}
