#include "glass-state.h"

#include "glass-buffer.h"
#include "glass-draft.h"
#include "glass-json-input.h"
#include "glass-saved.h"

#define VERSION 1

static char *
make_check (const char *mark, const char *text)
{
  g_autofree char *checked = g_strconcat (mark, text, NULL);

  return glass_json_make_check (checked);
}

static JsonObject *
write_sum (const GlassSnapshot *state)
{
  JsonObject *sum = json_object_new ();
  JsonArray *held = json_array_new ();
  char mark[8] = { 0 };

  for (guint i = 0; i < state->held->len; i++)
    json_array_add_element (held, glass_answer_to_json (g_ptr_array_index (state->held, i)));
  g_unichar_to_utf8 (state->locale.decimal_mark, mark);

  g_autofree char *check = make_check (mark, state->text);
  json_object_set_string_member (sum, "text", state->text);
  json_object_set_string_member (sum, "decimal-mark", mark);
  json_object_set_string_member (sum, "check", check);
  json_object_set_array_member (sum, "held", held);
  json_object_set_int_member (sum, "cursor", state->caret.cursor);
  json_object_set_boolean_member (sum, "finished", state->phase == GLASS_PHASE_COMMITTED);
  return sum;
}

static gboolean
needs_result (const GlassSnapshot *state)
{
  if (state->phase == GLASS_PHASE_COMMITTED)
    return FALSE;

  g_autoptr (GlassNames) names = glass_names_new ((GDestroyNotify) glass_answer_unref);
  glass_definitions_apply (state->names, NULL, names);

  g_autoptr (GlassDraft) draft =
    glass_draft_new_with_names (state->text, &state->locale, TRUE, names);
  return draft->parse.uses_answer;
}

JsonNode *
glass_state_to_json (const GlassSnapshot *state, gboolean keeps_finished)
{
  g_autoptr (JsonObject) root = json_object_new ();

  json_object_set_int_member (root, "version", VERSION);
  if (*state->text != '\0' && (keeps_finished || state->phase != GLASS_PHASE_COMMITTED))
    json_object_set_object_member (root, "sum", write_sum (state));

  /* An inexact result holds the sum that gave it. */
  if (state->result != NULL && (keeps_finished || needs_result (state)))
    json_object_set_member (root, "result", glass_answer_to_json (state->result));
  if (state->memory != NULL)
    json_object_set_member (root, "memory", glass_answer_to_json (state->memory));
  if (state->names != NULL)
    json_object_set_member (root, "names", glass_definitions_to_json (state->names));
  return json_node_init_object (json_node_alloc (), root);
}

/* NULL unless @object has such a member, of @type. */
static JsonNode *
find_member (JsonNode *object, const char *name, GType type)
{
  JsonNode *node = object != NULL && JSON_NODE_HOLDS_OBJECT (object)
                     ? json_object_get_member (json_node_get_object (object), name)
                     : NULL;

  return node != NULL && json_node_get_value_type (node) == type ? node : NULL;
}

static const char *
find_text (JsonNode *object, const char *name)
{
  return glass_json_get_text (find_member (object, name, G_TYPE_STRING));
}

/* A sum that lacks a held value would mean something else, so it is all or nothing. */
static GlassSnapshot *
read_sum (JsonNode *sum)
{
  const char *text = find_text (sum, "text");
  const char *mark = find_text (sum, "decimal-mark");
  JsonNode *held = find_member (sum, "held", JSON_TYPE_ARRAY);
  JsonNode *cursor = find_member (sum, "cursor", G_TYPE_INT64);
  JsonNode *finished = find_member (sum, "finished", G_TYPE_BOOLEAN);

  if (text == NULL || mark == NULL || held == NULL || cursor == NULL || finished == NULL)
    return NULL;

  g_autofree char *check = make_check (mark, text);
  if (g_strcmp0 (check, find_text (sum, "check")) != 0)
    return NULL;

  GlassLocale locale = { .decimal_mark = g_utf8_get_char (mark) };
  g_autoptr (GlassSnapshot) state = glass_snapshot_new (text, &locale, NULL);
  JsonArray *values = json_node_get_array (held);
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

static gboolean
read_answer (JsonObject *root, const char *name, GlassAnswer **answer)
{
  JsonNode *node = json_object_get_member (root, name);

  *answer = node != NULL ? glass_answer_from_json (node, NULL) : NULL;
  return node == NULL || *answer != NULL;
}

static gboolean
could_be_committed (const GlassSnapshot *state)
{
  g_autoptr (GlassDraft) draft = glass_draft_new (state->text, &state->locale, TRUE);

  /* One that defines a name may have changed what it uses. */
  return state->result != NULL && (draft->state == GLASS_DRAFT_WHOLE || state->names != NULL);
}

GlassSnapshot *
glass_state_from_json (JsonNode *root, GError **error)
{
  JsonNode *version = find_member (root, "version", G_TYPE_INT64);

  if (version == NULL || json_node_get_int (version) != VERSION) {
    gboolean is_newer = version != NULL && json_node_get_int (version) > VERSION;

    g_set_error_literal (error, G_IO_ERROR,
                         is_newer ? G_IO_ERROR_NOT_SUPPORTED : G_IO_ERROR_INVALID_DATA,
                         "Unknown version");
    return NULL;
  }

  JsonObject *object = json_node_get_object (root);
  JsonNode *sum = json_object_get_member (object, "sum");
  GlassSnapshot *state = read_sum (sum);
  gboolean is_sound = sum == NULL || state != NULL;

  if (state == NULL)
    state = glass_snapshot_new ("", &GLASS_LOCALE_PLAIN, NULL);
  is_sound &= read_answer (object, "result", &state->result);
  is_sound &= read_answer (object, "memory", &state->memory);
  is_sound &= glass_definitions_from_json (json_object_get_member (object, "names"), &state->names);

  if (state->phase == GLASS_PHASE_COMMITTED && !could_be_committed (state)) {
    state->phase = GLASS_PHASE_EDITING;
    is_sound = FALSE;
  }
  if (!is_sound)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "A part is damaged");
  return state;
}
