#include "glass-result-base.h"

#include "glass-bases.h"
#include "glass-radix.h"

/* The base that the tree's root converts to, or 0. */
static guint
find_conversion (const GlassTree *tree)
{
  GlassOp op = g_array_index (tree->nodes, GlassNode, tree->nodes->len - 1).op;

  return op == GLASS_OP_HEX   ? 16
         : op == GLASS_OP_DEC ? 10
         : op == GLASS_OP_OCT ? 8
         : op == GLASS_OP_BIN ? 2
                              : 0;
}

static guint
find_base (GlassExpression *expression, const GlassSession *session)
{
  const GlassPartialParse *partial = glass_expression_get_partial_parse (expression);
  const GPtrArray *held = glass_editor_get_held (glass_expression_get_editor (expression));
  guint base = glass_modes_get_base (glass_session_get_modes (session));

  if (partial->tree == NULL)
    return base;
  if (find_conversion (partial->tree) != 0)
    return find_conversion (partial->tree);

  for (guint i = 0; base == 10 && i < partial->tree->nodes->len; i++) {
    const GlassNode *node = &g_array_index (partial->tree->nodes, GlassNode, i);

    if (node->op == GLASS_OP_NUMBER) {
      base = glass_radix_of (glass_tree_get_text (partial->tree, node));
    } else if (node->op == GLASS_OP_HELD) {
      guint place = g_ascii_strtoull (glass_tree_get_text (partial->tree, node), NULL, 10);

      base = glass_number_shape_get_base (
        glass_session_find_held (session, partial, held, place)->type.shape);
    }
  }
  return base;
}

GlassAnswer *
glass_result_base_apply (GlassExpression *expression, const GlassSession *session,
                         GlassAnswer *answer)
{
  /* The worker has already written a conversion's result, or factors, as was asked. */
  if (answer->hex == NULL || !glass_number_shape_follows_format (answer->type.shape))
    return glass_answer_ref (answer);
  return glass_bases_rewrite (answer, find_base (expression, session),
                              glass_modes_get_arithmetic (glass_session_get_modes (session)));
}

gboolean
glass_result_base_needs_conversion (GlassExpression *expression, const GlassSession *session,
                                    guint base)
{
  const GlassAnswer *result = glass_expression_get_result (expression);
  const GlassTokens *tokens = glass_expression_get_partial_parse (expression)->tokens;

  if (result != NULL)
    return result->hex != NULL && glass_number_shape_get_base (result->type.shape) != base;
  return glass_expression_get_failure (expression) == NULL &&
         glass_tokens_follows_operand (tokens, tokens->array->len) &&
         glass_tokens_count_open (tokens, glass_tokens_get_range (tokens)) == 0 &&
         find_base (expression, session) != base;
}

void
glass_result_base_fit_word (GlassExpression *expression, GlassArithmetic word, gboolean may_wrap)
{
  GlassAnswer *result = glass_expression_get_result (expression);

  if (result == NULL)
    return;

  if (may_wrap && glass_bases_wraps (result, word)) {
    glass_expression_add_value (expression, result, TRUE);
  } else if (result->negative) {
    /* −2 is 0xFE in 8 bits, but 0xFFFE in 16. */
    g_autoptr (GlassAnswer) shown =
      glass_bases_rewrite (result, glass_number_shape_get_base (result->type.shape), word);

    glass_expression_commit (expression, shown);
  }
}
