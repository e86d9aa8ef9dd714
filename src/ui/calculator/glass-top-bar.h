#pragma once

#include <gtk/gtk.h>

#include "glass-calculator.h"
#include "glass-layout.h"

/* The strip at the top of the slab. It has the window's controls, the buttons for the history and
 * the modes, and the indicators: the angle unit, the word size, the memory and the spinner. In a
 * narrow window it leaves out buttons that the main menu repeats. */
#define GLASS_TYPE_TOP_BAR (glass_top_bar_get_type ())
G_DECLARE_FINAL_TYPE (GlassTopBar, glass_top_bar, GLASS, TOP_BAR, GtkWidget)

/* @calculator must outlive the widget. */
GlassTopBar *glass_top_bar_new (GlassCalculator *calculator);

void glass_top_bar_set_mode (GlassTopBar *self, GlassMode mode);

/* A large window has the functions in basic mode too, so the bar does not offer them. */
void glass_top_bar_set_large (GlassTopBar *self, gboolean is_large);
