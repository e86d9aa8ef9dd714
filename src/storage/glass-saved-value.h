#pragma once

#include <json-glib/json-glib.h>

#include "glass-answer.h"

/* Answers as they are stored, in the format of docs/saved-values.md. */

/* An object that holds @answer, which was committed, with its true value. */
JsonNode *glass_answer_to_json (const GlassAnswer *answer);

/* @node may be NULL or anything at all. An error is GLASS_ERROR_SYNTAX. */
GlassAnswer *glass_answer_from_json (JsonNode *node, GError **error);
