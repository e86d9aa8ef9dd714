#pragma once

#include "glass-answer.h"

/* Appends the one-line object that scripts get for the sum @input: its @answer, which was asked for
 * with GLASS_EFFORT_SCRIPT, or else its @error. With neither, it defined a function. @input is
 * @length bytes of anything. */
void glass_json_append_outcome (GString *json, const char *input, gsize length,
                                const GlassAnswer *answer, const GError *error);
