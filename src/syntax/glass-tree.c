#include "glass-tree.h"

/* The names are in saved values, so none may ever change. */
static const GlassOpInfo ops[GLASS_N_OPS] = {
  [GLASS_OP_PI] = { "pi", 0, 0 },
  [GLASS_OP_E] = { "e", 0, 0 },
  [GLASS_OP_NEGATE] = { "negate", 1, 1 },
  [GLASS_OP_PERCENT] = { "percent", 1, 1 },
  [GLASS_OP_DEGREES] = { "degrees", 1, 1 },
  [GLASS_OP_FACTORIAL] = { "factorial", 1, 1 },
  [GLASS_OP_ADD] = { "add", 2, 2 },
  [GLASS_OP_SUBTRACT] = { "subtract", 2, 2 },
  [GLASS_OP_ADD_SHARE] = { "add-share", 2, 2 },
  [GLASS_OP_SUBTRACT_SHARE] = { "subtract-share", 2, 2 },
  [GLASS_OP_MULTIPLY] = { "multiply", 2, 2 },
  [GLASS_OP_DIVIDE] = { "divide", 2, 2 },
  [GLASS_OP_MOD] = { "mod", 2, 2 },
  [GLASS_OP_POWER] = { "power", 2, 2 },
  [GLASS_OP_POWER_OF] = { "power-of", 2, 2 },
  [GLASS_OP_SQRT] = { "sqrt", 1, 1 },
  [GLASS_OP_CBRT] = { "cbrt", 1, 1 },
  [GLASS_OP_ROOT] = { "root", 2, 2 },
  [GLASS_OP_EXP] = { "exp", 1, 1 },
  [GLASS_OP_LN] = { "ln", 1, 1 },
  [GLASS_OP_LOG10] = { "log10", 1, 1 },
  [GLASS_OP_LOG2] = { "log2", 1, 1 },
  [GLASS_OP_LOG] = { "log", 2, 2 },
  [GLASS_OP_ABS] = { "abs", 1, 1 },
  [GLASS_OP_FLOOR] = { "floor", 1, 1 },
  [GLASS_OP_CEIL] = { "ceil", 1, 1 },
  [GLASS_OP_ROUND] = { "round", 1, 2 },
  [GLASS_OP_GAMMA] = { "gamma", 1, 1 },
  [GLASS_OP_SIN] = { "sin", 1, 1 },
  [GLASS_OP_COS] = { "cos", 1, 1 },
  [GLASS_OP_TAN] = { "tan", 1, 1 },
  [GLASS_OP_ASIN] = { "asin", 1, 1 },
  [GLASS_OP_ACOS] = { "acos", 1, 1 },
  [GLASS_OP_ATAN] = { "atan", 1, 1 },
  [GLASS_OP_SINH] = { "sinh", 1, 1 },
  [GLASS_OP_COSH] = { "cosh", 1, 1 },
  [GLASS_OP_TANH] = { "tanh", 1, 1 },
  [GLASS_OP_ASINH] = { "asinh", 1, 1 },
  [GLASS_OP_ACOSH] = { "acosh", 1, 1 },
  [GLASS_OP_ATANH] = { "atanh", 1, 1 },
  [GLASS_OP_MIN] = { "min", 1, G_MAXUINT },
  [GLASS_OP_MAX] = { "max", 1, G_MAXUINT },
  [GLASS_OP_GCD] = { "gcd", 1, G_MAXUINT },
  [GLASS_OP_LCM] = { "lcm", 1, G_MAXUINT },
  [GLASS_OP_NCR] = { "ncr", 2, 2 },
  [GLASS_OP_NPR] = { "npr", 2, 2 },
  [GLASS_OP_UNIT] = { "unit", 1, 1, .has_text = TRUE },
  [GLASS_OP_CONVERT] = { "convert", 1, 1, .has_text = TRUE },
  [GLASS_OP_AND] = { "and", 2, 2 },
  [GLASS_OP_OR] = { "or", 2, 2 },
  [GLASS_OP_XOR] = { "xor", 2, 2 },
  [GLASS_OP_NOT] = { "not", 1, 1 },
  [GLASS_OP_SHIFT_LEFT] = { "shift-left", 2, 2 },
  [GLASS_OP_SHIFT_RIGHT] = { "shift-right", 2, 2 },
  [GLASS_OP_HEX] = { "hex", 1, 1 },
  [GLASS_OP_OCT] = { "oct", 1, 1 },
  [GLASS_OP_BIN] = { "bin", 1, 1 },
  [GLASS_OP_DEC] = { "dec", 1, 1 },
  [GLASS_OP_FACTOR] = { "factor", 1, 1 },
  [GLASS_OP_SUM] = { "sum", 1, G_MAXUINT },
  [GLASS_OP_MEAN] = { "mean", 1, G_MAXUINT },
  [GLASS_OP_MEDIAN] = { "median", 1, G_MAXUINT },
  [GLASS_OP_VAR] = { "var", 1, G_MAXUINT },
  [GLASS_OP_STDEV] = { "stdev", 1, G_MAXUINT },
  [GLASS_OP_VARP] = { "varp", 1, G_MAXUINT },
  [GLASS_OP_STDEVP] = { "stdevp", 1, G_MAXUINT },
  [GLASS_OP_PMT] = { "pmt", 3, 5 },
  [GLASS_OP_PV] = { "pv", 3, 5 },
  [GLASS_OP_FV] = { "fv", 3, 5 },
  [GLASS_OP_NPER] = { "nper", 3, 5 },
  [GLASS_OP_RATE] = { "rate", 3, 6 },
  [GLASS_OP_I] = { "i", 0, 0 },
  [GLASS_OP_RE] = { "re", 1, 1 },
  [GLASS_OP_IM] = { "im", 1, 1 },
  [GLASS_OP_CONJ] = { "conj", 1, 1 },
  [GLASS_OP_ARG] = { "arg", 1, 1 },
  [GLASS_OP_ARGUMENT] = { "argument", 0, 0, .has_text = TRUE },
  [GLASS_OP_CALL] = { "call", 2, G_MAXUINT },
};

