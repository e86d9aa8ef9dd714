#include "glass-json-input.h"

#define MAX_DEPTH 32
#define CHECK_LENGTH 8

/* The parser would follow any depth of brackets, until it ran out of stack. It also takes comments
 * and single quotes, which JSON does not have, and in which a quote or a bracket is none. */
static gboolean
is_shallow (const char *text, gsize length)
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
      return FALSE;
    else
      depth += (c == '[' || c == '{') - (c == ']' || c == '}');
  }
  return depth == 0;
}

gboolean
glass_json_input_load (JsonParser *parser, const char *text, gsize length, GError **error)
{
  if (is_shallow (text, length))
    return json_parser_load_from_data (parser, text, length, error);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "The brackets do not match");
  return FALSE;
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

char *
glass_json_make_check (const char *text)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  return g_strndup (digest, CHECK_LENGTH);
}
