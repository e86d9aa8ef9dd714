#pragma once

#include "glass-asymptote.h"

/* An extrapolation sees only the first part of a tail. These check that the rest holds no surprise.
 */

/* At a reach of 2 to the power of minus this, a function is taken to have its final order. */
#define GLASS_FINAL_DEPTH 8192

/* The first depth, from @least on, at which every part of the function already has its final order.
 * A far peak, such as that of exp(−(x − 1000)²), lies before that. Returns 0 if there is none. */
slong glass_find_settled_depth (GlassBigIntervalRun *intervals, const GlassApproach *approach,
                                slong least, slong precision);

/* Whether the output is a sum with a term that keeps one sign, and whose order is not above @power.
 * Behind an oscillation, a small one such as 10⁻¹⁵/x would not show in the estimates. */
gboolean glass_asymptote_has_divergent_term (const GlassAsymptote *self, int power);
