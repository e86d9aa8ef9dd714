#include "glass-rotation.h"

static const GlassDimension length = { { 1 } };
static const GlassDimension speed = { { 1, 0, -1 } };
static const GlassDimension force = { { 1, 1, -2 } };
static const GlassDimension energy = { { 2, 1, -2 } };

/* What the parts of the units in one conversion have between them. */
typedef struct {
  int n_rpm;
  int n_angles;
  gboolean has_other_angle; /* an angle that is not in radians */
  gboolean has_torque;
  gboolean may_have_radius;
} Survey;

gboolean
glass_unit_has_torque (const GlassUnit *unit)
{
  for (guint i = 0; i < unit->n_parts; i++)
    for (guint j = 0; j < unit->n_parts; j++)
      if (unit->parts[i].power == unit->parts[j].power &&
          glass_unit_part_measures (unit->parts[i], &force) &&
          glass_unit_part_measures (unit->parts[j], &length))
        return TRUE;
  return FALSE;
}

static void
count_rotations (Survey *survey, const GlassUnit *unit, int sign)
{
  for (guint i = 0; i < unit->n_parts; i++) {
    const GlassUnitRow *row = glass_unit_part_get_row (unit->parts[i]);
    int power = sign * unit->parts[i].power;

    if (row->measure->dimension.powers[GLASS_BASE_RADIAN] != 0) {
      survey->n_angles += power;
      survey->has_other_angle |= !g_str_equal (row->symbol, "rad");
    } else if (g_str_equal (row->symbol, "rpm")) {
      survey->n_rpm += power;
    }
  }
}

static void
look_for_levers (Survey *survey, const GlassUnit *unit)
{
  survey->has_torque |= glass_unit_has_torque (unit);
  for (guint i = 0; i < unit->n_parts; i++) {
    GlassUnitPart part = unit->parts[i];

    /* A length cubed is a volume, as a pump moves in one turn. */
    survey->may_have_radius |=
      (glass_unit_part_measures (part, &length) && ABS (part.power) != 3) ||
      glass_unit_part_measures (part, &speed) || glass_unit_part_measures (part, &energy);
  }
}

GlassRotation
glass_rotation_classify (const GlassUnit *unit, const GlassUnit *other, int sign,
                         const GlassUnit *target, int *n_rpm)
{
  Survey survey = { 0 };

  count_rotations (&survey, unit, 1);
  count_rotations (&survey, other, sign);
  count_rotations (&survey, target, -1);
  *n_rpm = survey.n_rpm;
  if (survey.n_rpm + survey.n_angles == 0)
    return survey.n_rpm == 0 ? GLASS_ROTATION_NONE : GLASS_ROTATION_ANGLE;

  look_for_levers (&survey, unit);
  look_for_levers (&survey, other);
  look_for_levers (&survey, target);
  if (survey.has_torque)
    return GLASS_ROTATION_RADIAN;
  if (survey.n_angles == 0)
    return survey.may_have_radius ? GLASS_ROTATION_UNCLEAR : GLASS_ROTATION_COUNTED;
  if (survey.n_rpm == 0 && survey.may_have_radius && !survey.has_other_angle)
    return GLASS_ROTATION_RADIAN;
  return GLASS_ROTATION_MISMATCH;
}
