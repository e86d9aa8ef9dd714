#include "config.h"

#include "glass-sheet-text.h"

#include <glib/gi18n-lib.h>

#include "glass-conventions.h"
#include "glass-error.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define PARAGRAPH_SEPARATOR "\u2029"

gboolean
glass_sheet_check_size (gsize n_lines, gsize n_bytes, GError **error)
{
  if (n_lines <= GLASS_SHEET_MAX_LINES && n_bytes <= GLASS_SHEET_MAX_SIZE)
    return TRUE;

  glass_set_error (error, GLASS_ERROR_LIMIT, 0,
                   _ ("A sheet can have at most 100,000 lines and 16 MiB"));
  return FALSE;
}

gboolean
glass_sheet_text_check_lines (const char *text, GError **error)
{
  guint length = 0;

  for (; *text != '\0' && length <= GLASS_SHEET_MAX_LINE_LENGTH; text = g_utf8_next_char (text))
    length = *text == '\n' ? 0 : length + 1;
  if (length <= GLASS_SHEET_MAX_LINE_LENGTH)
    return TRUE;

  glass_set_error (error, GLASS_ERROR_LIMIT, 0,
                   _ ("A line of a sheet can have at most 5,000 characters"));
  return FALSE;
}

gboolean
glass_sheet_text_decode (GString *text, GError **error)
{
  gsize length = 0, n_lines = 0;

  if (text->len >= GLASS_SHEET_MAX_FILE_SIZE)
    return glass_sheet_check_size (0, text->len, error);

  if (g_str_has_prefix (text->str, "\xff\xfe") || g_str_has_prefix (text->str, "\xfe\xff")) {
    gsize size;
    g_autofree char *utf8 = g_convert (text->str, text->len, "UTF-8", "UTF-16", NULL, &size, error);

    if (utf8 == NULL)
      return FALSE;
    g_string_append_len (g_string_truncate (text, 0), utf8, size);
  }

  /* These are the line ends that GtkTextBuffer knows. */
  const char *p = text->str + (g_str_has_prefix (text->str, BYTE_ORDER_MARK) ? 3 : 0);
  for (const char *end = text->str + text->len; p < end; p++) {
    char c = *p == '\r' ? '\n' : *p;

    if (*p == '\r' && p[1] == '\n') {
      p++;
    } else if (*p == *PARAGRAPH_SEPARATOR && strncmp (p, PARAGRAPH_SEPARATOR, 3) == 0) {
      c = '\n';
      p += 2;
    }
    n_lines += c == '\n' || p + 1 == end;
    text->str[length++] = c;
  }
  g_string_truncate (text, length);

  /* The line of conventions is not one of the user's. */
  gsize header = glass_conventions_read (&(GlassConventions){ 0 }, text->str, MIN (length, 256));
  return glass_sheet_check_size (n_lines - (header > 0), length - header, error);
}

gboolean
glass_sheet_text_has_rows (const char *text)
{
  guint n_rows = 0, n_letters = 0;
  gboolean has_word = FALSE, has_digit = FALSE;

  for (const char *p = text; *p != '\0' && n_rows < 2; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);
    gboolean was_row = has_word && has_digit, is_end = c == '\n' || c == '\r';

    n_letters = g_unichar_isalpha (c) ? n_letters + 1 : 0;
    has_word = !is_end && (has_word || n_letters > 1);
    has_digit = !is_end && (has_digit || g_unichar_isdigit (c));
    n_rows += has_word && has_digit && !was_row;
  }
  return n_rows == 2;
}
