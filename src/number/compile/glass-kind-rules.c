#include "glass-kind-rules.h"

#include "glass-real-functions.h"
#include "glass-shorthand.h"

/* When the result of an operation on plain numbers is an angle, by which operands are. */
typedef enum { NEVER, ALWAYS, IF_FIRST, IF_ONLY_FIRST, IF_ONE, IF_ALL } AngleRule;

static const struct {
  AngleRule angle;
} rules[GLASS_N_OPS] = {
#define ROW(id, name, min, max, ...) [GLASS_OP_##id] = { __VA_ARGS__ },
#define ANGLE(when) .angle = (when),
#include "glass-function-table.h"
};

/* Whether @value is a multiple of a power of π, or π as people type it: 3.14 or 3.14159. */
static gboolean
has_pi (GlassBuilder *builder, const GlassValue *value)
{
  const GlassTerm *term = value->number.re;
  const fmpq *fraction = PROBE (value->number.re);

  if (fraction != NULL)
    return fmpq_get_d (fraction) >= 3.14 && fmpq_get_d (fraction) < 3.15;
  return term->is_exact && term->exact.factor == GLASS_FACTOR_PI;
}

/* After × π/180 or × 180/π, an angle's number is no longer in the unit of the angle mode. */
static gboolean
is_converted_by_hand (GlassBuilder *builder, const GlassValue *operands)
{
  GlassOp op = builder->node->op;

  return (op == GLASS_OP_MULTIPLY || op == GLASS_OP_DIVIDE) &&
         has_pi (builder, &operands[operands->kind == GLASS_KIND_ANGLE]);
}

static gboolean
gives_angle (GlassBuilder *builder, const GlassValue *operands, guint n_angles)
{
  GlassOp op = builder->node->op;
  AngleRule rule = rules[op].angle;

  if (rule == NEVER || rule == ALWAYS || n_angles == 0)
    return rule == ALWAYS;

  /* In version 1, only the four operations and the minus sign kept an angle. */
  if (builder->step->arithmetic.is_version_1 && op != GLASS_OP_ADD && op != GLASS_OP_SUBTRACT &&
      op != GLASS_OP_MULTIPLY && op != GLASS_OP_DIVIDE && op != GLASS_OP_NEGATE)
    return FALSE;
  if (!builder->step->arithmetic.is_version_1 && is_converted_by_hand (builder, operands))
    return FALSE;

  if (rule == IF_ALL || rule == IF_ONE)
    return n_angles == (rule == IF_ALL ? builder->node->n_operands : 1);
  return operands->kind == GLASS_KIND_ANGLE && (rule == IF_FIRST || n_angles == 1);
}

void
glass_kind_infer (GlassBuilder *builder, const GlassValue *operands, GlassValue *result)
{
  guint n_operands = builder->node->n_operands, n_angles = 0, n_percentages = 0;

  for (guint i = 0; i < n_operands; i++) {
    n_angles += operands[i].kind == GLASS_KIND_ANGLE;
    n_percentages += operands[i].kind == GLASS_KIND_PERCENTAGE;
  }

  if (result->unit.n_parts == 0 && gives_angle (builder, operands, n_angles))
    result->kind = GLASS_KIND_ANGLE;
  else if (glass_op_gives_percentage (builder->node->op, n_operands, n_percentages))
    result->kind = GLASS_KIND_PERCENTAGE;
}

void
glass_kind_carry_in (GlassBuilder *builder, GlassValue *value)
{
  if (value->kind != GLASS_KIND_ANGLE || value->angle == builder->step->angle)
    return;

  GlassTerm *scale = glass_real_angle_unit (builder, value->angle);
  value->number.re = MULTIPLY (value->number.re, scale);
  if (value->number.im != NULL)
    value->number.im = MULTIPLY (value->number.im, scale);
}
