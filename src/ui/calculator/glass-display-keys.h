#pragma once

#include "glass-reading-buttons.h"

/* Gives @display the keys that edit the expression while it has the focus: the arrows, Home, End
 * and Tab. On the keypad those keys still move the focus. The other two must outlive @display. */
void glass_display_keys_attach (GtkWidget *display, GlassCalculator *calculator,
                                GlassReadingButtons *readings);
