#pragma once

#include "glass-big-interval.h"

/* In both functions, @polynomial must not be zero, or have a repeated root. */

/* How many positive roots @polynomial has, counting no further than @most. */
guint glass_count_positive_roots (const fmpz_poly_t polynomial, guint most);

/* Returns a GlassBigInterval for each positive root, with opposite signs at its ends, which are
 * above zero. No root may be a fraction. */
GArray *glass_isolate_positive_roots (const fmpz_poly_t polynomial);
