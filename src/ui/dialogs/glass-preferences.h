#pragma once

#include <adwaita.h>

#include "glass-appearance.h"

/* The Preferences window. */

#define GLASS_TYPE_PREFERENCES (glass_preferences_get_type ())
G_DECLARE_FINAL_TYPE (GlassPreferences, glass_preferences, GLASS, PREFERENCES, AdwWindow)

GtkWindow *glass_preferences_new (GtkWindow *parent, GSettings *settings,
                                  GlassAppearance *appearance);

/* Shows plain text in a toast. */
void glass_preferences_show_toast (GlassPreferences *self, const char *text);
