#pragma once

#include <json-glib/json-glib.h>

#include "glass-snapshot.h"

/* A snapshot as state.json has it; docs/saved-state.md describes the format. */

/* Only a sum in progress is written, unless @keeps_finished. */
JsonNode *glass_state_to_json (const GlassSnapshot *state, gboolean keeps_finished);

/* An error is G_IO_ERROR_NOT_SUPPORTED if a newer version wrote it. If only a part is damaged, it
 * gives both the rest and an error. */
GlassSnapshot *glass_state_from_json (JsonNode *root, GError **error);
