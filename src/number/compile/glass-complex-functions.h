#pragma once

#include "glass-builder.h"
#include "glass-value.h"

/* Adds the terms for @op of one or two operands. An operand that @op does not take is { NULL }. */
GlassComplex glass_complex_apply (GlassBuilder *builder, GlassOp op, GlassComplex a,
                                  GlassComplex b);

/* The same with a real @b. */
static inline GlassComplex
glass_complex_apply_real (GlassBuilder *builder, GlassOp op, GlassComplex a, GlassTerm *b)
{
  return glass_complex_apply (builder, op, a, (GlassComplex){ b });
}

/* The real part of @z. Evaluating it is a domain error unless the imaginary part is zero. */
GlassTerm *glass_complex_need_real (GlassBuilder *builder, GlassComplex z);
