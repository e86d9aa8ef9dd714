#pragma once

#include "glass-line-words.h"

/* Cuts the comment off @text. Where "//" may also divide, as in "a // b" and "$1400 // 12 months",
 * it cuts there too, and sets @error. */
void glass_comment_cut (GlassSpan *text, const GlassScope *scope, const GlassLocale *locale,
                        GError **error);

/* Where the words begin that end @sum, if they follow an amount and take in @position; or NULL. */
const GlassGlyph *glass_line_find_remark (GlassSpan sum, guint position);

/* Whether @text begins with a word and has no arithmetic, as a title or an address does. */
gboolean glass_line_may_be_note (GlassSpan text);
