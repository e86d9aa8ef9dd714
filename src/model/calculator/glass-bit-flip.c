#include "glass-bit-flip.h"

#include "glass-integer.h"
#include "glass-radix.h"

/* The base that the expression is converted to, or else that of its first number. */
static guint
find_base (GlassExpression *expression, const GlassAnswer *value)
{
  const GlassTokens *tokens = glass_expression_get_draft (expression)->tokens;
  const GPtrArray *held = glass_editor_get_held (glass_expression_get_editor (expression));
  guint n_tokens = tokens->array->len;
  const char *text = value->text;

  for (guint i = 0; i < n_tokens; i++) {
    const GlassToken *token = glass_tokens_get (tokens, i);

    if (token->kind == GLASS_TOKEN_NUMBER)
      text = glass_tokens_get_text (tokens, token);
    else if (token->kind == GLASS_TOKEN_HELD)
      text = ((GlassAnswer *) held->pdata[0])->text;
    else
      continue;
    break;
  }

  if (n_tokens > 0 && glass_tokens_get (tokens, n_tokens - 1)->kind == GLASS_TOKEN_BASE)
    text = value->text;
  return glass_radix_of (text + (*text == '-'));
}

void
glass_bit_flip (GlassExpression *expression, const GlassAnswer *value, guint bit,
                GlassArithmetic word)
{
  GlassInteger integer;

  if (!glass_integer_init (&integer, value, word))
    return;

  glass_integer_flip (&integer, bit);

  g_autofree char *text = glass_integer_to_string (&integer, find_base (expression, value));
  glass_expression_set_text (expression, text, *text == '-');
}
