#pragma once

#include "glass-locale.h"

/* What the text of a sum ends on. Nothing here looks further back than one number, so that typing
 * does not have to scan the whole sum for each character. */

typedef enum {
  GLASS_TAIL_NO_NUMBER,
  GLASS_TAIL_WHOLE,    /* 12 */
  GLASS_TAIL_DECIMAL,  /* 12. or 12.5 */
  GLASS_TAIL_EXPONENT, /* 12E or 12e-5 */
} GlassTailNumber;

/* The last character that is not a space, folded; or 0. */
gunichar glass_tail_get_char (const GString *text);

/* Where the operator that @text ends on begins, or the length of @text if there is none. */
gsize glass_tail_find_operator (const GString *text);

gboolean glass_tail_is_operand (const GString *text);

/* Whether @text ends on a number that is just 0, which the next digit replaces. */
gboolean glass_tail_is_lone_zero (const GString *text);

GlassTailNumber glass_tail_get_number (const GString *text, const GlassLocale *locale);

/* Where the sign goes in an exponent that the EE key began and that @text ends on; or 0. */
gsize glass_tail_find_keyed_exponent (const GString *text);

void glass_tail_drop_spaces (GString *text);
