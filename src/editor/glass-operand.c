#include "glass-operand.h"

#include "glass-insertion.h"
#include "glass-paste-site.h"
#include "glass-text-end.h"

#define MINUS "−"
#define TIMES "×"

void
glass_operand_enclose (GlassBuffer *buffer, GlassCaret *caret, const char *opening)
{
  gsize start = caret->loose_at;

  if (!caret->has_loose) {
    g_autoptr (GlassTokens) tokens = glass_buffer_scan_head (buffer);
    guint index = glass_tokens_find_last_operand (tokens, glass_tokens_get_range (tokens));

    start = glass_buffer_find_token (buffer, tokens, index);
    if (buffer->head->str[start] == '(' && buffer->head->str[buffer->head->len - 1] == ')')
      g_string_erase (g_string_truncate (buffer->head, buffer->head->len - 1), start, 1);
    if (*opening != '(' && glass_tokens_follows_operand (tokens, index)) {
      g_string_insert (buffer->head, start, TIMES);
      start += strlen (TIMES);
    }
  }
  g_string_insert (buffer->head, start, opening);
  g_string_append_c (buffer->head, ')');
  *caret = (GlassCaret){ 0 };
}

void
glass_operand_ready (GlassBuffer *buffer, GlassCaret *caret, GlassTokenKind kind)
{
  if (caret->has_loose && glass_text_end_is_operand (buffer->head) &&
      (kind == GLASS_TOKEN_POWER || (kind == GLASS_TOKEN_PRODUCT && caret->loose_is_sum)))
    glass_operand_enclose (buffer, caret, "(");
}

void
glass_operand_prepare_input (GlassBuffer *buffer, GlassCaret *caret, gboolean extends_operand)
{
  /* ± was pressed first, and its operand is still to come. */
  if (caret->has_loose && g_str_equal (buffer->head->str + caret->loose_at, MINUS))
    return;

  if (caret->call != NULL || !glass_text_end_is_operand (buffer->head)) {
    *caret = (GlassCaret){ 0 };
  } else if (!extends_operand) {
    glass_operand_ready (buffer, caret, GLASS_TOKEN_PRODUCT);
    *caret = (GlassCaret){ 0 };
  }
}

void
glass_operand_start_number (GlassBuffer *buffer, GlassCaret *caret, const char *digits)
{
  gboolean follows_currency =
    g_unichar_type (glass_text_end_get_char (buffer->head)) == G_UNICODE_CURRENCY_SYMBOL;

  glass_operand_prepare_input (buffer, caret, FALSE);
  if (glass_text_end_is_operand (buffer->head) && !follows_currency)
    g_string_append (buffer->head, TIMES);
  g_string_append (buffer->head, digits);
}

void
glass_operand_finish_call (GlassBuffer *buffer, GlassCaret *caret)
{
  if (caret->call != NULL) {
    g_string_truncate (buffer->head, caret->call_at);
    glass_operand_enclose (buffer, caret, caret->call->text);
  }
}

void
glass_operand_drop_operators (GlassBuffer *buffer, GlassCaret *caret, gboolean is_typed)
{
  glass_text_end_drop_operators (buffer->head, is_typed);
  caret->has_loose &= caret->loose_at < buffer->head->len;
}

void
glass_operand_add_postfix (GlassBuffer *buffer, GlassCaret *caret, const char *text)
{
  gboolean is_raised = glass_char_lower_superscript (g_utf8_get_char (text)) != 0;

  glass_operand_finish_call (buffer, caret);
  glass_operand_drop_operators (buffer, caret, FALSE);
  if (glass_buffer_get_length (buffer) == 0)
    g_string_append_c (buffer->head, '0');
  /* A final x looks like a times sign but may be a variable, so allow it. */
  if (!glass_text_end_is_operand (buffer->head) && glass_text_end_get_char (buffer->head) != 'x')
    return;

  glass_operand_ready (buffer, caret, *text == '%' ? GLASS_TOKEN_PRODUCT : GLASS_TOKEN_POWER);
  if (is_raised && glass_char_lower_superscript (glass_text_end_get_char (buffer->head)) != 0)
    glass_operand_enclose (buffer, caret, "(");
  /* The space keeps two factorials from being read as the double factorial "!!". */
  g_string_append (g_string_append (buffer->head, glass_text_end_is (buffer->head, "!") ? " " : ""),
                   text);
}

void
glass_operand_add_reciprocal (GlassBuffer *buffer, GlassCaret *caret, const char *text)
{
  glass_operand_finish_call (buffer, caret);
  if (glass_text_end_is_operand (buffer->head)) {
    g_autoptr (GlassTokens) tokens = glass_buffer_scan_head (buffer);

    /* Without brackets, the ⁻¹ would apply to the unit alone. */
    if (tokens->has_units && glass_tokens_get (tokens, tokens->array->len - 1)->in_phrase)
      glass_operand_enclose (buffer, caret, "(");
    glass_operand_add_postfix (buffer, caret, text);
  } else {
    g_string_append (buffer->head, glass_buffer_get_length (buffer) == 0 ? "1÷" : "(1÷");
    *caret = (GlassCaret){ 0 };
  }
}

void
glass_operand_add_call (GlassBuffer *buffer, GlassCaret *caret, const GlassKey *key)
{
  const char *rest = buffer->rest->str;

  /* If an operator follows the cursor, no argument is coming: apply the function to the operand. */
  if (glass_text_end_is_operand (buffer->head) && glass_text_needs_operand (rest)) {
    glass_operand_enclose (buffer, caret, key->text);
    return;
  }

  if (glass_text_end_is_operand (buffer->head)) {
    glass_operand_ready (buffer, caret, GLASS_TOKEN_PRODUCT);
    caret->has_loose &= *rest == '\0';
    caret->call = *rest == '\0' ? key : NULL;
    caret->call_at = buffer->head->len;

    /* Without the space, x³ and √ would read as a cube root. */
    g_string_append (buffer->head, g_ascii_isdigit (*key->text) ? TIMES : " ");
  } else {
    *caret = (GlassCaret){ 0 };
  }
  g_string_append (buffer->head, key->text);
}

void
glass_operand_change_sign (GlassBuffer *buffer, GlassCaret *caret)
{
  if (glass_insert_exponent_sign (buffer))
    return;

  if (caret->loose_is_sum)
    glass_operand_ready (buffer, caret, GLASS_TOKEN_PRODUCT);

  gssize minus = glass_insert_sign (buffer);
  *caret = (GlassCaret){ .has_loose = minus >= 0, .loose_at = MAX (minus, 0) };
}
