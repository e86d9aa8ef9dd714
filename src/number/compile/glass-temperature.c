#include "config.h"

#include "glass-temperature.h"

#include "glass-complex-functions.h"
#include "glass-scale.h"
#include "glass-shorthand.h"

#include <glib/gi18n-lib.h>

#define DIFFERENCE_SIGN "Δ"

const char *
glass_temperature_get_zero (const GlassUnit *unit)
{
  const GlassUnitRow *row = glass_unit_get_lone_row (unit);

  return row != NULL ? row->zero : NULL;
}

gboolean
glass_temperature_is_difference (const GlassUnit *unit)
{
  const GlassUnitRow *row = glass_unit_get_lone_row (unit);

  return row != NULL && g_str_has_prefix (row->symbol, DIFFERENCE_SIGN);
}

gboolean
glass_temperature_is_absolute (const GlassUnit *unit)
{
  const GlassUnitRow *row = glass_unit_get_lone_row (unit);

  return row != NULL && row->measure->dimension.powers[GLASS_BASE_KELVIN] != 0 &&
         row->zero == NULL && !glass_temperature_is_difference (unit);
}

gboolean
glass_temperature_is_reading (const GlassValue *value)
{
  return value->is_reading || glass_temperature_get_zero (&value->unit) != NULL;
}

GlassUnit
glass_temperature_to_difference (GlassUnit unit)
{
  const GlassUnitRow *row = glass_unit_get_lone_row (&unit);

  /* ΔC and ΔF are spellings of temperatures, not differences of coulombs and farads. */
  if (row == NULL || row->measure->dimension.powers[GLASS_BASE_KELVIN] == 0)
    return unit;

  g_autofree char *marked =
    g_strconcat (glass_prefixes[unit.parts[0].prefix].symbol, DIFFERENCE_SIGN, row->symbol, NULL);

  glass_unit_part_find (unit.parts, marked);
  return unit;
}

void
glass_temperature_refuse_reading (GlassBuilder *builder, const GlassUnit *unit)
{
  if (glass_temperature_get_zero (unit) == NULL)
    return;

  g_autofree char *symbol = glass_unit_to_string (unit);
  glass_builder_fail (builder, GLASS_ERROR_DIMENSION,
                      _ ("A temperature in %s is not an amount: use K, or Δ%s for a difference"),
                      symbol, symbol);
}

void
glass_temperature_shift_by_zero (GlassBuilder *builder, GlassValue *value, GlassOp op)
{
  if (glass_temperature_get_zero (&value->unit) != NULL) {
    GlassTerm *zero = WHOLE (0);

    glass_scale_read (&zero->exact, glass_temperature_get_zero (&value->unit));
    value->number = glass_complex_apply_real (builder, op, value->number, zero);
  }
}

GlassUnit
glass_temperature_as_amount (GlassUnit unit)
{
  return glass_temperature_get_zero (&unit) != NULL ? glass_temperature_to_difference (unit) : unit;
}

gboolean
glass_temperature_is_gradient (const GlassUnit *unit)
{
  static const GlassDimension causes[] = {
    { { 1 } }, { { 0, 0, 1 } }, { { 2, 1, -2 } }, { { 2, 1, -3 } }, /* m, s, J and W */
  };

  if (glass_unit_get_dimension (unit).powers[GLASS_BASE_KELVIN] != 1)
    return FALSE;
  for (guint i = 0; i < unit->n_parts; i++)
    for (gsize j = 0; j < G_N_ELEMENTS (causes); j++)
      if (unit->parts[i].power == -1 && glass_unit_part_measures (unit->parts[i], &causes[j]))
        return TRUE;
  return FALSE;
}
