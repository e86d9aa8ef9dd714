/* Functions take their principal values. On a branch cut they agree with Arb and mpmath: the
 * logarithm of a negative number has +πi, and asin 2 is π/2 − 1.3i.
 *
 * A part that is zero has to come out as exactly zero, or it could not be left out. So no formula
 * here gets such a zero by subtracting two equal balls. */

#include "config.h"

#include "glass-complex-functions.h"

#include "glass-arb-function.h"
#include "glass-guard.h"
#include "glass-real-functions.h"
#include "glass-shorthand.h"

#include <glib/gi18n-lib.h>

/* Whole powers up to here are products, which keeps them exact. */
#define MAX_EXPONENT_BITS 256

#define RADIANS(rule, a) in_radians (APPLY (rule, a, NULL))
#define IM(z) ((z).im != NULL ? (z).im : WHOLE (0))

typedef GlassComplex Z;

/* The work grows with the square root of the imaginary part. */
static const GlassRule zeta_height =
  GLASS_GUARD (N_ ("The imaginary part is too large for zeta"), GLASS_AT_LEAST (-1000000000),
               GLASS_AT_MOST (1000000000), GLASS_AS_LIMIT);

static GlassTerm *
in_radians (GlassTerm *term)
{
  term->angle = GLASS_ANGLE_RADIANS;
  return term;
}

static int
probe_sign (GlassBuilder *builder, GlassTerm *term, int unknown)
{
  PROBE (term);
  return term->is_exact ? fmpq_sgn (term->exact.scale) : unknown;
}

static Z
simplify (GlassBuilder *builder, Z z)
{
  return z.im != NULL && probe_sign (builder, z.im, 1) == 0 ? (Z){ z.re } : z;
}

static gboolean
is_positive (GlassBuilder *builder, Z z)
{
  return z.im == NULL && probe_sign (builder, z.re, 0) > 0;
}

GlassTerm *
glass_complex_need_real (GlassBuilder *builder, Z z)
{
  return z.im != NULL ? APPLY (real, z.re, z.im) : z.re;
}

static Z
scale (GlassBuilder *builder, Z z, const GlassRule *rule, GlassTerm *by)
{
  return (Z){ glass_builder_apply (builder, rule, z.re, by),
              z.im != NULL ? glass_builder_apply (builder, rule, z.im, by) : NULL };
}

static Z
turn (GlassBuilder *builder, Z z, int sign)
{
  return sign > 0 ? (Z){ NEGATE (IM (z)), z.re } : (Z){ IM (z), NEGATE (z.re) };
}

static Z
negate (GlassBuilder *builder, Z z, Z unused)
{
  return (Z){ NEGATE (z.re), NEGATE (z.im) };
}

static Z
add (GlassBuilder *builder, Z z, Z w)
{
  return (Z){ ADD (z.re, w.re), ADD (IM (z), IM (w)) };
}

static Z
subtract (GlassBuilder *builder, Z z, Z w)
{
  return (Z){ SUBTRACT (z.re, w.re), SUBTRACT (IM (z), IM (w)) };
}

static Z
multiply (GlassBuilder *builder, Z z, Z w)
{
  if (z.im == NULL || w.im == NULL)
    return scale (builder, z.im != NULL ? z : w, &glass_rule_multiply, z.im != NULL ? w.re : z.re);

  return (Z){ SUBTRACT (MULTIPLY (z.re, w.re), MULTIPLY (z.im, w.im)),
              ADD (MULTIPLY (z.re, w.im), MULTIPLY (z.im, w.re)) };
}

static Z
conjugate (GlassBuilder *builder, Z z, Z unused)
{
  return (Z){ z.re, z.im != NULL ? NEGATE (z.im) : NULL };
}

static GlassTerm *
norm (GlassBuilder *builder, Z z)
{
  return z.im != NULL ? ADD (SQUARE (z.re), SQUARE (z.im)) : SQUARE (z.re);
}

