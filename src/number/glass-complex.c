/* Functions take their principal values. On a branch cut they agree with Arb and mpmath: the
 * logarithm of a negative number has +πi, and asin 2 is π/2 − 1.3i.
 *
 * A part that is zero has to come out as exactly zero, or it could not be left out. So no formula
 * here takes one ball from another that is equal to it when a part is zero. */

#include "glass-complex.h"

#include "glass-formula.h"
#include "glass-spelling.h"

/* Whole powers up to here are products, which keeps them exact. */
#define MAX_EXPONENT_BITS 256

#define RADIANS(rule, a) in_radians (APPLY (rule, a, NULL))
#define IM(z) ((z).im != NULL ? (z).im : WHOLE (0))

typedef GlassComplex Z;

static GlassTerm *
in_radians (GlassTerm *term)
{
  term->angle = GLASS_ANGLE_RADIANS;
  return term;
}

static int
probe_sign (GlassSite *site, GlassTerm *term, int unknown)
{
  PROBE (term);
  return term->is_exact ? fmpq_sgn (term->exact.scale) : unknown;
}

static Z
simplify (GlassSite *site, Z z)
{
  return z.im != NULL && probe_sign (site, z.im, 1) == 0 ? (Z){ z.re } : z;
}

static gboolean
is_positive (GlassSite *site, Z z)
{
  return z.im == NULL && probe_sign (site, z.re, 0) > 0;
}

GlassTerm *
glass_complex_need_real (GlassSite *site, Z z)
{
  return z.im != NULL ? APPLY (real, z.re, z.im) : z.re;
}

static Z
scale (GlassSite *site, Z z, const GlassRule *rule, GlassTerm *by)
{
  return (Z){ glass_site_apply (site, rule, z.re, by),
              z.im != NULL ? glass_site_apply (site, rule, z.im, by) : NULL };
}

static Z
turn (GlassSite *site, Z z, int sign)
{
  return sign > 0 ? (Z){ NEGATE (IM (z)), z.re } : (Z){ IM (z), NEGATE (z.re) };
}

static Z
negate (GlassSite *site, Z z, Z unused)
{
  return (Z){ NEGATE (z.re), NEGATE (z.im) };
}

static Z
add (GlassSite *site, Z z, Z w)
{
  return (Z){ ADD (z.re, w.re), ADD (IM (z), IM (w)) };
}

static Z
subtract (GlassSite *site, Z z, Z w)
{
  return (Z){ SUBTRACT (z.re, w.re), SUBTRACT (IM (z), IM (w)) };
}

static Z
multiply (GlassSite *site, Z z, Z w)
{
  if (z.im == NULL || w.im == NULL)
    return scale (site, z.im != NULL ? z : w, &glass_rule_multiply, z.im != NULL ? w.re : z.re);

  return (Z){ SUBTRACT (MULTIPLY (z.re, w.re), MULTIPLY (z.im, w.im)),
              ADD (MULTIPLY (z.re, w.im), MULTIPLY (z.im, w.re)) };
}

static Z
conjugate (GlassSite *site, Z z, Z unused)
{
  return (Z){ z.re, z.im != NULL ? NEGATE (z.im) : NULL };
}

static GlassTerm *
norm (GlassSite *site, Z z)
{
  return z.im != NULL ? ADD (SQUARE (z.re), SQUARE (z.im)) : SQUARE (z.re);
}

static Z
divide (GlassSite *site, Z z, Z w)
{
  if (w.im == NULL)
    return scale (site, z, &glass_rule_divide, w.re);
  return scale (site, multiply (site, z, conjugate (site, w, w)), &glass_rule_divide,
                norm (site, w));
}

static Z
percent (GlassSite *site, Z z, Z unused)
{
  return scale (site, z, &glass_rule_divide, WHOLE (100));
}

static Z
share (GlassSite *site, Z z, Z w)
{
  Z one = { WHOLE (1) };

  return multiply (site, z, (site->node->op == GLASS_OP_ADD_SHARE ? add : subtract) (site, one, w));
}

static GlassTerm *
size (GlassSite *site, Z z)
{
  return z.im != NULL ? SQRT (norm (site, z)) : APPLY (abs, z.re, NULL);
}

static GlassTerm *
angle (GlassSite *site, Z z)
{
  return APPLY (arg, z.re, IM (z));
}

static Z
polar (GlassSite *site, GlassTerm *length, GlassTerm *radians)
{
  return (Z){ MULTIPLY (length, RADIANS (cos, radians)),
              MULTIPLY (length, RADIANS (sin, radians)) };
}

static Z
absolute (GlassSite *site, Z z, Z unused)
{
  return (Z){ size (site, z) };
}

