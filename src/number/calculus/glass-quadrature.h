#pragma once

#include "glass-integrand.h"

/* Adaptive integration with error bounds. It is the method of acb_calc_integrate(), on the same
 * Gauss-Legendre rule, but it also bounds the ends of improper integrals, and says where a function
 * has no value. */
typedef struct {
  GlassIntegrand *integrand;
  GSequence *pieces; /* in rising order of their errors */
  mag_t tolerance;   /* for each piece; it rises as more is known of the integral's size */

  /* Set when integration stops at a point where the function has no value. The range has to be
   * cut there, and integrated again. */
  GlassTerm *cut;
} GlassQuadrature;

void glass_quadrature_init (GlassQuadrature *self, GlassIntegrand *integrand);
void glass_quadrature_clear (GlassQuadrature *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GlassQuadrature, glass_quadrature_clear)

/* Adds the part of @stretch from @low to @high. If that starts at 0, @asymptote has to bound the
 * integral once the reach is small enough. */
void glass_quadrature_add (GlassQuadrature *self, const GlassStretch *stretch,
                           GlassAsymptote *asymptote, const arf_t low, const arf_t high);

/* Integrates the parts that are waiting, and adds them to @sum. */
gboolean glass_quadrature_finish (GlassQuadrature *self, arb_t sum);
