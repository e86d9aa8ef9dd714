#include "glass-spelling.h"

#include "glass-formula.h"
#include "glass-radix.h"

#include <string.h>

/* A larger power of ten in a number is left to the rule for powers, which minds the size. */
#define MAX_WRITTEN_POWER 2000

/* So many digits always fit a machine word. */
#define WORD_DIGITS (FLINT_BITS * 3 / 10 - 1)

static GlassTerm *
power_of_ten (GlassSite *site, GlassTerm *exponent)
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

static GlassTerm *
spell_number (GlassSite *site, GlassTerm *a, GlassTerm *b)
{
  const char *text = site->step->texts + site->node->text;
  const char *end = strchrnul (text, 'e');
  const char *point = memchr (text, '.', end - text);
  GlassTerm *term = WHOLE (0);
  fmpq *value = term->exact.scale;
  GLASS_LOCAL (fmpz, exponent);
  GLASS_LOCAL (fmpz, power);

  if (*text == '0' && glass_radix_of (text) != 10) {
    fmpz_set_str (fmpq_numref (value), text + 2, glass_radix_of (text));
    return glass_spell_wrapped (site, term);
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
    return MULTIPLY (term, power_of_ten (site, large));
  }

  glass_fmpz_set_power_of_ten (power, fmpz_get_ui (power));
  (fmpz_sgn (exponent) > 0 ? fmpq_mul_fmpz : fmpq_div_fmpz) (value, value, power);
  return term;
}

static GlassTerm *
part_of_pi (GlassSite *site, ulong part)
{
  GlassTerm *term = FRACTION (1, part);

  glass_exact_set_factor_pi (&term->exact);
  return term;
}

static GlassTerm *
spell_pi (GlassSite *site, GlassTerm *a, GlassTerm *b)
{
  return part_of_pi (site, 1);
}

static GlassTerm *
spell_e (GlassSite *site, GlassTerm *a, GlassTerm *b)
{
  return APPLY (exp, WHOLE (1), NULL);
}

static GlassTerm *
spell_percent (GlassSite *site, GlassTerm *a, GlassTerm *b)
{
  return MULTIPLY (a, FRACTION (1, 100));
}

GlassTerm *
glass_spell_angle (GlassSite *site, GlassAngle unit)
{
  if (unit == site->step->angle)
    return WHOLE (1);
  return unit == GLASS_ANGLE_DEGREES ? part_of_pi (site, 180)
                                     : DIVIDE (WHOLE (1), part_of_pi (site, 180));
}

static GlassTerm *
spell_degrees (GlassSite *site, GlassTerm *a, GlassTerm *b)
{
  if (site->step->angle == GLASS_ANGLE_DEGREES)
    return a;
  return MULTIPLY (a, glass_spell_angle (site, GLASS_ANGLE_DEGREES));
}

static GlassTerm *
spell_factorial (GlassSite *site, GlassTerm *a, GlassTerm *b)
{
  return APPLY (factorial, ADD (a, WHOLE (1)), NULL);
}

static GlassTerm *
spell_share (GlassSite *site, GlassTerm *a, GlassTerm *b)
{
  const GlassRule *rule =
    site->node->op == GLASS_OP_ADD_SHARE ? &glass_rule_add : &glass_rule_subtract;

  return MULTIPLY (a, glass_site_apply (site, rule, WHOLE (1), b));
}

static GlassTerm *
spell_power (GlassSite *site, GlassTerm *a, GlassTerm *b)
{
  if (a->rule == &glass_rule_exp && glass_term_is_si (a->a, 1))
    return APPLY (exp, b, NULL);
  return POWER (a, b);
}

static GlassTerm *
spell_power_of (GlassSite *site, GlassTerm *a, GlassTerm *b)
{
  return spell_power (site, b, a);
}

static GlassTerm *
spell_sqrt (GlassSite *site, GlassTerm *a, GlassTerm *b)
{
  return APPLY (root, a, FRACTION (1, 2));
}

