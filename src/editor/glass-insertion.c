#include "glass-insertion.h"

#include "glass-offer.h"
#include "glass-paste-site.h"
#include "glass-radix.h"
#include "glass-text-end.h"

#define RANDOM_DIGITS 12

/* The offset of the run of ASCII letters, digits and underscores at the end of @text. */
static gsize
find_run (const GString *text)
{
  gsize start = text->len;

  while (start > 0 && (g_ascii_isalnum (text->str[start - 1]) || text->str[start - 1] == '_'))
    start--;
  return start;
}

/* Whether the digits at @start are the decimals, the exponent or a later group of a number. */
static gboolean
continues_number (const GString *text, gsize start)
{
  gunichar before = start > 0 ? g_utf8_get_char (g_utf8_prev_char (text->str + start)) : 0;
  gsize exponent = glass_text_end_find_keyed_exponent (text);

  return before == '.' || before == ',' || before == '\'' || before == GLASS_CHAR_DECIMAL ||
         exponent != 0;
}

void
glass_insert_prefix (GlassBuffer *buffer, const char *prefix)
{
  GString *text = buffer->head;
  gsize start = find_run (text);
  const char *run = text->str + start;

  if (continues_number (text, start))
    return;

  if (glass_radix_of (run) != 10) {
    g_string_overwrite (text, start, prefix);
  } else if (*run != '\0' && run[strspn (run, "0123456789")] == '\0') {
    g_string_insert (g_string_erase (text, start, strspn (run, "0")), start, prefix);
  } else {
    g_string_append (text, glass_text_end_is_operand (text) ? "×" : *run != '\0' ? " " : "");
    g_string_append (text, prefix);
  }
}

void
glass_insert_hex_digit (GlassBuffer *buffer, const char *digit)
{
  GString *text = buffer->head;

  if (glass_radix_of (text->str + find_run (text)) == 10)
    glass_insert_prefix (buffer, "0x");
  if (glass_radix_of (text->str + find_run (text)) == 16)
    g_string_append (text, digit);
}

void
glass_insert_conversion (GlassBuffer *buffer, const char *target)
{
  GString *text = buffer->head;
  guint depth = 0;

  glass_buffer_split_at (buffer, glass_buffer_get_length (buffer));

  g_autoptr (GlassTokens) tokens = glass_buffer_scan_head (buffer);
  GlassRange kept = { 0, 0 };
  for (; kept.end < tokens->array->len; kept.end++) {
    GlassTokenKind kind = glass_tokens_get (tokens, kept.end)->kind;

    depth += kind == GLASS_TOKEN_OPEN;
    depth -= kind == GLASS_TOKEN_CLOSE && depth > 0;
    if (glass_tokens_begins_target (tokens, kept.end) && depth == 0)
      break;
  }
  while (kept.end > 0 && !glass_tokens_follows_operand (tokens, kept.end))
    kept.end--;

  if (kept.end < tokens->array->len)
    glass_buffer_erase_to (buffer, glass_buffer_find_token (buffer, tokens, kept.end));
  if (text->len == 0)
    g_string_append_c (text, '0');
  for (guint n = glass_tokens_count_open (tokens, kept); n > 0; n--)
    g_string_append_c (text, ')');
  g_string_printf (buffer->rest, " to %s", target);
}

void
glass_insert_completion (GlassBuffer *buffer, const char *word)
{
  GString *text = buffer->head;

  if (glass_char_is_letter (g_utf8_get_char (word)) || g_str_has_prefix (word, "°"))
    g_string_truncate (text, glass_offer_find_word (text->str, text->len));
  g_string_append (text, word);
}

void
glass_insert_word (GlassBuffer *buffer, const char *word)
{
  g_string_append (buffer->head, buffer->head->len > 0 && *word != ';' ? " " : "");
  g_string_append (buffer->head, word);
  glass_buffer_pad (buffer);
}

/* Removes any sign at @offset. Returns TRUE if it was a minus. */
static gboolean
erase_sign (GString *text, gsize offset)
{
  const char *p = text->str + offset;
  gunichar c = glass_char_fold (g_utf8_get_char (p));

  if (c == '-' || c == '+')
    g_string_erase (text, offset, g_utf8_next_char (p) - p);
  return c == '-';
}

gboolean
glass_insert_exponent_sign (GlassBuffer *buffer)
{
  gsize exponent = glass_text_end_find_keyed_exponent (buffer->head);

  if (exponent != 0 && !erase_sign (buffer->head, exponent))
    g_string_insert (buffer->head, exponent, "−");
  return exponent != 0;
}

gssize
glass_insert_sign (GlassBuffer *buffer)
{
  GString *text = buffer->head;
  g_autoptr (GlassTokens) tokens = glass_buffer_scan_head (buffer);
  guint index = glass_tokens_find_last_operand (tokens, glass_tokens_get_range (tokens));
  gsize start = glass_buffer_find_token (buffer, tokens, index);

  if (glass_tokens_follows_operand (tokens, index)) {
    g_string_insert (text, start, "×");
    start += strlen ("×");
  } else if (index > 0 && !glass_tokens_follows_operand (tokens, index - 1) &&
             glass_token_is (glass_tokens_get (tokens, index - 1), GLASS_TOKEN_SIGN,
                             GLASS_OP_SUBTRACT) &&
             erase_sign (text, glass_buffer_find_token (buffer, tokens, index - 1))) {
    return -1;
  }
  g_string_insert (text, start, "−");
  return start;
}

void
glass_insert_random_decimals (GlassBuffer *buffer)
{
  g_string_append_unichar (buffer->head, GLASS_CHAR_DECIMAL);
  for (guint i = 0; i < RANDOM_DIGITS; i++)
    g_string_append_c (buffer->head, '0' + g_random_int_range (0, 10));
  if (glass_text_begins_number (buffer->rest->str))
    g_string_prepend (buffer->rest, "×");
}
