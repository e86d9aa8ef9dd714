#pragma once

#include <gtk/gtk.h>

#include "glass-calculator.h"

/* The top of the slab: the number, the sum above it, and the signs of the calculator's modes. */
#define GLASS_TYPE_DISPLAY (glass_display_get_type ())
G_DECLARE_FINAL_TYPE (GlassDisplay, glass_display, GLASS, DISPLAY, GtkWidget)

/* @calculator must outlive it. */
GlassDisplay *glass_display_new (GlassCalculator *calculator);

/* @angle is the unit of angles, or the kind of word in its place. */
void glass_display_show (GlassDisplay *self, const GlassReadout *readout, const char *angle);

/* Type is sized from the side of a key, in pixels. */
void glass_display_set_key_side (GlassDisplay *self, float side);

/* The basic calculator has no button for programmer mode. */
void glass_display_set_extended (GlassDisplay *self, gboolean extended);
