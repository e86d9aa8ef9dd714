#pragma once

#include <adwaita.h>

#include "glass-calculator.h"

/* The Functions and Units window, for looking up built-in and user-defined names and inserting them
 * into the expression. Closing only hides it, so that it reopens where it was left. */
#define GLASS_TYPE_CATALOGUE_WINDOW (glass_catalogue_window_get_type ())
G_DECLARE_FINAL_TYPE (GlassCatalogueWindow, glass_catalogue_window, GLASS, CATALOGUE_WINDOW,
                      AdwWindow)

GtkWindow *glass_catalogue_window_new (GtkWindow *parent, GlassCalculator *calculator);
