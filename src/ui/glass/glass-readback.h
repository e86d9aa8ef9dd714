#pragma once

#include <gtk/gtk.h>

#include "glass-renderer.h"
#include "glass-target.h"

/* The renderer's picture in main memory, for where GTK cannot use a GL texture as it is. It is cut
 * into strips, and one that has not changed stays the same node, so GTK repaints only the others.
 * Starts zeroed; its GL context must be current for all but the snapshot. */
typedef struct {
  GlassTarget target;
  GPtrArray *strips; /* of GskRenderNode, from the top */
  int strip_height;
} GlassReadback;

/* Draws @frame at the size and resolution of @output. @strip_height is in device pixels. */
gboolean glass_readback_draw (GlassReadback *self, GlassRenderer *renderer, const GlassFrame *frame,
                              GlassOutput output, int strip_height, GError **error);

/* @scale is the device pixels in a unit of the snapshot. */
void glass_readback_snapshot (const GlassReadback *self, GtkSnapshot *snapshot, float scale);

void glass_readback_clear (GlassReadback *self);
