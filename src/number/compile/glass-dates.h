#pragma once

#include "glass-builder.h"
#include "glass-value.h"

/* Arithmetic on dates and times of day. Calendar arithmetic needs the numbers themselves, so it is
 * done while compiling, and only on exact values. */

/* Like glass_quantity_apply(), for an operation that gives or takes a date or a time of day.
 * Returns FALSE for any other. */
gboolean glass_dates_apply (GlassBuilder *builder, GlassValue *operands);

/* Fails if @value is a date or a time of day. */
void glass_dates_refuse (GlassBuilder *builder, const GlassValue *value);
