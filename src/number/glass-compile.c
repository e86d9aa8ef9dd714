#include "glass-compile.h"

#include "glass-rules.h"

#include <string.h>

/* A larger power of ten in a number is left to the rule for powers, which minds the size. */
#define MAX_WRITTEN_POWER 2000

/* So many digits always fit a machine word. */
#define WORD_DIGITS (FLINT_BITS * 3 / 10 - 1)

typedef struct {
  GlassProgram *program;
  const GlassStep *step;
  const GlassNode *node;
  GlassTerm *const *earlier;
} Site;

static GlassTerm *
apply (const Site *site, const GlassRule *rule, GlassTerm *a, GlassTerm *b)
{
  GlassTerm *term = glass_program_add (site->program, rule, a, b);

  term->angle = site->step->angle;
  term->position = site->node->position;
  return term;
}

static GlassTerm *
fraction (const Site *site, slong numerator, ulong denominator)
{
  GlassTerm *term = apply (site, NULL, NULL, NULL);

  glass_exact_set_si (&term->exact, numerator, denominator);
  return term;
}

static GlassTerm *
power_of_ten (const Site *site, GlassTerm *exponent)
{
  return apply (site, &glass_rule_power, fraction (site, 10, 1), exponent);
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
spell_number (const Site *site, GlassTerm *a, GlassTerm *b)
{
  const char *text = site->step->texts + site->node->text;
  const char *end = strchrnul (text, 'e');
  const char *point = memchr (text, '.', end - text);
  GlassTerm *term = fraction (site, 0, 1);
  fmpq *value = term->exact.scale;
  GLASS_LOCAL (fmpz, exponent);
  GLASS_LOCAL (fmpz, power);

  read_digits (fmpq_numref (value), text, end - text);
  if (*end == 'e')
    fmpz_set_str (exponent, end + 1, 10);
  if (point != NULL)
    fmpz_sub_ui (exponent, exponent, end - point - 1);
  if (fmpz_is_zero (exponent) || fmpq_is_zero (value))
    return term;

  fmpz_abs (power, exponent);
  if (fmpz_cmp_ui (power, MAX_WRITTEN_POWER) > 0) {
    GlassTerm *large = fraction (site, 0, 1);

    glass_exact_set_fmpz (&large->exact, exponent);
    return apply (site, &glass_rule_multiply, term, power_of_ten (site, large));
  }

  glass_fmpz_set_power_of_ten (power, fmpz_get_ui (power));
  (fmpz_sgn (exponent) > 0 ? fmpq_mul_fmpz : fmpq_div_fmpz) (value, value, power);
  return term;
}

static GlassTerm *
spell_held (const Site *site, GlassTerm *a, GlassTerm *b)
{
  guint64 place = g_ascii_strtoull (site->step->texts + site->node->text, NULL, 10);

  return site->earlier[site->step->held[place]];
}

static GlassTerm *
part_of_pi (const Site *site, ulong part)
{
  GlassTerm *term = fraction (site, 1, part);

  glass_exact_set_factor_pi (&term->exact);
  return term;
}

static GlassTerm *
spell_pi (const Site *site, GlassTerm *a, GlassTerm *b)
{
  return part_of_pi (site, 1);
}

static GlassTerm *
spell_e (const Site *site, GlassTerm *a, GlassTerm *b)
{
  return apply (site, &glass_rule_exp, fraction (site, 1, 1), NULL);
}

static GlassTerm *
spell_percent (const Site *site, GlassTerm *a, GlassTerm *b)
{
  return apply (site, &glass_rule_multiply, a, fraction (site, 1, 100));
}

static GlassTerm *
spell_degrees (const Site *site, GlassTerm *a, GlassTerm *b)
{
  if (site->step->angle == GLASS_ANGLE_DEGREES)
    return a;
  return apply (site, &glass_rule_multiply, a, part_of_pi (site, 180));
}

static GlassTerm *
spell_factorial (const Site *site, GlassTerm *a, GlassTerm *b)
{
  return apply (site, &glass_rule_factorial,
                apply (site, &glass_rule_add, a, fraction (site, 1, 1)), NULL);
}

static GlassTerm *
spell_share (const Site *site, GlassTerm *a, GlassTerm *b)
{
  const GlassRule *rule =
    site->node->op == GLASS_OP_ADD_SHARE ? &glass_rule_add : &glass_rule_subtract;

  return apply (site, &glass_rule_multiply, a, apply (site, rule, fraction (site, 1, 1), b));
}

static GlassTerm *
spell_power (const Site *site, GlassTerm *a, GlassTerm *b)
{
  if (a->rule == &glass_rule_exp && glass_term_is_si (a->a, 1))
    return apply (site, &glass_rule_exp, b, NULL);
  return apply (site, &glass_rule_power, a, b);
}

static GlassTerm *
spell_power_of (const Site *site, GlassTerm *a, GlassTerm *b)
{
  return spell_power (site, b, a);
}

static GlassTerm *
spell_sqrt (const Site *site, GlassTerm *a, GlassTerm *b)
{
  return apply (site, &glass_rule_root, a, fraction (site, 1, 2));
}

static GlassTerm *
spell_cbrt (const Site *site, GlassTerm *a, GlassTerm *b)
{
  return apply (site, &glass_rule_root, a, fraction (site, 1, 3));
}

static GlassTerm *
spell_root (const Site *site, GlassTerm *a, GlassTerm *b)
{
  return apply (site, &glass_rule_root, a,
                apply (site, &glass_rule_root_exponent, fraction (site, 1, 1), b));
}

static GlassTerm *
spell_log10 (const Site *site, GlassTerm *a, GlassTerm *b)
{
  return apply (site, &glass_rule_log, a, fraction (site, 10, 1));
}

static GlassTerm *
spell_log2 (const Site *site, GlassTerm *a, GlassTerm *b)
{
  return apply (site, &glass_rule_log, a, fraction (site, 2, 1));
}

static GlassTerm *
spell_ceil (const Site *site, GlassTerm *a, GlassTerm *b)
{
  GlassTerm *mirrored = apply (site, &glass_rule_negate, a, NULL);

  return apply (site, &glass_rule_negate, apply (site, &glass_rule_floor, mirrored, NULL), NULL);
}

static GlassTerm *
spell_round (const Site *site, GlassTerm *a, GlassTerm *b)
{
  if (b == NULL)
    return apply (site, &glass_rule_round, a, NULL);

  GlassTerm *unit = power_of_ten (site, apply (site, &glass_rule_decimals, b, NULL));
  GlassTerm *scaled = apply (site, &glass_rule_multiply, a, unit);
  return apply (site, &glass_rule_divide, apply (site, &glass_rule_round, scaled, NULL), unit);
}

/* An operation is either a rule, or spelled out in others. */
static const struct {
  const GlassRule *rule;
  GlassTerm *(*spell) (const Site *site, GlassTerm *a, GlassTerm *b);
  gboolean takes_any_number;
} operations[GLASS_N_OPS] = {
  [GLASS_OP_NUMBER] = { .spell = spell_number },
  [GLASS_OP_HELD] = { .spell = spell_held },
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
  [GLASS_OP_MIN] = { &glass_rule_min, .takes_any_number = TRUE },
  [GLASS_OP_MAX] = { &glass_rule_max, .takes_any_number = TRUE },
  [GLASS_OP_GCD] = { &glass_rule_gcd, .takes_any_number = TRUE },
  [GLASS_OP_LCM] = { &glass_rule_lcm, .takes_any_number = TRUE },
  [GLASS_OP_NCR] = { &glass_rule_ncr },
  [GLASS_OP_NPR] = { &glass_rule_npr },
};

static GlassTerm *
compile_node (const Site *site, gpointer *operands)
{
  GlassOp op = site->node->op;
  guint n_operands = site->node->n_operands;
  GlassTerm *a = n_operands > 0 ? operands[0] : NULL;
  GlassTerm *b = n_operands > 1 ? operands[1] : NULL;

  if (operations[op].spell != NULL)
    return operations[op].spell (site, a, b);

  /* Of one operand, each of these is what it is of that operand twice. */
  if (operations[op].takes_any_number && b == NULL)
    b = a;

  GlassTerm *term = apply (site, operations[op].rule, a, b);
  for (guint i = 2; i < n_operands; i++)
    term = apply (site, operations[op].rule, term, operands[i]);
  return term;
}

GlassTerm *
glass_compile (GlassProgram *program, const GlassStep *step, GlassTerm *const *earlier,
               GPtrArray *stack)
{
  Site site = { program, step, .earlier = earlier };
  guint depth = 0;

  if (stack->len < step->n_nodes)
    g_ptr_array_set_size (stack, step->n_nodes);

  for (guint i = 0; i < step->n_nodes; i++) {
    site.node = &step->nodes[i];
    depth -= site.node->n_operands;
    stack->pdata[depth] = compile_node (&site, stack->pdata + depth);
    depth++;
  }
  return stack->pdata[0];
}
