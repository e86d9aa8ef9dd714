#include "glass-sheet-listing.h"

#define GAP 2
#define MAX_COLUMN 56
#define TAB 8

/* Stops counting past MAX_COLUMN. */
static guint
measure (const char *text, gsize length)
{
  const char *end = text + length;
  guint width = 0;

  for (const char *p = text; p < end && width <= MAX_COLUMN; p = g_utf8_next_char (p)) {
    gunichar c = (guchar) *p < 0x80 ? (gunichar) *p : g_utf8_get_char_validated (p, end - p);

    if (c == '\t')
      width += TAB - width % TAB;
    else
      width += c < 0x80 ? 1 : g_unichar_iszerowidth (c) ? 0 : 1 + g_unichar_iswide (c);
  }
  return width;
}

guint
glass_sheet_measure_column (GlassSheet *self)
{
  guint column = 0;

  for (guint i = 0; i < glass_sheet_get_n_lines (self); i++) {
    gsize length;
    const char *text = glass_sheet_get_line (self, i, &length);
    guint width = measure (text, length) + GAP;

    if (width > column && width <= MAX_COLUMN &&
        glass_sheet_get_result (self, i).kind == GLASS_LINE_SUM)
      column = width;
  }
  return column;
}

void
glass_line_result_list (const GlassLineResult *line, guint column, const char *result, GString *out)
{
  g_string_append_len (out, line->outcome.input, line->outcome.length);
  if (result != NULL) {
    guint width = measure (line->outcome.input, line->outcome.length);

    for (guint i = width; i < MAX (column, width + GAP); i++)
      g_string_append_c (out, ' ');
    g_string_append (out, result);
  }
  g_string_append_c (out, '\n');
}