static Z
argument (GlassSite *site, Z z, Z unused)
{
  return (Z){ MULTIPLY (angle (site, z), glass_spell_angle (site, GLASS_ANGLE_RADIANS)) };
}

static Z
real_part (GlassSite *site, Z z, Z unused)
{
  return (Z){ APPLY (first, z.re, IM (z)) };
}

static Z
imaginary_part (GlassSite *site, Z z, Z unused)
{
  return (Z){ APPLY (first, IM (z), z.re) };
}

static Z
imaginary_unit (GlassSite *site, Z unused, Z unused_too)
{
  return (Z){ WHOLE (0), WHOLE (1) };
}

/* Powers and logarithms */

static Z
exponential (GlassSite *site, Z z, Z unused)
{
  return polar (site, APPLY (exp, z.re, NULL), IM (z));
}

static Z
natural_log (GlassSite *site, Z z, Z unused)
{
  return (Z){ LN (size (site, z)), angle (site, z) };
}

static Z
logarithm (GlassSite *site, Z z, Z base)
{
  if (!is_positive (site, base))
    return divide (site, natural_log (site, z, z), natural_log (site, base, base));

  GlassTerm *re = APPLY (log, size (site, z), base.re);
  return (Z){ re, DIVIDE (angle (site, z), LN (base.re)) };
}

static Z
fixed_log (GlassSite *site, Z z, Z unused)
{
  return logarithm (site, z, (Z){ WHOLE (site->node->op == GLASS_OP_LOG2 ? 2 : 10) });
}

static Z
square_root (GlassSite *site, Z z, Z unused)
{
  GlassTerm *length = size (site, z);

  if (z.im == NULL || probe_sign (site, z.im, 0) == 0)
    return polar (site, SQRT (length), DIVIDE (angle (site, z), WHOLE (2)));

  /* This way finds 2 + i for the root of 3 + 4i. */
  GlassTerm *im = SQRT (DIVIDE (SUBTRACT (length, z.re), WHOLE (2)));
  return (Z){ SQRT (DIVIDE (ADD (length, z.re), WHOLE (2))),
              fmpq_sgn (z.im->exact.scale) < 0 ? NEGATE (im) : im };
}

static Z
whole_power (GlassSite *site, Z z, const fmpz_t exponent)
{
  Z result = { APPLY (first, WHOLE (1), real_part (site, z, z).re) };
  GLASS_LOCAL (fmpz, times);

  fmpz_abs (times, exponent);
  if (fmpz_sgn (exponent) < 0)
    z = divide (site, result, z);

  for (slong bit = fmpz_bits (times); bit-- > 0;) {
    result = multiply (site, result, result);
    if (fmpz_tstbit (times, bit))
      result = multiply (site, result, z);
  }
  return result;
}

static Z
power (GlassSite *site, Z z, Z w)
{
  const fmpq *exponent = w.im == NULL ? PROBE (w.re) : NULL;

  if (z.im == NULL && z.re->rule == &glass_rule_exp && glass_term_is_si (z.re->a, 1))
    return exponential (site, w, w);

  /* A power that has a real value keeps it, so the cube root of −8 stays −2. */
  if (z.im == NULL && w.im == NULL &&
      (probe_sign (site, z.re, -1) >= 0 ||
       (exponent != NULL && fmpz_is_odd (fmpq_denref (exponent)))))
    return (Z){ POWER (z.re, w.re) };

  if (exponent != NULL && fmpz_cmp_ui (fmpq_denref (exponent), 2) <= 0 &&
      fmpz_bits (fmpq_numref (exponent)) <= MAX_EXPONENT_BITS)
    return whole_power (site, glass_fmpq_is_integer (exponent) ? z : square_root (site, z, z),
                        fmpq_numref (exponent));

  GlassTerm *length = size (site, z);
  GlassTerm *radians = angle (site, z);
  if (w.im == NULL)
    return polar (site, POWER (length, w.re), MULTIPLY (radians, w.re));
  if (probe_sign (site, length, 1) == 0 && probe_sign (site, w.re, 0) > 0)
    return (Z){ APPLY (first, length, w.im) };

  GlassTerm *turned = ADD (MULTIPLY (radians, w.re), MULTIPLY (LN (length), w.im));
  return polar (
    site, MULTIPLY (POWER (length, w.re), APPLY (exp, NEGATE (MULTIPLY (radians, w.im)), NULL)),
    turned);
}

static Z
power_of (GlassSite *site, Z z, Z w)
{
  return power (site, w, z);
}

