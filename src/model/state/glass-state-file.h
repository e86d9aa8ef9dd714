#pragma once

#include "glass-state.h"

/* The file state.json, which docs/saved-state.md describes. These functions block. They take turns
 * with other processes, and leave a whole file behind wherever they are interrupted. Errors are in
 * GLASS_STORAGE_ERROR. */

/* Returns the sound parts, also when it sets @error. A damaged file is kept aside and repaired. */
JsonObject *glass_state_file_read (const char *folder, GError **error);

/* Merges the changes from @before to @after into the file. Then removes the rows in @deletions, an
 * array of GlassDeletion, from the file and from its damaged copies. It can return TRUE and still
 * set @error, to report damage that it has repaired. */
gboolean glass_state_file_write (const char *folder, JsonObject *before, JsonObject *after,
                                 const GArray *deletions, GError **error);
