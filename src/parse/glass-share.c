#include "glass-share.h"

/* Whether @token is a boundary that the operands of an addition cannot cross. */
static gboolean
ends_addition (const GlassToken *token)
{
  return token->kind == GLASS_TOKEN_SEPARATOR || token->kind == GLASS_TOKEN_LOOSE ||
         token->kind == GLASS_TOKEN_CONVERT || token->kind == GLASS_TOKEN_HEAD;
}

static GlassOperands
find_operands (const GlassTokens *tokens, guint sign)
{
  guint first = sign, end = sign + 1;

  for (int depth = 0; first > 0; first--) {
    const GlassToken *token = glass_tokens_get (tokens, first - 1);

    depth += (token->kind == GLASS_TOKEN_CLOSE) - (token->kind == GLASS_TOKEN_OPEN);
    if (depth < 0 || (depth == 0 && ends_addition (token)))
      break;
  }
  for (int depth = 0; end < tokens->array->len; end++) {
    const GlassToken *token = glass_tokens_get (tokens, end);

    if (depth == 0 && glass_tokens_follows_operand (tokens, end) && !glass_token_is_postfix (token))
      break;
    depth += (token->kind == GLASS_TOKEN_OPEN) - (token->kind == GLASS_TOKEN_CLOSE);
  }
  return (GlassOperands){ { first, sign }, { sign + 1, end } };
}

/* The index of the + or − token at @position. Returns 0 for a node inlined from a function's body,
 * which has the position of the call. */
static guint
find_sign (const GlassTokens *tokens, guint position)
{
  guint index = glass_tokens_count_before (tokens, position);

  return index < tokens->array->len && glass_tokens_get (tokens, index)->kind == GLASS_TOKEN_SIGN
           ? index
           : 0;
}

GlassOperands
glass_share_find (const GlassTree *tree, const GlassTokens *tokens, GlassKindFunc get_kind,
                  gconstpointer user_data)
{
  g_autofree GlassKind *stack = g_new0 (GlassKind, tree->nodes->len + 1);
  guint depth = 0, sign = 0;

  for (guint i = 0; i < tree->nodes->len; i++) {
    const GlassNode *node = &g_array_index (tree->nodes, GlassNode, i);
    GlassKind *operands = &stack[depth -= node->n_operands];
    guint n_percentages = 0;

    for (guint j = 0; j < node->n_operands; j++)
      n_percentages += operands[j] == GLASS_KIND_PERCENTAGE;
    if (glass_op_takes_share (node->op, operands[0], operands[1]) &&
        find_sign (tokens, node->position) > 0)
      sign = find_sign (tokens, node->position);

    if (node->op == GLASS_OP_HELD || node->op == GLASS_OP_ARGUMENT) {
      guint place = g_ascii_strtoull (glass_tree_get_text (tree, node), NULL, 10);

      *operands = node->op == GLASS_OP_HELD ? get_kind (place, user_data) : stack[place];
    } else if (node->op == GLASS_OP_CALL) {
      *operands = operands[node->n_operands - 1];
    } else {
      *operands = glass_op_gives_percentage (node->op, node->n_operands, n_percentages)
                    ? GLASS_KIND_PERCENTAGE
                    : GLASS_KIND_NUMBER;
    }
    depth++;
  }
  return sign > 0 ? find_operands (tokens, sign) : (GlassOperands){ { 0 } };
}
