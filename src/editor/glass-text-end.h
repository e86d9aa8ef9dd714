#pragma once

#include "glass-locale.h"

/* Queries about the end of an expression's text. None looks back further than one number, so that
 * typing does not have to scan the whole expression for each character. */

typedef enum {
  GLASS_TEXT_END_NO_NUMBER,
  GLASS_TEXT_END_WHOLE,    /* 12 */
  GLASS_TEXT_END_DECIMAL,  /* 12. or 12.5 */
  GLASS_TEXT_END_EXPONENT, /* 12E or 12e-5 */
} GlassTextEndNumber;

/* The last character that is not a space, folded; or 0. */
gunichar glass_text_end_get_char (const GString *text);

gboolean glass_text_end_is_operand (const GString *text);

/* Whether @text ends with a number that is just 0, which the next digit replaces. */
gboolean glass_text_end_is_lone_zero (const GString *text);

GlassTextEndNumber glass_text_end_get_number (const GString *text, const GlassLocale *locale);

/* If @text ends with an exponent begun by the EE key, the offset for its sign; otherwise 0. */
gsize glass_text_end_find_keyed_exponent (const GString *text);

void glass_text_end_drop_spaces (GString *text);

/* Like g_str_has_suffix(), in constant time. */
gboolean glass_text_end_is (const GString *text, const char *ending);

/* Removes the operators at the end that a new one replaces. The new one @is_typed, or is a key. */
void glass_text_end_drop_operators (GString *text, gboolean is_typed);