const GlassOpInfo *
glass_op_get_info (GlassOp op)
{
  return &ops[op];
}

gboolean
glass_op_find (const char *name, GlassOp *op)
{
  for (*op = 0; *op < GLASS_N_OPS; ++*op)
    if (g_strcmp0 (ops[*op].name, name) == 0)
      return TRUE;
  return FALSE;
}

gboolean
glass_arithmetic_read_word (GlassArithmetic *self, const char *name)
{
  const char *rest = name + (*name == 'u');
  guint64 size;

  if (!g_str_has_prefix (rest, "int") ||
      !g_ascii_string_to_unsigned (rest + strlen ("int"), 10, 8, 64, &size, NULL) ||
      (size & (size - 1)) != 0)
    return FALSE;

  self->word_size = size;
  self->is_signed = rest == name;
  return TRUE;
}

GlassTree *
glass_tree_new (void)
{
  GlassTree *self = g_new (GlassTree, 1);

  self->nodes = g_array_sized_new (FALSE, FALSE, sizeof (GlassNode), 16);
  self->texts = g_string_new (NULL);
  self->depth = 0;
  return self;
}

void
glass_tree_free (GlassTree *self)
{
  g_array_unref (self->nodes);
  g_string_free (self->texts, TRUE);
  g_free (self);
}

void
glass_tree_append (GlassTree *self, GlassOp op, guint n_operands, guint position, const char *text)
{
  GlassNode node = { op, n_operands, position, self->texts->len };

  if (text != NULL)
    g_string_append_len (self->texts, text, strlen (text) + 1);
  g_array_append_val (self->nodes, node);
  self->depth += 1 - n_operands;
}
