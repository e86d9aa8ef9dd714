#pragma once

#include <json-glib/json-glib.h>

#include "glass-definitions.h"

/* The user's names as the objects in the "names" of state.json; see docs/saved-state.md. */

JsonObject *glass_saved_name_write (const GlassDefinition *definition);

/* Whether @object is complete and passes its check. */
gboolean glass_saved_name_is_sound (JsonObject *object);

/* Adds the name in @object, which must be sound, to @definitions. */
void glass_saved_name_read (JsonObject *object, GlassDefinitions **definitions);
