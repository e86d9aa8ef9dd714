#pragma once

#include "glass-line-words.h"

/* Cuts the comment off @text. Where "//" may also divide, as in "a // b" and "$1400 // 12 months",
 * it cuts there too, and sets @error. */
void glass_comment_cut (GlassSpan *text, const GlassScope *scope, const GlassLocale *locale,
                        GError **error);
