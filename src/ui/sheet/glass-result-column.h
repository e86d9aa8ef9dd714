#pragma once

#include "glass-sheet-buffer.h"

/* Draws what a sheet's view has besides its text: the results, the rules over totals, and the marks
 * of the cursor's line. Coordinates are the buffer's. */
typedef struct {
  GtkTextView *view;
  GlassSheetBuffer *buffer;
  GlassSheet *sheet;
  GdkRGBA ink;
  int margin;
  int hovered;       /* the line whose result is under the pointer, or −1 */
  GdkRectangle area; /* that is in view */
  guint first, last; /* the lines in it */
} GlassResultColumn;

void glass_result_column_draw (const GlassResultColumn *self, GtkSnapshot *snapshot);

/* Lights the cursor's line, and brackets the lines that a total there covers. */
void glass_result_column_draw_cursor_line (const GlassResultColumn *self, GtkSnapshot *snapshot);

/* The line whose result or error is at this point, or −1. */
int glass_result_column_find (const GlassResultColumn *self, int x, int y);

/* The colours of what is not counted, and of errors, beside text in @ink. */
GdkRGBA glass_ink_dim (GdkRGBA ink);
GdkRGBA glass_ink_get_alarm (GdkRGBA ink);