static GlassTerm *
spell_cbrt (GlassSite *site, GlassTerm *a, GlassTerm *b)
{
  return APPLY (root, a, FRACTION (1, 3));
}

static GlassTerm *
spell_root (GlassSite *site, GlassTerm *a, GlassTerm *b)
{
  return APPLY (root, a, APPLY (root_exponent, WHOLE (1), b));
}

static GlassTerm *
spell_log10 (GlassSite *site, GlassTerm *a, GlassTerm *b)
{
  return APPLY (log, a, WHOLE (10));
}

static GlassTerm *
spell_log2 (GlassSite *site, GlassTerm *a, GlassTerm *b)
{
  return APPLY (log, a, WHOLE (2));
}

static GlassTerm *
spell_ceil (GlassSite *site, GlassTerm *a, GlassTerm *b)
{
  GlassTerm *mirrored = APPLY (negate, a, NULL);

  return APPLY (negate, APPLY (floor, mirrored, NULL), NULL);
}

static GlassTerm *
spell_round (GlassSite *site, GlassTerm *a, GlassTerm *b)
{
  if (b == NULL)
    return APPLY (round, a, NULL);

  GlassTerm *unit = power_of_ten (site, APPLY (decimals, b, NULL));
  GlassTerm *scaled = MULTIPLY (a, unit);
  return DIVIDE (APPLY (round, scaled, NULL), unit);
}

GlassTerm *
glass_spell_wrapped (GlassSite *site, GlassTerm *a)
{
  GlassArithmetic arithmetic = site->step->arithmetic;
  slong size = arithmetic.word_size;

  return size > 0 ? APPLY (wrap, a, WHOLE (arithmetic.is_signed ? -size : size)) : a;
}

static GlassTerm *
spell_bits (GlassSite *site, GlassTerm *a, GlassTerm *b)
{
  return APPLY (bits, glass_spell_wrapped (site, a), NULL);
}

static GlassTerm *
spell_logic (GlassSite *site, GlassTerm *a, GlassTerm *b)
{
  GlassOp op = site->node->op;

  a = spell_bits (site, a, NULL);
  b = spell_bits (site, b, NULL);
  return op == GLASS_OP_AND  ? APPLY (and, a, b)
         : op == GLASS_OP_OR ? APPLY (or, a, b)
                             : APPLY (xor, a, b);
}

static GlassTerm *
spell_not (GlassSite *site, GlassTerm *a, GlassTerm *b)
{
  return glass_spell_wrapped (site, SUBTRACT (WHOLE (-1), spell_bits (site, a, NULL)));
}

static GlassTerm *
spell_shift (GlassSite *site, GlassTerm *a, GlassTerm *b)
{
  a = spell_bits (site, a, NULL);
  b = POWER (WHOLE (2), APPLY (shift_count, b, NULL));
  return site->node->op == GLASS_OP_SHIFT_LEFT ? glass_spell_wrapped (site, MULTIPLY (a, b))
                                               : APPLY (floor, DIVIDE (a, b), NULL);
}

static GlassTerm *
spell_itself (GlassSite *site, GlassTerm *a, GlassTerm *b)
{
  return a;
}

