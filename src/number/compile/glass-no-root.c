/* Two proofs that a function has no root. No interval can give them, because the function comes
 * ever closer to zero, or goes on waving for ever. */

#include "glass-no-root.h"

#include "glass-arb-function.h"
#include "glass-guard.h"
#include "glass-root-search.h"
#include "glass-root-terms.h"
#include "glass-shorthand.h"
#include "glass-term-signs.h"

/* In bits, of the ratio of two periods. A longer common period takes too long to search. */
#define MAX_RATIO_BITS 7

static GlassTerm *
add_quarter_turn (GlassBuilder *builder, GlassAngle angle)
{
  GlassTerm *turn = angle == GLASS_ANGLE_DEGREES ? WHOLE (90) : FRACTION (1, 2);

  if (angle != GLASS_ANGLE_DEGREES)
    glass_exact_set_factor_pi (&turn->exact);
  return turn;
}

/* By its range */

/* Functions that never reach the two values which they approach. */
static const struct {
  const GlassRule *rule;
  void (*of_arb) (arb_t result, const arb_t x, slong precision);
  int low, high;
} open_ranges[] = {
  { &glass_rule_tanh, NULL, -1, 1 },
  { &glass_rule_atan, NULL, -1, 1 }, /* in quarter turns */
  { &glass_rule_normal_lower, NULL, 0, 1 },
  { &glass_rule_normal_upper, NULL, 0, 1 },
  { &glass_rule_student_lower, NULL, 0, 1 },
  { &glass_rule_student_upper, NULL, 0, 1 },
  { NULL, arb_hypgeom_erf, -1, 1 },
  { NULL, arb_hypgeom_erfc, 0, 2 },
};

static gboolean
is_at_most_zero (GlassBuilder *builder, GlassTerm *term)
{
  return glass_builder_need_sign (builder, term) <= 0;
}

static gboolean
never_reaches (GlassBuilder *builder, const GlassInstruction *step, GlassTerm *level)
{
  const GlassRule *rule = step->rule;
  const GlassArbFunction *of_arb =
    rule->series == glass_arb_function_series && step->b == GLASS_NO_SLOT ? rule->data : NULL;

  if (rule == &glass_rule_atan)
    level = DIVIDE (level, add_quarter_turn (builder, step->angle));
  for (gsize i = 0; i < G_N_ELEMENTS (open_ranges); i++)
    if (rule == open_ranges[i].rule ||
        (open_ranges[i].rule == NULL && of_arb != NULL && of_arb->real == open_ranges[i].of_arb))
      return is_at_most_zero (builder, SUBTRACT (level, WHOLE (open_ranges[i].low))) ||
             is_at_most_zero (builder, SUBTRACT (WHOLE (open_ranges[i].high), level));
  return FALSE;
}

/* Undoes the outermost operation on both sides, again and again: 20 + 60 eˣ = 20 becomes eˣ = 0.
 * The answer means nothing if the builder then has an error. */
static gboolean
is_out_of_range (GlassBuilder *builder, const GlassRoutine *routine, GlassTerm *const *constants)
{
  GlassTerm *level = WHOLE (0);

  for (guint slot = routine->outputs[0]; slot >= routine->n_inputs && builder->error == NULL;) {
    const GlassInstruction *step = &routine->instructions[slot - routine->n_inputs];
    const GlassRule *rule = step->rule;
    GlassTerm *a = constants[step->a], *b = step->b != GLASS_NO_SLOT ? constants[step->b] : NULL;
    GlassTerm *constant = a != NULL ? a : b;

    slot = a != NULL ? step->b : step->a;
    if (rule == &glass_rule_negate) {
      level = NEGATE (level);
    } else if (rule == &glass_rule_add && constant != NULL) {
      level = SUBTRACT (level, constant);
    } else if (rule == &glass_rule_subtract && constant != NULL) {
      level = a != NULL ? SUBTRACT (a, level) : ADD (level, b);
    } else if (rule == &glass_rule_multiply && constant != NULL) {
      level = DIVIDE (level, constant);
    } else if (rule == &glass_rule_divide && constant != NULL) {
      if (a != NULL && glass_builder_need_sign (builder, level) == 0)
        return glass_builder_need_sign (builder, a) != 0;
      level = a != NULL ? DIVIDE (a, level) : MULTIPLY (level, b);
    } else if (rule == &glass_rule_ln) {
      level = APPLY (exp, level, NULL);
    } else if (rule == &glass_rule_exp ||
               (rule == &glass_rule_power && a != NULL && !is_at_most_zero (builder, a))) {
      if (is_at_most_zero (builder, level))
        return TRUE;
      level = a != NULL ? DIVIDE (LN (level), LN (a)) : LN (level);
    } else if (a != NULL || (rule != &glass_rule_first && rule->check != glass_guard_check)) {
      return never_reaches (builder, step, level);
    }
  }
  return FALSE;
}

