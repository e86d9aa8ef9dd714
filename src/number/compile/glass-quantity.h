#pragma once

#include "glass-builder.h"
#include "glass-value.h"

/* Adds the operation of the builder's node, following the units and kinds of its @operands.
 * The result replaces operands[0], which must exist even if the operation has no operands. */
void glass_quantity_apply (GlassBuilder *builder, GlassValue *operands);

/* The same for any @op of two operands. */
GlassValue glass_quantity_combine (GlassBuilder *builder, GlassOp op, GlassValue a, GlassValue b);

/* Whether @value is an angle or a power of one, with or without a unit. */
gboolean glass_quantity_is_angle (const GlassValue *value);

/* Makes such a value a plain number of radians. */
void glass_quantity_to_radians (GlassBuilder *builder, GlassValue *value);
