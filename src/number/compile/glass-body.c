#include "glass-body.h"

#include "glass-conversion.h"
#include "glass-money.h"

/* Gives both limits the unit of the first. A bare 0 or ∞ takes the unit of the other. */
static void
align_limits (GlassBuilder *builder, GlassValue *limits)
{
  if (!glass_value_has_unit (&limits[0]) && !glass_value_has_unit (&limits[1]))
    return;

  for (guint i = 0; i < 2; i++) {
    glass_name_angle (builder, &limits[i]);
    if (!glass_value_has_unit (&limits[i]) &&
        (limits[i].infinity != 0 || glass_term_is_si (limits[i].number.re, 0)))
      limits[i].unit = limits[1 - i].unit;
  }
  glass_money_align (builder, limits, 2);
  glass_convert (builder, &limits[1], limits[0].unit);
}

GlassValue
glass_binder_align_range (GlassBuilder *builder, GlassValue *limits)
{
  align_limits (builder, limits);

  gboolean is_angle = limits[0].kind == GLASS_KIND_ANGLE || limits[1].kind == GLASS_KIND_ANGLE;
  return (GlassValue){ .unit = limits[0].unit,
                       .kind = is_angle ? GLASS_KIND_ANGLE : GLASS_KIND_NUMBER };
}
