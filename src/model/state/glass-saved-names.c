#include "glass-saved-names.h"

#include "glass-json-input.h"
#include "glass-saved-value.h"
#include "glass-stored.h"
#include "glass-upgrade.h"

static char *
make_check (const GlassDefinition *definition, JsonObject *object)
{
  g_autofree char *uses = definition->text != NULL ? g_strjoinv (" ", definition->uses) : NULL;
  g_autofree char *checked = g_strjoin ("\n", definition->spelling, definition->text, uses, NULL);

  return glass_stored_make_check (object, checked);
}

JsonObject *
glass_saved_name_write (const GlassDefinition *definition)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "name", definition->spelling);
  if (definition->value != NULL) {
    json_object_set_member (object, "value", glass_answer_to_json (definition->value));
  } else {
    json_object_set_string_member (object, "function", definition->text);
    glass_stored_set_used_names (object, (const char **) definition->uses);
    glass_stored_set_grammar (object);
  }

  g_autofree char *check = make_check (definition, object);
  json_object_set_string_member (object, "check", check);
  if (definition->time != 0)
    json_object_set_int_member (object, "time", definition->time);
  return object;
}

static GlassDefinition
read_definition (JsonObject *object)
{
  GlassDefinition definition = {
    .spelling = g_strdup (glass_json_find_text (object, "name")),
    .text = g_strdup (glass_json_find_text (object, "function")),
    .uses = glass_stored_dup_used_names (object),
    .time = glass_json_find_int (object, "time"),
  };

  if (definition.text == NULL)
    definition.value = glass_answer_from_json (json_object_get_member (object, "value"), NULL);
  return definition;
}

gboolean
glass_saved_name_is_sound (JsonObject *object)
{
  g_auto (GlassDefinition) definition = read_definition (object);
  g_autofree char *check = make_check (&definition, object);

  return definition.spelling != NULL && (definition.text != NULL || definition.value != NULL) &&
         g_strcmp0 (check, glass_json_find_text (object, "check")) == 0;
}

void
glass_saved_name_read (JsonObject *object, GlassDefinitions **definitions)
{
  GlassDefinition definition = read_definition (object);

  if (definition.text != NULL && glass_stored_is_old_grammar (object)) {
    g_autoptr (GlassNames) used = glass_names_new_declared ((const char **) definition.uses);
    g_autofree char *old_text = definition.text;

    definition.text = glass_upgrade_text (old_text, &GLASS_LOCALE_PLAIN, used);
  }
  glass_definitions_put (definitions, definition);
}
