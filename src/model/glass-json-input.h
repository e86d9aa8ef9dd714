#pragma once

#include <json-glib/json-glib.h>

/* As json_parser_load_from_data(), but safe for a file that may hold anything. */
gboolean glass_json_input_load (JsonParser *parser, const char *text, gsize length, GError **error);