static Z
divide (GlassBuilder *builder, Z z, Z w)
{
  if (w.im == NULL)
    return scale (builder, z, &glass_rule_divide, w.re);
  return scale (builder, multiply (builder, z, conjugate (builder, w, w)), &glass_rule_divide,
                norm (builder, w));
}

static Z
percent (GlassBuilder *builder, Z z, Z unused)
{
  return scale (builder, z, &glass_rule_divide, WHOLE (100));
}

static Z
share (GlassBuilder *builder, Z z, Z w)
{
  Z one = { WHOLE (1) };

  return multiply (builder, z,
                   (builder->node->op == GLASS_OP_ADD_SHARE ? add : subtract) (builder, one, w));
}

static GlassTerm *
size (GlassBuilder *builder, Z z)
{
  return z.im != NULL ? SQRT (norm (builder, z)) : APPLY (abs, z.re, NULL);
}

static GlassTerm *
angle (GlassBuilder *builder, Z z)
{
  return APPLY (arg, z.re, IM (z));
}

static Z
polar (GlassBuilder *builder, GlassTerm *length, GlassTerm *radians)
{
  return (Z){ MULTIPLY (length, RADIANS (cos, radians)),
              MULTIPLY (length, RADIANS (sin, radians)) };
}

static Z
absolute (GlassBuilder *builder, Z z, Z unused)
{
  return (Z){ size (builder, z) };
}

static Z
signum (GlassBuilder *builder, Z z, Z unused)
{
  return scale (builder, z, &glass_rule_divide, size (builder, z));
}

static Z
argument (GlassBuilder *builder, Z z, Z unused)
{
  return (Z){ MULTIPLY (angle (builder, z), glass_real_angle_unit (builder, GLASS_ANGLE_RADIANS)) };
}

static Z
real_part (GlassBuilder *builder, Z z, Z unused)
{
  return (Z){ APPLY (first, z.re, IM (z)) };
}

static Z
imaginary_part (GlassBuilder *builder, Z z, Z unused)
{
  return (Z){ APPLY (first, IM (z), z.re) };
}

static Z
imaginary_unit (GlassBuilder *builder, Z unused, Z unused_too)
{
  return (Z){ WHOLE (0), WHOLE (1) };
}

/* Powers and logarithms */

static Z
exponential (GlassBuilder *builder, Z z, Z unused)
{
  return polar (builder, APPLY (exp, z.re, NULL), IM (z));
}

static Z
natural_log (GlassBuilder *builder, Z z, Z unused)
{
  return (Z){ LN (size (builder, z)), angle (builder, z) };
}

static Z
logarithm (GlassBuilder *builder, Z z, Z base)
{
  if (!is_positive (builder, base))
    return divide (builder, natural_log (builder, z, z), natural_log (builder, base, base));

  GlassTerm *re = APPLY (log, size (builder, z), base.re);
  return (Z){ re, DIVIDE (angle (builder, z), LN (base.re)) };
}

static Z
fixed_log (GlassBuilder *builder, Z z, Z unused)
{
  return logarithm (builder, z, (Z){ WHOLE (builder->node->op == GLASS_OP_LOG2 ? 2 : 10) });
}

static Z
square_root (GlassBuilder *builder, Z z, Z unused)
{
  GlassTerm *length = size (builder, z);

  if (z.im == NULL || probe_sign (builder, z.im, 0) == 0)
    return polar (builder, SQRT (length), DIVIDE (angle (builder, z), WHOLE (2)));

  /* Unlike the polar form, this gives exactly 2 + i for the root of 3 + 4i. */
  GlassTerm *im = SQRT (DIVIDE (SUBTRACT (length, z.re), WHOLE (2)));
  return (Z){ SQRT (DIVIDE (ADD (length, z.re), WHOLE (2))),
              fmpq_sgn (z.im->exact.scale) < 0 ? NEGATE (im) : im };
}

