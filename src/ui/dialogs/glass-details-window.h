#pragma once

#include <adwaita.h>

#include "glass-calculator.h"

/* The Details window: the displayed value in its exact form, and to a chosen number of digits. */
#define GLASS_TYPE_DETAILS_WINDOW (glass_details_window_get_type ())
G_DECLARE_FINAL_TYPE (GlassDetailsWindow, glass_details_window, GLASS, DETAILS_WINDOW, AdwWindow)

GtkWindow *glass_details_window_new (GtkWindow *parent, GlassCalculator *calculator);
