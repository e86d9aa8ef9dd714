#include "config.h"

#include "glass-real-functions.h"

#include "glass-arb-function.h"
#include "glass-guard.h"
#include "glass-radix.h"
#include "glass-shorthand.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* In 1e9999, the power of ten goes through the rule for powers, which checks its size. */
#define MAX_WRITTEN_POWER 2000

/* This many digits always fit a machine word. */
#define WORD_DIGITS (FLINT_BITS * 3 / 10 - 1)

static const GlassRule secant_size =
  GLASS_GUARD (N_ ("No angle has a secant or a cosecant between −1 and 1"), GLASS_AT_LEAST (1));
static const GlassRule hyperbolic_secant =
  GLASS_GUARD (N_ ("The inverse hyperbolic secant needs a number above 0 and at most 1"),
               GLASS_ABOVE (0), GLASS_AT_MOST (1));
static const GlassRule hyperbolic_cotangent_size = GLASS_GUARD (
  N_ ("The inverse hyperbolic cotangent needs a number below −1 or above 1"), GLASS_ABOVE (1));
static const GlassRule distance_from_origin =
  GLASS_GUARD (N_ ("The point (0; 0) has no angle"), GLASS_ABOVE (0));
static const GlassRule above_branch_point =
  GLASS_GUARD (N_ ("Lambert’s W needs a number of at least −1/e"), GLASS_AT_LEAST (0));

static GlassTerm *
power_of_ten (GlassBuilder *builder, GlassTerm *exponent)
{
  return POWER (WHOLE (10), exponent);
}

/* Reads @length characters of digits, passing over a point among them. */
static void
read_digits (fmpz_t number, const char *digits, gsize length)
{
  if (length <= WORD_DIGITS) {
    ulong word = 0;

    for (gsize i = 0; i < length; i++)
      word = digits[i] == '.' ? word : 10 * word + g_ascii_digit_value (digits[i]);
    fmpz_set_ui (number, word);
    return;
  }

  g_autoptr (GString) plain = g_string_new_len (digits, length);
  g_string_replace (plain, ".", "", 1);
  fmpz_set_str (number, plain->str, 10);
}

/* factor(0x168) takes the number itself, whatever the word size. */
static gboolean
is_factored (const GlassBuilder *builder)
{
  const GlassStep *step = builder->step;

  return step->n_nodes == 2 && step->nodes[1].op == GLASS_OP_FACTOR &&
         !step->arithmetic.is_version_1;
}

static GlassTerm *
build_number (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  const char *text = builder->texts + builder->node->text;
  const char *end = strchrnul (text, 'e');
  const char *point = memchr (text, '.', end - text);
  GlassTerm *term = WHOLE (0);
  fmpq *value = term->exact.scale;
  GLASS_LOCAL (fmpz, exponent);
  GLASS_LOCAL (fmpz, power);

  if (*text == '0' && glass_radix_of (text) != 10) {
    fmpz_set_str (fmpq_numref (value), text + 2, glass_radix_of (text));
    return is_factored (builder) ? term : glass_real_wrap (builder, term);
  }

  read_digits (fmpq_numref (value), text, end - text);
  if (*end == 'e')
    fmpz_set_str (exponent, end + 1, 10);
  if (point != NULL)
    fmpz_sub_ui (exponent, exponent, end - point - 1);
  if (fmpz_is_zero (exponent) || fmpq_is_zero (value))
    return term;

  fmpz_abs (power, exponent);
  if (fmpz_cmp_ui (power, MAX_WRITTEN_POWER) > 0) {
    GlassTerm *large = WHOLE (0);

    glass_exact_set_fmpz (&large->exact, exponent);
    return MULTIPLY (term, power_of_ten (builder, large));
  }

  glass_fmpz_set_power_of_ten (power, fmpz_get_ui (power));
  (fmpz_sgn (exponent) > 0 ? fmpq_mul_fmpz : fmpq_div_fmpz) (value, value, power);
  return term;
}

