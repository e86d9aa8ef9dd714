#pragma once

#include "glass-calculator.h"
#include "glass-chart.h"

/* The graph of the calculator's expression: whether it has one, the view, and the latest samples.
 * It evaluates in a session of its own and never waits, so a slow function cannot hold up a key.
 *
 * Signals:
 *   changed ()   any of the state below is different
 *   reshaped ()  just before that, if the samples are about to be those of another expression
 */
#define GLASS_TYPE_GRAPH (glass_graph_get_type ())
G_DECLARE_FINAL_TYPE (GlassGraph, glass_graph, GLASS, GRAPH, GObject)

/* @calculator must outlive the graph. */
GlassGraph *glass_graph_new (GlassCalculator *calculator);

const GlassLocale *glass_graph_get_locale (GlassGraph *self);

gboolean glass_graph_is_open (GlassGraph *self);

/* Whether samples or a point are on their way. */
gboolean glass_graph_is_busy (GlassGraph *self);

/* The latest samples, or NULL. They may be of an earlier view, and they stay once it has closed. */
const GlassPlot *glass_graph_get_plot (GlassGraph *self);

/* The block that holds them. It is another one whenever they change. */
GBytes *glass_graph_get_samples (GlassGraph *self);

/* True if those samples are of an earlier expression, since the present one has no graph. */
gboolean glass_graph_is_outdated (GlassGraph *self);

/* The view to show, at the size that was set. It is valid only while there are samples. */
const GlassChart *glass_graph_get_chart (GlassGraph *self);

/* Nothing is sampled until it has a size. This and all places below are in device pixels. */
void glass_graph_set_size (GlassGraph *self, int width, int height);

/* Moves the picture by so much. */
void glass_graph_pan (GlassGraph *self, double right, double down);

/* Enlarges the picture by these factors, around a place in it. */
void glass_graph_zoom (GlassGraph *self, double x_factor, double y_factor, double left, double top);

/* After a pan or a zoom the view stays, until this or until the graph closes. */
gboolean glass_graph_has_own_view (GlassGraph *self);
void glass_graph_reset_view (GlassGraph *self);

/* Puts the lens on the curve nearest to a place, or on a notable point within @reach of its x. */
void glass_graph_trace (GlassGraph *self, double left, double top, double reach);

/* Moves it to the next notable point on the right if @direction is 1, or on the left if −1. */
void glass_graph_trace_next (GlassGraph *self, int direction);

void glass_graph_stop_tracing (GlassGraph *self);

/* The point under the lens, or NULL. */
const GlassPlotMark *glass_graph_get_traced (GlassGraph *self);
