#pragma once

#include "glass-scanner-private.h"

/* Scans an operator or a bracket that is one of glass_word_for_sign(). */
void glass_signs_scan_word (Scanner *self, const GlassWord *word);

/* Scans a sign whose meaning depends on its place: the bars of |x|, ⌊x⌋ and ⌈x⌉; C's & | ~; a
 * colon; and the marks of 5'11" and 12°30′. */
gboolean glass_signs_scan (Scanner *self);

/* Scans the "of" and the "and" of "mean of 1, 2 and 3", as a bracket and a separator. */
gboolean glass_signs_scan_list_word (Scanner *self);

/* Call this after scanning the whole text. */
void glass_signs_finish (Scanner *self);
