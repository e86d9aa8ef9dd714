#pragma once

#include "glass-row.h"

/* The file history.jsonl, which docs/history.md describes. These functions block. They take turns
 * with other processes, and leave a whole file behind wherever they are interrupted. Errors are in
 * GLASS_STORAGE_ERROR. */

/* Returns the rows that can be read, oldest first, also when it sets @error. */
GPtrArray *glass_history_file_read (const char *folder, const GlassLocale *locale, GError **error);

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
