#pragma once

#include "glass-buffer.h"

/* Entering digits in base 2, 8 or 16. The base's prefix is written into the text, so that the text
 * means the same in every base: under HEX, "ff+10" becomes "0xff+0x10". A word loses that prefix
 * again if it turns out not to be a number, as "a" does on the way to "and". */
typedef struct {
  guint base;

  /* The word at the end of the text, if it was begun in @base and could be a number. */
  gboolean has_word;
  gsize start;
  gboolean is_prefixed; /* by us, and not by the user */
} GlassBaseEntry;

/* Appends @c to the head of @buffer. Takes constant time. */
void glass_base_entry_add (GlassBaseEntry *self, GlassBuffer *buffer, gunichar c);

/* Call this after Backspace. The last digit of a number takes its prefix with it. */
void glass_base_entry_shorten (GlassBaseEntry *self, GlassBuffer *buffer);

/* An operator in the middle of 0x1234 makes 0x12 + 0x34, and deleting it joins the two again. Call
 * the first before inserting an operator, and the second after deleting. */
void glass_base_entry_split_number (GlassBuffer *buffer);
void glass_base_entry_join_numbers (GlassBuffer *buffer);

/* Call this after any other edit. Digits then extend the last number in the base that it has. */
void glass_base_entry_end_word (GlassBaseEntry *self);

/* The base of the next digit: that of the number before the cursor, or else the chosen one. */
guint glass_base_entry_get_digit_base (const GlassBaseEntry *self, const GlassBuffer *buffer);

/* Returns @text, which may be any bytes, with the prefixes that typing it would give. It uses the
 * locale and the names of @scope. */
char *glass_base_entry_prefix_text (const GlassBaseEntry *self, const GlassBuffer *scope,
                                    const char *text);
