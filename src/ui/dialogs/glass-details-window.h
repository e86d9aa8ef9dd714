#pragma once

#include <adwaita.h>

#include "glass-calculator.h"

/* The value on the display, in its exact form and to as many digits as are asked for. */
#define GLASS_TYPE_DETAILS_WINDOW (glass_details_window_get_type ())
G_DECLARE_FINAL_TYPE (GlassDetailsWindow, glass_details_window, GLASS, DETAILS_WINDOW, AdwWindow)

GtkWindow *glass_details_window_new (GtkWindow *parent, GlassCalculator *calculator);
