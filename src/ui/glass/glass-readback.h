#pragma once

#include <gtk/gtk.h>

#include "glass-renderer.h"
#include "glass-target.h"

/* A copy of the rendered image in main memory, for when GTK cannot use a GL texture directly. It is
 * cut into strips; an unchanged strip keeps its render node, so GTK repaints only the others.
 * Initialize it to zero. Its GL context must be current for every call except the snapshot. */
typedef struct {
  GlassTarget target;
  GPtrArray *strips; /* of GskRenderNode, from the top */
  int strip_height;
} GlassReadback;

/* Draws @frame at the size and resolution of @output. @strip_height is in device pixels. */
gboolean glass_readback_draw (GlassReadback *self, GlassRenderer *renderer, const GlassFrame *frame,
                              GlassOutput output, int strip_height, GError **error);

/* @scale is the number of device pixels per snapshot unit. */
void glass_readback_snapshot (const GlassReadback *self, GtkSnapshot *snapshot, float scale);

void glass_readback_clear (GlassReadback *self);
