#pragma once

#include "glass-chart.h"

/* Where the lens goes. Places are in pixels, and only marks within the chart count. */

/* The mark nearest to a place, of those within @reach of it across; or NULL. */
const GlassPlotMark *glass_find_nearest_mark (const GlassPlot *plot, const GlassChart *chart,
                                              double left, double top, double reach);

/* The first mark to the right of @left if @direction is 1, or to its left if −1; or NULL. */
const GlassPlotMark *glass_find_next_mark (const GlassPlot *plot, const GlassChart *chart,
                                           double left, int direction);

/* A request for the curves' points at the shortest decimal that lies within a pixel of @left. */
GlassPlotRequest glass_make_point_request (const GlassChart *chart, double left);
