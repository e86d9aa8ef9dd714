#pragma once

#include <gtk/gtk.h>

#include "glass-graph-style.h"

/* The glass tank that holds a graph. */

/* Its back is frosted: the scenery's colours show, but its outlines would pass for curves. @tank is
 * in the window, whose height is @window_height. The drawing starts at the origin. */
void glass_graph_tank_snapshot_back (GtkSnapshot *snapshot, const GlassGraphStyle *style,
                                     const GlassScenery *scenery, const graphene_rect_t *tank,
                                     float window_height);

/* Its rim, which lies over the liquid and catches the light as a key's does. The size is in device
 * pixels. */
cairo_surface_t *glass_graph_tank_paint_rim (const GlassGraphStyle *style, int width, int height);
