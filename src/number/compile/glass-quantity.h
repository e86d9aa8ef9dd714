#pragma once

#include "glass-builder.h"
#include "glass-value.h"

/* Adds the operation of the builder's node, minding the units of its @operands. The result takes
 * the place of the first; there is room for it even if there are none. */
void glass_quantity_apply (GlassBuilder *builder, GlassValue *operands);

/* The same for any @op of two operands. */
GlassValue glass_quantity_combine (GlassBuilder *builder, GlassOp op, GlassValue a, GlassValue b);

/* Whether @value is an angle or a power of one, with or without a unit. */
gboolean glass_quantity_is_angle (const GlassValue *value);

/* Makes such a value a plain number of radians. */
void glass_quantity_to_radians (GlassBuilder *builder, GlassValue *value);
