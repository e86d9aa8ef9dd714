/* statement = whole [ "=" whole ]
 * binder    = function "(" whole ";" name "=" bound [ ".." bound ] ")"
 *           | "integrate" "(" whole ";" bound ";" bound ")"
 *           | "plot" "(" whole { ";" whole } [ ";" name "=" bound ".." bound ] ")"
 *           | "solve" "(" statement { ";" statement } { ";" name } ")"
 *           | "solve" "(" statement ";" name "=" bound [ ".." bound ] ")"
 * bound     = whole | [ "+" | "−" ] "∞"
 */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "glass-arguments.h"
#include "glass-parser-private.h"
#include "glass-unknown.h"

/* A binder's arguments. Its bounds follow its bodies in the text, but precede them in the tree. */
typedef struct {
  GlassOp op;
  const GlassToken *function;
  GlassRange bodies;
  guint n_bodies;
  guint first_bound; /* the index of its token; 0 if there are none */
  GlassTokenKind between_bounds;
  Scope variables[GLASS_MAX_UNKNOWNS];
  guint n_variables;
} Binder;

static const GlassToken *
get_token (const Parser *self, guint index)
{
  return glass_tokens_get (self->tokens, index);
}

/* The first token of @kind, or the closing bracket, from @index on and at its depth; or the end. */
static guint
find_at_depth (const Parser *self, guint index, GlassTokenKind kind)
{
  for (int depth = 0; index < self->end; index++) {
    GlassTokenKind found = get_token (self, index)->kind;

    depth += (found == GLASS_TOKEN_OPEN) - (found == GLASS_TOKEN_CLOSE);
    if (depth < 0 || (depth == 0 && found == kind))
      break;
  }
  return index;
}

static gboolean
is_binding (const Parser *self, guint index)
{
  return comes (self, index + 1, GLASS_TOKEN_BINDS);
}

gboolean
glass_parser_begins_binder (const Parser *self, const GlassToken *function)
{
  const GlassOpInfo *info = glass_op_get_info (function->word->op);

  if (info->with_variable == GLASS_OP_NONE || info->is_binder || self->tokens->bound == NULL)
    return info->is_binder;

  guint end = find_at_depth (self, self->next, GLASS_TOKEN_SEPARATOR);
  return comes (self, end, GLASS_TOKEN_SEPARATOR) && is_binding (self, end + 1);
}

static const GlassWord *
find_bound (const Parser *self, const char *spelling)
{
  const GlassName *name =
    self->tokens->bound != NULL ? g_hash_table_lookup (self->tokens->bound, spelling) : NULL;

  return name != NULL ? &name->word : NULL;
}

static gboolean
is_in_scope (const Parser *self, const GlassWord *variable)
{
  for (const Scope *scope = self->scope; scope != NULL; scope = scope->outer)
    if (scope->variable == variable)
      return TRUE;
  return FALSE;
}

static void
add_variable (Binder *binder, const GlassWord *variable)
{
  if (binder->n_variables < GLASS_MAX_UNKNOWNS)
    binder->variables[binder->n_variables++] = (Scope){ variable };
}

/* Finds the arguments that begin at the parser's next token, and leaves it after the bodies. */
static void
find_arguments (Parser *self, Binder *binder)
{
  binder->bodies.first = self->next;

  for (guint start = self->next;; start = self->next + 1) {
    if (binder->n_bodies > 0 && is_binding (self, start)) {
      add_variable (binder, get_token (self, start)->word);
      binder->first_bound = start + 2;
      binder->between_bounds = GLASS_TOKEN_RANGE;
      return;
    }
    if (binder->n_bodies > 0 && binder->op == GLASS_OP_INTEGRATE) {
      binder->first_bound = start;
      binder->between_bounds = GLASS_TOKEN_SEPARATOR;
      return;
    }

    self->next = find_at_depth (self, start, GLASS_TOKEN_SEPARATOR);
    if (binder->n_bodies > 0 && binder->op == GLASS_OP_SOLVE && self->next == start + 1 &&
        glass_token_is_bound (get_token (self, start))) {
      add_variable (binder, get_token (self, start)->word);
    } else {
      binder->bodies.end = self->next;
      binder->n_bodies++;
    }
    if (!comes (self, self->next, GLASS_TOKEN_SEPARATOR))
      return;
  }
}

