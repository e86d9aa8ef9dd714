#include "config.h"

#include "glass-history-export.h"

#include <glib/gi18n-lib.h>

#include "glass-format.h"

/* Without it, Excel reads the file in a legacy encoding. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* The least number with the 15 digits that a spreadsheet keeps. */
#define FULL_MANTISSA G_GUINT64_CONSTANT (100000000000000)

/* A spreadsheet would take 1/3 for a date. NULL unless @value is a fraction that fits. */
static char *
divide_out (const char *value, gboolean *exact)
{
  g_auto (GStrv) terms = g_strsplit (value + (*value == '-'), "/", 2);
  guint64 above, below;

  if (g_strv_length (terms) != 2 ||
      !g_ascii_string_to_unsigned (terms[0], 10, 0, G_MAXUINT64, &above, NULL) ||
      !g_ascii_string_to_unsigned (terms[1], 10, 1, G_MAXUINT64 / 10, &below, NULL))
    return NULL;

  guint64 mantissa = above / below;
  guint64 rest = above % below;
  int places = 0;

  for (; places == 0 || (rest != 0 && mantissa < FULL_MANTISSA); places++) {
    if (mantissa >= G_MAXUINT64 / 10)
      return NULL;
    mantissa = mantissa * 10 + rest * 10 / below;
    rest = rest * 10 % below;
  }
  *exact = rest == 0;

  GString *text = g_string_new (*value == '-' ? "-" : "");
  g_string_append_printf (text, "%0*" G_GUINT64_FORMAT, places + 1, mantissa + (2 * rest >= below));
  return g_string_free (g_string_insert_c (text, text->len - places, '.'), FALSE);
}

/* Quotes do not stop a spreadsheet from reading a cell as a formula; an apostrophe does. */
static void
append_text (GString *csv, const char *text, const char *ending)
{
  g_string_append (csv, strspn (text, "=+-@ \t\r\n") > 0 ? "\"'" : "\"");
  for (; *text != '\0'; text++) {
    if (*text == '"')
      g_string_append_c (csv, '"');
    g_string_append_c (csv, *text);
  }
  g_string_append (g_string_append_c (csv, '"'), ending);
}

static void
append_value (GString *csv, const char *value, const GlassLocale *locale, const char *ending)
{
  g_autofree char *text = glass_format_copy (value, locale);
  char *end;

  g_ascii_strtod (value, &end);
  if (*end == '\0' && g_ascii_isdigit (value[*value == '-']) && strchr (value, 'x') == NULL)
    g_string_append (g_string_append (csv, text), ending);
  else
    append_text (csv, text, ending);
}

static void
append_row (GString *csv, GlassRow *row, const GlassLocale *locale, const char *separator)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (glass_row_get_time (row));
  g_autofree char *date = time != NULL ? g_date_time_format (time, "%F %T") : g_strdup ("");
  gboolean exact;
  const char *value = glass_row_get_value (row, &exact);
  g_autofree char *decimal = divide_out (value, &exact);

  /* With its "=", a sum such as (5) or 1/3 cannot be taken for a number or a date. */
  g_autofree char *sum = g_strconcat (glass_row_get_sum (row), " =", NULL);

  g_string_append (g_string_append (csv, date), separator);
  append_text (csv, sum, separator);
  append_value (csv, decimal != NULL ? decimal : value, locale, separator);
  append_text (csv, exact ? _ ("yes") : _ ("no"), "\r\n");
}

char *
glass_history_export_csv (const GPtrArray *rows, const GlassLocale *locale)
{
  const char *separator = locale->decimal_mark == ',' ? ";" : ",";
  GString *csv = g_string_new (BYTE_ORDER_MARK);

  append_text (csv, C_ ("when a sum was done", "Time"), separator);
  append_text (csv, _ ("Sum"), separator);
  append_text (csv, _ ("Result"), separator);
  append_text (csv, _ ("Exact"), "\r\n");
  for (guint i = 0; i < rows->len; i++)
    append_row (csv, g_ptr_array_index (rows, i), locale, separator);
  return g_string_free (csv, FALSE);
}

static JsonNode *
describe_row (GlassRow *row)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *display = glass_row_dup_result (row);
  gboolean exact;

  json_object_set_string_member (object, "expression", glass_row_get_sum (row));
  json_object_set_string_member (object, "display", display);
  json_object_set_string_member (object, "value", glass_row_get_value (row, &exact));
  json_object_set_boolean_member (object, "exact", exact);
  json_object_set_int_member (object, "time", glass_row_get_time (row));
  json_object_set_string_member (object, "angle", glass_row_get_angle (row));
  return json_node_init_object (json_node_alloc (), object);
}

/* Row by row, as a tree of all of them would take several times the memory of the history. */
char *
glass_history_export_json (const GPtrArray *rows)
{
  g_autoptr (JsonGenerator) generator = json_generator_new ();
  GString *json = g_string_new ("[");

  for (guint i = rows->len; i-- > 0;) {
    g_autoptr (JsonNode) node = describe_row (g_ptr_array_index (rows, i));

    json_generator_set_root (generator, node);
    g_string_append (json_generator_to_gstring (generator, json), i > 0 ? "," : "");
  }
  return g_string_free (g_string_append_c (json, ']'), FALSE);
}
