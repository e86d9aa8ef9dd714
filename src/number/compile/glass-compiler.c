#include "config.h"

#include "glass-compiler.h"

#include "glass-binders.h"
#include "glass-conversion.h"
#include "glass-dates.h"
#include "glass-exponents.h"
#include "glass-forms.h"
#include "glass-formulas.h"
#include "glass-kind-rules.h"
#include "glass-money.h"
#include "glass-quantity.h"
#include "glass-real-functions.h"
#include "glass-shorthand.h"

#include <glib/gi18n-lib.h>

/* The body of a binder is compiled so many times at most, and only while its step is small. */
#define MAX_COPIES 64
#define MAX_COPIED_TERMS 20000

struct _GlassCompiler {
  GlassTree *formulas[GLASS_N_OPS]; /* each is parsed when it is first used */
  GArray *stack;                    /* of GlassValue: the operands that wait for an operation */

  /* For the step being compiled. */
  GlassBuilder builder;
  guint depth;      /* of the stack */
  guint first_term; /* its index in the program */
};

/* The nodes of a step, or of a formula that it calls. */
typedef struct {
  const GlassNode *nodes;
  guint n_nodes;
  const char *texts;
  guint first_argument;   /* the place on the stack of its argument 0 */
  gboolean is_formula;    /* errors in it are reported at the call */
  guint8 *is_in_exponent; /* for each node; NULL until an angle needs it */
} Source;

static void
source_clear (Source *self)
{
  g_free (self->is_in_exponent);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Source, source_clear)

static void compile_nodes (GlassCompiler *self, Source *source, guint first, guint end);

GlassCompiler *
glass_compiler_new (void)
{
  GlassCompiler *self = g_new0 (GlassCompiler, 1);

  self->stack = g_array_new (FALSE, FALSE, sizeof (GlassValue));
  return self;
}

void
glass_compiler_free (GlassCompiler *self)
{
  for (GlassOp op = 0; op < GLASS_N_OPS; op++)
    g_clear_pointer (&self->formulas[op], glass_tree_free);
  g_array_unref (self->stack);
  g_clear_pointer (&self->builder.roots, glass_root_set_free);
  g_free (self);
}

static inline GlassValue *
get_value (const GlassCompiler *self, guint place)
{
  return &g_array_index (self->stack, GlassValue, place);
}

/* Takes @n_operands off the stack, and returns the place for their result: that of the first. */
static inline GlassValue *
replace_operands (GlassCompiler *self, guint n_operands)
{
  self->depth -= n_operands;
  if (self->depth == self->stack->len)
    g_array_set_size (self->stack, self->depth + 1);
  return get_value (self, self->depth++);
}

static guint64
read_place (const char *texts, const GlassNode *node)
{
  return g_ascii_strtoull (texts + node->text, NULL, 10);
}

static gboolean
has_i (const GlassStep *step, const GlassValue *earlier)
{
  for (const GlassNode *node = step->nodes; node < step->nodes + step->n_nodes; node++)
    if (node->op == GLASS_OP_I || node->op == GLASS_OP_POLAR ||
        (node->op == GLASS_OP_HELD &&
         earlier[step->held[read_place (step->texts, node)]].number.im))
      return TRUE;
  return FALSE;
}

/* An argument that the function does not use still has to have a value. */
static void
end_call (GlassBuilder *builder, GlassValue *operands)
{
  guint n_arguments = builder->node->n_operands - 1;
  GlassValue result = operands[n_arguments];

  for (guint i = 0; i < n_arguments; i++) {
    result.number.re = APPLY (first, result.number.re, operands[i].number.re);
    if (operands[i].number.im != NULL)
      result.number.re = APPLY (first, result.number.re, operands[i].number.im);
  }
  *operands = result;
}

static void
compile_formula (GlassCompiler *self, const GlassNode *call)
{
  if (self->formulas[call->op] == NULL)
    self->formulas[call->op] = glass_formula_parse (call->op);

  const GlassTree *tree = self->formulas[call->op];
  g_auto (Source) formula = {
    (gpointer) tree->nodes->data,   tree->nodes->len,   tree->texts->str,
    self->depth - call->n_operands, .is_formula = TRUE,
  };

  compile_nodes (self, &formula, 0, formula.n_nodes);
  if (self->builder.error == NULL) {
    GlassValue *operands = replace_operands (self, call->n_operands + 1);
    GlassWriting writing = glass_forms_find_writing (operands, call->n_operands);

    *operands = operands[call->n_operands];
    glass_forms_follow (operands, writing);
  }
}

/* product(a; b; c) is a × b × c. */
static void
compile_fold (GlassBuilder *builder, GlassOp op, GlassValue *operands)
{
  for (guint i = 0; i < builder->node->n_operands; i++)
    glass_dates_refuse (builder, &operands[i]);
  for (guint i = 1; i < builder->node->n_operands; i++)
    operands[0] = glass_quantity_combine (builder, op, operands[0], operands[i]);
}

