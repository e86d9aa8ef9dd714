#pragma once

#include "glass-builder.h"
#include "glass-value.h"

/* Whether @op can take more than two operands, as mean and pmt can. */
gboolean glass_op_takes_list (GlassOp op);

/* Adds the terms for such an operation, which is that of the builder's node. */
GlassComplex glass_list_apply (GlassBuilder *builder, const GlassValue *operands);
