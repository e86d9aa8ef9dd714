#pragma once

#include "glass-quadrature.h"

/* The end of a stretch, where the function may have no bound, or the range no end. */
typedef struct {
  GlassStretch stretch;
  GlassAsymptote asymptote;
  gboolean oscillates;
  double quickening;  /* the angles of the oscillation grow as 1/u to this power; 1 at least */
  gboolean converges; /* proven, even if too slowly to be followed */

  /* 0 if the end can be bounded. Otherwise the integral for u below 2^−depth has to be estimated.
   */
  slong depth;
} GlassEnd;

void glass_end_init (GlassEnd *self, GlassIntegrand *integrand, GlassStretch stretch);
void glass_end_clear (GlassEnd *self);

/* Finds how the function behaves there, and gives @quadrature all that can be bounded. FALSE if the
 * integral diverges. */
gboolean glass_end_examine (GlassEnd *self, GlassQuadrature *quadrature);

/* Adds to @sum an estimate of the rest, if there is one, once @quadrature has finished. */
gboolean glass_end_estimate (GlassEnd *self, GlassQuadrature *quadrature, arb_t sum);
