#pragma once

#include "glass-sheet.h"
#include "glass-storage.h"

/* The user's sheets, of which one is open. Edits are saved in the background as they come. A sheet
 * that could not be saved stays open, so that its text is not lost.
 *
 * Signals:
 *   opened ()                  the text is that of another sheet, or has been read again
 *   changed ()                 the name or the conventions are different
 *   worked ()                  more lines have their results
 *   notice (const char *text)  something to tell the user in passing, as plain text
 */
#define GLASS_TYPE_SHEET_STORE (glass_sheet_store_get_type ())
G_DECLARE_FINAL_TYPE (GlassSheetStore, glass_sheet_store, GLASS, SHEET_STORE, GObject)

/* Sheets read the names of @keypad, and new ones take its conventions. It must outlive the store.
 */
GlassSheetStore *glass_sheet_store_new (GlassStorage *storage, const GlassSession *keypad);

/* Opens the sheet @wanted, or else the latest, or else a new one. Call it before the rest. */
void glass_sheet_store_start (GlassSheetStore *self, const char *wanted);

/* The same object for each sheet that is opened. Change it only through the store. */
GlassSheet *glass_sheet_store_get_sheet (GlassSheetStore *self);
const char *glass_sheet_store_get_name (GlassSheetStore *self);

/* The names of all the sheets, the most recently changed first. */
GStrv glass_sheet_store_list (GlassSheetStore *self);

/* As glass_sheet_splice(). @text must be UTF-8. */
void glass_sheet_store_splice (GlassSheetStore *self, guint first, guint n_removed,
                               const char *text);
void glass_sheet_store_set_conventions (GlassSheetStore *self, const GlassConventions *conventions);

/* Takes up any change in the keypad's names, modes and format. */
void glass_sheet_store_follow_keypad (GlassSheetStore *self);

/* Takes up a change that another program has made to the file, or tries a failed save again. */
void glass_sheet_store_refresh (GlassSheetStore *self);

/* The rest return whether they worked, and give a notice if not. */

gboolean glass_sheet_store_open (GlassSheetStore *self, const char *name);

/* Opens a new sheet with the bytes of @text, as from a file or a paste. @name may be NULL. */
gboolean glass_sheet_store_create (GlassSheetStore *self, const char *name, const char *text,
                                   gsize length);
gboolean glass_sheet_store_import (GlassSheetStore *self, const char *path);
gboolean glass_sheet_store_rename (GlassSheetStore *self, const char *name);

/* Deletes the open sheet, and opens another. Only the last deletion can be undone. */
gboolean glass_sheet_store_delete (GlassSheetStore *self);
gboolean glass_sheet_store_undo_delete (GlassSheetStore *self);

/* Blocks until all edits have been saved. */
gboolean glass_sheet_store_flush (GlassSheetStore *self);
