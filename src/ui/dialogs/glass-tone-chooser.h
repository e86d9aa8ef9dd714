#pragma once

#include <gtk/gtk.h>

/* A preview of each tone, to pick one from. The previews are drawn one by one after it appears. */
#define GLASS_TYPE_TONE_CHOOSER (glass_tone_chooser_get_type ())
G_DECLARE_FINAL_TYPE (GlassToneChooser, glass_tone_chooser, GLASS, TONE_CHOOSER, GtkWidget)
