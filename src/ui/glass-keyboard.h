#pragma once

#include <gtk/gtk.h>

#include "glass-calculator.h"

/* Sends what is typed anywhere in @window to the app's press and type actions. */
void glass_keyboard_attach (GtkWindow *window, GlassCalculator *calculator);
