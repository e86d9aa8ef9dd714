#pragma once

#include "glass-row.h"

/* The file history.jsonl, which docs/history.md describes. These functions block. They take turns
 * with other processes, and leave a whole file behind wherever they are interrupted. Errors are in
 * GLASS_STORAGE_ERROR. */

/* Returns the rows that can be read, oldest first, also when it sets @error. */
GPtrArray *glass_history_file_read (const char *folder, const GlassLocale *locale, GError **error);

/* A change to rows that are already in the file. */
typedef struct {
  GPtrArray *rows;
  gboolean restores; /* they go back in, rather than out */
  gboolean is_all;   /* the history was cleared, so its damaged copies go too */
  GlassRow *before;  /* where they go back; NULL for the end */
} GlassHistoryEdit;

/* Appends the rows in @added and then makes @edits, an array of GlassHistoryEdit. Each array is
 * emptied once it is on the disk, so that what is left can be tried again. */
gboolean glass_history_file_write (const char *folder, GPtrArray *added, GArray *edits,
                                   GError **error);
