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

/* Reads the calculator again. A text that may yet become something else, such as "x" or "2x", has a
 * graph only if one @is_wanted. */
GlassGraphSourceChange glass_graph_source_update (GlassGraphSource *self, gboolean is_wanted);

/* Defining a function clears the text, but its graph stays until there is new text, or until the
 * next update after this. */
void glass_graph_source_release (GlassGraphSource *self);

gboolean glass_graph_source_has_graph (const GlassGraphSource *self);

/* These work as glass_client_submit() and glass_client_cancel() do. There has to be a graph. */
guint glass_graph_source_submit (GlassGraphSource *self, const GlassPlotRequest *request,
                                 GlassAnswerFunc callback, gpointer user_data);
void glass_graph_source_cancel (GlassGraphSource *self, guint *id);
