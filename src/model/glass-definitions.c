#include "glass-definitions.h"

#include "glass-draft.h"
#include "glass-json-input.h"
#include "glass-saved.h"
#include "glass-stored.h"
#include "glass-upgrade.h"
#include "glass-writer.h"

/* A function is kept as text with the names that it uses, so that it reads the same whichever names
 * have come or gone since. */
typedef struct {
  char *spelling;
  GlassAnswer *value; /* of a variable */
  char *text;         /* of a function */
  GStrv uses;

  /* When it was made, in microseconds since 1970. It makes defining a name again a change, which
   * replaces what another instance has saved, even if this instance had that value already. */
  gint64 time;
} Definition;

struct _GlassDefinitions {
  GTree *tree; /* of Definition, by spelling; never empty */
};

static void
definition_clear (gpointer data)
{
  Definition *self = data;

  g_free (self->spelling);
  g_clear_pointer (&self->value, glass_answer_unref);
  g_free (self->text);
  g_strfreev (self->uses);
}

static void
definition_unref (gpointer self)
{
  g_rc_box_release_full (self, definition_clear);
}

static void
definitions_clear (gpointer self)
{
  g_tree_unref (((GlassDefinitions *) self)->tree);
}

void
glass_definitions_unref (GlassDefinitions *self)
{
  g_rc_box_release_full (self, definitions_clear);
}

void
glass_definitions_set (GlassDefinitions **place, GlassDefinitions *definitions)
{
  if (definitions != NULL)
    g_rc_box_acquire (definitions);
  g_clear_pointer (place, glass_definitions_unref);
  *place = definitions;
}

static GTreeNode *
get_first (const GlassDefinitions *self)
{
  return self != NULL ? g_tree_node_first (self->tree) : NULL;
}

static Definition *
find (const GlassDefinitions *self, const char *spelling)
{
  return self != NULL ? g_tree_lookup (self->tree, spelling) : NULL;
}

static int
compare_spellings (gconstpointer a, gconstpointer b, gpointer unused)
{
  return strcmp (a, b);
}

/* Only for a set that is still being made. Takes over @definition. */
static void
insert (GlassDefinitions **self, Definition *definition)
{
  if (*self == NULL) {
    *self = g_rc_box_new (GlassDefinitions);
    (*self)->tree = g_tree_new_full (compare_spellings, NULL, NULL, definition_unref);
  }
  g_tree_replace ((*self)->tree, definition->spelling, definition);
}

static void
insert_all (GlassDefinitions **self, const GlassDefinitions *other, const char *except)
{
  for (GTreeNode *node = get_first (other); node != NULL; node = g_tree_node_next (node))
    if (g_strcmp0 (g_tree_node_key (node), except) != 0)
      insert (self, g_rc_box_acquire (g_tree_node_value (node)));
}

gboolean
glass_definitions_has_room (const GlassDefinitions *self, const char *spelling)
{
  return self == NULL || g_tree_nnodes (self->tree) < GLASS_MAX_NAMES ||
         find (self, spelling) != NULL;
}

GlassDefinitions *
glass_definitions_without (const GlassDefinitions *self, const char *spelling)
{
  GlassDefinitions *copy = NULL;

  insert_all (&copy, self, spelling);
  return copy;
}

GlassDefinitions *
glass_definitions_merge (const GlassDefinitions *older, const GlassDefinitions *newer)
{
  GlassDefinitions *copy = glass_definitions_without (older, NULL);

  insert_all (&copy, newer, NULL);
  return copy;
}

static GlassDefinitions *
copy_with (const GlassDefinitions *self, Definition definition)
{
  GlassDefinitions *copy = glass_definitions_without (self, NULL);

  definition.time = g_get_real_time ();
  insert (&copy, g_rc_box_dup (sizeof definition, &definition));
  return copy;
}

GlassDefinitions *
glass_definitions_with_value (const GlassDefinitions *self, const char *spelling,
                              GlassAnswer *value)
{
  return copy_with (self, (Definition){ g_strdup (spelling), glass_answer_ref (value) });
}

GlassDefinitions *
glass_definitions_with_function (const GlassDefinitions *self, const GlassTokens *tokens,
                                 GlassRange range)
{
  GString *text = g_string_new (NULL);

  glass_write_closed (text, tokens, range, NULL);
  return copy_with (self,
                    (Definition){ g_strdup (tokens->defined->word.spelling), NULL,
                                  g_string_free (text, FALSE), glass_names_list_used (tokens) });
}

