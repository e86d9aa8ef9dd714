#pragma once

#include <json-glib/json-glib.h>

/* Like json_parser_load_from_data(), but safe for a file that may hold anything. Returns NULL
 * unless @text is one object. The object lasts until @parser is used again. */
JsonObject *glass_json_input_load_object (JsonParser *parser, const char *text, gsize length);

/* The length of the object that @text begins with, or 0 if its brackets do not close. */
gsize glass_json_measure_object (const char *text, gsize length);

/* Each gives NULL for what is missing, empty, of another type or not UTF-8. @node may be NULL. */
const char *glass_json_get_text (JsonNode *node);
const char *glass_json_find_text (JsonObject *object, const char *name);
JsonArray *glass_json_find_array (JsonObject *object, const char *name);
JsonObject *glass_json_find_object (JsonObject *object, const char *name);

/* These give 0 and FALSE for what is missing or of another type. */
gint64 glass_json_find_int (JsonObject *object, const char *name);
gboolean glass_json_find_flag (JsonObject *object, const char *name);
