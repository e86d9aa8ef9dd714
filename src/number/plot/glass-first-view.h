#pragma once

#include "glass-curve-set.h"

/* Chooses a view that shows the roots, turning points, crossings and breaks of some curves. Both
 * functions aim to be done at @deadline, as glass_get_work_time() counts. */

/* The range of x. Of endlessly many such points, it has those nearest to zero. @limits are those of
 * an integral, or NULL. */
GlassInterval glass_choose_x_range (const GlassCurveSet *set, GlassPlotScale scale,
                                    const GlassInterval *limits, double deadline);

/* The range of y over @x. If @shows_all, it leaves out only values beside a pole. */
GlassInterval glass_choose_y_range (const GlassCurveSet *set, GlassInterval x, gboolean shows_all,
                                    double deadline);
