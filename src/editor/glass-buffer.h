#pragma once

#include "glass-locale.h"
#include "glass-tokens.h"

/* The editor's storage: an expression's text and its held values. The text is split at the cursor
 * into @head and @rest, so inserting is appending to @head. Offsets count bytes from the start of
 * the whole text. */
typedef struct {
  GString *head;
  GString *rest;
  GPtrArray *held; /* the held values of the whole text, in order */
  GString *whole;  /* private */
  GlassLocale locale;
  const GlassNames *names; /* the user-defined names in scope, or NULL */
} GlassBuffer;

void glass_buffer_init (GlassBuffer *self, const GlassLocale *locale, GDestroyNotify free_held);
void glass_buffer_clear (GlassBuffer *self);

/* Valid until the next call on the buffer. */
const char *glass_buffer_get_text (const GlassBuffer *self);
gsize glass_buffer_get_length (const GlassBuffer *self);

/* Keeps the held values, and moves the cursor to the end. */
void glass_buffer_set_text (GlassBuffer *self, const char *text);

void glass_buffer_split_at (GlassBuffer *self, gsize offset);

GlassTokens *glass_buffer_scan_head (const GlassBuffer *self);

/* The offset of token @index, where @tokens were scanned from the head. Past the last token,
 * returns the cursor's offset. */
gsize glass_buffer_find_token (const GlassBuffer *self, const GlassTokens *tokens, guint index);

/* Takes ownership of @value. */
void glass_buffer_add_held (GlassBuffer *self, gpointer value);

/* Adds a space if needed, so that inserted text does not merge with a name after the cursor. */
void glass_buffer_pad (GlassBuffer *self);

/* Deletes the text between the cursor and @offset. */
void glass_buffer_erase_to (GlassBuffer *self, gsize offset);

/* Backspace and Delete. A whole name is deleted at once, with its opening bracket; anything else is
 * deleted one character at a time. */
void glass_buffer_erase_last (GlassBuffer *self);
void glass_buffer_erase_next (GlassBuffer *self);

/* Rewrites the text as the keypad would have entered it: locale-independent, and with no
 * group marks to get in the way of editing. The cursor and @anchor keep their places in
 * the expression. */
void glass_buffer_rewrite (GlassBuffer *self, const GlassLocale *locale, gboolean despite_errors,
                           gsize *anchor);

guint glass_text_count_held (const char *text);
