#pragma once

#include "glass-row.h"

/* The file history.jsonl, which docs/history.md describes. These functions block. They take turns
 * with other processes, and leave a whole file behind wherever they are interrupted. */

/* The message of each is a translated notice for the user. */
#define GLASS_HISTORY_ERROR (glass_history_error_quark ())

typedef enum {
  GLASS_HISTORY_ERROR_ACCESS, /* the file cannot be read, or cannot be written */
  GLASS_HISTORY_ERROR_DAMAGED,
  GLASS_HISTORY_ERROR_NEWER,
} GlassHistoryError;

GQuark glass_history_error_quark (void);

/* Returns the rows that can be read, oldest first, also when it sets @error. */
GPtrArray *glass_history_file_read (const char *folder, const GlassLocale *locale, GError **error);

/* A change to rows that are already in the file. */
typedef struct {
  GPtrArray *rows;
  gboolean restores; /* they go back in, rather than out */
  GlassRow *before;  /* where they go back; NULL for the end */
} GlassHistoryEdit;

/* Appends the rows in @added and then makes @edits, an array of GlassHistoryEdit. Each array is
 * emptied once it is on the disk, so that what is left can be tried again. */
gboolean glass_history_file_write (const char *folder, GPtrArray *added, GArray *edits,
                                   GError **error);

/* The one error for a folder that takes no more, whichever of its files finds that out. */
GError *glass_history_error_new_unsaved (const GError *cause);
