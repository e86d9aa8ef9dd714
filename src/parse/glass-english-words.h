#pragma once

#include "glass-scanner-private.h"

/* Scans the words of glass-phrase.h where they have their meaning, and shorthand such as 50k. */
gboolean glass_english_words_scan (Scanner *self);

/* Scans what follows "to", if that is not a unit. */
gboolean glass_english_words_scan_target (Scanner *self);

/* Whether @text is the beginning of a fraction in words, as "two thi" is. */
gboolean glass_english_words_may_become_fraction (const char *text);

/* Drops the "round" of "round π to 2 dp", where the target does the rounding. Within a longer
 * expression it is not clear what that rounds, so it is an error. */
void glass_english_words_finish (Scanner *self);
