#include "config.h"

#include "glass-forms.h"

#include "glass-complex-functions.h"
#include "glass-conversion.h"
#include "glass-dates.h"
#include "glass-durations.h"
#include "glass-format.h"
#include "glass-quantity.h"
#include "glass-real-functions.h"
#include "glass-scale.h"
#include "glass-shorthand.h"

#include <glib/gi18n-lib.h>

static const char *
get_text (const GlassBuilder *builder)
{
  return builder->texts + builder->node->text;
}

/* Applies an operation of one operand that is not in the tree. */
static void
apply_also (GlassBuilder *builder, GlassOp op, const char *text, GlassValue *value)
{
  GlassBuilder outer = *builder;

  builder->node = &(GlassNode){ op, 1 };
  builder->texts = text;
  glass_quantity_apply (builder, value);
  builder->node = outer.node;
  builder->texts = outer.texts;
}

/* Whether @target lists units for the parts of @value, as in "to ft in", and is not a product. */
static gboolean
is_series (const GlassUnit *target, const GlassValue *value)
{
  GlassDimension dimension = glass_unit_get_dimension (&value->unit);

  if (value->kind == GLASS_KIND_ANGLE)
    dimension.powers[GLASS_BASE_RADIAN] = 1;
  return glass_unit_is_series (target) && glass_unit_part_measures (*target->parts, &dimension);
}

static gboolean
is_falling (GlassBuilder *builder, const GlassUnit *series)
{
  for (guint i = 1; i < series->n_parts; i++) {
    GlassTerm *ratio = WHOLE (1);

    glass_scale_by_unit (&ratio->exact, &(GlassUnit){ 1, { series->parts[i - 1] } }, 1);
    glass_scale_by_unit (&ratio->exact, &(GlassUnit){ 1, { series->parts[i] } }, -1);
    if (glass_term_get_rational (ratio) == NULL || fmpq_cmp_ui (ratio->exact.scale, 1) <= 0 ||
        glass_unit_part_get_row (series->parts[i - 1])->zero != NULL ||
        glass_unit_part_get_row (series->parts[i])->zero != NULL)
      return FALSE;
  }
  return TRUE;
}

/* A value for a series is kept in the last of its units. */
static void
convert (GlassBuilder *builder, GlassValue *value)
{
  GlassUnit target;
  gboolean is_one_unit = glass_unit_from_string (&target, get_text (builder));
  if (is_one_unit)
    glass_duration_fit_calendar (builder, value, &target);
  if (!is_one_unit || !is_series (&target, value)) {
    glass_quantity_apply (builder, value);
    return;
  }

  if (!is_falling (builder, &target))
    glass_builder_fail (builder, GLASS_ERROR_DIMENSION,
                        _ ("List the units from the largest to the smallest, as in “h min s”"));

  g_autofree char *last =
    glass_unit_to_string (&(GlassUnit){ 1, { target.parts[target.n_parts - 1] } });
  apply_also (builder, GLASS_OP_CONVERT, last, value);
  value->target.series = get_text (builder);
  value->writing = GLASS_WRITING_PARTS;
}

/* What @number is multiplied by, so that rounding to a whole number rounds it as @target says. */
static GlassTerm *
find_rounding_scale (GlassBuilder *builder, const GlassTarget *target, GlassTerm *number)
{
  if (target->rounding == GLASS_OP_TO_NEAREST)
    return WHOLE (target->places);
  if (target->rounding == GLASS_OP_TO_DECIMALS)
    return POWER (WHOLE (10), WHOLE (target->places + (target->op == GLASS_OP_TO_PERCENT ? 2 : 0)));
  if (PROBE (number) != NULL && glass_term_is_si (number, 0))
    return WHOLE (1);

  GlassTerm *size = APPLY (floor, APPLY (log, APPLY (abs, number, NULL), WHOLE (10)), NULL);
  return POWER (WHOLE (10), SUBTRACT (WHOLE ((slong) target->places - 1), size));
}

static GlassTerm *
round_part (GlassBuilder *builder, const GlassTarget *target, GlassTerm *number)
{
  if (number == NULL)
    return NULL;

  GlassTerm *scale = find_rounding_scale (builder, target, number);
  return DIVIDE (APPLY (round, MULTIPLY (number, scale), NULL), scale);
}

