#pragma once

#include "glass-builder.h"
#include "glass-value.h"

/* Gives a value in another unit. Each function fails the builder if the units do not fit. */

/* Converts a temperature as a reading: 20 °C becomes 293.15 K. */
void glass_convert (GlassBuilder *builder, GlassValue *value, GlassUnit unit);

/* Converts by a factor alone, as for a difference: 5 K becomes 5 °C. */
void glass_convert_by_factor (GlassBuilder *builder, GlassValue *value, const GlassUnit *unit);

/* Gives @value, which is in its own unit times @other to the power of @sign, in @unit. */
void glass_convert_product (GlassBuilder *builder, GlassValue *value, const GlassUnit *other,
                            int sign, const GlassUnit *unit);

/* Carries out "to", with the @text of its node. That may offer two units, as "oz|fl oz" does. A
 * speed converts to a pace, and a fuel economy to a consumption. */
void glass_convert_as_asked (GlassBuilder *builder, GlassValue *value, const char *text);

/* Replaces the 100km of L/100km by km, if arithmetic has moved it from its place. */
void glass_convert_stray_hundreds (GlassBuilder *builder, GlassValue *value);

/* The unit of the angle mode. */
GlassUnit glass_get_angle_unit (const GlassBuilder *builder);

/* Gives an angle such as 30° the mode's unit, so that it can be combined with other units. */
void glass_name_angle (GlassBuilder *builder, GlassValue *value);

/* Whether @value is an angle or a power of one, with or without a unit. */
gboolean glass_value_is_angle (const GlassValue *value);

/* Makes such a value a plain number of radians. */
void glass_convert_to_radians (GlassBuilder *builder, GlassValue *value);
