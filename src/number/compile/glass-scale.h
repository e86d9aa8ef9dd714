#pragma once

#include "glass-exact.h"
#include "glass-unit.h"

/* Multiplies @scale, which has no factor but a power of π, by the size of @unit in base units to
 * the power of @sign. */
void glass_scale_by_unit (GlassExact *scale, const GlassUnit *unit, int sign);

/* Multiplies @scale by the factor in @text, written as in the table of units, @times over. */
void glass_scale_by_factor (GlassExact *scale, const char *text, slong times);

/* Multiplies @scale by 2π to the power of @times. */
void glass_scale_by_turns (GlassExact *scale, int times);

/* Reads a factor, or the zero of a scale, from the table of units. */
void glass_scale_read (GlassExact *scale, const char *text);

/* Chooses the unit for @a × @b^@sign: kW × h is in kWh. FALSE if it has too many parts. */
gboolean glass_scale_choose_product (GlassUnit *product, const GlassUnit *a, const GlassUnit *b,
                                     int sign);

/* @unit in base units: an acre is in m². FALSE for money, or if a power is too high. */
gboolean glass_scale_choose_base (GlassUnit *base, const GlassUnit *unit);
