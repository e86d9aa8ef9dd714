#pragma once

#include <gio/gio.h>

#include "glass-answer.h"
#include "glass-locale.h"
#include "glass-tree.h"

/* One finished sum. Immutable. Its strings are plain text, never markup. */
#define GLASS_TYPE_ROW (glass_row_get_type ())
G_DECLARE_FINAL_TYPE (GlassRow, glass_row, GLASS, ROW, GObject)

/* The sum and its result as they are shown, in the history's locale; no "=" and no "≈". A very long
 * sum is shortened with an ellipsis. */
char *glass_row_dup_sum (GlassRow *self);
char *glass_row_dup_result (GlassRow *self);
gboolean glass_row_is_approximate (GlassRow *self);

/* When it was worked out, in seconds since 1970. */
gint64 glass_row_get_time (GlassRow *self);

/* A list of GlassRow, newest first, that keeps itself on disk off the main thread.
 *
 * Signals:
 *   notice (const char *text)  something went wrong with the file; once for each cause
 * Properties:
 *   enabled  while it is off, nothing is added; the rows that there are stay
 */
#define GLASS_TYPE_HISTORY (glass_history_get_type ())
G_DECLARE_FINAL_TYPE (GlassHistory, glass_history, GLASS, HISTORY, GObject)

/* Starts to read history.jsonl in @folder; rows can be added before that is done. With a NULL
 * @folder it lives in memory only. */
GlassHistory *glass_history_new (const char *folder, const GlassLocale *locale);

/* @sum is the sum as the editor has it, in the history's locale, with @held standing for its
 * earlier results in order. Nothing is added if it repeats the newest row. */
void glass_history_add (GlassHistory *self, const char *sum, GlassAnswer *const *held, guint n_held,
                        GlassAngle angle, GlassAnswer *result);

/* To reuse a row. The result has its exact value; the sum is in the terms of glass_history_add(),
 * with an array of GlassAnswer in @held. NULL with an error if the saved row cannot be used. */
GlassAnswer *glass_row_dup_answer (GlassRow *self, GError **error);
char *glass_row_dup_editable_sum (GlassRow *self, GPtrArray **held, GError **error);

void glass_history_remove (GlassHistory *self, GlassRow *row);
void glass_history_remove_all (GlassHistory *self);

/* Puts back what the latest removal took. Returns FALSE if there is nothing to put back. */
gboolean glass_history_undo_removal (GlassHistory *self);

/* Whether the row's sum or result contains @query, whatever the spacing, grouping, case or spelling
 * of signs. Quick enough for a GtkCustomFilter. */
gboolean glass_row_matches (GlassRow *self, const char *query);

/* Writes CSV, off the main thread. */
void glass_history_export_async (GlassHistory *self, GFile *file, GAsyncReadyCallback callback,
                                 gpointer user_data);
gboolean glass_history_export_finish (GlassHistory *self, GAsyncResult *result, GError **error);
