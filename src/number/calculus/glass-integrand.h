#pragma once

#include "glass-asymptote.h"

/* The range of an integral is cut into stretches, each with a coordinate u from 0 to 1. Only the
 * end at u = 0 can be infinite or singular, and points near it lose no precision. */
typedef struct {
  const GlassTerm *origin;
  const GlassTerm *other; /* the stretch goes half way to this; or if it is NULL, a distance of 1 */
  int direction;
  gboolean is_infinite; /* it comes from infinity to that distance of 1 */
} GlassStretch;

/* The function of an integral, times |dx/du|, with the runs that evaluate it. */
typedef struct {
  GlassPass *pass;
  const GlassTerm *term;
  const GlassTerm *captured;
  slong goal;  /* bits of the result to aim for */
  double work; /* instructions so far */
  double max_work;
  gboolean has_wide_inputs; /* so a failure says nothing about the true integral */
  gboolean is_last_try;     /* no later pass would have a higher goal */
  gboolean is_estimate;

  GlassRun *run;
  GlassSeriesRun series;
  GlassSeriesRun centre;
  gboolean may_cancel; /* in a sum, so that a ball may be far wider than its values */
  GlassBigIntervalRun intervals;
  slong captured_precision;

  /* Set by glass_integrand_focus(). */
  const GlassStretch *stretch;
  GlassApproach approach;
  slong precision;

  /* If not zero, the function fades smoothly from all of it at this u to none at half of that. */
  arf_t fade;
} GlassIntegrand;

/* @run is for the routine of @term, and has captured the list @captured. */
void glass_integrand_init (GlassIntegrand *self, GlassPass *pass, const GlassTerm *term,
                           GlassRun *run, const GlassTerm *captured);
void glass_integrand_clear (GlassIntegrand *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GlassIntegrand, glass_integrand_clear)

/* Prepares for the calls below, on a part of @stretch that is about 2^−@depth wide. */
void glass_integrand_focus (GlassIntegrand *self, const GlassStretch *stretch, slong depth);

/* The callback for Arb's integrators. The value is finite only where the function is analytic. */
int glass_integrand_evaluate (acb_ptr value, const acb_t u, gpointer data, slong order,
                              slong precision);

/* The values that the variable has for all @u. */
void glass_integrand_get_place (const GlassIntegrand *self, GlassBigInterval *x,
                                const GlassBigInterval *u);

/* Bounds the integral over @u, which starts above 0. FALSE if the function may have no value. */
gboolean glass_integrand_enclose (GlassIntegrand *self, arb_t integral, const GlassBigInterval *u);

/* The order of the function for u up to @reach. */
void glass_integrand_get_order (GlassIntegrand *self, GlassAsymptote *asymptote, fmpq_t power,
                                GlassBigInterval *factor, const arf_t reach);

/* How well an extrapolation has converged. */
typedef enum {
  GLASS_ESTIMATE_UNSETTLED,
  GLASS_ESTIMATE_TOO_ROUGH, /* for the digits that are wanted */
  GLASS_ESTIMATE_USABLE,
  GLASS_ESTIMATE_FINAL, /* as good as the goal allows */
} GlassEstimate;

/* Judges an @estimate by the @tolerance that the goal gives. */
GlassEstimate glass_integrand_judge (const GlassIntegrand *self, const arb_t estimate,
                                     const mag_t tolerance);

/* Stops the pass with a @message that has a %s for the place @x. Returns FALSE. */
gboolean glass_integrand_fail (GlassIntegrand *self, GlassError code, const char *message,
                               const arf_t x);

/* The same for the end of the stretch. */
gboolean glass_integrand_fail_at_end (GlassIntegrand *self, GlassError code, const char *message);
