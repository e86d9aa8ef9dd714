#pragma once

#include "glass-exact.h"

/* Sines and tangents of rational angles, exactly. Angles are in half turns: 1 is 180° or π.
 * @factor is GLASS_FACTOR_SINE or GLASS_FACTOR_TANGENT. */

/* @angle is not a pole. */
void glass_angle_get_value (GlassExact *value, GlassFactor factor, const fmpq_t angle);

/* Finds the angle between −1/2 and 1/2 that has @value, if it is known to be rational. */
gboolean glass_angle_find (fmpq_t angle, GlassFactor factor, const GlassExact *value);
