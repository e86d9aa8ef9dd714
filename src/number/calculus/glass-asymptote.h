#pragma once

#include "glass-big-interval-run.h"
#include "glass-run.h"

/* How a function behaves towards a point, or towards infinity: for every u above 0 and up to some
 * reach, its value is u^power times a number in an interval. The reach is at most 1. Such a bound
 * can be integrated, so it proves what an improper integral has in its last stretch. */
typedef struct {
  fmpq_t power;
  GlassBigInterval factor;
} GlassOrder;

/* A logarithm counts as this root of 1/u. */
#define GLASS_LOG_ROOT 64

/* The state in which a routine is evaluated on orders. */
typedef struct {
  GlassBigIntervalRun *intervals;
  GlassOrder *slots;
  guint *n_zeros; /* of each slot: how many Taylor coefficients at the point are exactly 0 */
  guint most_zeros;
} GlassAsymptote;

/* The variable is origin + step × u, or origin + step ÷ u on the way to infinity. */
typedef struct {
  arb_t origin;
  arb_t step;
  gboolean is_infinite;
} GlassApproach;

/* @intervals has the routine and its captured values, and has to outlast @self. */
void glass_asymptote_init (GlassAsymptote *self, GlassBigIntervalRun *intervals);
void glass_asymptote_clear (GlassAsymptote *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GlassAsymptote, glass_asymptote_clear)

/* Looks for the parts of the function that vanish at @origin, as sin(x) does at 0, so that later
 * orders allow for them. @run is for the same routine. */
void glass_asymptote_find_zeros (GlassAsymptote *self, GlassRun *run, const GlassPass *outer,
                                 const GlassTerm *origin);

/* The order of the routine's output. The interval run says whether it is doubtful. */
const GlassOrder *glass_asymptote_evaluate (GlassAsymptote *self, const GlassApproach *approach,
                                            const arf_t reach, slong precision);
