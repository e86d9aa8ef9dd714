#include "config.h"

#include "glass-quantity.h"

#include "glass-complex-functions.h"
#include "glass-conversion.h"
#include "glass-kind-rules.h"
#include "glass-list-functions.h"
#include "glass-money.h"
#include "glass-rotation.h"
#include "glass-scale.h"
#include "glass-shorthand.h"
#include "glass-temperature.h"

#include <glib/gi18n-lib.h>

/* In kelvins. */
#define MIN_LIKELY_READING 200

static const GlassUnit plain = { 0 };

/* What the operations do with units. Each converts the operands, and returns the result's unit. */

/* Money counts as its amount, as in ln($2). */
static GlassUnit
need_plain (GlassBuilder *builder, GlassValue *operands, guint n_operands)
{
  for (guint i = 0; i < n_operands; i++) {
    if (glass_unit_is_currency (&operands[i].unit))
      operands[i].unit = plain;
    glass_convert_by_factor (builder, &operands[i], &plain);
  }
  return plain;
}

static GlassUnit
keep (GlassBuilder *builder, GlassValue *operands, guint n_operands)
{
  need_plain (builder, operands + 1, n_operands - 1);
  return operands->unit;
}

static GlassUnit
drop (GlassBuilder *builder, GlassValue *operands, guint n_operands)
{
  return plain;
}

static GlassUnit
keep_amount (GlassBuilder *builder, GlassValue *operands, guint n_operands)
{
  glass_temperature_refuse_reading (builder, &operands->unit);
  return keep (builder, operands, n_operands);
}

static GlassUnit
need_angle (GlassBuilder *builder, GlassValue *operands, guint n_operands)
{
  GlassUnit unit = glass_get_angle_unit (builder);
  GlassDimension angle = glass_unit_get_dimension (&unit);

  if (!glass_unit_has_dimension (&operands->unit, &angle))
    return need_plain (builder, operands, 1);
  glass_convert_by_factor (builder, operands, &unit);
  return plain;
}

static GlassUnit
align (GlassBuilder *builder, GlassValue *operands, guint n_operands)
{
  glass_money_align (builder, operands, n_operands);
  for (guint i = 0; i < n_operands; i++) {
    glass_name_angle (builder, &operands[i]);
    if (i > 0)
      glass_convert (builder, &operands[i], operands->unit);
  }
  return operands->unit;
}

static GlassUnit
align_after_first (GlassBuilder *builder, GlassValue *operands, guint n_operands)
{
  need_plain (builder, operands, 1);
  return align (builder, operands + 1, n_operands - 1);
}

static GlassUnit
align_amounts (GlassBuilder *builder, GlassValue *operands, guint n_operands)
{
  for (guint i = 0; i < n_operands; i++)
    glass_temperature_refuse_reading (builder, &operands[i].unit);
  return align (builder, operands, n_operands);
}

/* For the functions of loans: any amounts of money among the operands, in one currency. */
static GlassUnit
finance (GlassBuilder *builder, GlassValue *operands, guint n_operands)
{
  GlassUnit currency = plain;

  for (guint i = 0; i < n_operands; i++) {
    glass_money_settle (builder, &operands[i]);
    if (!glass_unit_is_currency (&operands[i].unit))
      glass_convert_by_factor (builder, &operands[i], &plain);
    else if (currency.n_parts > 0)
      glass_convert_by_factor (builder, &operands[i], &currency);
    else
      currency = operands[i].unit;
  }
  return currency;
}

/* The same for those that give a rate of interest or a number of periods. */
static GlassUnit
finance_ratio (GlassBuilder *builder, GlassValue *operands, guint n_operands)
{
  finance (builder, operands, n_operands);
  return plain;
}

static void
fail_for_two_temperatures (GlassBuilder *builder, const GlassValue *a, const GlassValue *b)
{
  g_autofree char *first = glass_unit_to_string (&a->unit);
  g_autofree char *second = glass_unit_to_string (&b->unit);

  if (builder->node->op == GLASS_OP_SUBTRACT)
    glass_builder_fail (builder, GLASS_ERROR_AMBIGUOUS,
                        _ ("Convert the second temperature to %s, or write Δ%s for a difference"),
                        first, second);
  else
    glass_builder_fail (builder, GLASS_ERROR_AMBIGUOUS,
                        _ ("Either temperature could be the difference: write Δ%s or Δ%s for it"),
                        first, second);
}

