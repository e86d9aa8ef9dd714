#pragma once

#include "glass-term.h"
#include "glass-value-type.h"

/* Complex numbers and units are rewritten as operations on real numbers before evaluation, so they
 * get their digits and proofs in the same way as everything else. */

typedef struct {
  GlassTerm *re;
  GlassTerm *im; /* NULL if the expression has no imaginary part */
} GlassComplex;

/* How the user asked to see a value, with "to". The next operation forgets it. */
typedef struct {
  GlassOp op;         /* such as GLASS_OP_HEX; mostly GLASS_OP_NONE */
  GlassOp rounding;   /* such as GLASS_OP_TO_DECIMALS, which has been applied */
  guint places;       /* of that rounding: decimals, figures or the denominator */
  const char *series; /* the units of "to ft in", as glass_unit_to_string() writes them; or NULL */
  GlassComplex polar; /* for GLASS_OP_TO_POLAR: the size and the angle */
} GlassTarget;

/* A number and all that is known about its meaning. */
typedef struct {
  GlassComplex number;
  GlassUnit unit;
  GlassRateOrigin rates; /* once its step is finished */
  GlassKind kind : 8;
  GlassAngle angle : 8;   /* the unit of an angle, once its step is finished */
  guint8 is_reading;      /* in K or °R, and known not to be a difference: 20 °C to K */
  guint8 has_lost_length; /* a rate such as speed ÷ length, which may be of turns or of radians */
  GlassWriting writing : 8;
  gint8 infinity; /* 1 or -1 for a binder's bound of ∞ or −∞, whose number is only its sign */

  /* For the calendar, whose months differ in length. */
  guint8 is_span; /* a duration that is the days from @span_start to another date */
  gint32 span_start;
  gint32 n_months; /* the months among a duration's parts: 14 for 1 yr 2 mo 3 d */

  GlassTarget target;
} GlassValue;

static inline gboolean
glass_value_has_unit (const GlassValue *self)
{
  return self->unit.n_parts > 0;
}
