#pragma once

#include <gtk/gtk.h>

#include "glass-calculator.h"

/* The foot of the display in programmer mode: the value in four bases, each a button that converts
 * to it, and its bits, each a button that flips it. */
#define GLASS_TYPE_REGISTER (glass_register_get_type ())
G_DECLARE_FINAL_TYPE (GlassRegister, glass_register, GLASS, REGISTER, GtkWidget)

/* @calculator must outlive it. */
GlassRegister *glass_register_new (GlassCalculator *calculator);

/* With a @word_size of 0 it shows the lowest 64 bits. */
void glass_register_show (GlassRegister *self, const GlassReadout *readout, guint word_size);

void glass_register_set_key_side (GlassRegister *self, float side);