/* Nobody warms a room by 273 K, so that many kelvins beside a reading may be a reading too. */
static gboolean
looks_like_reading (GlassBuilder *builder, GlassValue value)
{
  GlassUnit kelvin = { 1 };

  glass_unit_part_find (kelvin.parts, "K");
  glass_convert_by_factor (builder, &value, &kelvin);

  const fmpq *kelvins = PROBE (value.number.re);
  return kelvins != NULL && fmpq_cmp_ui (kelvins, MIN_LIKELY_READING) >= 0;
}

static GlassUnit
add (GlassBuilder *builder, GlassValue *operands, guint n_operands)
{
  GlassValue *a = &operands[0], *b = &operands[1];

  glass_money_align (builder, operands, n_operands);
  glass_name_angle (builder, a);
  glass_name_angle (builder, b);

  /* The result is in the unit of the term that is, or may be, a reading. */
  if ((glass_temperature_get_zero (&a->unit) == NULL &&
       glass_temperature_get_zero (&b->unit) != NULL) ||
      (glass_temperature_is_difference (&a->unit) && glass_temperature_is_absolute (&b->unit) &&
       !glass_builder_is_version_1 (builder))) {
    if (glass_temperature_is_absolute (&a->unit) && !glass_builder_is_version_1 (builder))
      fail_for_two_temperatures (builder, a, b);
    glass_convert_by_factor (builder, a, &b->unit);
  } else {
    GlassUnit added = b->unit;

    if (glass_temperature_get_zero (&a->unit) != NULL && glass_temperature_is_absolute (&added) &&
        !glass_builder_is_version_1 (builder) && !b->is_reading && looks_like_reading (builder, *b))
      fail_for_two_temperatures (builder, a, b);
    glass_convert_by_factor (builder, b, &a->unit);
    glass_temperature_refuse_reading (builder, &added);
    if (b->is_reading && glass_temperature_get_zero (&a->unit) != NULL)
      glass_temperature_refuse_reading (builder, &a->unit);
  }
  return a->unit;
}

/* Whether @a − @b would reach absolute zero if @b were a difference, as 20 °C − 300 K would. */
static gboolean
passes_absolute_zero (GlassBuilder *builder, GlassValue a, const GlassValue *b)
{
  glass_convert (builder, &a, b->unit);

  const fmpq *left = PROBE (SUBTRACT (a.number.re, b->number.re));
  return left != NULL && fmpq_sgn (left) <= 0;
}

static GlassUnit
subtract (GlassBuilder *builder, GlassValue *operands, guint n_operands)
{
  GlassValue *a = &operands[0], *b = &operands[1];

  if (glass_temperature_get_zero (&a->unit) != NULL && glass_temperature_is_absolute (&b->unit) &&
      !glass_builder_is_version_1 (builder))
    b->is_reading |= passes_absolute_zero (builder, *a, b);
  if (!glass_temperature_is_reading (b) &&
      (glass_temperature_get_zero (&a->unit) != NULL || glass_temperature_is_difference (&b->unit)))
    return add (builder, operands, n_operands);
  return glass_temperature_to_difference (align (builder, operands, n_operands));
}

static void
fail_for_size (GlassBuilder *builder)
{
  glass_builder_fail (builder, GLASS_ERROR_LIMIT, _ ("The unit has too many parts"));
}

/* Corrects the unit of a product where its factors say more: K/W × W is ΔK, W ÷ N·m is rad/s. */
static void
refine_product (GlassUnit *product, const GlassUnit *a, const GlassUnit *b)
{
  static const GlassDimension frequency = { { 0, 0, -1 } };

  if (glass_temperature_is_absolute (product) &&
      (glass_temperature_is_gradient (a) || glass_temperature_is_gradient (b)))
    *product = glass_temperature_to_difference (*product);
  else if (product->n_parts == 1 && glass_unit_has_dimension (product, &frequency) &&
           glass_unit_has_torque (b) && !glass_unit_has_torque (a))
    glass_unit_from_string (product, "rad/s");
}

static GlassUnit
multiply (GlassBuilder *builder, GlassValue *operands, guint n_operands)
{
  GlassValue *a = &operands[0], *b = &operands[1];
  int sign = builder->node->op == GLASS_OP_DIVIDE ? -1 : 1;
  GlassUnit unit = plain;

  for (guint i = 0; i < 2; i++) {
    glass_name_angle (builder, &operands[i]);
    glass_temperature_refuse_reading (builder, &operands[i].unit);
  }
  if (!glass_value_has_unit (b))
    return a->unit;

  /* The 100 of 100 ÷ $25 is money too. */
  if (!glass_value_has_unit (a) && sign < 0)
    glass_money_lend (&a->unit, &b->unit);

  if (!glass_value_has_unit (a)) {
    unit = sign > 0 ? b->unit : glass_unit_invert (&b->unit);
  } else if (glass_scale_choose_product (&unit, &a->unit, &b->unit, sign)) {
    if (!glass_builder_is_version_1 (builder))
      refine_product (&unit, &a->unit, &b->unit);
    glass_convert_product (builder, a, &b->unit, sign, &unit);
  } else {
    fail_for_size (builder);
  }
  return glass_temperature_as_amount (unit);
}

