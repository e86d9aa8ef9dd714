#include "glass-formulas.h"

#include "glass-parser.h"
#include "glass-reader.h"

#include <string.h>

GlassTree *
glass_formula_parse (GlassOp op)
{
  const GlassOpInfo *info = glass_op_get_info (op);
  g_autofree char *text = g_strdup_printf ("f(%s) = %s", info->arguments, info->formula);
  g_autoptr (GlassNames) no_names = glass_names_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GlassPaste) definition = glass_paste_read_with_names (
    text, strlen (text), &GLASS_LOCALE_PLAIN, GLASS_READ_DEFAULT, no_names, &error);

  g_assert_no_error (error);

  const GlassTokens *body = definition->function->body;
  GlassTree *tree = glass_tree_new ();
  GlassParse parse = { 0 };

  glass_parse (&parse, body, glass_tokens_get_range (body), tree, &error);
  g_assert_no_error (error);
  return tree;
}