/* Only a saved step can be so damaged. */
static void
fail_for_damage (GlassBuilder *builder)
{
  glass_builder_fail (builder, GLASS_ERROR_SYNTAX, _ ("An earlier result cannot be read"));
}

typedef struct {
  GlassCompiler *compiler;
  Source *source;
  guint first;
  guint end; /* the index of the binder */
  guint n_variables;
  guint n_values;
} Body;

/* After an error, each value is the first variable. */
static void
compile_bodies (const GlassValue *variables, GlassValue *values, gpointer user_data)
{
  const Body *body = user_data;
  GlassCompiler *self = body->compiler;
  guint depth = self->depth, position = self->builder.position;

  for (guint i = 0; i < body->n_variables; i++)
    *replace_operands (self, 0) = variables[i];
  compile_nodes (self, body->source, body->first, body->end);

  self->depth = depth;
  self->builder.node = &body->source->nodes[body->end];
  self->builder.texts = body->source->texts;
  self->builder.position = position;
  for (guint i = 0; i < body->n_values; i++) {
    values[i] =
      self->builder.error == NULL ? *get_value (self, depth + body->n_variables + i) : *variables;
    glass_dates_refuse (&self->builder, &values[i]);
  }
}

static GlassValue
compile_body (GlassValue variable, gpointer user_data)
{
  GlassValue value;

  compile_bodies (&variable, &value, user_data);
  return value;
}

/* Finds the body that follows the variable at @index. FALSE if the tree is damaged. */
static gboolean
find_body (Body *body, guint index)
{
  const GlassNode *nodes = body->source->nodes;
  guint n_nodes = body->source->n_nodes;

  body->first = index + 1;
  while (body->first < n_nodes && nodes[body->first].op == GLASS_OP_NEXT_VARIABLE)
    body->first++;
  body->n_variables = body->first - index;

  for (body->end = body->first;
       body->end < n_nodes && nodes[body->end].n_operands <= body->n_values; body->end++)
    body->n_values += 1 - nodes[body->end].n_operands;
  if (body->end == n_nodes || body->n_values == 0)
    return FALSE;

  const GlassOpInfo *info = glass_op_get_info (nodes[body->end].op);
  guint n_inner = body->n_variables + body->n_values;
  return info->is_binder && n_inner <= nodes[body->end].n_operands &&
         (n_inner == 2 || info->min_operands < info->max_operands);
}

/* Leaves the builder its roots only if the solve at @index is the whole step. Within an expression
 * it has to have one solution. Returns the index of the last node that is done. */
static guint
take_roots (GlassCompiler *self, const Source *source, guint index)
{
  const GlassNode *next = &source->nodes[index + 1], *end = source->nodes + source->n_nodes;

  if (next == end || next->op == GLASS_OP_RATES)
    return index;

  g_autoptr (GlassRootSet) set = g_steal_pointer (&self->builder.roots);
  gboolean is_chosen = next->op == GLASS_OP_SOLUTION;
  guint64 place = is_chosen ? read_place (source->texts, next) : 0;

  if (place >= set->roots->len)
    fail_for_damage (&self->builder);
  else if (!is_chosen &&
           (set->roots->len > 1 ||
            (set->searched->len > 0 && !g_str_equal (set->searched->str, GLASS_SEARCHED_REALS))))
    glass_builder_fail (&self->builder, GLASS_ERROR_MANY_SOLUTIONS,
                        _ ("To use a solution in a sum, give a range that has only that one"));
  else
    *get_value (self, self->depth - 1) = glass_root_set_get (set, place)->value;
  return index + is_chosen;
}

/* Compiles from the variable at @index up to its binder, and returns the index of that. */
static guint
compile_binder (GlassCompiler *self, Source *source, guint index)
{
  Body body = { self, source };

  if (!find_body (&body, index)) {
    fail_for_damage (&self->builder);
    return index;
  }

  /* The stack may move while the body is compiled. */
  guint n_bounds = source->nodes[body.end].n_operands - body.n_variables - body.n_values;
  g_autofree GlassValue *bounds =
    g_memdup2 (get_value (self, self->depth - n_bounds), n_bounds * sizeof (GlassValue));
  guint n_terms = MIN (self->builder.program->n_terms - self->first_term, MAX_COPIED_TERMS);
  guint max_copies = MIN ((MAX_COPIED_TERMS - n_terms) / (body.end - body.first), MAX_COPIES);

  self->builder.node = &source->nodes[body.end];
  for (guint i = 0; i < n_bounds; i++)
    glass_dates_refuse (&self->builder, &bounds[i]);

  GlassValue value =
    glass_binder_apply (&self->builder, bounds,
                        &(GlassBody){ compile_body, &body, max_copies, compile_bodies, n_bounds,
                                      body.n_variables, body.n_values });
  *replace_operands (self, n_bounds) = value;
  return self->builder.roots != NULL && source->nodes[body.end].op == GLASS_OP_SOLVE
           ? take_roots (self, source, body.end)
           : body.end;
}