static Z
root (GlassSite *site, Z z, Z degree)
{
  if (degree.re == NULL)
    return power (site, z, (Z){ FRACTION (1, 3) });
  if (degree.im == NULL)
    return power (site, z, (Z){ APPLY (root_exponent, WHOLE (1), degree.re) });
  return power (site, z, divide (site, (Z){ WHOLE (1) }, degree));
}

static Z
gamma_function (GlassSite *site, Z z, Z unused)
{
  GlassTerm *re = site->node->op == GLASS_OP_FACTORIAL ? ADD (z.re, WHOLE (1)) : z.re;

  return (Z){ APPLY (gamma_re, re, z.im), APPLY (gamma_im, re, z.im) };
}

/* Circular and hyperbolic functions */

static gboolean
is_op (const GlassSite *site, GlassOp op, GlassOp other)
{
  return site->node->op == op || site->node->op == other;
}

/* sinh, cosh or tanh of @z; the circular functions are these of i × z. */
static Z
hyperbolic (GlassSite *site, Z z, Z unused)
{
  gboolean is_tangent = is_op (site, GLASS_OP_TAN, GLASS_OP_TANH);

  if (is_tangent)
    z = scale (site, z, &glass_rule_multiply, WHOLE (2));

  GlassTerm *odd = APPLY (sinh, z.re, NULL), *even = APPLY (cosh, z.re, NULL);
  GlassTerm *sine = RADIANS (sin, z.im), *cosine = RADIANS (cos, z.im);

  if (is_tangent)
    return scale (site, (Z){ odd, sine }, &glass_rule_divide, ADD (even, cosine));
  if (is_op (site, GLASS_OP_SIN, GLASS_OP_SINH))
    return (Z){ MULTIPLY (odd, cosine), MULTIPLY (even, sine) };
  return (Z){ MULTIPLY (even, cosine), MULTIPLY (odd, sine) };
}

static Z
circular (GlassSite *site, Z z, Z unused)
{
  z = scale (site, z, &glass_rule_divide, glass_spell_angle (site, GLASS_ANGLE_RADIANS));
  z = hyperbolic (site, turn (site, z, 1), z);
  return site->node->op == GLASS_OP_COS ? z : turn (site, z, -1);
}

/* With α half the sum of the distances from z to 1 and to −1, the parts of asin z are
 * asin (re z / α) and ± acosh α. Returns re z / α and acosh α. */
static Z
to_ellipse (GlassSite *site, Z z)
{
  if (z.im == NULL)
    return (Z){ APPLY (min, APPLY (max, z.re, WHOLE (-1)), WHOLE (1)),
                APPLY (acosh, APPLY (max, size (site, z), WHOLE (1)), NULL) };

  GlassTerm *alpha = DIVIDE (ADD (size (site, (Z){ ADD (z.re, WHOLE (1)), z.im }),
                                  size (site, (Z){ SUBTRACT (z.re, WHOLE (1)), z.im })),
                             WHOLE (2));
  return (Z){ DIVIDE (z.re, alpha), APPLY (acosh, alpha, NULL) };
}

/* asin z or acos z, in radians. */
static Z
arc (GlassSite *site, Z z, gboolean is_cosine)
{
  Z parts = to_ellipse (site, z);

  /* On the real axis the side matters only beyond 1 and −1. Asking it of 0 would be asking more. */
  GlassTerm *on_axis = APPLY (sign, NEGATE (MULTIPLY (parts.re, parts.im)), WHOLE (1));
  GlassTerm *im = MULTIPLY (parts.im, APPLY (sign, IM (z), on_axis));

  return is_cosine ? (Z){ RADIANS (acos, parts.re), NEGATE (im) }
                   : (Z){ RADIANS (asin, parts.re), im };
}

static Z
area_sine (GlassSite *site, Z z, Z unused)
{
  return turn (site, arc (site, simplify (site, turn (site, z, 1)), FALSE), -1);
}

static Z
area_cosine (GlassSite *site, Z z, Z unused)
{
  Z parts = to_ellipse (site, z);

  return (Z){ parts.im, MULTIPLY (RADIANS (acos, parts.re), APPLY (sign, IM (z), WHOLE (1))) };
}

static Z
area_tangent (GlassSite *site, Z z, Z unused)
{
  Z above = { ADD (WHOLE (1), z.re), z.im };
  Z below = { SUBTRACT (WHOLE (1), z.re), z.im != NULL ? NEGATE (z.im) : NULL };

  /* The logarithms come first, so that a pole is theirs to report and not the quotient's. */
  GlassTerm *top = norm (site, above), *bottom = norm (site, below);
  GlassTerm *checked = APPLY (first, bottom, LN (bottom));

  return (Z){ DIVIDE (LN (DIVIDE (top, checked)), WHOLE (4)),
              DIVIDE (SUBTRACT (angle (site, above), angle (site, below)), WHOLE (2)) };
}