static gboolean
raise_unit (GlassUnit *result, const GlassUnit *unit, const fmpq_t exponent)
{
  *result = plain;
  if (glass_fmpq_bits (exponent) > 8)
    return FALSE;

  int above = fmpz_get_si (fmpq_numref (exponent)), below = fmpz_get_si (fmpq_denref (exponent));
  for (guint i = 0; i < unit->n_parts; i++) {
    GlassUnitPart part = unit->parts[i];

    part.power /= below;
    if (part.power * below != unit->parts[i].power || !glass_unit_multiply (result, part, above))
      return FALSE;
  }
  return TRUE;
}

/* @exponent is NULL if it is not known to be a fraction. */
static GlassUnit
raise_to (GlassBuilder *builder, GlassValue *value, const fmpq *exponent)
{
  GlassUnit unit, base;

  glass_temperature_refuse_reading (builder, &value->unit);
  if (exponent != NULL && raise_unit (&unit, &value->unit, exponent))
    return glass_temperature_as_amount (unit);

  if (glass_unit_is_currency (&value->unit))
    return need_plain (builder, value, 1);

  /* The root of an acre is in metres. */
  if (glass_scale_choose_base (&base, &value->unit) && base.n_parts == 0)
    return need_plain (builder, value, 1);
  if (exponent != NULL && glass_scale_choose_base (&base, &value->unit) &&
      raise_unit (&unit, &base, exponent)) {
    glass_convert_by_factor (builder, value, &base);
    return unit;
  }
  glass_builder_fail (builder, GLASS_ERROR_DIMENSION,
                      _ ("A unit can only have a small, whole power"));
  return plain;
}

static GlassUnit
raise_by_operand (GlassBuilder *builder, GlassValue *operands, guint n_operands)
{
  GlassOp op = builder->node->op;
  gboolean is_swapped = op == GLASS_OP_POWER_OF;
  GlassTerm *exponent = FRACTION (1, op == GLASS_OP_SQRT ? 2 : 3);

  if (n_operands > 1) {
    need_plain (builder, &operands[!is_swapped], 1);
    exponent = glass_complex_need_real (builder, operands[!is_swapped].number);
  }
  if (op == GLASS_OP_ROOT)
    exponent = DIVIDE (WHOLE (1), exponent);
  return raise_to (builder, &operands[is_swapped], PROBE (exponent));
}

static GlassUnit
spread (GlassBuilder *builder, GlassValue *operands, guint n_operands)
{
  GlassValue result = { .unit =
                          glass_temperature_to_difference (align (builder, operands, n_operands)) };

  if (builder->node->op == GLASS_OP_STDEV || builder->node->op == GLASS_OP_STDEVP)
    return result.unit;

  GlassUnit squared = plain;
  if (glass_unit_is_currency (&result.unit))
    return plain;
  if (!raise_unit (&squared, &result.unit, WHOLE (2)->exact.scale))
    fail_for_size (builder);
  return squared;
}

static const struct {
  GlassUnit (*find_unit) (GlassBuilder *builder, GlassValue *operands, guint n_operands);
} rules[GLASS_N_OPS] = {
#define ROW(id, name, min, max, ...) [GLASS_OP_##id] = { __VA_ARGS__ },
#define UNITS(function) .find_unit = (function),
#include "glass-function-table.h"
};

/* Whether the result in @unit is a rate in which lengths have cancelled, as in (m/s) ÷ m. */
static gboolean
loses_length (const GlassValue *operands, guint n_operands, const GlassUnit *unit)
{
  GlassDimension dimension = glass_unit_get_dimension (unit);

  if (dimension.powers[GLASS_BASE_METRE] != 0 || dimension.powers[GLASS_BASE_SECOND] >= 0)
    return FALSE;
  for (guint i = 0; i < n_operands; i++)
    if (operands[i].has_lost_length)
      return TRUE;
  return n_operands == 2 &&
         glass_unit_get_dimension (&operands[1].unit).powers[GLASS_BASE_METRE] != 0;
}

