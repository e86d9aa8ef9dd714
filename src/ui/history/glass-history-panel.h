#pragma once

#include <adwaita.h>

#include "glass-calculator.h"

/* The list of past calculations, with search and the actions on its rows.
 *
 * Signals:
 *   reused ()                                     a row was inserted into the expression
 *   notice (const char *text, gboolean undoable)  undone by glass_history_undo_removal()
 */
#define GLASS_TYPE_HISTORY_PANEL (glass_history_panel_get_type ())
G_DECLARE_FINAL_TYPE (GlassHistoryPanel, glass_history_panel, GLASS, HISTORY_PANEL, GtkBox)

GlassHistoryPanel *glass_history_panel_new (GlassCalculator *calculator, GlassHistory *history);

/* Forgets the last search. */
void glass_history_panel_reset (GlassHistoryPanel *self);

/* Puts the focus on the newest row. */
void glass_history_panel_focus_first (GlassHistoryPanel *self);
void glass_history_panel_focus_search (GlassHistoryPanel *self);
