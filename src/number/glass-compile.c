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
  }

  if (site.error != NULL) {
    g_propagate_error (error, site.error);
    return FALSE;
  }

  *value = g_array_index (stack, GlassValue, 0);
  if (value->number.im == NULL && value->unit.n_parts == 0)
    value->number.re = glass_spell_wrapped (&site, value->number.re);
  return TRUE;
}
