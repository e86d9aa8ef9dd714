#pragma once

#include "glass-builder.h"
#include "glass-value.h"

/* 20 °C is a reading on a scale, 5 Δ°C is a difference, and 5 K may be either. */

/* For °C or °F, how many of its degrees lie below 0, as the table of units has it; else NULL. */
const char *glass_temperature_get_zero (const GlassUnit *unit);

/* Δ°C, Δ°F or ΔK. */
gboolean glass_temperature_is_difference (const GlassUnit *unit);

/* K, mK or °R. */
gboolean glass_temperature_is_absolute (const GlassUnit *unit);

/* Whether @value is known to be a reading: in °C or °F, or converted from one of them. */
gboolean glass_temperature_is_reading (const GlassValue *value);

/* °C becomes Δ°C. A unit that has no such form stays. */
GlassUnit glass_temperature_to_difference (GlassUnit unit);

/* Fails the builder if @unit is °C or °F, where an amount is needed. */
void glass_temperature_refuse_reading (GlassBuilder *builder, const GlassUnit *unit);

/* Adds or subtracts, as @op says, the zero of the scale that @value is on, if it has one. */
void glass_temperature_shift_by_zero (GlassBuilder *builder, GlassValue *value, GlassOp op);

/* A °C that is left over from a product, as in J ÷ (J/°C), is a difference. */
GlassUnit glass_temperature_as_amount (GlassUnit unit);

/* K/W, K/min and K/km tell how much a temperature changes. K/bar, in a gas law, does not. */
gboolean glass_temperature_is_gradient (const GlassUnit *unit);