/* An operation is either a rule, or spelled out in others. */
static const struct {
  const GlassRule *rule;
  GlassTerm *(*spell) (GlassSite *site, GlassTerm *a, GlassTerm *b);
} operations[GLASS_N_OPS] = {
  [GLASS_OP_NUMBER] = { .spell = spell_number },
  [GLASS_OP_PI] = { .spell = spell_pi },
  [GLASS_OP_E] = { .spell = spell_e },
  [GLASS_OP_NEGATE] = { &glass_rule_negate },
  [GLASS_OP_PERCENT] = { .spell = spell_percent },
  [GLASS_OP_DEGREES] = { .spell = spell_degrees },
  [GLASS_OP_FACTORIAL] = { .spell = spell_factorial },
  [GLASS_OP_ADD] = { &glass_rule_add },
  [GLASS_OP_SUBTRACT] = { &glass_rule_subtract },
  [GLASS_OP_ADD_SHARE] = { .spell = spell_share },
  [GLASS_OP_SUBTRACT_SHARE] = { .spell = spell_share },
  [GLASS_OP_MULTIPLY] = { &glass_rule_multiply },
  [GLASS_OP_DIVIDE] = { &glass_rule_divide },
  [GLASS_OP_MOD] = { &glass_rule_mod },
  [GLASS_OP_POWER] = { .spell = spell_power },
  [GLASS_OP_POWER_OF] = { .spell = spell_power_of },
  [GLASS_OP_SQRT] = { .spell = spell_sqrt },
  [GLASS_OP_CBRT] = { .spell = spell_cbrt },
  [GLASS_OP_ROOT] = { .spell = spell_root },
  [GLASS_OP_EXP] = { &glass_rule_exp },
  [GLASS_OP_LN] = { &glass_rule_ln },
  [GLASS_OP_LOG10] = { .spell = spell_log10 },
  [GLASS_OP_LOG2] = { .spell = spell_log2 },
  [GLASS_OP_LOG] = { &glass_rule_log },
  [GLASS_OP_ABS] = { &glass_rule_abs },
  [GLASS_OP_FLOOR] = { &glass_rule_floor },
  [GLASS_OP_CEIL] = { .spell = spell_ceil },
  [GLASS_OP_ROUND] = { .spell = spell_round },
  [GLASS_OP_GAMMA] = { &glass_rule_gamma },
  [GLASS_OP_SIN] = { &glass_rule_sin },
  [GLASS_OP_COS] = { &glass_rule_cos },
  [GLASS_OP_TAN] = { &glass_rule_tan },
  [GLASS_OP_ASIN] = { &glass_rule_asin },
  [GLASS_OP_ACOS] = { &glass_rule_acos },
  [GLASS_OP_ATAN] = { &glass_rule_atan },
  [GLASS_OP_SINH] = { &glass_rule_sinh },
  [GLASS_OP_COSH] = { &glass_rule_cosh },
  [GLASS_OP_TANH] = { &glass_rule_tanh },
  [GLASS_OP_ASINH] = { &glass_rule_asinh },
  [GLASS_OP_ACOSH] = { &glass_rule_acosh },
  [GLASS_OP_ATANH] = { &glass_rule_atanh },
  [GLASS_OP_MIN] = { &glass_rule_min },
  [GLASS_OP_MAX] = { &glass_rule_max },
  [GLASS_OP_GCD] = { &glass_rule_gcd },
  [GLASS_OP_LCM] = { &glass_rule_lcm },
  [GLASS_OP_NCR] = { &glass_rule_ncr },
  [GLASS_OP_NPR] = { &glass_rule_npr },
  [GLASS_OP_AND] = { .spell = spell_logic },
  [GLASS_OP_OR] = { .spell = spell_logic },
  [GLASS_OP_XOR] = { .spell = spell_logic },
  [GLASS_OP_NOT] = { .spell = spell_not },
  [GLASS_OP_SHIFT_LEFT] = { .spell = spell_shift },
  [GLASS_OP_SHIFT_RIGHT] = { .spell = spell_shift },
  [GLASS_OP_HEX] = { .spell = spell_bits },
  [GLASS_OP_OCT] = { .spell = spell_bits },
  [GLASS_OP_BIN] = { .spell = spell_bits },
  [GLASS_OP_DEC] = { .spell = spell_itself },
  [GLASS_OP_FACTOR] = { &glass_rule_factored },
};

GlassTerm *
glass_spell (GlassSite *site, GlassOp op, GlassTerm *a, GlassTerm *b)
{
  return operations[op].spell != NULL ? operations[op].spell (site, a, b)
                                      : glass_site_apply (site, operations[op].rule, a, b);
}