static Z
inverse_circular (GlassSite *site, Z z, Z unused)
{
  if (site->node->op == GLASS_OP_ATAN)
    z = turn (site, area_tangent (site, simplify (site, turn (site, z, 1)), z), -1);
  else
    z = arc (site, z, site->node->op == GLASS_OP_ACOS);
  return scale (site, z, &glass_rule_multiply, glass_spell_angle (site, GLASS_ANGLE_RADIANS));
}

/* When the complex formula is the one to use. */
typedef enum {
  IF_NOT_REAL,   /* an operand is not real */
  IF_IN_COMPLEX, /* that, or it may have no real value and the sum is complex */
  ALWAYS,
} Use;

static const struct {
  Z (*apply) (GlassSite *site, Z z, Z w);
  Use use;
} functions[GLASS_N_OPS] = {
  [GLASS_OP_NEGATE] = { negate },
  [GLASS_OP_PERCENT] = { percent },
  [GLASS_OP_ADD] = { add },
  [GLASS_OP_SUBTRACT] = { subtract },
  [GLASS_OP_ADD_SHARE] = { share },
  [GLASS_OP_SUBTRACT_SHARE] = { share },
  [GLASS_OP_MULTIPLY] = { multiply },
  [GLASS_OP_DIVIDE] = { divide },
  [GLASS_OP_ABS] = { absolute },
  [GLASS_OP_EXP] = { exponential },
  [GLASS_OP_GAMMA] = { gamma_function },
  [GLASS_OP_FACTORIAL] = { gamma_function },
  [GLASS_OP_SIN] = { circular },
  [GLASS_OP_COS] = { circular },
  [GLASS_OP_TAN] = { circular },
  [GLASS_OP_SINH] = { hyperbolic },
  [GLASS_OP_COSH] = { hyperbolic },
  [GLASS_OP_TANH] = { hyperbolic },
  [GLASS_OP_ATAN] = { inverse_circular },
  [GLASS_OP_ASINH] = { area_sine },
  [GLASS_OP_POWER] = { power, IF_IN_COMPLEX },
  [GLASS_OP_POWER_OF] = { power_of, IF_IN_COMPLEX },
  [GLASS_OP_SQRT] = { square_root, IF_IN_COMPLEX },
  [GLASS_OP_CBRT] = { root },
  [GLASS_OP_ROOT] = { root, IF_IN_COMPLEX },
  [GLASS_OP_LN] = { natural_log, IF_IN_COMPLEX },
  [GLASS_OP_LOG10] = { fixed_log, IF_IN_COMPLEX },
  [GLASS_OP_LOG2] = { fixed_log, IF_IN_COMPLEX },
  [GLASS_OP_LOG] = { logarithm, IF_IN_COMPLEX },
  [GLASS_OP_ASIN] = { inverse_circular, IF_IN_COMPLEX },
  [GLASS_OP_ACOS] = { inverse_circular, IF_IN_COMPLEX },
  [GLASS_OP_ACOSH] = { area_cosine, IF_IN_COMPLEX },
  [GLASS_OP_ATANH] = { area_tangent, IF_IN_COMPLEX },
  [GLASS_OP_I] = { imaginary_unit, ALWAYS },
  [GLASS_OP_RE] = { real_part, ALWAYS },
  [GLASS_OP_IM] = { imaginary_part, ALWAYS },
  [GLASS_OP_CONJ] = { conjugate, ALWAYS },
  [GLASS_OP_ARG] = { argument, ALWAYS },
};

GlassComplex
glass_complex_apply (GlassSite *site, GlassOp op, Z a, Z b)
{
  Use use = functions[op].use;

  if (!site->is_complex && use != ALWAYS)
    return (Z){ glass_spell (site, op, a.re, b.re) };

  a = simplify (site, a);
  b = simplify (site, b);

  /* What has a real value keeps it, and the identities that the real rules know. */
  if (use == IF_IN_COMPLEX && a.im == NULL && b.im == NULL) {
    GlassTerm *real = glass_spell (site, op, a.re, b.re);

    PROBE (real);
    if (glass_term_has_value (real))
      return (Z){ real };
  }

  if (functions[op].apply != NULL && (use != IF_NOT_REAL || a.im != NULL || b.im != NULL))
    return functions[op].apply (site, a, b);

  GlassTerm *first = glass_complex_need_real (site, a);
  return (Z){ glass_spell (site, op, first, glass_complex_need_real (site, b)) };
}