static GlassTerm *
part_of_pi (GlassBuilder *builder, ulong part)
{
  GlassTerm *term = FRACTION (1, part);

  glass_exact_set_factor_pi (&term->exact);
  return term;
}

static GlassTerm *
build_pi (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  return part_of_pi (builder, 1);
}

static GlassTerm *
build_tau (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  return MULTIPLY (WHOLE (2), part_of_pi (builder, 1));
}

static GlassTerm *
build_phi (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  return DIVIDE (ADD (WHOLE (1), SQRT (WHOLE (5))), WHOLE (2));
}

static GlassTerm *
build_e (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  return APPLY (exp, WHOLE (1), NULL);
}

static GlassTerm *
build_percent (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  return MULTIPLY (a, FRACTION (1, 100));
}

GlassTerm *
glass_real_angle_unit (GlassBuilder *builder, GlassAngle unit)
{
  if (unit == builder->step->angle)
    return WHOLE (1);
  return unit == GLASS_ANGLE_DEGREES ? part_of_pi (builder, 180)
                                     : DIVIDE (WHOLE (1), part_of_pi (builder, 180));
}

static GlassTerm *
build_degrees (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  if (builder->step->angle == GLASS_ANGLE_DEGREES)
    return a;
  return MULTIPLY (a, glass_real_angle_unit (builder, GLASS_ANGLE_DEGREES));
}

static GlassTerm *
build_factorial (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  return APPLY (factorial, ADD (a, WHOLE (1)), NULL);
}

static GlassTerm *
build_share (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  const GlassRule *rule =
    builder->node->op == GLASS_OP_ADD_SHARE ? &glass_rule_add : &glass_rule_subtract;

  return MULTIPLY (a, glass_builder_apply (builder, rule, WHOLE (1), b));
}

static GlassTerm *
build_power (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  if (a->rule == &glass_rule_exp && glass_term_is_si (a->a, 1))
    return APPLY (exp, b, NULL);
  return POWER (a, b);
}

static GlassTerm *
build_power_of (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  return build_power (builder, b, a);
}

static GlassTerm *
build_sqrt (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  return APPLY (root, a, FRACTION (1, 2));
}

static GlassTerm *
build_cbrt (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  return APPLY (root, a, FRACTION (1, 3));
}

static GlassTerm *
build_root (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  return APPLY (root, a, APPLY (root_exponent, WHOLE (1), b));
}

static GlassTerm *
build_log10 (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  return APPLY (log, a, WHOLE (10));
}

static GlassTerm *
build_log2 (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  return APPLY (log, a, WHOLE (2));
}

static GlassTerm *
build_ceil (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  GlassTerm *mirrored = APPLY (negate, a, NULL);

  return APPLY (negate, APPLY (floor, mirrored, NULL), NULL);
}

/* Within 1/2 of zero both floors are 0, so the sign of a need not be known. */
static GlassTerm *
cut_fraction (GlassBuilder *builder, GlassTerm *a)
{
  GlassTerm *above = APPLY (floor, APPLY (max, a, FRACTION (1, 2)), NULL);

  return SUBTRACT (above, APPLY (floor, APPLY (max, NEGATE (a), FRACTION (1, 2)), NULL));
}

/* round or trunc, to b decimals if there is a b. */
static GlassTerm *
build_round (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  if (b == NULL)
    return builder->node->op == GLASS_OP_TRUNC ? cut_fraction (builder, a) : APPLY (round, a, NULL);

  GlassTerm *unit = power_of_ten (builder, APPLY (decimals, b, NULL));
  return DIVIDE (build_round (builder, MULTIPLY (a, unit), NULL), unit);
}

static GlassTerm *
build_signum (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  return SIGN (a);
}

/* 1 / a, once @guard has passed the size of a. */
static GlassTerm *
invert (GlassBuilder *builder, GlassTerm *a, const GlassRule *guard)
{
  return DIVIDE (WHOLE (1), APPLY (first, a, GUARD (*guard, APPLY (abs, a, NULL))));
}

static GlassTerm *
build_asec (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  return APPLY (acos, invert (builder, a, &secant_size), NULL);
}

