#pragma once

#include "glass-site.h"
#include "glass-value.h"

/* The functions that can take more than two numbers. */
static inline gboolean
glass_op_takes_list (GlassOp op)
{
  return (op >= GLASS_OP_MIN && op <= GLASS_OP_LCM) || (op >= GLASS_OP_SUM && op <= GLASS_OP_RATE);
}

/* Adds the one at the site's node. */
GlassComplex glass_list_apply (GlassSite *site, const GlassValue *operands);
