#pragma once

#include "glass-scanner-private.h"

/* Nouns that only say what a number counts, as in "3 eggs × 4". */

gboolean glass_counted_noun_scan (Scanner *self);

/* Refuses the nouns that are not part of a calculation. Call it once the text is scanned. */
void glass_counted_nouns_check (Scanner *self);
