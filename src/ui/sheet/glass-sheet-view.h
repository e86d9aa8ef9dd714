#pragma once

#include "glass-sheet-buffer.h"

/* The lines of the open sheet, with their results in a column. Only the lines in view are styled.
 *
 * Signals:
 *   updated ()             the lines in view, or the cursor's line, may have other results
 *   copy-result (guint)    the user asks for the result of this line
 */
#define GLASS_TYPE_SHEET_VIEW (glass_sheet_view_get_type ())
G_DECLARE_FINAL_TYPE (GlassSheetView, glass_sheet_view, GLASS, SHEET_VIEW, GtkTextView)

/* Call it once. */
void glass_sheet_view_set_store (GlassSheetView *self, GlassSheetStore *store);

GlassSheetBuffer *glass_sheet_view_get_buffer (GlassSheetView *self);

/* The sources and dates of the exchange rates behind the results in view; or NULL. */
char *glass_sheet_view_describe_rates (GlassSheetView *self, gboolean *uses_bank);
