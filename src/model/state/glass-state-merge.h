#pragma once

#include "glass-state.h"

/* Several instances can share state.json, so each merges only its own changes into the file. Each
 * function changes @parts, the parts that are in the file now. */

/* Makes the changes that lead from @before to @after, and leaves every other part alone. */
void glass_state_merge_changes (JsonObject *parts, JsonObject *before, JsonObject *after);

/* Adds the names and the memory of @known where @parts lacks them, to repair a damaged file. */
void glass_state_merge_missing (JsonObject *parts, JsonObject *known);

/* Rows that the user has deleted from the history. */
typedef struct {
  GPtrArray *rows;      /* of GlassRow */
  gboolean is_all;      /* the history was cleared */
  char *row_expression; /* the expression on the display then, as a row would save it */
} GlassDeletion;

/* Removes the result and the expression from @parts if they contain anything of a deleted row. */
void glass_state_merge_deletion (JsonObject *parts, const GlassDeletion *deletion);