static void
read_function (const Definition *self, GlassNames *names)
{
  g_autoptr (GlassNames) used = glass_names_new_declared ((const char **) self->uses);
  g_autoptr (GlassTokens) tokens = glass_draft_scan (self->text, &GLASS_LOCALE_PLAIN, used);

  if (tokens->function == NULL || tokens->error != NULL || tokens->n_held > 0)
    return;

  /* Without their head, the tokens are the body. */
  GlassName *function = g_steal_pointer (&tokens->defined);
  g_array_remove_index (tokens->array, 0);
  function->body = g_steal_pointer (&tokens);
  glass_names_set_function (names, function);
}

void
glass_definitions_apply (const GlassDefinitions *self, const GlassDefinitions *before,
                         GlassNames *names)
{
  for (GTreeNode *node = get_first (before); node != NULL; node = g_tree_node_next (node))
    if (find (self, g_tree_node_key (node)) != g_tree_node_value (node))
      glass_names_remove (names, g_tree_node_key (node));

  for (GTreeNode *node = get_first (self); node != NULL; node = g_tree_node_next (node)) {
    const Definition *definition = g_tree_node_value (node);

    if (find (before, definition->spelling) == definition)
      continue;
    if (definition->value != NULL)
      glass_names_set_value (names, definition->spelling, glass_answer_ref (definition->value));
    else
      read_function (definition, names);
  }
}

/* Saving */

void
glass_uses_to_json (JsonObject *object, const char *const *uses)
{
  if (*uses == NULL)
    return;

  JsonArray *array = json_array_new ();
  for (; *uses != NULL; uses++)
    json_array_add_string_element (array, *uses);
  json_object_set_array_member (object, "names", array);
}

GStrv
glass_uses_from_json (JsonObject *object)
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

static char *
make_check (const Definition *self, JsonObject *object)
{
  g_autofree char *uses = self->text != NULL ? g_strjoinv (" ", self->uses) : NULL;
  g_autofree char *checked = g_strjoin ("\n", self->spelling, self->text, uses, NULL);

  return glass_stored_make_check (object, checked);
}

JsonArray *
glass_definitions_to_json (const GlassDefinitions *self)
{
  JsonArray *array = json_array_new ();

  for (GTreeNode *node = get_first (self); node != NULL; node = g_tree_node_next (node)) {
    const Definition *definition = g_tree_node_value (node);
    JsonObject *object = json_object_new ();

    json_object_set_string_member (object, "name", definition->spelling);
    if (definition->value != NULL) {
      json_object_set_member (object, "value", glass_answer_to_json (definition->value));
    } else {
      json_object_set_string_member (object, "function", definition->text);
      glass_uses_to_json (object, (const char **) definition->uses);
      glass_stored_set_grammar (object);
    }

    g_autofree char *check = make_check (definition, object);
    json_object_set_string_member (object, "check", check);
    if (definition->time != 0)
      json_object_set_int_member (object, "time", definition->time);
    json_array_add_object_element (array, object);
  }
  return array;
}

static Definition *
read_definition (JsonObject *object)
{
  Definition *self = g_rc_box_new0 (Definition);

  self->spelling = g_strdup (glass_json_find_text (object, "name"));
  self->text = g_strdup (glass_json_find_text (object, "function"));
  self->uses = glass_uses_from_json (object);
  self->time = glass_json_find_int (object, "time");
  if (self->text == NULL)
    self->value = glass_answer_from_json (json_object_get_member (object, "value"), NULL);
  return self;
}

gboolean
glass_definitions_is_sound (JsonObject *object)
{
  Definition *definition = read_definition (object);
  g_autofree char *check = make_check (definition, object);
  gboolean is_sound = definition->spelling != NULL &&
                      (definition->text != NULL || definition->value != NULL) &&
                      g_strcmp0 (check, glass_json_find_text (object, "check")) == 0;

  definition_unref (definition);
  return is_sound;
}

void
glass_definitions_add_saved (GlassDefinitions **self, JsonObject *object)
{
  Definition *definition = read_definition (object);

  if (definition->text != NULL && glass_stored_is_old_grammar (object)) {
    g_autoptr (GlassNames) used = glass_names_new_declared ((const char **) definition->uses);
    g_autofree char *old_text = definition->text;

    definition->text = glass_upgrade_text (old_text, &GLASS_LOCALE_PLAIN, used);
  }
  insert (self, definition);
}
