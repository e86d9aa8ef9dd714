#pragma once

#include "glass-window.h"

/* Text out of the calculator and into it. The window tells how each went. */

/* Adds win.copy-result and win.cut. */
void glass_clipboard_add_actions (GlassWindow *window);

/* The selected part of the sum or, if there is none, the result. */
void glass_copy (GlassWindow *window);

void glass_paste (GlassWindow *window);

/* These two show a refusal on the display, where a script can read it. */
void glass_paste_for_script (GlassWindow *window);
void glass_replace_sum (GlassWindow *window, const char *text);
