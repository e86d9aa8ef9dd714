#pragma once

#include "glass-stage.h"

/* Opens and closes the history on a stage's pane, and takes the focus there and back.
 *
 * It is the window's "history" group of actions:
 *   open (a toggle), close, search, undo-removal, keep-history (a toggle)
 *   leave  the user has turned to the sum: a sheet closes, and a docked panel gives up the focus
 *
 * Signals:
 *   notice (const char *text, const char *undo_action)
 */
#define GLASS_TYPE_DRAWER (glass_drawer_get_type ())
G_DECLARE_FINAL_TYPE (GlassDrawer, glass_drawer, GLASS, DRAWER, GSimpleActionGroup)

/* @stage must outlive it. */
GlassDrawer *glass_drawer_new (GlassStage *stage, GSettings *settings, GlassCalculator *calculator,
                               GlassHistory *history);
