#pragma once

#include "glass-calculator.h"
#include "glass-plot.h"

/* The calculator's expression, read as a graph, with a session in which to sample it. */
typedef struct _GlassGraphSource GlassGraphSource;

typedef enum {
  GLASS_GRAPH_SOURCE_SAME,
  GLASS_GRAPH_SOURCE_NEW,
  GLASS_GRAPH_SOURCE_UNREADABLE, /* the text is wrong or unfinished, and may yet have a graph */
  GLASS_GRAPH_SOURCE_NONE,
} GlassGraphSourceChange;

GlassGraphSource *glass_graph_source_new (GlassCalculator *calculator);
void glass_graph_source_free (GlassGraphSource *self);

/* Reads the calculator again. A lone x is a graph only if @is_open: it may begin a definition. */
GlassGraphSourceChange glass_graph_source_update (GlassGraphSource *self, gboolean is_open);

gboolean glass_graph_source_has_graph (const GlassGraphSource *self);

/* These work as glass_client_submit() and glass_client_cancel() do. There has to be a graph. */
guint glass_graph_source_submit (GlassGraphSource *self, const GlassPlotRequest *request,
                                 GlassAnswerFunc callback, gpointer user_data);
void glass_graph_source_cancel (GlassGraphSource *self, guint *id);
