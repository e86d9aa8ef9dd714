#include "config.h"

#include "glass-history-export.h"

#include <glib/gi18n-lib.h>

#include "glass-csv.h"

static void
append_row (GString *csv, GlassRow *row, const GlassLocale *locale, const char *separator)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (glass_row_get_time (row));
  g_autofree char *date = time != NULL ? g_date_time_format (time, "%F %T") : g_strdup ("");
  g_autoptr (GlassAnswer) result = glass_row_dup_answer (row, NULL);

  /* With its "=", an expression such as (5) or 1/3 cannot be taken for a number or a date. */
  g_autofree char *expression = g_strconcat (glass_row_get_expression (row), " =", NULL);

  g_string_append (g_string_append (csv, date), separator);
  glass_csv_append_text (csv, expression, separator);
  glass_csv_append_result (csv, result, locale, "\r\n");
}

char *
glass_history_export_csv (const GPtrArray *rows, const GlassLocale *locale)
{
  const char *separator = glass_csv_get_separator (locale);
  GString *csv = glass_csv_new ();

  glass_csv_append_text (csv, C_ ("when a sum was done", "Time"), separator);
  glass_csv_append_text (csv, _ ("Sum"), separator);
  glass_csv_append_result_titles (csv, separator, "\r\n");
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

  json_object_set_string_member (object, "expression", glass_row_get_expression (row));
  json_object_set_string_member (object, "display", display);
  json_object_set_string_member (object, "value", glass_row_get_value (row, &exact));
  json_object_set_boolean_member (object, "exact", exact);
  json_object_set_int_member (object, "time", glass_row_get_time (row));
  json_object_set_string_member (object, "angle", glass_row_get_angle (row));
  if (glass_row_get_rate (row) != NULL)
    json_object_set_string_member (object, "rate", glass_row_get_rate (row));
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
