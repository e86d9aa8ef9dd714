#include "glass-tokens.h"

#include "glass-radix.h"

GlassTokens *
glass_tokens_new (void)
{
  GlassTokens *self = g_new0 (GlassTokens, 1);

  self->array = g_array_sized_new (FALSE, FALSE, sizeof (GlassToken), 16);
  self->texts = g_string_new (NULL);
  return self;
}

void
glass_tokens_reset (GlassTokens *self)
{
  g_clear_error (&self->error);
  g_clear_pointer (&self->defined, glass_name_free);
  g_clear_pointer (&self->bound, g_hash_table_unref);
  *self = (GlassTokens){ g_array_set_size (self->array, 0), g_string_truncate (self->texts, 0) };
}

void
glass_tokens_free (GlassTokens *self)
{
  glass_tokens_reset (self);
  g_array_unref (self->array);
  g_string_free (self->texts, TRUE);
  g_free (self);
}

void
glass_tokens_add_word (GlassTokens *self, const GlassWord *word, guint position)
{
  GlassToken token = { .kind = word->kind, .position = position, .word = word };

  g_array_append_val (self->array, token);
  self->has_scales |= glass_token_is_scale (&token);
  self->wants_unit |= word->op == GLASS_OP_CONVERT;
}

GlassToken *
glass_tokens_add (GlassTokens *self, GlassTokenKind kind, guint position, const char *text)
{
  GlassToken token = { .kind = kind, .position = position, .text = self->texts->len };

  if (text != NULL)
    g_string_append_len (self->texts, text, strlen (text) + 1);
  g_array_append_val (self->array, token);
  return glass_tokens_get (self, self->array->len - 1);
}

GlassToken *
glass_tokens_add_literal (GlassTokens *self, GlassLiteral literal, guint position, const char *text,
                          const char *fields)
{
  GlassToken *token = glass_tokens_add (self, GLASS_TOKEN_NUMBER, position, text);

  g_string_append_len (self->texts, fields, strlen (fields) + 1);
  token->literal = literal;

  /* The "to" of "9:00 to 17:00" does not convert. */
  self->wants_unit &= literal == GLASS_LITERAL_FRACTION;
  self->has_times |= literal != GLASS_LITERAL_FRACTION;
  return token;
}

gboolean
glass_tokens_is_unit_of (const GlassTokens *self, const GlassToken *token,
                         const GlassDimension *dimension)
{
  GlassUnitPart part;

  return token->kind == GLASS_TOKEN_UNIT &&
         glass_unit_part_find (&part, glass_tokens_get_text (self, token)) &&
         glass_unit_part_measures (part, dimension);
}

GError *
glass_tokens_fail (GlassTokens *self, GlassError code, guint position, const char *format, ...)
{
  va_list arguments;

  if (self->error != NULL && glass_error_get_position (self->error) <= position)
    return NULL;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_clear_error (&self->error);
  glass_set_error (&self->error, code, position, "%s", message);
  return self->error;
}

gboolean
glass_tokens_follows_operand (const GlassTokens *self, guint index)
{
  if (index == 0)
    return FALSE;

  switch (glass_tokens_get (self, index - 1)->kind) {
  case GLASS_TOKEN_NUMBER:
  case GLASS_TOKEN_HELD:
  case GLASS_TOKEN_CONSTANT:
  case GLASS_TOKEN_UNIT:
  case GLASS_TOKEN_BASE:
  case GLASS_TOKEN_CLOSE:
  case GLASS_TOKEN_POSTFIX:
  case GLASS_TOKEN_SUPERSCRIPT:
  case GLASS_TOKEN_INVALID:
    return TRUE;
  default:
    return FALSE;
  }
}

guint
glass_tokens_find_last_operand (const GlassTokens *self, GlassRange range)
{
  guint index = range.end;
  guint depth = 0;

  if (range.first == range.end || !glass_tokens_follows_operand (self, range.end))
    return range.end;

  while (index > range.first) {
    const GlassToken *token = glass_tokens_get (self, --index);

    depth += token->kind == GLASS_TOKEN_CLOSE;
    depth -= token->kind == GLASS_TOKEN_OPEN && depth > 0;
    if (depth > 0 || glass_token_is_postfix (token))
      continue;

    /* A unit belongs to the number before it, and "5 ft 11 in" is a single operand. */
    if (!(token->in_phrase && index > range.first &&
          (token[-1].in_phrase || glass_tokens_follows_operand (self, index))) &&
        !(token->kind == GLASS_TOKEN_NUMBER && index > range.first &&
          (token[-1].in_phrase ||
           glass_token_is (token - 1, GLASS_TOKEN_POSTFIX, GLASS_OP_DEGREES))))
      break;
  }
  while (index > range.first && glass_tokens_get (self, index - 1)->kind == GLASS_TOKEN_FUNCTION)
    index--;
  return index;
}

gboolean
glass_tokens_begins_target (const GlassTokens *self, guint index)
{
  const GlassToken *to = glass_tokens_get (self, index);

  return glass_token_is (to, GLASS_TOKEN_CONVERT, GLASS_OP_CONVERT) &&
         !(index + 1 < self->array->len &&
           (glass_token_is_time (to + 1) || to[1].kind == GLASS_TOKEN_HELD));
}

