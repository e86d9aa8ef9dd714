#pragma once

#include <gtk/gtk.h>

#include "glass-graph.h"
#include "glass-scene.h"

/* The tank in which the liquid takes the shape of a graph. It draws only while that moves.
 *
 * Signals:
 *   notice (const char *text)  what came of copying or saving the picture
 */
#define GLASS_TYPE_GRAPH_VIEW (glass_graph_view_get_type ())
G_DECLARE_FINAL_TYPE (GlassGraphView, glass_graph_view, GLASS, GRAPH_VIEW, GtkWidget)

/* @scene gives it its colours and says whether motion is reduced. It must outlive the widget. */
GlassGraphView *glass_graph_view_new (GlassGraph *graph, const GlassScene *scene);

/* A positive @amount heaps the liquid up on the right. */
void glass_graph_view_slosh (GlassGraphView *self, float amount);
