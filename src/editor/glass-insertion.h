#pragma once

#include "glass-buffer.h"

/* Inserts whole words, base prefixes and signs at the cursor, for a key press or a click. */

/* Adds @prefix, such as "0x", to the integer before the cursor, or starts a new number with it. */
void glass_insert_prefix (GlassBuffer *buffer, const char *prefix);

/* Appends @digit to a hexadecimal number, turns a decimal integer into one, or starts a new one.
 * Does nothing inside any other number. */
void glass_insert_hex_digit (GlassBuffer *buffer, const char *digit);

/* Ends the expression with "to @target", replacing any existing conversion. The cursor is left
 * before the conversion, so that the user can keep typing the expression. */
void glass_insert_conversion (GlassBuffer *buffer, const char *target);

/* Replaces the partly typed word with @word. */
void glass_insert_completion (GlassBuffer *buffer, const char *word);

/* Inserts @word, with spaces if it would otherwise merge with its neighbours. */
void glass_insert_word (GlassBuffer *buffer, const char *word);

/* Toggles the sign of an exponent begun with the EE key. Returns FALSE if there is none. */
gboolean glass_insert_exponent_sign (GlassBuffer *buffer);

/* Toggles the sign of the last operand. Returns the offset of the new minus, or −1 if a minus
 * was removed. */
gssize glass_insert_sign (GlassBuffer *buffer);

/* Goes on from a 0 with a decimal mark and random digits. */
void glass_insert_random_decimals (GlassBuffer *buffer);
