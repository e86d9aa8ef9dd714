#include "glass-exponents.h"

/* Which operands of an operation are part of an exponent. */
typedef enum {
  FIRST = 1 << 0,
  SECOND = 1 << 1,
  INHERITS = 1 << 2,      /* all are, if the operation itself is */
  LAST_INHERITS = 1 << 3, /* only the last is, then */
} Operands;

static const Operands exponents[GLASS_N_OPS] = {
#define ROW(id, name, min, max, ...) [GLASS_OP_##id] = 0 __VA_ARGS__,
#define EXPONENT(operands) | (operands)
#include "glass-function-table.h"
};

static gboolean
is_in_exponent (const GlassNode *node, guint index, gboolean node_is_in_exponent)
{
  Operands operands = exponents[node->op];

  if (((operands & FIRST) && index == 0) || ((operands & SECOND) && index == 1))
    return TRUE;
  return node_is_in_exponent &&
         ((operands & INHERITS) || ((operands & LAST_INHERITS) && index == node->n_operands - 1));
}

/* For each node, whether it is a product or a quotient with π among its factors. */
static guint8 *
find_products_of_pi (const GlassNode *nodes, guint n_nodes, const char *texts)
{
  guint8 *found = g_new0 (guint8, n_nodes);
  g_autofree guint8 *stack = g_new0 (guint8, n_nodes + 1);
  guint depth = 0;

  for (guint i = 0; i < n_nodes; i++) {
    GlassOp op = nodes[i].op;
    guint8 *operands = &stack[depth -= nodes[i].n_operands];

    if (op == GLASS_OP_MULTIPLY || op == GLASS_OP_DIVIDE)
      found[i] = operands[0] || operands[1];
    stack[depth++] = found[i] || op == GLASS_OP_PI || (op == GLASS_OP_NEGATE && operands[0]) ||
                     (op == GLASS_OP_NUMBER && g_str_has_prefix (texts + nodes[i].text, "3.14"));
  }
  return found;
}

guint8 *
glass_find_exponents (const GlassNode *nodes, guint n_nodes, const char *texts)
{
  guint8 *found = g_new (guint8, n_nodes);
  g_autofree guint8 *pending = g_new0 (guint8, n_nodes);
  g_autofree guint8 *has_pi = find_products_of_pi (nodes, n_nodes, texts);
  guint n_pending = 1;

  /* Backwards, each node comes before its operands, and the last operand first. */
  for (guint i = n_nodes; i-- > 0;) {
    /* In e^(i × 90° × π/180), the user converts the angle, so it must not be converted again. */
    found[i] = pending[--n_pending] && !has_pi[i];
    for (guint j = 0; j < nodes[i].n_operands; j++)
      pending[n_pending++] = is_in_exponent (&nodes[i], j, found[i]);
  }
  return found;
}
