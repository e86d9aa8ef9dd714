#pragma once

#include <gtk/gtk.h>

#include "glass-calculator.h"

/* The text under the top bar: earlier results, the expression, its value and remarks on it. */
#define GLASS_TYPE_DISPLAY (glass_display_get_type ())
G_DECLARE_FINAL_TYPE (GlassDisplay, glass_display, GLASS, DISPLAY, GtkWidget)

/* @calculator must outlive the widget. */
GlassDisplay *glass_display_new (GlassCalculator *calculator);

void glass_display_show (GlassDisplay *self, const GlassReadout *readout);

/* Sets the side length of a key, in pixels. The side margins follow it. */
void glass_display_set_key_side (GlassDisplay *self, float side);