static GlassTerm *
build_acsc (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  return APPLY (asin, invert (builder, a, &secant_size), NULL);
}

static GlassTerm *
build_asech (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  return APPLY (acosh, DIVIDE (WHOLE (1), GUARD (hyperbolic_secant, a)), NULL);
}

static GlassTerm *
build_acoth (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  return APPLY (atanh, invert (builder, a, &hyperbolic_cotangent_size), NULL);
}

/* The angle of the point with y = a and x = b. */
static GlassTerm *
build_direction (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  GlassTerm *size = ADD (SQUARE (a), SQUARE (b));
  GlassTerm *x = APPLY (first, b, GUARD (distance_from_origin, size));

  return MULTIPLY (APPLY (arg, x, a), glass_real_angle_unit (builder, GLASS_ANGLE_RADIANS));
}

/* atan (1 / a), but with a right angle at 0. */
static GlassTerm *
build_acot (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  return build_direction (builder, APPLY (signum, a, WHOLE (1)), APPLY (abs, a, NULL));
}

static GlassTerm *
build_lambert (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  return APPLY (lambert, a, GUARD (above_branch_point, ADD (a, APPLY (exp, WHOLE (-1), NULL))));
}

GlassTerm *
glass_real_wrap (GlassBuilder *builder, GlassTerm *a)
{
  GlassArithmetic arithmetic = builder->step->arithmetic;
  slong size = arithmetic.word_size;

  /* The bits of a float have a width of their own. */
  if (size == 0 || glass_rule_get_float_width (a->rule) > 0)
    return a;
  return APPLY (wrap, a, WHOLE (arithmetic.is_signed ? -size : size));
}

static GlassTerm *
build_bits (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  return APPLY (bits, glass_real_wrap (builder, a), NULL);
}

static GlassTerm *
build_logic (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  GlassOp op = builder->node->op;

  a = build_bits (builder, a, NULL);
  b = build_bits (builder, b, NULL);
  return op == GLASS_OP_AND  ? APPLY (and, a, b)
         : op == GLASS_OP_OR ? APPLY (or, a, b)
                             : APPLY (xor, a, b);
}

static GlassTerm *
build_not (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  return glass_real_wrap (builder, SUBTRACT (WHOLE (-1), build_bits (builder, a, NULL)));
}

static GlassTerm *
build_shift (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  a = build_bits (builder, a, NULL);
  b = POWER (WHOLE (2), APPLY (shift_count, b, NULL));
  return builder->node->op == GLASS_OP_SHIFT_LEFT ? glass_real_wrap (builder, MULTIPLY (a, b))
                                                  : APPLY (floor, DIVIDE (a, b), NULL);
}

static GlassTerm *
build_itself (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  return a;
}

/* An operation is one rule, or else a function here builds it from several. */
static const struct {
  const GlassRule *rule;
  GlassTerm *(*build) (GlassBuilder *builder, GlassTerm *a, GlassTerm *b);
} operations[GLASS_N_OPS] = {
#define ROW(id, name, min, max, ...) [GLASS_OP_##id] = { __VA_ARGS__ },
#define RULE(name) .rule = &glass_rule_##name,
#define REAL(function) .build = (function),
#define ARB(real, series) .rule = GLASS_ARB_RULE (real, series, GLASS_PART_WHOLE),
#include "glass-function-table.h"
};

GlassTerm *
glass_real_apply (GlassBuilder *builder, GlassOp op, GlassTerm *a, GlassTerm *b)
{
  /* In 1 − normcdf(1000), the subtraction would cancel 200,000 digits. */
  if (op == GLASS_OP_SUBTRACT && b->rule != NULL && b->rule->complement != NULL && !b->is_exact &&
      glass_term_is_si (a, 1))
    return glass_builder_apply (builder, b->rule->complement, b->a, b->b);

  return operations[op].build != NULL ? operations[op].build (builder, a, b)
                                      : glass_builder_apply (builder, operations[op].rule, a, b);
}