/* Rounding changes the value, so that (π to 2 dp) × 2 is 6.28. */
static void
round_value (GlassBuilder *builder, GlassValue *value)
{
  GlassOp op = builder->node->op;
  GlassTarget target = { .rounding = op, .series = value->target.series };
  guint64 places;

  if (!g_ascii_string_to_unsigned (get_text (builder), 10, op == GLASS_OP_TO_DECIMALS ? 0 : 1,
                                   GLASS_FORMAT_MAX_DIGITS, &places, NULL)) {
    glass_builder_fail (builder, GLASS_ERROR_DOMAIN,
                        _ ("Round to a whole number of digits, up to 100,000"));
    return;
  }

  target.places = places;
  target.op = value->kind == GLASS_KIND_PERCENTAGE ? GLASS_OP_TO_PERCENT : GLASS_OP_NONE;
  value->number.re = round_part (builder, &target, value->number.re);
  value->number.im = round_part (builder, &target, value->number.im);
  value->target = target;
  value->is_span = FALSE;
  value->n_months = 0;
  if (target.series == NULL)
    value->writing = op == GLASS_OP_TO_NEAREST ? GLASS_WRITING_FRACTION : GLASS_WRITING_PLAIN;
}

static void
show_as_polar (GlassBuilder *builder, GlassValue *value)
{
  GlassValue size = *value, angle = *value;

  apply_also (builder, GLASS_OP_ABS, NULL, &size);
  apply_also (builder, GLASS_OP_ARG, NULL, &angle);
  value->target = (GlassTarget){ GLASS_OP_TO_POLAR, .polar = { size.number.re, angle.number.re } };
}

/* Returns FALSE if the node is not one of those that say how a value is shown. */
static gboolean
apply_target (GlassBuilder *builder, GlassValue *value)
{
  GlassOp op = builder->node->op;

  switch (op) {
  case GLASS_OP_WRITTEN:
    for (GlassWriting writing = 0; writing < GLASS_N_WRITINGS; writing++)
      if (g_str_equal (glass_writing_get_name (writing), get_text (builder)))
        value->writing = MAX (value->writing, writing);
    return TRUE;
  case GLASS_OP_CONVERT:
    convert (builder, value);
    return TRUE;
  case GLASS_OP_TO_DECIMALS:
  case GLASS_OP_TO_FIGURES:
  case GLASS_OP_TO_NEAREST:
    round_value (builder, value);
    return TRUE;
  case GLASS_OP_TO_POLAR:
    show_as_polar (builder, value);
    return TRUE;
  case GLASS_OP_TO_PERCENT:
    apply_also (builder, GLASS_OP_CONVERT, "", value);
    value->kind = GLASS_KIND_PERCENTAGE;
    break;
  case GLASS_OP_TO_CLOCK:
    /* A plain number is hours, as in a timesheet. */
    if (value->unit.n_parts == 0)
      apply_also (builder, GLASS_OP_UNIT, "h", value);
    else if (glass_value_is_duration (value))
      apply_also (builder, GLASS_OP_CONVERT, "h", value);
    value->writing = GLASS_WRITING_HOURS;
    break;
  case GLASS_OP_TO_DMS:
    if (value->unit.n_parts == 0)
      value->kind = GLASS_KIND_ANGLE;
    apply_also (builder, GLASS_OP_CONVERT, "deg", value);
    value->writing = GLASS_WRITING_DMS;
    break;
  case GLASS_OP_TO_FRACTION:
  case GLASS_OP_TO_MIXED:
    value->writing = op == GLASS_OP_TO_MIXED ? GLASS_WRITING_FRACTION : GLASS_WRITING_PLAIN;
    break;
  default:
    return FALSE;
  }

  value->number = (GlassComplex){ glass_complex_need_real (builder, value->number) };
  value->target = (GlassTarget){ op };
  return TRUE;
}

/* Whether a result that is still @writing would make sense. */
static gboolean
suits (GlassWriting writing, const GlassValue *result)
{
  GlassDimension dimension = glass_unit_get_dimension (&result->unit);

  if (writing == GLASS_WRITING_DMS)
    return glass_value_is_angle (result);
  if (writing == GLASS_WRITING_PARTS)
    return result->unit.n_parts == 1;
  return writing < GLASS_WRITING_MINUTES || dimension.powers[GLASS_BASE_SECOND] == 1;
}

GlassWriting
glass_forms_find_writing (const GlassValue *operands, guint n_operands)
{
  GlassWriting writing = GLASS_WRITING_PLAIN;

  for (guint i = 0; i < n_operands; i++)
    writing = MAX (writing, operands[i].writing);
  return writing;
}

void
glass_forms_follow (GlassValue *result, GlassWriting writing)
{
  if (writing > result->writing && suits (writing, result))
    result->writing = writing;
}

void
glass_forms_apply (GlassBuilder *builder, GlassValue *operands)
{
  GlassWriting writing = glass_forms_find_writing (operands, builder->node->n_operands);
  gint32 n_months = glass_duration_count_months (builder, operands);

  if (!glass_dates_apply (builder, operands)) {
    if (apply_target (builder, operands))
      return;
    glass_quantity_apply (builder, operands);
    operands->n_months = n_months;
  }
  if (builder->node->op != GLASS_OP_DEC)
    glass_forms_follow (operands, writing);
}
