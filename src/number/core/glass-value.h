#pragma once

#include "glass-term.h"
#include "glass-value-type.h"

/* Complex numbers and units are rewritten as operations on real numbers before evaluation, so they
 * get their digits and proofs in the same way as everything else. */

typedef struct {
  GlassTerm *re;
  GlassTerm *im; /* NULL if the expression has no imaginary part */
} GlassComplex;

/* A number and all that is known about its meaning. */
typedef struct {
  GlassComplex number;
  GlassUnit unit;
  GlassRateOrigin rates; /* once its step is finished */
  GlassKind kind : 8;
  GlassAngle angle : 8;   /* the unit of an angle, once its step is finished */
  guint8 is_reading;      /* in K or °R, and known not to be a difference: 20 °C to K */
  guint8 has_lost_length; /* a rate such as speed ÷ length, which may be of turns or of radians */
  GlassOp shown;          /* how to show it, such as GLASS_OP_HEX; mostly GLASS_OP_NUMBER */
} GlassValue;

static inline gboolean
glass_value_has_unit (const GlassValue *self)
{
  return self->unit.n_parts > 0;
}
