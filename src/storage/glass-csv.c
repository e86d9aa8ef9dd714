#include "glass-csv.h"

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

/* A spreadsheet would take 1/3 for a date, so a fraction goes as a decimal. */
gboolean
glass_csv_append_result (GString *csv, const GlassAnswer *result, const GlassLocale *locale,
                         const char *ending)
{
  GlassNumberShape shape = result->type.shape;
  gboolean is_number = (result->unit == NULL || glass_unit_is_currency (&result->type.unit)) &&
                       shape != GLASS_NUMBER_COMPLEX && glass_number_shape_follows_format (shape);
  const char *number = is_number ? result->decimal : result->full;
  g_autofree char *text =
    is_number ? glass_format_copy (number, locale)
              : glass_value_text_copy ((GlassValueText){ &result->type, number }, NULL, locale);

  if (is_number)
    g_string_append (g_string_append (csv, text), ending);
  else
    glass_csv_append_text (csv, text, ending);
  return g_str_equal (number, result->full) &&
         (result->exact || !g_str_equal (result->full, result->number));
}
