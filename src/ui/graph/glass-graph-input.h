#pragma once

#include <gtk/gtk.h>

#include "glass-graph.h"

/* Lets the pointer, touch and the keyboard pan, zoom and trace @graph on @widget. The widget has to
 * keep @graph alive, and to have the actions graph.fit, graph.copy and graph.save. */
void glass_graph_input_attach (GtkWidget *widget, GlassGraph *graph);
