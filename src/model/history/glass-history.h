#pragma once

#include "glass-row.h"
#include "glass-storage.h"

/* A list of GlassRow, newest first, that keeps itself on disk off the main thread.
 *
 * Signals:
 *   notice (const char *text)  something went wrong with the file; once for each cause. It is held
 *                              back until there is a handler and the list is next used.
 *   deleted (GPtrArray *rows, gboolean is_all)
 *                              the user deleted these rows, or cleared the list. A handler may keep
 *                              a reference to the array, but must not change it.
 * Properties:
 *   enabled  while it is off, nothing is added; the rows that there are stay
 */
#define GLASS_TYPE_HISTORY (glass_history_get_type ())
G_DECLARE_FINAL_TYPE (GlassHistory, glass_history, GLASS, HISTORY, GObject)

/* It is kept in history.jsonl in @storage, or in memory only if that is NULL. */
GlassHistory *glass_history_new (GlassStorage *storage, const GlassLocale *locale);

/* Starts to read the file. The first use of the list does so too. The list can be changed while the
 * file is being read. */
void glass_history_load (GlassHistory *self);

/* True once the file's rows are in the list. */
gboolean glass_history_is_complete (GlassHistory *self);

/* Waits until the file has been read and every change has been written. */
void glass_history_flush (GlassHistory *self);

/* Waits only until every change has been written, for quitting. */
void glass_history_save (GlassHistory *self);

/* @expression is the editor's text, in the history's locale. @held has the values of the earlier
 * results in that text, in order. Nothing is added if the row would repeat the newest one. */
void glass_history_add (GlassHistory *self, const char *expression, GlassAnswer *const *held,
                        guint n_held, const GlassModes *modes, const GlassNames *names,
                        GlassAnswer *result);

void glass_history_remove (GlassHistory *self, GlassRow *row);
void glass_history_remove_all (GlassHistory *self);

/* Restores the rows that were deleted last. Returns FALSE if there are none. */
gboolean glass_history_undo_removal (GlassHistory *self);

/* Writes CSV, off the main thread. */
void glass_history_export_async (GlassHistory *self, GFile *file, GAsyncReadyCallback callback,
                                 gpointer user_data);
gboolean glass_history_export_finish (GlassHistory *self, GAsyncResult *result, GError **error);

/* Gives the JSON of GetHistory, once the file has been read and every change has been written. */
void glass_history_describe_async (GlassHistory *self, GAsyncReadyCallback callback,
                                   gpointer user_data);
char *glass_history_describe_finish (GlassHistory *self, GAsyncResult *result);

/* Gives a notice of @fault, in GLASS_STORAGE_ERROR, unless there has been one of its kind. */
void glass_history_report (GlassHistory *self, const GError *fault);
