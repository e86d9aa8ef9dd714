#pragma once

#include <gtk/gtk.h>

#include "glass-calculator.h"

/* A button for each reading of an ambiguous sum, with its value. They fill the space that they are
 * given: one under another if there is the height, or else side by side. */
#define GLASS_TYPE_READING_BUTTONS (glass_reading_buttons_get_type ())
G_DECLARE_FINAL_TYPE (GlassReadingButtons, glass_reading_buttons, GLASS, READING_BUTTONS, GtkWidget)

GlassReadingButtons *glass_reading_buttons_new (GlassCalculator *calculator);

/* Hides the widget if @readout has no readings. */
void glass_reading_buttons_show (GlassReadingButtons *self, const GlassReadout *readout);

/* The height of the buttons when they stand one under another, and when side by side. */
void glass_reading_buttons_measure (GlassReadingButtons *self, int *stacked, int *in_a_row);
