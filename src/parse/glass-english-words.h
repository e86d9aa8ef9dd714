#pragma once

#include "glass-scanner-private.h"

/* Scans an English word that acts as an operator in context, such as "of" after a percentage or
 * "plus" after an operand. These words are not reserved, so they can still be names. Also scans C's
 * &, | and ~ if the text has a number in another base. */
gboolean glass_english_words_scan (Scanner *self);
