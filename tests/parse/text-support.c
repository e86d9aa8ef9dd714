#include "text-support.h"

#include <locale.h>

#include "../read-tree.h"

const GlassLocale english = { '.', ',', 3, 3 };
const GlassLocale german = { ',', '.', 3, 3, .currency = "EUR", TRUE, TRUE };
const GlassLocale french = { ',', 0x202f, 3, 3, .currency = "CAD", TRUE, TRUE };
const GlassLocale swiss = { '.', 0x2019, 3, 3, .currency = "CHF", FALSE, TRUE };
const GlassLocale indian = { '.', ',', 3, 2 };
const GlassLocale persian = { 0x066b, 0x066c, 3, 3 };

const GlassLocale *const all_locales[N_LOCALES] = {
  &english, &german, &french, &swiss, &indian, &persian,
};

static const char *const op_names[GLASS_N_OPS] = {
  [GLASS_OP_PI] = "pi",
  [GLASS_OP_E] = "e",
  [GLASS_OP_NEGATE] = "neg",
  [GLASS_OP_PERCENT] = "%",
  [GLASS_OP_DEGREES] = "deg",
  [GLASS_OP_FACTORIAL] = "!",
  [GLASS_OP_ADD] = "+",
  [GLASS_OP_SUBTRACT] = "-",
  [GLASS_OP_ADD_SHARE] = "+share",
  [GLASS_OP_SUBTRACT_SHARE] = "-share",
  [GLASS_OP_MULTIPLY] = "*",
  [GLASS_OP_DIVIDE] = "/",
  [GLASS_OP_MOD] = "mod",
  [GLASS_OP_POWER] = "^",
  [GLASS_OP_SQRT] = "sqrt",
  [GLASS_OP_LOG10] = "log10",
  [GLASS_OP_LOG2] = "log2",
  [GLASS_OP_LOG] = "log",
  [GLASS_OP_SIN] = "sin",
  [GLASS_OP_COS] = "cos",
  [GLASS_OP_MAX] = "max",
};

void
init_tests (int *argc, char ***argv)
{
  setlocale (LC_CTYPE, "C.UTF-8");
  g_test_init (argc, argv, NULL);
}

char *
describe_tree (const GlassTree *tree)
{
  GString *out = g_string_new (NULL);
  const GlassNode *nodes = (gpointer) tree->nodes->data;

  for (guint i = 0; i < tree->nodes->len; i++) {
    const GlassNode *node = &nodes[i];
    const char *text = glass_tree_get_text (tree, node);

    g_string_append (out, i > 0 ? " " : "");
    if (node->op == GLASS_OP_NUMBER) {
      while (text[0] == '0' && g_ascii_isdigit (text[1]))
        text++;
      g_string_append (out, text);
    } else if (node->op == GLASS_OP_HELD) {
      g_string_append_printf (out, "held%s", text);
    } else if (op_names[node->op] != NULL) {
      g_string_append (out, op_names[node->op]);
    } else {
      g_string_append (out, glass_op_get_info (node->op)->name);
    }
    if (glass_op_has_flag (node->op, GLASS_OP_HAS_TEXT))
      g_string_append_printf (out, ":%s", text);
    if (node->n_operands > 2)
      g_string_append_printf (out, "/%u", node->n_operands);
  }
  return g_string_free (out, FALSE);
}

char *
describe_paste (const char *text, const GlassLocale *locale)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GlassTree) tree = read_tree (text, strlen (text), locale, TRUE, &error);

  return tree != NULL ? describe_tree (tree)
                      : g_strconcat ("error:", glass_error_get_name (error), NULL);
}

void
play_script (const char *script, void (*take) (const ScriptStep *step, gpointer user_data),
             gpointer user_data)
{
  while (*script != '\0') {
    gboolean is_typed = *script != '{' && *script != '<';
    const char *start = script + !is_typed;
    gsize length = strcspn (start, is_typed ? "{<" : "}>");
    g_autofree char *text = g_strndup (start, length);
    ScriptStep step = { 0 };

    if (is_typed) {
      step.typed = text;
    } else if (*script == '<') {
      step.pasted = text;
    } else {
      /* {shift-left} is a move, so the key of that name is written {:shift-left}. */
      step.key = g_str_has_prefix (text, "shift-") ? NULL : glass_key_find (text + (*text == ':'));
      step.command = step.key == NULL ? text : NULL;
    }
    take (&step, user_data);
    script = start + length + !is_typed;
  }
}

char *
repeat_text (const char *text, guint times)
{
  GString *out = g_string_new (NULL);

  while (times-- > 0)
    g_string_append (out, text);
  return g_string_free (out, FALSE);
}

void
expect_row (const char *input, const char *got, const char *expected)
{
  if (g_strcmp0 (got, expected) != 0) {
    g_test_message ("“%s” gave “%s”, not “%s”", input, got != NULL ? got : "nothing",
                    expected != NULL ? expected : "nothing");
    g_test_fail ();
  }
}
