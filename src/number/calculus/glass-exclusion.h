#pragma once

#include "glass-asymptote.h"

/* Proves that a function has no root in a stretch of the line, even across poles, jumps and the
 * edges of its domain. Each function returns FALSE if it finds no proof. */

/* The ends of @x may be infinite. */
gboolean glass_exclude_interval (GlassBigIntervalRun *run, const GlassBigInterval *x,
                                 slong precision);

/* For the numbers on @side of @origin and within @reach of it, without @origin itself. If @origin
 * is NULL, for those on @side of zero that are at least 1 ÷ @reach in size. @reach is 1/4 at most,
 * and @asymptote has to have found its zeros at @origin. */
gboolean glass_exclude_approach (GlassAsymptote *asymptote, const GlassTerm *origin, int side,
                                 const arf_t reach, slong precision);
