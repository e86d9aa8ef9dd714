#include "config.h"

#include "glass-conversion.h"

#include "glass-complex-functions.h"
#include "glass-money.h"
#include "glass-rotation.h"
#include "glass-scale.h"
#include "glass-shorthand.h"
#include "glass-temperature.h"

#include <glib/gi18n-lib.h>

static const GlassUnit plain = { 0 };

static void
fail_for_dimensions (GlassBuilder *builder, const GlassUnit *from, const GlassUnit *to)
{
  static const char *const mistaken[] = { "C", "F", "K", "°C", "°F", NULL };
  g_autofree char *first = glass_unit_to_string (to);
  g_autofree char *second = glass_unit_to_string (from);
  gboolean converts = builder->node->op == GLASS_OP_CONVERT;
  gboolean adds = builder->node->op == GLASS_OP_ADD || builder->node->op == GLASS_OP_SUBTRACT;

  if (adds && (to->n_parts == 0 || from->n_parts == 0))
    glass_builder_fail (builder, GLASS_ERROR_DIMENSION,
                        _ ("One number is in “%s”, so give the other a unit too"),
                        to->n_parts == 0 ? second : first);
  else if (to->n_parts == 0)
    glass_builder_fail (builder, GLASS_ERROR_DIMENSION,
                        _ ("This needs a plain number, not one in “%s”"), second);
  else if (from->n_parts == 0)
    glass_builder_fail (builder, GLASS_ERROR_DIMENSION,
                        _ ("A plain number cannot be taken as “%s”"), first);
  else if (g_strv_contains (mistaken, first) && g_strv_contains (mistaken, second))
    glass_builder_fail (builder, GLASS_ERROR_DIMENSION,
                        _ ("C is the coulomb and F the farad; temperatures are in °C and °F"));
  else
    glass_builder_fail (builder, GLASS_ERROR_DIMENSION,
                        _ ("“%s” and “%s” measure different things"), converts ? second : first,
                        converts ? first : second);
}

/* Whether @value has been multiplied by π to the power of @degree, as in 2π × 50 rpm. */
static gboolean
has_pi (GlassBuilder *builder, const GlassValue *value, int degree)
{
  const GlassTerm *term = value->number.re;

  PROBE (value->number.re);
  return term->is_exact && term->exact.factor == GLASS_FACTOR_PI && term->exact.degree == degree;
}

/* Multiplies @scale by the 2π of each rpm that counts in radians. The table has it as 1/min. */
static void
scale_rotation (GlassBuilder *builder, GlassExact *scale, const GlassValue *value,
                const GlassUnit *other, int sign, const GlassUnit *unit)
{
  int n_rpm;
  GlassRotation rotation = glass_rotation_classify (&value->unit, other, sign, unit, &n_rpm);

  if (rotation == GLASS_ROTATION_MISMATCH)
    fail_for_dimensions (builder, &value->unit, unit);
  if (n_rpm == 0)
    return;

  if (rotation == GLASS_ROTATION_COUNTED && value->has_lost_length)
    rotation = GLASS_ROTATION_UNCLEAR;

  /* With π in it, a length is a circumference, and a power may have had its 2π already. */
  gboolean is_converted = has_pi (builder, value, n_rpm) ||
                          (value->has_lost_length && has_pi (builder, value, -ABS (n_rpm)));

  if (rotation == GLASS_ROTATION_UNCLEAR && !is_converted)
    glass_builder_fail (builder, GLASS_ERROR_AMBIGUOUS,
                        _ ("A turn could count as 2π or as 1 here: use rad/s with a radius, or Hz "
                           "with an amount for each turn"));
  else if (rotation == GLASS_ROTATION_RADIAN && is_converted)
    glass_builder_fail (builder, GLASS_ERROR_AMBIGUOUS,
                        _ ("Beside a torque, rpm has its 2π already: leave that out, or use Hz"));
  else if (rotation == GLASS_ROTATION_RADIAN || rotation == GLASS_ROTATION_ANGLE)
    glass_scale_by_turns (scale, n_rpm);
}

void
glass_convert_product (GlassBuilder *builder, GlassValue *value, const GlassUnit *other, int sign,
                       const GlassUnit *unit)
{
  GlassTerm *scale = WHOLE (1);

  glass_scale_by_unit (&scale->exact, &value->unit, 1);
  glass_scale_by_unit (&scale->exact, other, sign);
  glass_scale_by_unit (&scale->exact, unit, -1);
  glass_money_exchange (builder, &scale->exact, &value->unit, other, sign, unit);
  if (!glass_builder_is_version_1 (builder))
    scale_rotation (builder, &scale->exact, value, other, sign, unit);
  if (!glass_term_is_si (scale, 1))
    value->number = glass_complex_apply_real (builder, GLASS_OP_MULTIPLY, value->number, scale);
  value->unit = *unit;
}

