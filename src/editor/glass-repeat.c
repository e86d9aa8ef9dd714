#include "glass-repeat.h"

#include "glass-partial-parse.h"
#include "glass-writer.h"

/* Any held values after the first in the result are the last held values of @text. */
static char *
write_repetition (const char *text, const GlassLocale *locale, const GlassNames *names)
{
  g_autoptr (GlassPartialParse) partial =
    glass_partial_parse_new_with_names (text, locale, TRUE, names);

  if (partial->state != GLASS_PARTIAL_PARSE_COMPLETE || partial->tokens->defined != NULL)
    return NULL;

  const GlassTokens *tokens = partial->tokens;
  GlassRange operation = { glass_tokens_find_last_operation (tokens, partial->range),
                           partial->range.end };
  const GlassToken *first = glass_tokens_get (tokens, 0);
  const GlassNode *root =
    &g_array_index (partial->tree->nodes, GlassNode, partial->tree->nodes->len - 1);

  if (operation.first < operation.end) {
    const GlassWord *word = glass_tokens_get (tokens, operation.first)->word;

    /* The result of "15% of 80" is no percentage, so "of 80" cannot follow it. */
    if (word != NULL && word->takes_share)
      return NULL;

    GString *sum = g_string_new (GLASS_TEXT_HELD " ");

    glass_write_closed (sum, tokens, operation, NULL);
    return g_string_free (sum, FALSE);
  }

  if (first->kind != GLASS_TOKEN_FUNCTION || root->n_operands != 1)
    return NULL;
  return g_strconcat (glass_word_get_written (first->word), "(" GLASS_TEXT_HELD ")", NULL);
}

gboolean
glass_repeat_last_operation (GlassBuffer *buffer, gpointer value)
{
  g_autofree char *text =
    write_repetition (glass_buffer_get_text (buffer), &buffer->locale, buffer->names);
  GPtrArray *held = buffer->held;

  if (text == NULL)
    return FALSE;

  g_ptr_array_remove_range (held, 0, held->len + 1 - glass_text_count_held (text));
  g_ptr_array_insert (held, 0, value);
  glass_buffer_set_text (buffer, text);
  return TRUE;
}

gboolean
glass_text_is_late_operator (const char *text, const GlassLocale *locale, const GlassNames *names,
                             GlassKind kind)
{
  /* Words such as "of" and "times" are operators only after an operand. */
  guint first = g_ascii_isalpha (*text);
  g_autofree char *whole = g_strconcat (first > 0 ? GLASS_TEXT_HELD " " : "", text, NULL);
  g_autoptr (GlassTokens) tokens = glass_scan_typed (whole, locale, names);
  const GlassToken *token = first < tokens->array->len ? glass_tokens_get (tokens, first) : NULL;

  if (token == NULL || !glass_token_is_operator (token) || token->is_letter_x ||
      (token->word->takes_share && kind != GLASS_KIND_PERCENTAGE))
    return FALSE;

  /* A lone "to" is not enough, since it may yet become "ton". */
  return first + 1 < tokens->array->len || !g_ascii_isalpha (text[strlen (text) - 1]);
}
