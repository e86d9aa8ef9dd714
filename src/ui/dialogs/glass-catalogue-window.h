#pragma once

#include <adwaita.h>

#include "glass-calculator.h"

/* The user's names and all that is built in, to look up and to put into the sum. Closing only hides
 * it, so that it opens where it was left. */
#define GLASS_TYPE_CATALOGUE_WINDOW (glass_catalogue_window_get_type ())
G_DECLARE_FINAL_TYPE (GlassCatalogueWindow, glass_catalogue_window, GLASS, CATALOGUE_WINDOW,
                      AdwWindow)

GtkWindow *glass_catalogue_window_new (GtkWindow *parent, GlassCalculator *calculator);
