#pragma once

#include "glass-window.h"

#define GLASS_TYPE_APPLICATION (glass_application_get_type ())
G_DECLARE_FINAL_TYPE (GlassApplication, glass_application, GLASS, APPLICATION, AdwApplication)

GlassApplication *glass_application_new (void);

/* These are there once it has started up. */
GSettings *glass_application_get_settings (GlassApplication *self);
GlassCalculator *glass_application_get_calculator (GlassApplication *self);
GlassHistory *glass_application_get_history (GlassApplication *self);
GlassAppearance *glass_application_get_appearance (GlassApplication *self);

/* How the settings say that values are shown. */
GlassFormat glass_application_get_format (GlassApplication *self);

/* Opens the window if there is none, without raising one that there is. */
GlassWindow *glass_application_ensure_window (GlassApplication *self);

/* Whether the action that is running was activated by another program, not by a key or a menu. */
gboolean glass_application_is_called_over_bus (GlassApplication *self);
