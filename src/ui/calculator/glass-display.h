#pragma once

#include <gtk/gtk.h>

#include "glass-calculator.h"

/* The display at the top of the slab: the large number, the expression above it, and the mode
 * indicators (called "signs" in this file). */
#define GLASS_TYPE_DISPLAY (glass_display_get_type ())
G_DECLARE_FINAL_TYPE (GlassDisplay, glass_display, GLASS, DISPLAY, GtkWidget)

/* @calculator must outlive the widget. */
GlassDisplay *glass_display_new (GlassCalculator *calculator);

/* @angle is the text of the mode indicator: the angle unit, or in programmer mode the word size. */
void glass_display_show (GlassDisplay *self, const GlassReadout *readout, const char *angle);

/* Sets the side length of a key, in pixels. Font sizes are proportional to it. */
void glass_display_set_key_side (GlassDisplay *self, float side);

/* Whether the scientific or programmer keys are shown. Only then is there a programmer
 * mode button. */
void glass_display_set_extended (GlassDisplay *self, gboolean extended);
