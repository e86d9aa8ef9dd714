#pragma once

#include <gtk/gtk.h>

#include "glass-calculator.h"

/* One button for each reading of an ambiguous expression, with its value. The buttons fill their
 * allocation: stacked if it is tall enough, otherwise side by side. */
#define GLASS_TYPE_READING_BUTTONS (glass_reading_buttons_get_type ())
G_DECLARE_FINAL_TYPE (GlassReadingButtons, glass_reading_buttons, GLASS, READING_BUTTONS, GtkWidget)

GlassReadingButtons *glass_reading_buttons_new (GlassCalculator *calculator);

/* Hides the widget if @readout has no readings. */
void glass_reading_buttons_show (GlassReadingButtons *self, const GlassReadout *readout);

/* Gets the total height when the buttons are stacked, and when they are side by side. */
void glass_reading_buttons_measure (GlassReadingButtons *self, int *stacked, int *in_a_row);

/* Acts as the button number @index would. If the expression lacks an exchange rate, the buttons are
 * the two ways to get one. */
void glass_reading_buttons_take (GlassReadingButtons *self, int index);
