#include "config.h"

#include "glass-history-csv.h"

#include <glib/gi18n-lib.h>

#include "glass-format.h"

/* Without it, Excel reads the file in a legacy encoding. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static void
append_quoted (GString *csv, const char *text, const char *ending)
{
  g_string_append_c (csv, '"');
  for (; *text != '\0'; text++) {
    if (*text == '"')
      g_string_append_c (csv, '"');
    g_string_append_c (csv, *text);
  }
  g_string_append (g_string_append_c (csv, '"'), ending);
}

/* Quotes do not stop a spreadsheet from reading a cell as a formula, a number or a date. The " ="
 * after a sum rules out the last two, and an apostrophe before it the first. */
static void
append_sum (GString *csv, const char *sum, const char *separator)
{
  g_autofree char *text = g_strconcat (strchr ("=+-@\t\r", *sum) ? "'" : "", sum, " =", NULL);

  append_quoted (csv, text, separator);
}

static void
append_row (GString *csv, GlassRow *row, const GlassLocale *locale, const char *separator)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (glass_row_get_time (row));
  g_autofree char *date = g_date_time_format (time, "%F %T");
  g_autofree char *value = glass_format_copy (glass_row_get_value (row), locale);

  g_string_append (g_string_append (csv, date), separator);
  append_sum (csv, glass_row_get_sum (row), separator);
  g_string_append (g_string_append (csv, value), separator);
  append_quoted (csv, glass_row_is_approximate (row) ? _ ("no") : _ ("yes"), "\r\n");
}

GString *
glass_history_csv_write (const GPtrArray *rows, const GlassLocale *locale)
{
  const char *separator = locale->decimal_mark == ',' ? ";" : ",";
  GString *csv = g_string_new (BYTE_ORDER_MARK);

  append_quoted (csv, _ ("Time"), separator);
  append_quoted (csv, _ ("Sum"), separator);
  append_quoted (csv, _ ("Result"), separator);
  append_quoted (csv, _ ("Exact"), "\r\n");
  for (guint i = 0; i < rows->len; i++)
    append_row (csv, g_ptr_array_index (rows, i), locale, separator);
  return csv;
}
