#include "glass-angle-use.h"

#include "glass-partial-parse.h"

/* Two columns of the table of functions, as text. */
static const struct {
  GlassOp op;
  const char *units_rule;
  const char *gives_angle;
} columns[GLASS_N_OPS] = {
#define ROW(id, name, min, max, ...) [GLASS_OP_##id] = { GLASS_OP_##id, __VA_ARGS__ },
#define UNITS(function) .units_rule = #function,
#define ANGLE(when) .gives_angle = #when,
#include "glass-function-table.h"
};

static gboolean
op_uses_angle (GlassOp op)
{
  const char *formula = glass_op_get_info (op)->formula;

  if (op == GLASS_OP_TO_POLAR || op == GLASS_OP_TO_DMS ||
      g_strcmp0 (columns[op].units_rule, "need_angle") == 0 ||
      g_strcmp0 (columns[op].gives_angle, "ALWAYS") == 0)
    return TRUE;
  if (formula == NULL)
    return FALSE;

  /* sec(x) uses an angle because its formula, 1 / cos(x), does. */
  g_autoptr (GlassTokens) tokens = glass_scan_typed (formula, &GLASS_LOCALE_PLAIN, NULL);
  return glass_tokens_may_use_angle (tokens);
}

gboolean
glass_tree_uses_angle (const GlassTree *tree)
{
  gboolean is_checked[GLASS_N_OPS] = { FALSE };

  for (guint i = 0; i < tree->nodes->len; i++) {
    GlassOp op = g_array_index (tree->nodes, GlassNode, i).op;

    if (!is_checked[op] && op_uses_angle (op))
      return TRUE;
    is_checked[op] = TRUE;
  }
  return FALSE;
}

gboolean
glass_tokens_may_use_angle (const GlassTokens *tokens)
{
  for (guint i = 0; i < tokens->array->len; i++) {
    const GlassToken *token = glass_tokens_get (tokens, i);

    if (glass_token_is (token, GLASS_TOKEN_FUNCTION, GLASS_OP_CALL) ||
        (token->word != NULL && op_uses_angle (token->word->op)))
      return TRUE;
  }
  return FALSE;
}
