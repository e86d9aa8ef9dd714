#pragma once

#include "glass-line-words.h"

/* Tells the words of a label from the sum after them, where no colon does: "Bus pass $64.50". The
 * readings of these errors are edits of the whole line. */

/* Returns where the sum in @text begins: at its start if it has no label, and at its end if it is
 * only a note. Returns NULL, with an error, if the words could be read in two ways. */
const GlassGlyph *glass_label_find_end (GlassSpan text, const GlassScope *scope,
                                        const GlassLocale *locale, GError **error);

/* For a @text whose sum, from @sum on, did not parse: returns where a longer label might end, as
 * before the 85 of "Week 2 groceries 85"; or NULL. */
const GlassGlyph *glass_label_find_later_end (GlassSpan text, const GlassGlyph *sum);

/* Sets an error that asks whether the label of @text ends at @sum, with that as its reading. */
void glass_label_ask (GlassSpan text, const GlassGlyph *sum, GError **error);

/* Adds to @error the reading that makes the edit @first, and negates @sum. */
void glass_error_add_negated_reading (GError *error, GlassTextEdit first, GlassSpan sum);
