#pragma once

#include <glib.h>

/* The text of a sheet, as it comes from a file. */

#define GLASS_SHEET_MAX_LINES 100000
#define GLASS_SHEET_MAX_LINE_LENGTH 5000 /* in characters */
#define GLASS_SHEET_MAX_SIZE ((gsize) 16 << 20)

/* Read no more than this of a file: enough to tell that it is too long. */
#define GLASS_SHEET_MAX_FILE_SIZE (GLASS_SHEET_MAX_SIZE + 1024)

/* Fails with GLASS_ERROR_LIMIT if a sheet cannot have so many lines or bytes. */
gboolean glass_sheet_check_size (gsize n_lines, gsize n_bytes, GError **error);

/* Fails with GLASS_ERROR_LIMIT if a line of @text, which is UTF-8, is too long for a window. GTK
 * lays out a whole line at each key. */
gboolean glass_sheet_text_check_lines (const char *text, GError **error);

/* Whether @text has at least two lines with both a word and a number, as "Rent 1400" has. */
gboolean glass_sheet_text_has_rows (const char *text);

/* Makes the bytes of a file into lines that end in LF, without a byte order mark. UTF-16, which
 * Windows calls Unicode, becomes UTF-8. Fails if the sheet is too long. */
gboolean glass_sheet_text_decode (GString *text, GError **error);
