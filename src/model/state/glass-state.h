#pragma once

#include <json-glib/json-glib.h>

#include "glass-snapshot.h"

/* A snapshot as the parts of state.json, which docs/saved-state.md describes. Each part has a check
 * of its own, and is merged, lost or deleted on its own. A set of parts is a JsonObject with a
 * member for each, under one of these keys. */
#define GLASS_PART_EXPRESSION "sum"
#define GLASS_PART_RESULT "result"
#define GLASS_PART_MEMORY "memory"
#define GLASS_PART_NAME_PREFIX "name " /* followed by the spelling */

/* Unless @keeps_finished, a finished expression is left out, and so is a result that the expression
 * does not use. */
JsonObject *glass_state_to_parts (const GlassSnapshot *state, gboolean keeps_finished);

/* Every part must be sound. */
GlassSnapshot *glass_state_from_parts (JsonObject *parts);

/* Whether @part is whole and passes its check. */
gboolean glass_state_part_is_sound (const char *key, JsonNode *part);

/* Whether the part @expression makes sense only together with the result that was saved with it. */
gboolean glass_state_expression_needs_result (JsonObject *expression);

/* The expression's text as a row of the history would save it. */
char *glass_state_dup_row_expression (const GlassSnapshot *state);
