#include "glass-op.h"

#include <glib/gi18n.h>

const GlassOpInfo glass_ops[GLASS_N_OPS] = {
#define ROW(id, name, min, max, ...) [GLASS_OP_##id] = { name, min, max, __VA_ARGS__ },
#define FUNCTION(words, names) .spellings = (words), .arguments = (names),
#define CONSTANT(words) .spellings = (words),
#define HELP(words, sample) .description = (words), .example = (sample),
#define KEYWORDS(words) .keywords = (words),
#define FLAGS(bits) .flags = (bits),
#define INVERSE(id) .inverse = GLASS_OP_##id,
#define WITH_ONE_ARGUMENT(id) .with_one_argument = GLASS_OP_##id,
#define WITH_VARIABLE(id) .with_variable = GLASS_OP_##id,
#define FOLD(id) .fold = GLASS_OP_##id,
#define BINDER(function) .is_binder = TRUE,
#define FORMULA(text) .formula = (text),
#include "glass-function-table.h"
};

gboolean
glass_op_find (const char *name, GlassOp *op)
{
  for (*op = 0; *op < GLASS_N_OPS; ++*op)
    if (g_strcmp0 (glass_ops[*op].name, name) == 0)
      return TRUE;
  return FALSE;
}
