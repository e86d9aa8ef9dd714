#include "glass-state-text.h"

#include "glass-json-input.h"

#define VERSION 2
#define VERSION_START "{\"version\":"

/* The parts that are members of the file's own object, in the order in which they are written. */
static const char *const member_parts[] = { GLASS_PART_EXPRESSION, GLASS_PART_RESULT,
                                            GLASS_PART_MEMORY, NULL };

/* If the object at @offset is the value of one of the member_parts, returns that key. */
static const char *
find_key_before (const GString *text, gsize offset)
{
  while (offset > 0 && (g_ascii_isspace (text->str[offset - 1]) || text->str[offset - 1] == ':'))
    offset--;

  for (const char *const *key = member_parts; *key != NULL; key++) {
    g_autofree char *quoted = g_strdup_printf ("\"%s\"", *key);
    gsize length = strlen (quoted);

    if (offset >= length && memcmp (text->str + offset - length, quoted, length) == 0)
      return *key;
  }
  return NULL;
}

/* If the object at @offset is a sound part, adds it to @parts and returns its length; otherwise
 * returns 0. */
static gsize
read_part (const GString *text, gsize offset, JsonParser *parser, JsonObject *parts)
{
  const char *start = text->str + offset;
  gsize length = glass_json_measure_object (start, text->len - offset);

  if (glass_json_input_load_object (parser, start, length) == NULL)
    return 0;

  JsonNode *part = json_parser_get_root (parser);
  const char *spelling = glass_json_find_text (json_node_get_object (part), "name");
  g_autofree char *key = spelling != NULL ? g_strconcat (GLASS_PART_NAME_PREFIX, spelling, NULL)
                                          : g_strdup (find_key_before (text, offset));

  if (key == NULL || !glass_state_part_is_sound (key, part))
    return 0;

  json_object_set_member (parts, key, json_node_copy (part));
  return length;
}

/* Tries every opening brace, so that no damage elsewhere in the text can hide a part. */
static JsonObject *
find_parts (const GString *text)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  JsonObject *parts = json_object_new ();

  for (gsize offset = 0; offset < text->len;) {
    gsize length = text->str[offset] == '{' ? read_part (text, offset, parser, parts) : 0;

    offset += MAX (length, 1);
  }
  return parts;
}

/* How many parts @root is meant to have. An unknown member with a check counts too, since it is
 * most likely a part whose key was damaged. */
static guint
count_parts (JsonObject *root)
{
  JsonArray *names = glass_json_find_array (root, "names");
  g_autoptr (GList) keys = json_object_get_members (root);
  guint count = names != NULL ? json_array_get_length (names) : 0;

  for (GList *key = keys; key != NULL; key = key->next) {
    JsonObject *member = glass_json_find_object (root, key->data);

    count += g_strv_contains (member_parts, key->data) ||
             (names == NULL && g_str_equal (key->data, "names")) ||
             (member != NULL && json_object_has_member (member, "check"));
  }
  return count;
}

static GlassStateTextCondition
find_condition (const GString *text, JsonObject *parts)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  JsonObject *root = glass_json_input_load_object (parser, text->str, text->len);
  gint64 version = 0;

  if (root != NULL)
    version = glass_json_find_int (root, "version");
  else if (g_str_has_prefix (text->str, VERSION_START))
    version = g_ascii_strtoll (text->str + strlen (VERSION_START), NULL, 10);

  if (version > VERSION)
    return GLASS_STATE_TEXT_NEWER;
  if (root == NULL || version < 1 || count_parts (root) != json_object_get_size (parts))
    return GLASS_STATE_TEXT_DAMAGED;
  return GLASS_STATE_TEXT_SOUND;
}

/* A text that is cut off may have lost only the closing marks of its last part. If so, the part's
 * check still passes once they are put back. */
static JsonObject *
find_parts_of_damaged (const GString *text, JsonObject *found)
{
  static const char *const endings[] = { "}", "\"}" };

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++) {
    g_autoptr (GString) closed = g_string_new_len (text->str, (gssize) text->len);
    g_autoptr (JsonObject) parts = find_parts (g_string_append (closed, endings[i]));

    if (json_object_get_size (parts) > json_object_get_size (found))
      return g_steal_pointer (&parts);
  }
  return json_object_ref (found);
}

JsonObject *
glass_state_text_read (const GString *text, GlassStateTextCondition *condition)
{
  g_autoptr (JsonObject) parts = find_parts (text);

  *condition = find_condition (text, parts);
  return *condition == GLASS_STATE_TEXT_DAMAGED ? find_parts_of_damaged (text, parts)
                                                : g_steal_pointer (&parts);
}

GString *
glass_state_text_write (JsonObject *parts)
{
  g_autoptr (JsonObject) root = json_object_new ();
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), root);
  g_autoptr (JsonArray) names = json_array_new ();
  g_autoptr (JsonGenerator) generator = json_generator_new ();
  g_autoptr (GList) keys = json_object_get_members (parts);

  json_object_set_int_member (root, "version", VERSION);
  for (const char *const *key = member_parts; *key != NULL; key++)
    if (json_object_has_member (parts, *key))
      json_object_set_member (root, *key, json_object_dup_member (parts, *key));

  for (GList *key = keys; key != NULL; key = key->next)
    if (g_str_has_prefix (key->data, GLASS_PART_NAME_PREFIX))
      json_array_add_element (names, json_object_dup_member (parts, key->data));
  if (json_array_get_length (names) > 0)
    json_object_set_array_member (root, "names", g_steal_pointer (&names));

  json_generator_set_root (generator, node);
  return json_generator_to_gstring (generator, g_string_new (NULL));
}

/* Every version writes the expression and the result first, so they end at the first of the other
 * keys. */
gboolean
glass_state_text_cut_expression (GString *text)
{
  static const char *const later_keys[] = { "\"memory\"", "\"names\"", "{\"name\"" };
  gsize end = text->len;

  for (gsize i = 0; i < G_N_ELEMENTS (later_keys); i++) {
    const char *found = memmem (text->str, end, later_keys[i], strlen (later_keys[i]));

    end = found != NULL ? (gsize) (found - text->str) : end;
  }
  g_string_erase (text, 0, end);
  return end > 0;
}
