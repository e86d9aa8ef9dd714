#pragma once

#include <gtk/gtk.h>

#include "glass-sheet-store.h"

/* The text of the open sheet. It passes each edit on to the store, line for line, and refuses text
 * that would make the sheet too long. */
#define GLASS_TYPE_SHEET_BUFFER (glass_sheet_buffer_get_type ())
G_DECLARE_FINAL_TYPE (GlassSheetBuffer, glass_sheet_buffer, GLASS, SHEET_BUFFER, GtkTextBuffer)

GlassSheetBuffer *glass_sheet_buffer_new (GlassSheetStore *store);

guint glass_sheet_buffer_get_cursor_line (GlassSheetBuffer *self);

/* Whether the error of @result, which is that of @line, may only be that the user is still typing
 * there. */
gboolean glass_sheet_buffer_is_unfinished (GlassSheetBuffer *self, guint line,
                                           const GlassLineResult *result);

/* Sets the colours of the styles, which apply to a line once it has been through the next. */
void glass_sheet_buffer_set_colors (GlassSheetBuffer *self, const GdkRGBA *dim,
                                    const GdkRGBA *alarm);

/* Dims the label and the comment of @line, marks its error, and so on, unless that has been done.
 */
void glass_sheet_buffer_style_line (GlassSheetBuffer *self, guint line);

/* Replaces the text of @line, as one step for undo. */
void glass_sheet_buffer_replace_line (GlassSheetBuffer *self, guint line, const char *text);
