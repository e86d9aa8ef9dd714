#include "glass-sheet-command.h"

#include <errno.h>
#include <stdio.h>

#include "glass-sheet-listing.h"
#include "glass-sheet-text.h"

static gboolean
read_file (const char *path, GString *text, GError **error)
{
  FILE *file = g_str_equal (path, "-") ? stdin : fopen (path, "rbe");
  char block[BUFSIZ];

  while (file != NULL && !feof (file) && !ferror (file) && text->len < GLASS_SHEET_MAX_FILE_SIZE)
    g_string_append_len (text, block, fread (block, 1, sizeof block, file));

  int code = file == NULL || ferror (file) ? errno : 0;
  if (file != NULL && file != stdin)
    fclose (file);
  if (code != 0)
    g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
  return code == 0;
}

gboolean
glass_sheet_command_run (const char *path, const GlassSession *session, GlassPrinter *printer,
                         GError **error)
{
  GlassConventions conventions = { *glass_session_get_locale (session),
                                   glass_session_get_modes (session)->angle };
  g_autoptr (GString) text = g_string_new (NULL);

  if (!read_file (path, text, error) || !glass_sheet_text_decode (text, error))
    return FALSE;
  if (text->len == 0)
    return TRUE;

  g_autoptr (GlassSheet) sheet = glass_sheet_new (GLASS_EFFORT_SCRIPT_KEPT, NULL, NULL);
  glass_conventions_read (&conventions, text->str, text->len);
  glass_sheet_configure (sheet, &conventions, session);
  glass_sheet_splice (sheet, 0, 1, text->str, text->len - (text->str[text->len - 1] == '\n'));
  glass_sheet_wait (sheet, G_MAXUINT, -1);

  guint column = glass_sheet_measure_column (sheet);
  for (guint i = 0; i < glass_sheet_get_n_lines (sheet) && !ferror (stdout); i++) {
    GlassLineResult line = glass_sheet_get_result (sheet, i);

    glass_printer_print_sheet_line (printer, i + 1, &line, column);
  }
  return TRUE;
}
