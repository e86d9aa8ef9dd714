#pragma once

#include <gtk/gtk.h>

/* A grid for choosing a tone (a colour scheme of the glass). Its previews are drawn one at a time
 * after it appears. */
#define GLASS_TYPE_TONE_CHOOSER (glass_tone_chooser_get_type ())
G_DECLARE_FINAL_TYPE (GlassToneChooser, glass_tone_chooser, GLASS, TONE_CHOOSER, GtkWidget)
