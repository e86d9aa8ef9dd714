#include "glass-formulas.h"

#include "glass-parser.h"
#include "glass-reader.h"

#include <string.h>

static const GlassWord helpers[GLASS_N_OPS] = {
#define ROW(id, name, min, max, ...)                                                               \
  [GLASS_OP_##id] = { .kind = GLASS_TOKEN_FUNCTION,                                                \
                      .op = GLASS_OP_##id,                                                         \
                      .min_arguments = (min),                                                      \
                      .max_arguments = (max),                                                      \
                      __VA_ARGS__ },
#define HELPER(name) .spelling = (name),
#include "glass-function-table.h"
};

/* The reader takes each helper for a function of the user's. */
static GlassNames *
declare_helpers (void)
{
  g_autoptr (GPtrArray) uses = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (const GlassWord *word = helpers; word < helpers + GLASS_N_OPS; word++)
    if (word->spelling != NULL)
      g_ptr_array_add (uses, g_strdup_printf ("%s/%u", word->spelling, word->max_arguments));
  return glass_names_new_declared ((const char *const *) uses->pdata);
}

static void
resolve_helper (GlassToken *token)
{
  for (const GlassWord *word = helpers; word < helpers + GLASS_N_OPS; word++)
    if (token->kind == GLASS_TOKEN_FUNCTION &&
        g_strcmp0 (word->spelling, token->word->spelling) == 0)
      token->word = word;
}

GlassTree *
glass_formula_parse (GlassOp op)
{
  const GlassOpInfo *info = glass_op_get_info (op);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GlassNames) names = declare_helpers ();
  g_autoptr (GError) error = NULL;

  /* A formula is for all its arguments, the optional ones included. */
  g_string_printf (text, "f(%s) = %s", info->arguments, info->formula);
  g_string_replace (text, "[", "", 0);
  g_string_replace (text, "]", "", 0);

  g_autoptr (GlassPaste) definition =
    glass_paste_read (text->str, text->len, &GLASS_LOCALE_PLAIN, GLASS_READ_DEFAULT, names, &error);
  g_assert_no_error (error);

  GlassTokens *body = definition->function->body;
  GlassTree *tree = glass_tree_new ();
  GlassParse parse = { 0 };

  for (guint i = 0; i < body->array->len; i++)
    resolve_helper (glass_tokens_get (body, i));
  glass_parse (&parse, body, glass_tokens_get_range (body), tree, &error);
  g_assert_no_error (error);

  /* x − μ is a difference even if μ is a percentage. */
  for (guint i = 0; i < tree->nodes->len; i++) {
    GlassNode *node = &g_array_index (tree->nodes, GlassNode, i);

    if (node->op == GLASS_OP_ADD_SHARE || node->op == GLASS_OP_SUBTRACT_SHARE)
      node->op = node->op == GLASS_OP_ADD_SHARE ? GLASS_OP_ADD : GLASS_OP_SUBTRACT;
  }
  return tree;
}
