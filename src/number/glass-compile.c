#include "glass-compile.h"

#include "glass-formula.h"
#include "glass-quantity.h"
#include "glass-spelling.h"

static guint64
read_place (const GlassStep *step, const GlassNode *node)
{
  return g_ascii_strtoull (step->texts + node->text, NULL, 10);
}

static gboolean
is_complex (const GlassStep *step, const GlassValue *earlier)
{
  for (const GlassNode *node = step->nodes; node < step->nodes + step->n_nodes; node++)
    if (node->op == GLASS_OP_I ||
        (node->op == GLASS_OP_HELD && earlier[step->held[read_place (step, node)]].number.im))
      return TRUE;
  return step->arithmetic.is_complex;
}

/* Whether operand @index of @node is part of an exponent, given whether @node is. */
static gboolean
is_in_exponent (const GlassNode *node, guint index, gboolean node_is_in_exponent)
{
  switch (node->op) {
  case GLASS_OP_EXP:
  case GLASS_OP_SINH:
  case GLASS_OP_COSH:
  case GLASS_OP_TANH:
    return TRUE;
  case GLASS_OP_POWER:
    return index == 1 || node_is_in_exponent;
  case GLASS_OP_POWER_OF:
    return index == 0 || node_is_in_exponent;
  case GLASS_OP_NEGATE:
  case GLASS_OP_ADD:
  case GLASS_OP_SUBTRACT:
  case GLASS_OP_MULTIPLY:
  case GLASS_OP_DIVIDE:
  case GLASS_OP_SQRT:
    return node_is_in_exponent;
  case GLASS_OP_CALL:
    return index == node->n_operands - 1 && node_is_in_exponent;
  default:
    return FALSE;
  }
}

/* For each node, whether an angle there counts in radians, as the 90° of e^(1 + i × 90°) does. */
static guint8 *
find_exponents (const GlassStep *step)
{
  guint8 *found = g_new (guint8, step->n_nodes);
  g_autofree guint8 *pending = g_new0 (guint8, step->n_nodes);
  guint n_pending = 1;

  for (guint i = step->n_nodes; i-- > 0;) {
    found[i] = pending[--n_pending];
    for (guint j = 0; j < step->nodes[i].n_operands; j++)
      pending[n_pending++] = is_in_exponent (&step->nodes[i], j, found[i]);
  }
  return found;
}

/* An argument that the function does not use still has to have a value. */
static void
end_call (GlassSite *site, GlassValue *operands)
{
  guint n_arguments = site->node->n_operands - 1;
  GlassValue result = operands[n_arguments];

  for (guint i = 0; i < n_arguments; i++) {
    result.number.re = APPLY (first, result.number.re, operands[i].number.re);
    if (operands[i].number.im != NULL)
      result.number.re = APPLY (first, result.number.re, operands[i].number.im);
  }
  *operands = result;
}

gboolean
glass_compile (GlassProgram *program, const GlassStep *step, const GlassValue *earlier,
               GArray *stack, GlassValue *value, GError **error)
{
  GlassSite site = { program, step, .is_complex = is_complex (step, earlier) };
  g_autofree guint8 *in_exponent = NULL;
  guint depth = 0;

  for (guint i = 0; i < step->n_nodes && site.error == NULL; i++) {
    site.node = &step->nodes[i];
    depth -= site.node->n_operands;
    if (depth == stack->len)
      g_array_set_size (stack, depth + 1);

    GlassValue *values = (gpointer) stack->data;
    GlassValue *top = &values[depth++];

    if (site.node->op == GLASS_OP_NUMBER)
      *top = (GlassValue){ { glass_spell (&site, GLASS_OP_NUMBER, NULL, NULL) } };
    else if (site.node->op == GLASS_OP_HELD)
      *top = earlier[step->held[read_place (step, site.node)]];
    else if (site.node->op == GLASS_OP_ARGUMENT)
      *top = values[read_place (step, site.node)];
    else if (site.node->op == GLASS_OP_CALL)
      end_call (&site, top);
    else
      glass_quantity_apply (&site, top);

    if (glass_quantity_is_angle (top) && !step->arithmetic.is_version_1) {
      if (in_exponent == NULL)
        in_exponent = find_exponents (step);
      if (in_exponent[i])
        glass_quantity_to_radians (&site, top);
    }
  }

  if (site.error != NULL) {
    g_propagate_error (error, site.error);
    return FALSE;
  }

  *value = g_array_index (stack, GlassValue, 0);
  if (value->number.im == NULL && value->unit.n_parts == 0 && value->shown != GLASS_OP_FACTOR)
    value->number.re = glass_spell_wrapped (&site, value->number.re);
  return TRUE;
}
