#pragma once

#include "glass-curve-set.h"

typedef struct {
  double deadline;
  gboolean is_hurried; /* set if more time might have given another view */
} GlassTimeLimit;

/* Chooses a view that shows the roots, turning points, crossings and breaks of some curves. Both
 * functions aim to be done at the deadline of @limit, as glass_get_work_time() counts. */

/* The range of x. Of endlessly many such points, it has those nearest to zero. @limits are those of
 * an integral, or NULL. */
GlassInterval glass_choose_x_range (const GlassCurveSet *set, GlassPlotScale scale,
                                    const GlassInterval *limits, GlassTimeLimit *limit);

/* The range of y over @x. If @shows_all, it leaves out only values beside a pole. */
GlassInterval glass_choose_y_range (const GlassCurveSet *set, GlassInterval x, gboolean shows_all,
                                    GlassTimeLimit *limit);
