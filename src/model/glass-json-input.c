#include "glass-json-input.h"

#define MAX_DEPTH 32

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
