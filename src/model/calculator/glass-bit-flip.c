#include "glass-bit-flip.h"

#include "glass-radix.h"

guint
glass_bit_flip_find_base (GlassExpression *expression, const GlassAnswer *value)
{
  const GlassTokens *tokens = glass_expression_get_partial_parse (expression)->tokens;
  guint n_tokens = tokens->array->len;
  gboolean converts =
    n_tokens > 0 && glass_tokens_get (tokens, n_tokens - 1)->kind == GLASS_TOKEN_BASE;

  for (guint i = 0; !converts && i < n_tokens; i++) {
    const GlassToken *token = glass_tokens_get (tokens, i);

    if (token->kind == GLASS_TOKEN_NUMBER)
      return glass_radix_of (glass_tokens_get_text (tokens, token));
    if (token->kind == GLASS_TOKEN_HELD) {
      value = glass_editor_get_held (glass_expression_get_editor (expression))->pdata[0];
      break;
    }
  }
  return glass_number_shape_get_base (value->type.shape);
}
