#include "glass-state.h"

#include "glass-buffer.h"
#include "glass-json-input.h"
#include "glass-partial-parse.h"
#include "glass-saved-names.h"
#include "glass-saved-value.h"
#include "glass-stored.h"
#include "glass-upgrade.h"
#include "glass-writer.h"

static char *
make_check (JsonObject *expression, const char *mark, const char *text)
{
  g_autofree char *checked =
    g_strconcat (mark, text, glass_json_find_text (expression, "measure"), NULL);

  return glass_stored_make_check (expression, checked);
}

static GlassNames *
make_names (const GlassDefinitions *definitions)
{
  GlassNames *names = glass_names_new ((GDestroyNotify) glass_answer_unref);

  glass_definitions_apply (definitions, NULL, names);
  return names;
}

/* Writing */

static gboolean
uses_ans (const GlassSnapshot *state)
{
  /* Searching for "ans" first spares most saves the cost of parsing. */
  if (state->phase == GLASS_PHASE_COMMITTED || strcasestr (state->text, "ans") == NULL)
    return FALSE;

  g_autoptr (GlassNames) names = make_names (state->names);
  g_autoptr (GlassPartialParse) partial =
    glass_partial_parse_new_with_names (state->text, &state->locale, TRUE, names);
  return partial->parse.uses_answer;
}

static JsonObject *
write_expression (const GlassSnapshot *state)
{
  JsonObject *expression = json_object_new ();
  JsonArray *held = json_array_new ();
  char mark[8] = { 0 };

  for (guint i = 0; i < state->held->len; i++)
    json_array_add_element (held, glass_answer_to_json (g_ptr_array_index (state->held, i)));
  g_unichar_to_utf8 (state->locale.decimal_mark, mark);

  json_object_set_string_member (expression, "text", state->text);
  json_object_set_string_member (expression, "decimal-mark", mark);
  if (state->locale.region == GLASS_REGION_IMPERIAL)
    json_object_set_string_member (expression, "measure", "imperial");
  glass_stored_set_grammar (expression);

  g_autofree char *check = make_check (expression, mark, state->text);
  json_object_set_string_member (expression, "check", check);
  json_object_set_array_member (expression, "held", held);
  json_object_set_int_member (expression, "cursor", state->caret.cursor);
  json_object_set_boolean_member (expression, "finished", state->phase == GLASS_PHASE_COMMITTED);
  if (uses_ans (state))
    json_object_set_boolean_member (expression, "uses-ans", TRUE);
  return expression;
}

gboolean
glass_state_expression_needs_result (JsonObject *expression)
{
  return glass_json_find_flag (expression, "finished") ||
         glass_json_find_flag (expression, "uses-ans");
}

JsonObject *
glass_state_to_parts (const GlassSnapshot *state, gboolean keeps_finished)
{
  JsonObject *parts = json_object_new ();
  g_autoptr (GPtrArray) names = glass_definitions_list (state->names);
  gboolean keeps_result = keeps_finished;

  if (*state->text != '\0' && (keeps_finished || state->phase != GLASS_PHASE_COMMITTED)) {
    JsonObject *expression = write_expression (state);

    keeps_result |= glass_state_expression_needs_result (expression);
    json_object_set_object_member (parts, GLASS_PART_EXPRESSION, expression);
  }

  /* An inexact result contains the expression that gave it, so it is as private as a finished
   * expression. */
  if (state->result != NULL && keeps_result)
    json_object_set_member (parts, GLASS_PART_RESULT, glass_answer_to_json (state->result));
  if (state->memory != NULL)
    json_object_set_member (parts, GLASS_PART_MEMORY, glass_answer_to_json (state->memory));

  for (guint i = 0; i < names->len; i++) {
    const GlassDefinition *definition = g_ptr_array_index (names, i);
    g_autofree char *key = g_strconcat (GLASS_PART_NAME_PREFIX, definition->spelling, NULL);

    json_object_set_object_member (parts, key, glass_saved_name_write (definition));
  }
  return parts;
}

char *
glass_state_dup_row_expression (const GlassSnapshot *state)
{
  g_autoptr (GlassNames) names = make_names (state->names);
  g_autoptr (GlassPartialParse) partial =
    glass_partial_parse_new_with_names (state->text, &state->locale, TRUE, names);
  GString *text = g_string_new (NULL);

  glass_write_closed (text, partial->tokens, partial->range, NULL);
  return g_string_free (text, FALSE);
}

/* Reading */

