#pragma once

#include "glass-locale.h"
#include "glass-tokens.h"

/* Decides whether the points and commas in numbers are decimal marks or group marks. This runs
 * after scanning, because one number can settle the question for the others. */

/* Until then, a number's text is as it was written, in ASCII: digits, the marks , . ' _ and space,
 * and then e[-]digits. This character stands for a mark that is certainly the decimal mark. */
#define GLASS_NUMERAL_DECIMAL 'd'

/* Whether the first @length bytes of @numeral are a correctly grouped integer, given that the
 * decimal mark is @decimal_mark ('.' or ','). */
gboolean glass_numeral_is_whole (const char *numeral, gsize length, char decimal_mark);

/* Finds the decimal mark that the numbers in @tokens share, and rewrites each number in the form
 * used in trees. A malformed or ambiguous number becomes an invalid token. @glyphs is the
 * scanned text. If it @is_typed, a point is a group mark wherever @locale writes it as one. */
void glass_numerals_settle (GlassTokens *tokens, const GlassGlyph *glyphs,
                            const GlassLocale *locale, gboolean is_typed);

/* '.' or ',', whichever stands for the decimal mark of @locale. */
static inline char
glass_numeral_get_mark (const GlassLocale *locale)
{
  return locale->decimal_mark == ',' ? ',' : '.';
}
