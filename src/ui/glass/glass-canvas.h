#pragma once

#include <gtk/gtk.h>

#include "glass-renderer.h"

/* The widget that draws the glass: with GL where that works, and otherwise as flat shapes. */
#define GLASS_TYPE_CANVAS (glass_canvas_get_type ())
G_DECLARE_FINAL_TYPE (GlassCanvas, glass_canvas, GLASS, CANVAS, GtkGLArea)

/* @final means that the frame will stay on screen, so it is drawn at full resolution. */
void glass_canvas_set_frame (GlassCanvas *self, const GlassFrame *frame, gboolean final);
const GlassFrame *glass_canvas_get_frame (GlassCanvas *self);

/* Sets the backdrop picture. NULL selects the built-in "studio" backdrop. */
void glass_canvas_set_picture (GlassCanvas *self, const GlassPicture *picture);

/* Reports how long a frame of an animation took, in microseconds. */
void glass_canvas_time_frame (GlassCanvas *self, gint64 duration);