static Z
whole_power (GlassBuilder *builder, Z z, const fmpz_t exponent)
{
  Z result = { APPLY (first, WHOLE (1), real_part (builder, z, z).re) };
  GLASS_LOCAL (fmpz, times);

  fmpz_abs (times, exponent);
  if (fmpz_sgn (exponent) < 0)
    z = divide (builder, result, z);

  for (slong bit = fmpz_bits (times); bit-- > 0;) {
    result = multiply (builder, result, result);
    if (fmpz_tstbit (times, bit))
      result = multiply (builder, result, z);
  }
  return result;
}

static Z
power (GlassBuilder *builder, Z z, Z w)
{
  const fmpq *exponent = w.im == NULL ? PROBE (w.re) : NULL;

  if (z.im == NULL && z.re->rule == &glass_rule_exp && glass_term_is_si (z.re->a, 1))
    return exponential (builder, w, w);

  /* A power that has a real value keeps it, so the cube root of −8 stays −2. */
  if (z.im == NULL && w.im == NULL &&
      (probe_sign (builder, z.re, -1) >= 0 ||
       (exponent != NULL && fmpz_is_odd (fmpq_denref (exponent)))))
    return (Z){ POWER (z.re, w.re) };

  if (exponent != NULL && fmpz_cmp_ui (fmpq_denref (exponent), 2) <= 0 &&
      fmpz_bits (fmpq_numref (exponent)) <= MAX_EXPONENT_BITS)
    return whole_power (builder, glass_fmpq_is_integer (exponent) ? z : square_root (builder, z, z),
                        fmpq_numref (exponent));

  GlassTerm *length = size (builder, z);
  GlassTerm *radians = angle (builder, z);
  if (w.im == NULL)
    return polar (builder, POWER (length, w.re), MULTIPLY (radians, w.re));
  if (probe_sign (builder, length, 1) == 0 && probe_sign (builder, w.re, 0) > 0)
    return (Z){ APPLY (first, length, w.im) };

  GlassTerm *turned = ADD (MULTIPLY (radians, w.re), MULTIPLY (LN (length), w.im));
  return polar (
    builder, MULTIPLY (POWER (length, w.re), APPLY (exp, NEGATE (MULTIPLY (radians, w.im)), NULL)),
    turned);
}

static Z
power_of (GlassBuilder *builder, Z z, Z w)
{
  return power (builder, w, z);
}

static Z
root (GlassBuilder *builder, Z z, Z degree)
{
  if (degree.re == NULL)
    return power (builder, z, (Z){ FRACTION (1, 3) });
  if (degree.im == NULL)
    return power (builder, z, (Z){ APPLY (root_exponent, WHOLE (1), degree.re) });
  return power (builder, z, divide (builder, (Z){ WHOLE (1) }, degree));
}

static Z
gamma_function (GlassBuilder *builder, Z z, Z unused)
{
  GlassTerm *re = builder->node->op == GLASS_OP_FACTORIAL ? ADD (z.re, WHOLE (1)) : z.re;

  return (Z){ APPLY (gamma_re, re, z.im), APPLY (gamma_im, re, z.im) };
}

static Z
beta_function (GlassBuilder *builder, Z z, Z w)
{
  Z above = multiply (builder, glass_complex_apply_real (builder, GLASS_OP_GAMMA, z, NULL),
                      glass_complex_apply_real (builder, GLASS_OP_GAMMA, w, NULL));

  return divide (builder, above,
                 glass_complex_apply_real (builder, GLASS_OP_GAMMA, add (builder, z, w), NULL));
}

static Z
zeta_function (GlassBuilder *builder, Z z, Z unused)
{
  GlassTerm *height = GUARD (zeta_height, z.im);

  return (Z){ APPLY (zeta_re, z.re, height), APPLY (zeta_im, z.re, height) };
}

