#pragma once

#include <adwaita.h>

#include "glass-sheet-page.h"

/* The main window. It holds the stage, with its display and keys, and opens the dialogs. */

#define GLASS_TYPE_WINDOW (glass_window_get_type ())
G_DECLARE_FINAL_TYPE (GlassWindow, glass_window, GLASS, WINDOW, AdwApplicationWindow)

GlassWindow *glass_window_new (GtkApplication *application, GSettings *settings,
                               GlassCalculator *calculator, GlassHistory *history,
                               GlassStorage *storage, GlassAppearance *appearance);

GlassStage *glass_window_get_stage (GlassWindow *self);
GlassCalculator *glass_window_get_calculator (GlassWindow *self);

/* NULL unless the window is in sheet mode. */
GlassSheetPage *glass_window_get_sheet (GlassWindow *self);

/* Leaves sheet mode, for the keys that were there before. */
void glass_window_show_keypad (GlassWindow *self);

/* Shows a toast with a button that opens @rows as a new sheet. */
void glass_window_offer_sheet (GlassWindow *self, const char *rows);

/* Shows plain text in a toast. */
void glass_window_show_toast (GlassWindow *self, const char *text);

void glass_window_show_preferences (GlassWindow *self);