static void
add_unknowns (const Parser *self, Binder *binder)
{
  static const char *const unknowns[] = { GLASS_UNKNOWNS };

  if (binder->op == GLASS_OP_INTEGRATE || binder->op == GLASS_OP_PLOT)
    add_variable (binder, find_bound (self, unknowns[0]));

  for (gsize i = 0; binder->op == GLASS_OP_SOLVE && i < G_N_ELEMENTS (unknowns); i++) {
    const GlassWord *unknown = find_bound (self, unknowns[i]);

    if (unknown != NULL && !is_in_scope (self, unknown))
      add_variable (binder, unknown);
  }
}

static Shape
fail_for_form (Parser *self, const Binder *binder)
{
  glass_arguments_fail_for_binding (binder->op, get_position (self), self->error);
  return FAILED;
}

static Shape
read_bound (Parser *self, const Binder *binder)
{
  guint index = self->next + comes (self, self->next, GLASS_TOKEN_SIGN);

  if (!glass_op_has_flag (binder->op, GLASS_OP_TAKES_INFINITY) || index >= self->end ||
      !glass_token_is (get_token (self, index), GLASS_TOKEN_CONSTANT, GLASS_OP_INFINITY) ||
      !(index + 1 == self->end || comes (self, index + 1, binder->between_bounds) ||
        comes (self, index + 1, GLASS_TOKEN_CLOSE)))
    return glass_parser_read_nested (self);

  gboolean is_negative = peek (self)->word->op == GLASS_OP_SUBTRACT;
  self->next = index + 1;
  return emit (self, is_negative ? GLASS_OP_MINUS_INFINITY : GLASS_OP_INFINITY, 0,
               get_token (self, index));
}

static Shape
read_bounds (Parser *self, const Binder *binder)
{
  self->next = binder->first_bound;
  if (!read_bound (self, binder))
    return FAILED;
  if (binder->op == GLASS_OP_DERIVATIVE ||
      (binder->op == GLASS_OP_SOLVE && !comes (self, self->next, GLASS_TOKEN_RANGE)))
    return PLAIN;
  return accept (self, binder->between_bounds) ? read_bound (self, binder)
                                               : fail_for_form (self, binder);
}

/* With no "=", the other side is zero. */
static Shape
read_sides (Parser *self)
{
  if (!glass_parser_read_nested (self))
    return FAILED;
  if (accept (self, GLASS_TOKEN_EQUALS))
    return glass_parser_read_nested (self);

  emit_text (self, GLASS_OP_NUMBER, 0, get_token (self, self->next - 1), "0");
  return PLAIN;
}

static Shape
read_bodies (const Parser *outer, Binder *binder)
{
  Parser self = *outer;

  for (guint i = 0; i < binder->n_variables; i++) {
    binder->variables[i].place = self.tree->depth;
    binder->variables[i].outer = self.scope;
    self.scope = &binder->variables[i];
    emit (&self, i == 0 ? GLASS_OP_VARIABLE : GLASS_OP_NEXT_VARIABLE, 0, binder->function);
  }

  self.next = binder->bodies.first;
  do {
    if (!(binder->op == GLASS_OP_SOLVE ? read_sides : glass_parser_read_nested) (&self))
      return FAILED;
  } while (self.next < binder->bodies.end && accept (&self, GLASS_TOKEN_SEPARATOR));
  return self.next == binder->bodies.end ? PLAIN : fail_after_sum (&self);
}

static gboolean
has_unit (const Parser *self, GlassRange range)
{
  for (guint i = range.first; i < range.end; i++)
    if (get_token (self, i)->kind == GLASS_TOKEN_UNIT)
      return TRUE;
  return FALSE;
}

static Shape
emit_solve (Parser *self, const Binder *binder, guint n_operands)
{
  g_autoptr (GString) names = g_string_new (NULL);
  guint n_used = 0;

  for (guint i = 0; i < binder->n_variables; i++) {
    const Scope *scope = &binder->variables[i];

    g_string_append (names, i > 0 ? ";" : "");
    g_string_append (names, scope->is_used ? scope->variable->spelling : "");
    n_used += scope->is_used;
  }
  if (n_used == 0) {
    glass_set_error (self->error, GLASS_ERROR_SYNTAX,
                     get_token (self, binder->bodies.first)->position,
                     _ ("There is no unknown: write solve(equation; name)"));
    return FAILED;
  }

  emit_text (self, GLASS_OP_SOLVE, n_operands, binder->function, names->str);
  return PLAIN;
}

