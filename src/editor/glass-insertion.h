#pragma once

#include "glass-buffer.h"

/* Whole words, bases and signs, put into a sum by a key or a click. */

/* Gives the whole number before the cursor @prefix, such as "0x", or begins one with it. */
void glass_insert_prefix (GlassBuffer *buffer, const char *prefix);

/* Goes on with a hexadecimal number, making one of a decimal one, or begins one. Within any other
 * number it does nothing. */
void glass_insert_hex_digit (GlassBuffer *buffer, const char *digit);

/* Ends the sum on a conversion to @target, in place of any that it has. The cursor goes before
 * that, so that the sum can go on. */
void glass_insert_conversion (GlassBuffer *buffer, const char *target, const GlassLocale *locale);

/* Puts @word in place of the one that is being typed. */
void glass_insert_completion (GlassBuffer *buffer, const char *word);

/* Keeps @word apart from those beside it. */
void glass_insert_word (GlassBuffer *buffer, const char *word);

/* Changes the sign of the exponent that the EE key began, and says whether there is one. */
gboolean glass_insert_exponent_sign (GlassBuffer *buffer);

/* Changes the sign of the last operand. Returns where the new minus is, or −1 if one has gone. */
gssize glass_insert_sign (GlassBuffer *buffer, const GlassLocale *locale);
