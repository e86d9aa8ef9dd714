#pragma once

#include "glass-stage.h"

/* Opens and closes the history panel on the stage's pane, and moves the focus into and out of it.
 *
 * It is the window's "history" group of actions:
 *   open (a toggle), close, search, undo-removal, keep-history (a toggle)
 *   leave  the user is back at the expression: closes the pane if it covers keys, else unfocuses it
 *
 * Signals:
 *   notice (const char *text, const char *undo_action)
 */
#define GLASS_TYPE_HISTORY_ACTIONS (glass_history_actions_get_type ())
G_DECLARE_FINAL_TYPE (GlassHistoryActions, glass_history_actions, GLASS, HISTORY_ACTIONS,
                      GSimpleActionGroup)

/* @stage must outlive the drawer. */
GlassHistoryActions *glass_history_actions_new (GlassStage *stage, GSettings *settings,
                                                GlassCalculator *calculator, GlassHistory *history);
