#pragma once

#include <gtk/gtk.h>

#include "glass-renderer.h"

/* Shows frames of the glass: with GL where it works, and flat where it does not. */
#define GLASS_TYPE_CANVAS (glass_canvas_get_type ())
G_DECLARE_FINAL_TYPE (GlassCanvas, glass_canvas, GLASS, CANVAS, GtkGLArea)

/* A frame that is @final will stay on the screen, so it is drawn at full resolution. */
void glass_canvas_set_frame (GlassCanvas *self, const GlassFrame *frame, gboolean final);
const GlassFrame *glass_canvas_get_frame (GlassCanvas *self);

/* With NULL, the studio. */
void glass_canvas_set_picture (GlassCanvas *self, const GlassPicture *picture);

/* Reports how long a frame of an animation took, in microseconds. */
void glass_canvas_time_frame (GlassCanvas *self, gint64 duration);
