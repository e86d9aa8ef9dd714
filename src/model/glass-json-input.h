#pragma once

#include <json-glib/json-glib.h>

/* As json_parser_load_from_data(), but safe for a file that may hold anything. */
gboolean glass_json_input_load (JsonParser *parser, const char *text, gsize length, GError **error);

/* Each gives NULL for what is missing, empty, of another type or not UTF-8. @node may be NULL. */
const char *glass_json_get_text (JsonNode *node);
const char *glass_json_find_text (JsonObject *object, const char *name);
JsonArray *glass_json_find_array (JsonObject *object, const char *name);

/* What is saved beside @text, so that damage to it shows. */
char *glass_json_make_check (const char *text);
