#pragma once

#include "glass-site.h"
#include "glass-value.h"

/* Adds @op, of two operands at most; the real part of one that it lacks is NULL. */
GlassComplex glass_complex_apply (GlassSite *site, GlassOp op, GlassComplex a, GlassComplex b);

/* The same with a real @b. */
static inline GlassComplex
glass_complex_apply_real (GlassSite *site, GlassOp op, GlassComplex a, GlassTerm *b)
{
  return glass_complex_apply (site, op, a, (GlassComplex){ b });
}

/* @z, which is outside the domain of the operation unless it is real. */
GlassTerm *glass_complex_need_real (GlassSite *site, GlassComplex z);
