#pragma once

#include <gtk/gtk.h>

#include "glass-calculator.h"

/* Earlier results, one a line with the newest at the bottom, as far as there is room. A click on a
 * result reuses it, and a click on its expression brings that back. */
#define GLASS_TYPE_TAPE_VIEW (glass_tape_view_get_type ())
G_DECLARE_FINAL_TYPE (GlassTapeView, glass_tape_view, GLASS, TAPE_VIEW, GtkWidget)

/* @calculator must outlive the widget. */
GlassTapeView *glass_tape_view_new (GlassCalculator *calculator);

/* @rows has GlassRows, newest first. */
void glass_tape_view_show (GlassTapeView *self, const GPtrArray *rows);

/* Sets the font size, in pixels. */
void glass_tape_view_set_size (GlassTapeView *self, float size);