static void
compile_node (GlassCompiler *self, const Source *source, const GlassNode *node)
{
  const GlassOpInfo *info = glass_op_get_info (node->op);
  GlassBuilder *builder = &self->builder;

  if (info->formula != NULL) {
    compile_formula (self, node);
    return;
  }

  GlassValue *operands = replace_operands (self, node->n_operands);
  switch (node->op) {
  case GLASS_OP_NUMBER:
    *operands = (GlassValue){ { glass_real_apply (builder, GLASS_OP_NUMBER, NULL, NULL) } };
    break;
  case GLASS_OP_HELD:
    *operands = builder->earlier[builder->step->held[read_place (source->texts, node)]];
    glass_kind_carry_in (builder, operands);
    glass_rate_origin_merge (&builder->rates_used, operands->rates);
    break;
  case GLASS_OP_ARGUMENT:
    *operands = *get_value (self, source->first_argument + read_place (source->texts, node));
    break;
  case GLASS_OP_INFINITY:
  case GLASS_OP_MINUS_INFINITY:
    *operands = (GlassValue){ { WHOLE (node->op == GLASS_OP_INFINITY ? 1 : -1) } };
    operands->infinity = node->op == GLASS_OP_INFINITY ? 1 : -1;
    break;
  case GLASS_OP_CALL:
    end_call (builder, operands);
    break;
  default:
    if (info->is_binder || node->op == GLASS_OP_NEXT_VARIABLE || node->op == GLASS_OP_SOLUTION)
      fail_for_damage (builder);
    else if (info->fold != GLASS_OP_NONE)
      compile_fold (builder, info->fold, operands);
    else
      glass_forms_apply (builder, operands);
  }
}

static void
convert_exponent (GlassCompiler *self, Source *source, guint index)
{
  if (source->is_in_exponent == NULL)
    source->is_in_exponent = glass_find_exponents (source->nodes, source->n_nodes, source->texts);
  if (source->is_in_exponent[index] && !self->builder.step->arithmetic.is_version_1)
    glass_convert_to_radians (&self->builder, get_value (self, self->depth - 1));
}

static void
compile_nodes (GlassCompiler *self, Source *source, guint first, guint end)
{
  GlassBuilder *builder = &self->builder;

  for (guint i = first; i < end && builder->error == NULL; i++) {
    const GlassNode *node = &source->nodes[i];

    builder->node = node;
    builder->texts = source->texts;
    if (!source->is_formula)
      builder->position = node->position;

    if (node->op == GLASS_OP_VARIABLE)
      i = compile_binder (self, source, i);
    else
      compile_node (self, source, node);
    if (builder->error == NULL && glass_value_is_angle (get_value (self, self->depth - 1)))
      convert_exponent (self, source, i);
  }
}

gboolean
glass_compiler_compile (GlassCompiler *self, GlassProgram *program, const GlassStep *step,
                        const GlassValue *earlier, GlassValue *value, GError **error)
{
  g_auto (Source) source = { step->nodes, step->n_nodes, step->texts };

  g_clear_pointer (&self->builder.roots, glass_root_set_free);
  self->builder =
    (GlassBuilder){ program, step, .has_i = has_i (step, earlier), .earlier = earlier };
  self->builder.is_complex = self->builder.has_i || step->arithmetic.is_complex;
  self->depth = 0;
  self->first_term = program->n_terms;
  glass_money_begin_step (&self->builder);
  compile_nodes (self, &source, 0, source.n_nodes);
  if (self->builder.error == NULL)
    glass_money_finish_step (&self->builder, get_value (self, 0));
  for (guint i = 0; self->builder.roots != NULL && i < self->builder.roots->roots->len; i++)
    glass_money_finish_step (&self->builder, &glass_root_set_get (self->builder.roots, i)->value);
  if (self->builder.error != NULL) {
    g_propagate_error (error, self->builder.error);
    return FALSE;
  }

  *value = *get_value (self, 0);
  if (value->number.im == NULL && value->unit.n_parts == 0 && !glass_kind_is_date (value->kind) &&
      value->target.op != GLASS_OP_FACTOR)
    value->number.re = glass_real_wrap (&self->builder, value->number.re);
  return TRUE;
}

GlassRootSet *
glass_compiler_get_roots (const GlassCompiler *self)
{
  return self->builder.roots;
}
