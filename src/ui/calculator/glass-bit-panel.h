#pragma once

#include <gtk/gtk.h>

#include "glass-calculator.h"

/* The panel below the display in programmer mode. It shows the value in four bases, with buttons
 * that choose the base. The binary digits are numbered buttons that flip them. */
#define GLASS_TYPE_BIT_PANEL (glass_bit_panel_get_type ())
G_DECLARE_FINAL_TYPE (GlassBitPanel, glass_bit_panel, GLASS, BIT_PANEL, GtkWidget)

/* @calculator must outlive the widget. */
GlassBitPanel *glass_bit_panel_new (GlassCalculator *calculator);

/* With a @word_size of 0 it shows the lowest 64 bits. */
void glass_bit_panel_show (GlassBitPanel *self, const GlassReadout *readout, guint word_size);
