#include "glass-buffer.h"

#include "glass-partial-parse.h"
#include "glass-text-end.h"
#include "glass-written-line.h"

/* In characters; longer than any name. */
#define MAX_NAME 80

void
glass_buffer_init (GlassBuffer *self, const GlassLocale *locale, GDestroyNotify free_held)
{
  *self = (GlassBuffer){ g_string_new (NULL), g_string_new (NULL),
                         g_ptr_array_new_with_free_func (free_held), g_string_new (NULL), *locale };
}

void
glass_buffer_clear (GlassBuffer *self)
{
  g_string_free (self->head, TRUE);
  g_string_free (self->rest, TRUE);
  g_string_free (self->whole, TRUE);
  g_ptr_array_unref (self->held);
}

const char *
glass_buffer_get_text (const GlassBuffer *self)
{
  if (self->rest->len == 0)
    return self->head->str;
  return g_string_append (g_string_assign (self->whole, self->head->str), self->rest->str)->str;
}

gsize
glass_buffer_get_length (const GlassBuffer *self)
{
  return self->head->len + self->rest->len;
}

void
glass_buffer_set_text (GlassBuffer *self, const char *text)
{
  g_string_assign (self->head, text);
  g_string_truncate (self->rest, 0);
}

void
glass_buffer_split_at (GlassBuffer *self, gsize offset)
{
  if (offset < self->head->len) {
    g_string_prepend (self->rest, self->head->str + offset);
    g_string_truncate (self->head, offset);
  } else {
    gsize length = offset - self->head->len;

    g_string_append_len (self->head, self->rest->str, length);
    g_string_erase (self->rest, 0, length);
  }
}

GlassTokens *
glass_buffer_scan_head (const GlassBuffer *self)
{
  return glass_scan_typed (self->head->str, &self->locale, self->names);
}

gsize
glass_buffer_find_token (const GlassBuffer *self, const GlassTokens *tokens, guint index)
{
  if (index == tokens->array->len)
    return self->head->len;
  return g_utf8_offset_to_pointer (self->head->str, glass_tokens_get (tokens, index)->position) -
         self->head->str;
}

guint
glass_text_count_held (const char *text)
{
  guint count = 0;

  for (; (text = strstr (text, GLASS_TEXT_HELD)) != NULL; text++)
    count++;
  return count;
}

static guint
count_held_in_head (const GlassBuffer *self)
{
  return self->held->len - glass_text_count_held (self->rest->str);
}

void
glass_buffer_add_held (GlassBuffer *self, gpointer value)
{
  g_ptr_array_insert (self->held, count_held_in_head (self), value);
  g_string_append (self->head, GLASS_TEXT_HELD);
}

void
glass_buffer_pad (GlassBuffer *self)
{
  if (glass_char_is_letter (g_utf8_get_char (self->rest->str)))
    g_string_prepend_c (self->rest, ' ');
}

/* Whether @text goes on as the 3/4 of "2 3/4" or the time after a date does. */
static gboolean
continues_literal (const char *text)
{
  text += strspn (text, "0123456789");
  return *text == '/' || *text == ':';
}

/* Removes spaces at the cursor, except next to a name and within a number such as 2 3/4. The
 * display does not show other spaces as typed, so a leftover one would invisibly split a number in
 * two. */
static void
close_up (GlassBuffer *self, gboolean erased_digit)
{
  const char *rest = self->rest->str;
  gsize n_spaces = strspn (rest, " ");
  gunichar last = glass_text_end_get_char (self->head);
  gboolean keeps_space = *rest == '\0' ? g_unichar_isdigit (last) && erased_digit
                                       : glass_char_is_letter (last) ||
                                           (g_unichar_isdigit (last) && continues_literal (rest));

  if (!keeps_space)
    glass_text_end_drop_spaces (self->head);
  if (!glass_char_is_letter (g_utf8_get_char (rest + n_spaces)) &&
      !(g_ascii_isdigit (rest[n_spaces]) && continues_literal (rest + n_spaces)))
    g_string_erase (self->rest, 0, n_spaces);
}