static Z
lambert_function (GlassBuilder *builder, Z z, Z unused)
{
  return (Z){ APPLY (lambert_re, z.re, IM (z)), APPLY (lambert_im, z.re, IM (z)) };
}

/* Circular and hyperbolic functions */

static gboolean
is_op (const GlassBuilder *builder, GlassOp op, GlassOp other)
{
  return builder->node->op == op || builder->node->op == other;
}

/* sinh, cosh or tanh of @z; the circular functions are these of i × z. */
static Z
hyperbolic (GlassBuilder *builder, Z z, Z unused)
{
  gboolean is_tangent = is_op (builder, GLASS_OP_TAN, GLASS_OP_TANH);

  if (is_tangent)
    z = scale (builder, z, &glass_rule_multiply, WHOLE (2));

  GlassTerm *odd = APPLY (sinh, z.re, NULL), *even = APPLY (cosh, z.re, NULL);
  GlassTerm *sine = RADIANS (sin, z.im), *cosine = RADIANS (cos, z.im);

  if (is_tangent)
    return scale (builder, (Z){ odd, sine }, &glass_rule_divide, ADD (even, cosine));
  if (is_op (builder, GLASS_OP_SIN, GLASS_OP_SINH))
    return (Z){ MULTIPLY (odd, cosine), MULTIPLY (even, sine) };
  return (Z){ MULTIPLY (even, cosine), MULTIPLY (odd, sine) };
}

static Z
circular (GlassBuilder *builder, Z z, Z unused)
{
  z = scale (builder, z, &glass_rule_divide, glass_real_angle_unit (builder, GLASS_ANGLE_RADIANS));
  z = hyperbolic (builder, turn (builder, z, 1), z);
  return builder->node->op == GLASS_OP_COS ? z : turn (builder, z, -1);
}

/* With α half the sum of the distances from z to 1 and to −1, the parts of asin z are
 * asin (re z / α) and ± acosh α. Returns re z / α and acosh α. */
static Z
to_ellipse (GlassBuilder *builder, Z z)
{
  if (z.im == NULL)
    return (Z){ APPLY (min, APPLY (max, z.re, WHOLE (-1)), WHOLE (1)),
                APPLY (acosh, APPLY (max, size (builder, z), WHOLE (1)), NULL) };

  GlassTerm *alpha = DIVIDE (ADD (size (builder, (Z){ ADD (z.re, WHOLE (1)), z.im }),
                                  size (builder, (Z){ SUBTRACT (z.re, WHOLE (1)), z.im })),
                             WHOLE (2));
  return (Z){ DIVIDE (z.re, alpha), APPLY (acosh, alpha, NULL) };
}

/* asin z or acos z, in radians. */
static Z
arc (GlassBuilder *builder, Z z, gboolean is_cosine)
{
  Z parts = to_ellipse (builder, z);

  /* On the real axis, the side of the cut matters only beyond ±1. Inside, this product is exactly
   * 0, so the sign of the real part need not be proven. */
  GlassTerm *on_axis = APPLY (sign, NEGATE (MULTIPLY (parts.re, parts.im)), WHOLE (1));
  GlassTerm *im = MULTIPLY (parts.im, APPLY (sign, IM (z), on_axis));

  return is_cosine ? (Z){ RADIANS (acos, parts.re), NEGATE (im) }
                   : (Z){ RADIANS (asin, parts.re), im };
}

static Z
area_sine (GlassBuilder *builder, Z z, Z unused)
{
  return turn (builder, arc (builder, simplify (builder, turn (builder, z, 1)), FALSE), -1);
}

static Z
area_cosine (GlassBuilder *builder, Z z, Z unused)
{
  Z parts = to_ellipse (builder, z);

  return (Z){ parts.im, MULTIPLY (RADIANS (acos, parts.re), APPLY (sign, IM (z), WHOLE (1))) };
}

