#include "config.h"

#include "glass-csv.h"

#include <glib/gi18n-lib.h>

#include "glass-format.h"

/* Without a byte order mark, Excel reads the file in a legacy encoding. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

GString *
glass_csv_new (void)
{
  return g_string_new (BYTE_ORDER_MARK);
}

const char *
glass_csv_get_separator (const GlassLocale *locale)
{
  return locale->decimal_mark == ',' ? ";" : ",";
}

/* Quotes do not stop a spreadsheet from reading a cell as a formula; an apostrophe does. */
void
glass_csv_append_text (GString *csv, const char *text, const char *ending)
{
  g_string_append (csv, strspn (text, "=+-@ \t\r\n") > 0 ? "\"'" : "\"");
  for (; *text != '\0'; text++) {
    if (*text == '"')
      g_string_append_c (csv, '"');
    g_string_append_c (csv, *text);
  }
  g_string_append (g_string_append_c (csv, '"'), ending);
}

/* A spreadsheet would take 1/3 for a date, so a fraction counts only if it comes as a decimal too.
 */
static gboolean
is_number (const GlassAnswer *result)
{
  GlassNumberShape shape = result->type.shape;

  return shape == GLASS_NUMBER_DECIMAL || shape == GLASS_NUMBER_EXPONENT ||
         (shape == GLASS_NUMBER_FRACTION && strchr (result->decimal, '/') == NULL);
}

void
glass_csv_append_result_titles (GString *csv, const char *separator, const char *ending)
{
  glass_csv_append_text (csv, _ ("Result"), separator);
  glass_csv_append_text (csv, _ ("Exact"), separator);
  glass_csv_append_text (csv, _ ("Unit"), ending);
}

void
glass_csv_append_result (GString *csv, const GlassAnswer *result, const GlassLocale *locale,
                         const char *ending)
{
  const char *separator = glass_csv_get_separator (locale);
  const GlassCurrency *currency = glass_unit_get_currency (&result->type.unit);
  const char *unit = result->unit ?: currency != NULL ? currency->row.symbol : "";
  const char *number = is_number (result) ? result->decimal : result->full;
  gboolean is_exact = g_str_equal (number, result->full) &&
                      (result->exact || !g_str_equal (result->full, result->number));

  if (is_number (result)) {
    g_autofree char *text = glass_format_copy (number, locale);

    /* LibreOffice splits at commas as well as at semicolons. It reads a quoted number as a number.
     */
    g_string_append_printf (csv, locale->decimal_mark == ',' ? "\"%s\"%s" : "%s%s", text,
                            separator);
  } else {
    g_autofree char *text =
      glass_value_text_copy ((GlassValueText){ &result->type, number }, NULL, locale);

    glass_csv_append_text (csv, text, separator);
  }
  glass_csv_append_text (csv, is_exact ? _ ("yes") : _ ("no"), separator);
  glass_csv_append_text (csv, is_number (result) ? unit : "", ending);
}
