#pragma once

#include "glass-term.h"
#include "glass-unit.h"

/* Complex numbers and units are spelled out in real terms before any pass, so that they get their
 * digits, and their proofs, as everything else does. */

typedef struct {
  GlassTerm *re;
  GlassTerm *im; /* NULL if it is real on the face of it */
} GlassComplex;

/* So many of a unit. */
typedef struct {
  GlassComplex number;
  GlassUnit unit;
  guint8 is_angle;        /* a plain number that is known to be in the sum's angle unit */
  guint8 is_reading;      /* in K or °R, and known not to be a difference: 20 °C to K */
  guint8 has_lost_length; /* a rate such as speed ÷ length, which may be of turns or of radians */
  GlassOp shown;          /* how to show it, such as GLASS_OP_HEX; mostly GLASS_OP_NUMBER */
} GlassValue;
