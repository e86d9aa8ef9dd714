#pragma once

#include <gtk/gtk.h>

#include "glass-sheet-store.h"

/* The actions on whole sheets, for the prefix "sheets": open (with the name as its state), new,
 * import, export ("text" or "csv"), delete, undo-delete, radians and decimal-comma.
 *
 * Signals:
 *   notice (const char *text, const char *undo_action)  the action is NULL if there is none
 */
#define GLASS_TYPE_SHEET_ACTIONS (glass_sheet_actions_get_type ())
G_DECLARE_FINAL_TYPE (GlassSheetActions, glass_sheet_actions, GLASS, SHEET_ACTIONS,
                      GSimpleActionGroup)

/* File choosers belong to @page, which must outlive the actions. CSV is written for @locale. */
GlassSheetActions *glass_sheet_actions_new (GtkWidget *page, GlassSheetStore *store,
                                            const GlassLocale *locale);
