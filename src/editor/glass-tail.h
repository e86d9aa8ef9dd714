#pragma once

#include "glass-locale.h"

/* Queries about the end of an expression's text. None looks back further than one number, so that
 * typing does not have to scan the whole expression for each character. */

typedef enum {
  GLASS_TAIL_NO_NUMBER,
  GLASS_TAIL_WHOLE,    /* 12 */
  GLASS_TAIL_DECIMAL,  /* 12. or 12.5 */
  GLASS_TAIL_EXPONENT, /* 12E or 12e-5 */
} GlassTailNumber;

/* The last character that is not a space, folded; or 0. */
gunichar glass_tail_get_char (const GString *text);

/* The offset of the operator at the end of @text, or the length of @text if there is none. */
gsize glass_tail_find_operator (const GString *text);

gboolean glass_tail_is_operand (const GString *text);

/* Whether @text ends with a number that is just 0, which the next digit replaces. */
gboolean glass_tail_is_lone_zero (const GString *text);

GlassTailNumber glass_tail_get_number (const GString *text, const GlassLocale *locale);

/* If @text ends with an exponent begun by the EE key, the offset for its sign; otherwise 0. */
gsize glass_tail_find_keyed_exponent (const GString *text);

void glass_tail_drop_spaces (GString *text);
