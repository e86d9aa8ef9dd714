#pragma once

#include <gtk/gtk.h>

#include "glass-calculator.h"

/* The panel below the display in programmer mode. It shows the value in four bases, as buttons that
 * convert to that base, and the value's bits, as buttons that flip them. */
#define GLASS_TYPE_REGISTER (glass_register_get_type ())
G_DECLARE_FINAL_TYPE (GlassRegister, glass_register, GLASS, REGISTER, GtkWidget)

/* @calculator must outlive the widget. */
GlassRegister *glass_register_new (GlassCalculator *calculator);

/* With a @word_size of 0 it shows the lowest 64 bits. */
void glass_register_show (GlassRegister *self, const GlassReadout *readout, guint word_size);

void glass_register_set_key_side (GlassRegister *self, float side);