guint
glass_tokens_count_before (const GlassTokens *self, guint position)
{
  guint count = self->array->len;

  while (count > 0 && glass_tokens_get (self, count - 1)->position >= position)
    count--;
  return count;
}

guint
glass_tokens_count_open (const GlassTokens *self, GlassRange range)
{
  guint depth = 0;

  for (guint i = range.first; i < range.end; i++) {
    GlassTokenKind kind = glass_tokens_get (self, i)->kind;

    depth += kind == GLASS_TOKEN_OPEN;
    depth -= kind == GLASS_TOKEN_CLOSE && depth > 0;
  }
  return depth;
}

guint
glass_tokens_find_last_operation (const GlassTokens *self, GlassRange range)
{
  guint loose = range.end, tight = range.end, depth = 0;

  for (guint i = range.first; i < range.end; i++) {
    const GlassToken *token = glass_tokens_get (self, i);

    depth += token->kind == GLASS_TOKEN_OPEN;
    depth -= token->kind == GLASS_TOKEN_CLOSE;
    if (depth > 0 || token->in_phrase || !glass_tokens_follows_operand (self, i))
      continue;
    if (token->kind == GLASS_TOKEN_POWER || glass_token_is_postfix (token))
      tight = i;
    else if (glass_token_is_operator (token))
      loose = i;
  }
  return loose < range.end ? loose : tight;
}

GlassRange
glass_tokens_find_bracketed_amount (const GlassTokens *self, GlassRange range)
{
  GlassRange none = { range.end, range.end };
  GlassRange amount = { range.first + 1, range.first + 2 };

  if (amount.end > range.end || glass_tokens_get (self, range.first)->kind != GLASS_TOKEN_OPEN ||
      glass_tokens_get (self, amount.first)->kind != GLASS_TOKEN_NUMBER)
    return none;

  if (amount.end < range.end &&
      glass_token_is (glass_tokens_get (self, amount.end), GLASS_TOKEN_POSTFIX, GLASS_OP_PERCENT))
    amount.end++;
  if (glass_tokens_get (self, range.end - 1)->kind == GLASS_TOKEN_CLOSE)
    range.end--;
  return amount.end == range.end ? amount : none;
}

guint
glass_tokens_find_close (const GlassTokens *self, guint open, GlassRange range)
{
  guint index = open;

  for (guint depth = 1; depth > 0 && index + 1 < range.end;) {
    GlassTokenKind kind = glass_tokens_get (self, ++index)->kind;

    depth += (kind == GLASS_TOKEN_OPEN) - (kind == GLASS_TOKEN_CLOSE);
  }
  return index;
}

static gboolean
may_hold_bits (const GlassTokens *self, const GlassToken *token)
{
  if (token->kind == GLASS_TOKEN_NUMBER)
    return glass_radix_of (glass_tokens_get_text (self, token)) != 10;
  return token->kind == GLASS_TOKEN_OPEN || token->kind == GLASS_TOKEN_CLOSE ||
         glass_token_is (token, GLASS_TOKEN_FUNCTION, GLASS_OP_NOT);
}

gboolean
glass_tokens_may_be_xor (const GlassTokens *self, guint index)
{
  const GlassToken *caret = glass_tokens_get (self, index);

  return self->has_radix && !caret->in_phrase &&
         glass_token_is (caret, GLASS_TOKEN_POWER, GLASS_OP_POWER) && index > 0 &&
         (may_hold_bits (self, caret - 1) ||
          (index + 1 < self->array->len && may_hold_bits (self, caret + 1)));
}

gboolean
glass_tokens_follows_exponent (const GlassTokens *self, guint index)
{
  const GlassToken *token = glass_tokens_get (self, index);

  if (index < 3 || token->kind != GLASS_TOKEN_CONSTANT ||
      (token[-1].kind != GLASS_TOKEN_NUMBER && token[-1].kind != GLASS_TOKEN_CONSTANT))
    return FALSE;
  return glass_token_is (token - (token[-2].kind == GLASS_TOKEN_SIGN && index > 3 ? 3 : 2),
                         GLASS_TOKEN_POWER, GLASS_OP_POWER);
}

GlassName
glass_name_make (const char *spelling)
{
  return (GlassName){ GLASS_NAME_WORD (g_strdup (spelling), NULL) };
}

GlassName *
glass_name_new_function (const char *spelling, const char *const *parameters)
{
  GlassName *self = g_new (GlassName, 1);
  guint count = g_strv_length ((GStrv) parameters);

  *self = glass_name_make (spelling);
  self->word.kind = GLASS_TOKEN_FUNCTION;
  self->word.min_arguments = self->word.max_arguments = count;
  self->parameters = g_new (GlassName, count);
  for (guint i = 0; i < count; i++)
    self->parameters[i] = glass_name_make (parameters[i]);
  return self;
}

void
glass_name_clear_function (GlassName *self)
{
  for (guint i = 0; i < self->word.max_arguments; i++)
    g_free ((char *) self->parameters[i].word.spelling);
  g_clear_pointer (&self->parameters, g_free);
  g_clear_pointer (&self->body, glass_tokens_free);
  self->word = (GlassWord) GLASS_NAME_WORD (self->word.spelling, NULL);
}

void
glass_name_free (GlassName *self)
{
  glass_name_clear_function (self);
  g_free ((char *) self->word.spelling);
  g_free (self);
}
