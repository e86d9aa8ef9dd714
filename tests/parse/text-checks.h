#pragma once

#include "glass-locale.h"

/* What must hold for any input at all. The property tests and the fuzzer share these, and each
 * aborts if it does not hold. */

/* If @text can be read, it means the same once it is in the editor, and so does its written form.
 */
void check_paste (const char *text, gsize length, const GlassLocale *locale);

/* Takes each byte of @choices as a key to press, a character to type or something to paste. */
void check_editing (const guint8 *choices, gsize length, const GlassLocale *locale);

/* The tree of @text when it is typed, or NULL if it is not a whole sum. */
char *describe_typed (const char *text, const GlassLocale *locale);
