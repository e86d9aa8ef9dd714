#pragma once

#include "glass-window.h"

/* Copy, cut and paste for the calculator. The window reports each outcome in a toast. */

/* Adds win.copy-result and win.cut. */
void glass_clipboard_add_actions (GlassWindow *window);

/* In sheet mode, activates this action of the text view, such as "text.undo", and returns TRUE. */
gboolean glass_edit_sheet (GlassWindow *window, const char *action);

/* Copies the selected part of the expression or, if there is no selection, the result. */
void glass_copy (GlassWindow *window);

void glass_paste (GlassWindow *window);

/* If the text is rejected, these two show the error on the display, where a script can read it.
 * They leave sheet mode, so that a script never writes into the user's sheet. */
void glass_paste_for_script (GlassWindow *window);
void glass_replace_expression (GlassWindow *window, const char *text);
