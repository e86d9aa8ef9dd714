#include "glass-stored.h"

#include "glass-json-input.h"

#define GRAMMAR 2
#define CHECK_LENGTH 8

void
glass_stored_set_grammar (JsonObject *object)
{
  json_object_set_int_member (object, "grammar", GRAMMAR);
}

gboolean
glass_stored_is_old_grammar (JsonObject *object)
{
  return !json_object_has_member (object, "grammar");
}

void
glass_stored_set_used_names (JsonObject *object, const char *const *uses)
{
  if (*uses == NULL)
    return;

  JsonArray *array = json_array_new ();
  for (; *uses != NULL; uses++)
    json_array_add_string_element (array, *uses);
  json_object_set_array_member (object, "names", array);
}

GStrv
glass_stored_dup_used_names (JsonObject *object)
{
  JsonArray *array = glass_json_find_array (object, "names");
  g_autoptr (GStrvBuilder) uses = g_strv_builder_new ();

  for (guint i = 0; array != NULL && i < json_array_get_length (array); i++) {
    const char *use = glass_json_get_text (json_array_get_element (array, i));

    if (use != NULL)
      g_strv_builder_add (uses, use);
  }
  return g_strv_builder_end (uses);
}

char *
glass_stored_make_check (JsonObject *object, const char *text)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);

  g_checksum_update (checksum, (const guchar *) text, -1);
  if (!glass_stored_is_old_grammar (object)) {
    g_autofree char *mark =
      g_strdup_printf ("\ngrammar=%" G_GINT64_FORMAT, glass_json_find_int (object, "grammar"));

    g_checksum_update (checksum, (const guchar *) mark, -1);
  }
  return g_strndup (g_checksum_get_string (checksum), CHECK_LENGTH);
}

char *
glass_stored_dup_true_value (JsonObject *saved)
{
  const char *value = glass_json_find_text (saved, "value");
  JsonArray *steps = glass_json_find_array (saved, "steps");
  GString *text = g_string_new (value != NULL ? value : glass_json_find_text (saved, "is"));

  for (guint i = 0; steps != NULL && i < json_array_get_length (steps); i++) {
    const char *step = glass_json_get_text (json_array_get_element (steps, i));

    g_string_append (g_string_append_c (text, '\n'), step != NULL ? step : "");
  }
  return g_string_free (text, FALSE);
}
