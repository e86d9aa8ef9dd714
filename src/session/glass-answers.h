#pragma once

#include "glass-answer.h"

/* Like g_set_object(): stores a reference to @answer, which may be NULL, in @place. */
void glass_answer_set (GlassAnswer **place, GlassAnswer *answer);

/* A new array with a reference to each GlassAnswer in @answers. NULL gives an empty array. */
GPtrArray *glass_answers_copy (const GPtrArray *answers);
