#pragma once

#include "glass-builder.h"

/* Lists the GlassUnit values that the unknown of an equation may have, the likeliest first. They
 * are made from the units in the step. @sides are its two sides with an unknown that has no unit,
 * or NULL if those have no value. */
GArray *glass_list_unknown_units (GlassBuilder *builder, const GlassValue *sides);
