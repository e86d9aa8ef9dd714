#pragma once

#include "glass-locale.h"
#include "glass-tokens.h"

/* The scanner leaves the text of a number as it was written, in ASCII: digits, the marks , . ' _
 * and space, this for a mark that can only be the decimal one, and then e[-]digits. */
#define GLASS_NUMERAL_DECIMAL 'd'

/* Whether the first @length bytes of @numeral are a whole number if @decimal_mark is '.' or ','. */
gboolean glass_numeral_is_whole (const char *numeral, gsize length, char decimal_mark);

/* Works out which decimal mark the numbers among @tokens share, and rewrites each in the form that
 * a tree takes. One that cannot be read, or can be read in two ways, becomes an invalid token.
 * @glyphs are those that were scanned. */
void glass_numerals_settle (GlassTokens *tokens, const GlassGlyph *glyphs,
                            const GlassLocale *locale);

/* '.' or ',', whichever stands for the decimal mark of @locale. */
static inline char
glass_numeral_get_mark (const GlassLocale *locale)
{
  return locale->decimal_mark == ',' ? ',' : '.';
}
