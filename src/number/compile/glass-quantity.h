#pragma once

#include "glass-builder.h"
#include "glass-value.h"

/* Adds the operation of the builder's node, following the units and kinds of its @operands.
 * The result replaces operands[0], which must exist even if the operation has no operands. */
void glass_quantity_apply (GlassBuilder *builder, GlassValue *operands);

/* The same for any @op of two operands. */
GlassValue glass_quantity_combine (GlassBuilder *builder, GlassOp op, GlassValue a, GlassValue b);