/* "km" or "to km" after @value. */
static void
apply_unit (GlassBuilder *builder, GlassValue *value)
{
  GlassValue operands[] = { *value, { { NULL } } };
  GlassUnit *unit = &operands[1].unit;
  const char *text = builder->texts + builder->node->text;
  gboolean was_reading =
    glass_temperature_is_reading (value) && !glass_builder_is_version_1 (builder);

  if (builder->node->op == GLASS_OP_CONVERT)
    glass_convert_as_asked (builder, operands, text);
  else if (!glass_unit_from_string (unit, text))
    glass_builder_fail (builder, GLASS_ERROR_SYNTAX, _ ("An earlier result cannot be read"));
  else if (glass_unit_is_currency (&value->unit) && unit->n_parts == 1 && unit->parts[0].power < 0)
    /* Multiplying would work out 1.25 USD/EUR as a ratio. */
    glass_unit_multiply (&operands->unit, unit->parts[0], 1);
  else
    operands->unit = glass_value_has_unit (value) ? multiply (builder, operands, 2) : *unit;
  *value =
    (GlassValue){ operands->number, operands->unit,
                  .is_reading = was_reading && glass_temperature_is_absolute (&operands->unit) };
}

static void
apply_operation (GlassBuilder *builder, GlassValue *operands)
{
  GlassOp op = builder->node->op;
  guint n_operands = builder->node->n_operands;
  GlassValue result = { .target.op =
                          glass_op_has_flag (op, GLASS_OP_ONLY_SHOWS) ? op : GLASS_OP_NONE };
  gboolean has_units = FALSE;

  for (guint i = 0; i < n_operands; i++)
    has_units |= glass_value_has_unit (&operands[i]);
  if (has_units) {
    result.unit = (rules[op].find_unit != NULL ? rules[op].find_unit
                                               : need_plain) (builder, operands, n_operands);
    result.has_lost_length = loses_length (operands, n_operands, &result.unit);
    result.is_reading = (op == GLASS_OP_ADD || op == GLASS_OP_SUBTRACT) &&
                        glass_temperature_is_absolute (&result.unit) &&
                        (operands[0].is_reading || operands[1].is_reading);
  }

  glass_kind_infer (builder, operands, &result);
  if (glass_op_takes_list (op))
    result.number = glass_list_apply (builder, operands);
  else
    result.number =
      glass_complex_apply (builder, op, n_operands > 0 ? operands[0].number : result.number,
                           n_operands > 1 ? operands[1].number : result.number);
  *operands = result;
  if (has_units)
    glass_convert_stray_hundreds (builder, operands);
}

/* In a step of version 1, the parser had decided that a share is taken. */
static void
apply_share (GlassBuilder *builder, GlassValue *operands)
{
  const GlassNode *node = builder->node;
  GlassNode chosen = *node;

  if (!glass_builder_is_version_1 (builder) &&
      !glass_op_takes_share (node->op, operands[0].kind, operands[1].kind))
    chosen.op = node->op == GLASS_OP_ADD_SHARE ? GLASS_OP_ADD : GLASS_OP_SUBTRACT;

  builder->node = &chosen;
  apply_operation (builder, operands);
  builder->node = node;
}

void
glass_quantity_apply (GlassBuilder *builder, GlassValue *operands)
{
  switch (builder->node->op) {
  case GLASS_OP_UNIT:
  case GLASS_OP_CONVERT:
    apply_unit (builder, operands);
    break;
  case GLASS_OP_AS_RATE:
    glass_money_make_rate (builder, operands, builder->texts + builder->node->text);
    break;
  case GLASS_OP_RATES:
    break;
  case GLASS_OP_AS_PERCENTAGE:
    if (operands->kind != GLASS_KIND_PERCENTAGE)
      glass_builder_fail (builder, GLASS_ERROR_SYNTAX,
                          _ ("“of” and “off” need a percentage before them"));
    break;
  case GLASS_OP_ADD_SHARE:
  case GLASS_OP_SUBTRACT_SHARE:
    apply_share (builder, operands);
    break;
  default:
    apply_operation (builder, operands);
  }
}

GlassValue
glass_quantity_combine (GlassBuilder *builder, GlassOp op, GlassValue a, GlassValue b)
{
  const GlassNode *outer = builder->node;
  GlassNode node = { op, 2 };
  GlassValue operands[] = { a, b };

  builder->node = &node;
  glass_quantity_apply (builder, operands);
  builder->node = outer;
  return operands[0];
}