/* By its period */

/* The slope of @step, from those of its operands. A slope of NULL is zero. Returns FALSE if the
 * operation is not linear. */
static gboolean
find_slope (GlassBuilder *builder, const GlassInstruction *step, GlassTerm *const *constants,
            GlassTerm *const *slopes, GlassTerm **slope)
{
  const GlassRule *rule = step->rule;
  guint other = step->b != GLASS_NO_SLOT ? step->b : step->a;
  GlassTerm *a = slopes[step->a], *b = slopes[other];
  GlassTerm *factor = constants[a != NULL ? other : step->a];

  if (a == NULL && b == NULL)
    *slope = NULL;
  else if (rule == &glass_rule_add || rule == &glass_rule_subtract)
    *slope =
      glass_builder_apply (builder, rule, a != NULL ? a : WHOLE (0), b != NULL ? b : WHOLE (0));
  else if (rule == &glass_rule_negate)
    *slope = NEGATE (a);
  else if (rule == &glass_rule_multiply && factor != NULL)
    *slope = MULTIPLY (a != NULL ? a : b, factor);
  else if (rule == &glass_rule_divide && a != NULL && factor != NULL)
    *slope = DIVIDE (a, factor);
  else
    return FALSE;
  return TRUE;
}

/* The least multiple of two periods, or NULL if their ratio is not a short fraction. */
static GlassTerm *
find_common_period (GlassBuilder *builder, GlassTerm *first, GlassTerm *second)
{
  const fmpq *ratio = glass_builder_find_fraction (builder, DIVIDE (second, first), NULL);
  GlassTerm *count = WHOLE (0);

  if (ratio == NULL || fmpq_height_bits (ratio) > MAX_RATIO_BITS)
    return NULL;
  glass_exact_set_fmpz (&count->exact, fmpq_numref (ratio));
  return MULTIPLY (first, count);
}

/* Each slot is a periodic function plus a slope times x. Returns NULL if there is no period. */
static GlassTerm *
find_period (GlassBuilder *builder, const GlassRoutine *routine, GlassTerm *const *constants)
{
  g_autofree GlassTerm **slopes = g_new0 (GlassTerm *, glass_routine_count_slots (routine));
  GlassTerm *period = NULL;

  slopes[0] = WHOLE (1);
  for (guint i = 0; i < routine->n_instructions; i++) {
    const GlassInstruction *step = &routine->instructions[i];
    GlassTerm *turn = NULL;

    if (find_slope (builder, step, constants, slopes, &slopes[routine->n_inputs + i]))
      continue;

    if (step->rule == &glass_rule_sin || step->rule == &glass_rule_cos ||
        step->rule == &glass_rule_tan)
      turn = MULTIPLY (WHOLE (4), add_quarter_turn (builder, step->angle));
    else if (step->rule == &glass_rule_mod)
      turn = constants[step->b];
    if (turn == NULL)
      return NULL;

    turn = APPLY (abs, DIVIDE (turn, slopes[step->a]), NULL);
    period = period != NULL ? find_common_period (builder, period, turn) : turn;
    if (period == NULL)
      return NULL;
  }
  return slopes[routine->outputs[0]] == NULL ? period : NULL;
}

static gboolean
has_period_without_root (GlassBuilder *builder, const GlassTerm *function,
                         GlassTerm *const *constants)
{
  GlassTerm *period = find_period (builder, function->routine, constants);

  if (period == NULL || !glass_builder_evaluate (builder, period, GLASS_SEARCH_PRECISION) ||
      !glass_builder_evaluate (builder, function->a, GLASS_SEARCH_PRECISION))
    return FALSE;

  g_auto (GlassRootSearch) search;
  glass_root_search_run (&search, builder->program, function,
                         glass_function_get_captured (function), WHOLE (0), period);
  return search.roots->len == 0 && search.gaps->len == 0 && search.stretch == GLASS_STRETCH_NONE;
}

gboolean
glass_function_has_no_root (GlassBuilder *builder, const GlassTerm *function)
{
  g_autofree GlassTerm **constants = glass_function_list_constants (function);
  gboolean is_proven =
    is_out_of_range (builder, function->routine, constants) && builder->error == NULL;

  g_clear_error (&builder->error);
  is_proven = is_proven || has_period_without_root (builder, function, constants);
  g_clear_error (&builder->error);
  return is_proven;
}
