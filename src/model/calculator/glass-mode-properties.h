#pragma once

#include <glib-object.h>

#include "glass-key.h"
#include "glass-modes.h"

/* GlassModes as the properties of a GObject, its @owner, so that GSettings can be bound to them. */

void glass_modes_install_properties (GObjectClass *klass);
void glass_modes_get_property (const GlassModes *self, guint id, GValue *value);

/* Returns whether anything has changed. A base or a word size that is not offered is ignored. */
gboolean glass_modes_set_property (GlassModes *self, guint id, const GValue *value);

/* If @key switches one of the modes, sets that property to its next value and returns TRUE. */
gboolean glass_modes_press (const GlassModes *self, const GlassKey *key, gpointer owner);

/* Sets the angle property to @angle, unless that is NULL. Returns a notice for the user, or NULL if
 * nothing has changed. */
const char *glass_modes_switch_angle (const GlassModes *self, const char *angle, gpointer owner);
