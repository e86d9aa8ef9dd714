#include "glass-json-input.h"

#define MAX_DEPTH 32

/* This guards json-glib's parser, which would recurse into any depth of brackets until it ran out
 * of stack. The parser also accepts comments and single quotes, inside which brackets would be
 * miscounted here, so those are refused. */
gsize
glass_json_measure_object (const char *text, gsize length)
{
  gboolean in_string = FALSE;
  int depth = 0;

  for (gsize i = 0; i < length && depth >= 0 && depth <= MAX_DEPTH; i++) {
    char c = text[i];

    if (c == '"')
      in_string = !in_string;
    else if (in_string)
      i += c == '\\';
    else if (c == '\'' || c == '/' || c == '#')
      return 0;
    else if (c == '[' || c == '{')
      depth++;
    else if ((c == ']' || c == '}') && --depth == 0)
      return i + 1;
  }
  return 0;
}

JsonObject *
glass_json_input_load_object (JsonParser *parser, const char *text, gsize length)
{
  gsize object_length = glass_json_measure_object (text, length);

  for (gsize i = object_length; i < length; i++)
    if (!g_ascii_isspace (text[i]))
      return NULL;
  if (object_length == 0 || !json_parser_load_from_data (parser, text, object_length, NULL))
    return NULL;

  JsonNode *root = json_parser_get_root (parser);
  return root != NULL && JSON_NODE_HOLDS_OBJECT (root) ? json_node_get_object (root) : NULL;
}

const char *
glass_json_get_text (JsonNode *node)
{
  const char *text =
    node != NULL && JSON_NODE_HOLDS_VALUE (node) ? json_node_get_string (node) : NULL;

  return text != NULL && *text != '\0' && g_utf8_validate (text, -1, NULL) ? text : NULL;
}

const char *
glass_json_find_text (JsonObject *object, const char *name)
{
  return glass_json_get_text (json_object_get_member (object, name));
}

JsonArray *
glass_json_find_array (JsonObject *object, const char *name)
{
  JsonNode *node = json_object_get_member (object, name);

  return node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
}

JsonObject *
glass_json_find_object (JsonObject *object, const char *name)
{
  JsonNode *node = json_object_get_member (object, name);

  return node != NULL && JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
}

gint64
glass_json_find_int (JsonObject *object, const char *name)
{
  JsonNode *node = json_object_get_member (object, name);

  return node != NULL && json_node_get_value_type (node) == G_TYPE_INT64 ? json_node_get_int (node)
                                                                         : 0;
}

gboolean
glass_json_find_flag (JsonObject *object, const char *name)
{
  JsonNode *node = json_object_get_member (object, name);

  return node != NULL && json_node_get_value_type (node) == G_TYPE_BOOLEAN &&
         json_node_get_boolean (node);
}
