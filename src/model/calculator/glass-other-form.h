#pragma once

#include "glass-answer.h"

/* The second way to write a result, which the display shows beside it: 7/12 for 0.583333333333,
 * 8 h 25 min for 505 min, or joules for kg·km²/h². It is an answer of its own, so that the two can
 * change places. */

/* The form that @answer carries with it, or NULL if it has none worth showing. */
GlassAnswer *glass_other_form_new (const GlassAnswer *answer);

/* The exact form of @answer, however long. @answer must have one. */
GlassAnswer *glass_exact_form_new (const GlassAnswer *answer);

/* If @answer has a better form that takes a conversion, what follows "to" for it; otherwise NULL.
 * @tokens are those of its expression. */
const char *glass_other_form_find_target (const GlassAnswer *answer, const GlassTokens *tokens);