void
glass_buffer_erase_to (GlassBuffer *self, gsize offset)
{
  gsize start = MIN (offset, self->head->len);

  glass_buffer_split_at (self, MAX (offset, self->head->len));

  guint n_held = glass_text_count_held (self->head->str + start);
  if (n_held > 0)
    g_ptr_array_remove_range (self->held, count_held_in_head (self) - n_held, n_held);

  gboolean erases_digit = g_ascii_isdigit (self->head->str[start]);
  g_string_truncate (self->head, start);
  close_up (self, erases_digit);
}

/* @token must not be the first token. */
static gboolean
opens_call (const GlassToken *token)
{
  return token->kind == GLASS_TOKEN_OPEN && token[-1].kind == GLASS_TOKEN_FUNCTION;
}

void
glass_buffer_erase_last (GlassBuffer *self)
{
  glass_text_end_drop_spaces (self->head);
  if (self->head->len == 0)
    return;

  const char *last = g_utf8_prev_char (self->head->str + self->head->len);
  const char *start = last;
  for (guint i = 0; i < MAX_NAME && start > self->head->str; i++)
    start = g_utf8_prev_char (start);

  g_autoptr (GlassTokens) tokens = glass_scan_typed (start, &self->locale, self->names);
  guint n_tokens = tokens->array->len;

  if (n_tokens > 0 && glass_tokens_get (tokens, n_tokens - 1)->word != NULL) {
    const GlassToken *token = glass_tokens_get (tokens, n_tokens - 1);

    last =
      g_utf8_offset_to_pointer (start, token[n_tokens > 1 && opens_call (token) ? -1 : 0].position);
  }

  glass_buffer_erase_to (self, last - self->head->str);
}

void
glass_buffer_erase_next (GlassBuffer *self)
{
  const char *first = self->rest->str + strspn (self->rest->str, " ");
  const char *end = first;

  for (guint i = 0; i < MAX_NAME && *end != '\0'; i++)
    end = g_utf8_next_char (end);

  g_autofree char *text = g_strndup (first, end - first);
  g_autoptr (GlassTokens) tokens = glass_scan_typed (text, &self->locale, self->names);
  guint n_tokens = tokens->array->len;

  if (n_tokens > 0) {
    const GlassToken *token = glass_tokens_get (tokens, 0);

    if (token->word == NULL)
      end = g_utf8_next_char (first);
    else if (n_tokens > 1)
      end = g_utf8_offset_to_pointer (first, MAX (token[1].position + opens_call (token + 1), 1));
    while (end[-1] == ' ')
      end--;
  }
  glass_buffer_erase_to (self, self->head->len + (end - self->rest->str));
}

/* The b and the ac of "b^2-4ac" scan as units. Only the parser finds that they are not bits and
 * acres. */
static gboolean
has_unknown_letters (const GlassBuffer *self, const char *text)
{
  g_autoptr (GlassPartialParse) partial =
    glass_partial_parse_new_with_names (text, &self->locale, TRUE, self->names);

  for (guint i = 0; i < partial->tokens->array->len; i++)
    if (glass_tokens_get (partial->tokens, i)->kind == GLASS_TOKEN_INVALID)
      return TRUE;
  return FALSE;
}

void
glass_buffer_rewrite (GlassBuffer *self, const GlassLocale *locale, gboolean despite_errors,
                      gsize *anchor)
{
  const char *text = glass_buffer_get_text (self);
  g_autoptr (GlassTokens) tokens = glass_scan_typed (text, locale, self->names);

  if (tokens->array->len == 0 || (tokens->error != NULL && !despite_errors))
    return;

  if (tokens->has_units && !despite_errors && has_unknown_letters (self, text))
    return;

  g_autoptr (GlassWrittenLine) line = glass_written_line_new (text, tokens, NULL);
  if (line->written->len > GLASS_PARTIAL_PARSE_MAX_LENGTH && !despite_errors)
    return;

  gsize cursor = glass_written_line_get_index (line, self->head->len);
  *anchor = glass_written_line_get_index (line, *anchor);
  glass_buffer_set_text (self, line->written->str);
  glass_buffer_split_at (self, cursor);
}