static Shape
emit_binder (Parser *self, const Binder *binder, guint n_operands)
{
  self->parse->n_bodies = binder->n_bodies;
  if (binder->op == GLASS_OP_SOLVE)
    return emit_solve (self, binder, n_operands);

  /* The t of integrate(2t; 0; 1) is hardly a tonne. */
  if (binder->between_bounds != GLASS_TOKEN_RANGE && !binder->variables[0].is_used &&
      has_unit (self, binder->bodies))
    return fail_for_form (self, binder);

  emit_text (self, binder->op, n_operands, binder->function,
             binder->op == GLASS_OP_PLOT ? GLASS_PLOT_CURVES : NULL);
  return PLAIN;
}

Shape
glass_parser_read_binder (Parser *self, const GlassToken *function)
{
  Binder binder = { glass_op_get_info (function->word->op)->with_variable, function };
  gboolean takes_several = binder.op == GLASS_OP_SOLVE || binder.op == GLASS_OP_PLOT;
  guint depth = self->tree->depth;

  find_arguments (self, &binder);
  if (binder.n_variables == 0)
    add_unknowns (self, &binder);
  if (binder.n_variables == 0 && binder.op == GLASS_OP_SOLVE)
    add_variable (&binder, NULL);

  if (binder.n_variables == 0 ||
      (!takes_several && (binder.first_bound == 0 || binder.n_bodies > 1)))
    return fail_for_form (self, &binder);
  if (binder.op == GLASS_OP_PLOT && binder.n_bodies > GLASS_MAX_CURVES)
    return fail (self, GLASS_ERROR_LIMIT, _ ("A graph can have four curves at most"));

  if ((binder.first_bound != 0 && !read_bounds (self, &binder)) || !close_bracket (self) ||
      !read_bodies (self, &binder))
    return FAILED;
  return emit_binder (self, &binder, self->tree->depth - depth);
}

/* Makes the root of the tree a plot, if it has a graph. */
static Shape
plot_root (Parser *self)
{
  GArray *nodes = self->tree->nodes;
  GlassNode root = g_array_index (nodes, GlassNode, nodes->len - 1);

  if (root.op == GLASS_OP_PLOT)
    return PLAIN;

  const char *names = root.op == GLASS_OP_SOLVE ? glass_tree_get_text (self->tree, &root) : "";

  /* One equation, with or without a range, in the first of the variables. */
  const char *others = names + strcspn (names, ";");
  gboolean is_equation =
    others > names && others[strspn (others, ";")] == '\0' && self->parse->n_bodies == 1;
  if (root.op != GLASS_OP_INTEGRATE && !is_equation)
    return fail (self, GLASS_ERROR_SYNTAX, _ ("There is nothing to draw"));

  g_array_set_size (nodes, nodes->len - 1);
  self->tree->depth += root.n_operands - 1;
  glass_tree_append (self->tree, GLASS_OP_PLOT, root.n_operands, root.position,
                     is_equation ? GLASS_PLOT_EQUATION : GLASS_PLOT_AREA);
  return PLAIN;
}

Shape
glass_parser_read_statement (Parser *self)
{
  const GlassName *function = self->tokens->function;
  guint equals =
    self->tokens->has_equals ? find_at_depth (self, self->next, GLASS_TOKEN_EQUALS) : 0;
  gboolean is_equation = self->tokens->has_unknown && comes (self, equals, GLASS_TOKEN_EQUALS);
  gboolean plots_function = function != NULL && function->word.max_arguments == 1;
  Shape shape;

  self->parse->is_equation = is_equation;
  if (peek (self) != NULL &&
      (is_equation ||
       (self->parse->plots && (function != NULL ? plots_function : self->tokens->has_unknown)))) {
    Binder binder = { is_equation ? GLASS_OP_SOLVE : GLASS_OP_PLOT,
                      is_equation ? get_token (self, equals) : peek (self),
                      { self->next, self->end },
                      .n_bodies = 1,
                      .between_bounds = GLASS_TOKEN_RANGE };
    guint depth = self->tree->depth,
          separator = find_at_depth (self, self->next, GLASS_TOKEN_SEPARATOR);

    if (comes (self, separator, GLASS_TOKEN_SEPARATOR)) {
      self->next = separator;
      return fail (self, GLASS_ERROR_SYNTAX,
                   _ ("Write several equations as in solve(x + y = 10; x − y = 2)"));
    }
    add_variable (&binder, plots_function && !is_equation ? &function->parameters[0].word
                                                          : find_bound (self, "x"));
    shape =
      read_bodies (self, &binder) ? emit_binder (self, &binder, self->tree->depth - depth) : FAILED;
    self->next = self->end;
  } else {
    shape = glass_parser_read_whole (self);
  }
  return shape != FAILED && self->parse->plots ? plot_root (self) : shape;
}