/* The member @name of @object, or NULL if it is missing or is not of @type. */
static JsonNode *
find_member (JsonObject *object, const char *name, GType type)
{
  JsonNode *node = json_object_get_member (object, name);

  return node != NULL && json_node_get_value_type (node) == type ? node : NULL;
}

/* Without one of its held values the expression would mean something else, so any damage loses all
 * of it. */
static GlassSnapshot *
read_expression (JsonObject *expression)
{
  const char *text = glass_json_find_text (expression, "text");
  const char *mark = glass_json_find_text (expression, "decimal-mark");
  JsonArray *values = glass_json_find_array (expression, "held");
  JsonNode *cursor = find_member (expression, "cursor", G_TYPE_INT64);
  JsonNode *finished = find_member (expression, "finished", G_TYPE_BOOLEAN);

  if (text == NULL || mark == NULL || values == NULL || cursor == NULL || finished == NULL)
    return NULL;

  g_autofree char *check = make_check (expression, mark, text);
  if (g_strcmp0 (check, glass_json_find_text (expression, "check")) != 0)
    return NULL;

  GlassLocale locale = { .decimal_mark = g_utf8_get_char (mark),
                         .region = glass_json_find_text (expression, "measure") != NULL
                                     ? GLASS_REGION_IMPERIAL
                                     : GLASS_REGION_US };
  g_autoptr (GlassSnapshot) state = glass_snapshot_new (text, &locale, NULL);
  guint64 offset = json_node_get_int (cursor);

  for (guint i = 0; i < json_array_get_length (values); i++) {
    GlassAnswer *answer = glass_answer_from_json (json_array_get_element (values, i), NULL);

    if (answer == NULL)
      return NULL;
    g_ptr_array_add (state->held, answer);
  }
  if (state->held->len != glass_text_count_held (text))
    return NULL;

  if (json_node_get_boolean (finished))
    state->phase = GLASS_PHASE_COMMITTED;
  else if (offset < state->caret.cursor && g_utf8_validate_len (text, offset, NULL))
    state->caret = (GlassCaret){ offset, offset, .moved = TRUE };
  return g_steal_pointer (&state);
}

gboolean
glass_state_part_is_sound (const char *key, JsonNode *part)
{
  if (g_str_has_prefix (key, GLASS_PART_NAME_PREFIX))
    return glass_saved_name_is_sound (json_node_get_object (part));

  if (g_str_equal (key, GLASS_PART_EXPRESSION)) {
    g_autoptr (GlassSnapshot) state = read_expression (json_node_get_object (part));

    return state != NULL;
  }

  g_autoptr (GlassAnswer) answer = glass_answer_from_json (part, NULL);
  return answer != NULL;
}

static void
upgrade_expression (GlassSnapshot *state)
{
  g_autoptr (GlassNames) names = make_names (state->names);
  g_autofree char *old_text = state->text;

  state->text = glass_upgrade_text (old_text, &state->locale, names);
  if (!g_str_equal (state->text, old_text))
    state->caret = (GlassCaret){ strlen (state->text), strlen (state->text) };
}

static gboolean
could_be_committed (const GlassSnapshot *state)
{
  g_autoptr (GlassPartialParse) partial =
    glass_partial_parse_new (state->text, &state->locale, TRUE);

  /* The text is parsed here without the names, so with any names a parse error proves nothing. */
  return state->result != NULL &&
         (partial->state == GLASS_PARTIAL_PARSE_COMPLETE || state->names != NULL);
}

GlassSnapshot *
glass_state_from_parts (JsonObject *parts)
{
  JsonObject *expression = glass_json_find_object (parts, GLASS_PART_EXPRESSION);
  GlassSnapshot *state = expression != NULL ? read_expression (expression)
                                            : glass_snapshot_new ("", &GLASS_LOCALE_PLAIN, NULL);
  g_autoptr (GList) keys = json_object_get_members (parts);

  state->result = glass_answer_from_json (json_object_get_member (parts, GLASS_PART_RESULT), NULL);
  state->memory = glass_answer_from_json (json_object_get_member (parts, GLASS_PART_MEMORY), NULL);
  for (GList *key = keys; key != NULL; key = key->next)
    if (g_str_has_prefix (key->data, GLASS_PART_NAME_PREFIX))
      glass_saved_name_read (json_object_get_object_member (parts, key->data), &state->names);

  if (expression != NULL && glass_stored_is_old_grammar (expression))
    upgrade_expression (state);
  if (state->phase == GLASS_PHASE_COMMITTED && !could_be_committed (state))
    state->phase = GLASS_PHASE_EDITING;
  return state;
}