void
glass_convert_by_factor (GlassBuilder *builder, GlassValue *value, const GlassUnit *unit)
{
  if (value->unit.n_parts == unit->n_parts &&
      memcmp (value->unit.parts, unit->parts, unit->n_parts * sizeof *unit->parts) == 0)
    return;

  GlassDimension dimension = glass_unit_get_dimension (unit);

  /* scale_rotation() decides whether an angle may appear or disappear. */
  dimension.powers[GLASS_BASE_RADIAN] =
    glass_unit_get_dimension (&value->unit).powers[GLASS_BASE_RADIAN];
  if (!glass_unit_has_dimension (&value->unit, &dimension))
    fail_for_dimensions (builder, &value->unit, unit);
  else
    glass_convert_product (builder, value, &plain, 1, unit);
}

GlassUnit
glass_get_angle_unit (const GlassBuilder *builder)
{
  GlassUnit unit = { 1 };

  glass_unit_part_find (unit.parts, builder->step->angle == GLASS_ANGLE_DEGREES ? "deg" : "rad");
  return unit;
}

void
glass_name_angle (GlassBuilder *builder, GlassValue *value)
{
  if (value->kind == GLASS_KIND_ANGLE) {
    value->unit = glass_get_angle_unit (builder);
    value->kind = GLASS_KIND_NUMBER;
  }
}

gboolean
glass_value_is_angle (const GlassValue *value)
{
  if (!glass_value_has_unit (value))
    return value->kind == GLASS_KIND_ANGLE;

  GlassDimension angle = { { 0 } };
  angle.powers[GLASS_BASE_RADIAN] =
    glass_unit_get_dimension (&value->unit).powers[GLASS_BASE_RADIAN];
  return angle.powers[GLASS_BASE_RADIAN] != 0 && glass_unit_has_dimension (&value->unit, &angle);
}

void
glass_convert_to_radians (GlassBuilder *builder, GlassValue *value)
{
  GlassTerm *scale = WHOLE (1);

  glass_name_angle (builder, value);
  glass_scale_by_unit (&scale->exact, &value->unit, 1);
  *value =
    (GlassValue){ glass_complex_apply_real (builder, GLASS_OP_MULTIPLY, value->number, scale) };
}

void
glass_convert (GlassBuilder *builder, GlassValue *value, GlassUnit unit)
{
  if (glass_temperature_is_difference (&unit))
    glass_temperature_refuse_reading (builder, &value->unit);
  if (glass_temperature_is_difference (&value->unit))
    glass_temperature_refuse_reading (builder, &unit);

  glass_temperature_shift_by_zero (builder, value, GLASS_OP_ADD);
  glass_convert_by_factor (builder, value, &unit);
  glass_temperature_shift_by_zero (builder, value, GLASS_OP_SUBTRACT);
}

static gboolean
measures_same (const GlassUnit *a, const GlassUnit *b)
{
  GlassDimension dimension = glass_unit_get_dimension (b);

  return glass_unit_has_dimension (a, &dimension);
}

/* The first of the units in @texts that @value can be given in, or else the first of all. */
static gboolean
choose_target (const GlassValue *value, const char *texts, GlassUnit *target)
{
  g_auto (GStrv) choices = g_strsplit (texts, "|", 2);
  GlassUnit other;

  if (choices[0] == NULL)
    *target = plain;
  else if (!glass_unit_from_string (target, choices[0]))
    return FALSE;
  else if (choices[1] != NULL && glass_unit_from_string (&other, choices[1]) &&
           measures_same (&value->unit, &other))
    *target = other;
  return TRUE;
}

void
glass_convert_as_asked (GlassBuilder *builder, GlassValue *value, const char *text)
{
  GlassUnit target, inverse = glass_unit_invert (&value->unit);

  if (!choose_target (value, text, &target)) {
    glass_builder_fail (builder, GLASS_ERROR_SYNTAX, _ ("An earlier result cannot be read"));
    return;
  }

  glass_money_lend (&target, &value->unit);
  if (glass_unit_is_currency (&target))
    glass_money_settle (builder, value);
  if (measures_same (&inverse, &target) && glass_unit_is_travel_rate (&value->unit) &&
      glass_unit_is_travel_rate (&target)) {
    value->number =
      (GlassComplex){ DIVIDE (WHOLE (1), glass_complex_need_real (builder, value->number)) };
    value->unit = inverse;
  }

  glass_name_angle (builder, value);
  glass_convert (builder, value,
                 glass_temperature_is_difference (&value->unit)
                   ? glass_temperature_to_difference (target)
                   : target);
}

void
glass_convert_stray_hundreds (GlassBuilder *builder, GlassValue *value)
{
  const GlassUnit *own = &value->unit;
  GlassUnit unit = plain;
  gboolean has_stray = FALSE;

  for (guint i = 0; i < own->n_parts; i++) {
    GlassUnitPart part = own->parts[i];
    const char *symbol = glass_unit_row_get_hundredth (glass_unit_part_get_row (part));

    if (symbol != NULL && !(own->n_parts == 2 && part.power == -1 && own->parts[!i].power == 1))
      has_stray = glass_unit_part_find (&part, symbol);
    part.power = own->parts[i].power;
    glass_unit_multiply (&unit, part, 1);
  }
  if (has_stray)
    glass_convert_by_factor (builder, value, &unit);
}