static Z
area_tangent (GlassBuilder *builder, Z z, Z unused)
{
  Z above = { ADD (WHOLE (1), z.re), z.im };
  Z below = { SUBTRACT (WHOLE (1), z.re), z.im != NULL ? NEGATE (z.im) : NULL };

  /* Take the logarithm first, so that a pole is a domain error and not a division by zero. */
  GlassTerm *top = norm (builder, above), *bottom = norm (builder, below);
  GlassTerm *checked = APPLY (first, bottom, LN (bottom));

  return (Z){ DIVIDE (LN (DIVIDE (top, checked)), WHOLE (4)),
              DIVIDE (SUBTRACT (angle (builder, above), angle (builder, below)), WHOLE (2)) };
}

static Z
inverse_circular (GlassBuilder *builder, Z z, Z unused)
{
  if (is_op (builder, GLASS_OP_ATAN, GLASS_OP_ACOT))
    z = turn (builder, area_tangent (builder, simplify (builder, turn (builder, z, 1)), z), -1);
  else
    z = arc (builder, z, is_op (builder, GLASS_OP_ACOS, GLASS_OP_ASEC));
  return scale (builder, z, &glass_rule_multiply,
                glass_real_angle_unit (builder, GLASS_ANGLE_RADIANS));
}

/* asec z is acos (1 / z), and so on. */
static Z
of_reciprocal (GlassBuilder *builder, Z z, Z unused)
{
  GlassOp op = builder->node->op;

  z = simplify (builder, divide (builder, (Z){ WHOLE (1) }, z));
  return op == GLASS_OP_ASECH   ? area_cosine (builder, z, z)
         : op == GLASS_OP_ACOTH ? area_tangent (builder, z, z)
                                : inverse_circular (builder, z, z);
}

/* When the complex formula is the one to use. */
typedef enum {
  IF_NOT_REAL,   /* an operand is not real */
  IF_IN_COMPLEX, /* also for real operands with no real value, if the step is complex */
  ALWAYS,
} Use;

static const struct {
  Z (*apply) (GlassBuilder *builder, Z z, Z w);
  Use use;
  const GlassRule *re, *im; /* the parts of a function that Arb has */
} functions[GLASS_N_OPS] = {
#define ROW(id, name, min, max, ...) [GLASS_OP_##id] = { __VA_ARGS__ },
#define COMPLEX(function, when) .apply = (function), .use = (when),
#define ARB(real, series)                                                                          \
  .re = GLASS_ARB_RULE (real, series, GLASS_PART_RE),                                              \
  .im = GLASS_ARB_RULE (real, series, GLASS_PART_IM),
#include "glass-function-table.h"
};

GlassComplex
glass_complex_apply (GlassBuilder *builder, GlassOp op, Z a, Z b)
{
  Use use = functions[op].use;

  if (!builder->is_complex && use != ALWAYS)
    return (Z){ glass_real_apply (builder, op, a.re, b.re) };

  a = simplify (builder, a);
  b = simplify (builder, b);

  /* Prefer the real rule if it has a value: it is simpler, and knows identities such as e^ln x. */
  if (use == IF_IN_COMPLEX && a.im == NULL && b.im == NULL) {
    GlassTerm *real = glass_real_apply (builder, op, a.re, b.re);

    PROBE (real);
    if (glass_term_has_value (real))
      return (Z){ real };
  }

  if (functions[op].apply != NULL && (use != IF_NOT_REAL || a.im != NULL || b.im != NULL))
    return functions[op].apply (builder, a, b);
  if (functions[op].re != NULL && a.im != NULL)
    return (Z){ glass_builder_apply (builder, functions[op].re, a.re, a.im),
                glass_builder_apply (builder, functions[op].im, a.re, a.im) };

  GlassTerm *first = glass_complex_need_real (builder, a);
  return (Z){ glass_real_apply (builder, op, first, glass_complex_need_real (builder, b)) };
}
