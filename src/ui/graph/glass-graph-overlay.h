#pragma once

#include <gtk/gtk.h>

#include "glass-chart.h"
#include "glass-graph-style.h"
#include "glass-locale.h"

/* What lies over a graph's liquid: labels, bubbles and the lens. */

#define GLASS_GRAPH_FONT_SIZE 11.5f

typedef struct {
  GtkWidget *widget; /* for its font */
  const GlassPlot *plot;
  const GlassChart *chart;
  const GlassGraphStyle *style;
  const GlassLocale *locale;
} GlassGraphOverlay;

void glass_graph_overlay_snapshot_labels (const GlassGraphOverlay *self, GtkSnapshot *snapshot,
                                          const GArray *x_ticks, const GArray *y_ticks);

/* One on each solution of an equation, at @growth times its size. */
void glass_graph_overlay_snapshot_bubbles (const GlassGraphOverlay *self, GtkSnapshot *snapshot,
                                           float growth);

/* The lens on @mark, which enlarges @image, and the mark's x and y. */
void glass_graph_overlay_snapshot_lens (const GlassGraphOverlay *self, GtkSnapshot *snapshot,
                                        const GlassPlotMark *mark, cairo_surface_t *image);
