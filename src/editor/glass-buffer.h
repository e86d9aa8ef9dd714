#pragma once

#include "glass-locale.h"
#include "glass-tokens.h"

/* The text of a sum and its held values, parted at the cursor, so that to put text in there is to
 * append to the head. Offsets count bytes from the start of the whole text. */
typedef struct {
  GString *head;
  GString *rest;
  GPtrArray *held;         /* of the whole text, in order */
  GString *whole;          /* private */
  const GlassNames *names; /* those that the text may use, or NULL */
} GlassBuffer;

void glass_buffer_init (GlassBuffer *self, GDestroyNotify free_held);
void glass_buffer_clear (GlassBuffer *self);

/* Valid until the next call on the buffer. */
const char *glass_buffer_get_text (const GlassBuffer *self);
gsize glass_buffer_get_length (const GlassBuffer *self);

/* Leaves the held values as they are, and the cursor at the end. */
void glass_buffer_set_text (GlassBuffer *self, const char *text);

void glass_buffer_part_at (GlassBuffer *self, gsize offset);

/* Where the token at @index begins, of the @tokens of the head; past the last, the cursor. */
gsize glass_buffer_find_token (const GlassBuffer *self, const GlassTokens *tokens, guint index);

/* Takes over @value. */
void glass_buffer_add_held (GlassBuffer *self, gpointer value);

/* Keeps a name after the cursor apart from what is about to be put before it. */
void glass_buffer_pad (GlassBuffer *self);

/* Takes out what lies between the cursor and @offset. */
void glass_buffer_erase_to (GlassBuffer *self, gsize offset);

/* A name goes whole, with its opening bracket; anything else goes a character at a time. */
void glass_buffer_erase_last (GlassBuffer *self, const GlassLocale *locale);
void glass_buffer_erase_next (GlassBuffer *self, const GlassLocale *locale);

/* Rewrites the text as keys would have entered it, which has no group marks to get in the way of
 * editing and means the same in every locale. The cursor and @anchor keep their places. */
void glass_buffer_rewrite (GlassBuffer *self, const GlassLocale *locale, gboolean despite_errors,
                           gsize *anchor);

guint glass_text_count_held (const char *text);
