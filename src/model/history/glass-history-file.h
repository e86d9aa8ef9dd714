#pragma once

#include <gio/gio.h>

#include "glass-lines-file.h"
#include "glass-row.h"

/* The file history.jsonl, which docs/history.md describes. These functions block. They take turns
 * with other processes, and leave a whole file behind wherever they are interrupted. Errors are in
 * GLASS_STORAGE_ERROR. */

/* Takes no time. The snapshot is empty after an error. */
GlassFileSnapshot glass_history_file_open (const char *folder, GError **error);

/* Closes @snapshot and returns its readable rows, oldest first, also when it sets @error. This
 * takes seconds for a million rows, and the file can be written meanwhile. */
GPtrArray *glass_history_file_read (const char *folder, GlassFileSnapshot *snapshot,
                                    const GlassLocale *locale, GCancellable *cancellable,
                                    GError **error);

/* A deletion of rows from the file, or the undoing of one. */
typedef struct {
  GPtrArray *rows;
  gboolean restores; /* the rows are put back, and not deleted */
  gboolean is_all;   /* the history was cleared, so damaged copies are deleted too */
  GlassRow *before;  /* restored rows go before this one; NULL for the end */
} GlassHistoryEdit;

/* Appends the rows in @added and then makes @edits, an array of GlassHistoryEdit. Each array is
 * emptied once its changes are on disk, so that the caller can retry what is left. */
gboolean glass_history_file_write (const char *folder, GPtrArray *added, GArray *edits,
                                   GError **error);
