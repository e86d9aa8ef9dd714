#pragma once

#include <adwaita.h>

#include "glass-appearance.h"

/* Two groups of thumbnails, for the tone and for the scenery. */
#define GLASS_TYPE_LOOK_CHOOSER (glass_look_chooser_get_type ())
G_DECLARE_FINAL_TYPE (GlassLookChooser, glass_look_chooser, GLASS, LOOK_CHOOSER, GtkBox)

GtkWidget *glass_look_chooser_new (GSettings *settings, GlassAppearance *appearance);
