#include "config.h"

#include "glass-equations.h"

#include "glass-coefficients.h"
#include "glass-complex-functions.h"
#include "glass-no-root.h"
#include "glass-polynomial-roots.h"
#include "glass-quantity.h"
#include "glass-root-search.h"
#include "glass-root-terms.h"
#include "glass-shorthand.h"
#include "glass-term-signs.h"
#include "glass-unknown-units.h"

#include <glib/gi18n-lib.h>

/* Trying units adds terms, and does so again for each equation within an equation. */
#define MAX_TRIED_TERMS 200000

#define MAX_EQUATIONS 64

/* Round a starting value, ever wider ranges are searched: on either side, from 2⁻⁴⁸ of its size to
 * 2⁴⁸. */
#define REACH_BITS 48
#define REACH_STEP_BITS 4

typedef struct {
  GlassBuilder *builder;
  const GlassBody *body;
  GStrv names;        /* of each variable of the body; empty for one that is not used */
  GlassValue unknown; /* its unit and its kind, which all unknowns share */
  GlassTerm *variables[GLASS_MAX_UNKNOWNS + 1]; /* those that are used, and then NULL */
  guint n_unknowns;
  guint n_equations;
  GlassValue sides[2 * MAX_EQUATIONS];
  gboolean has_sides;
  GlassComplex differences[MAX_EQUATIONS];
  GlassTerm *functions[MAX_EQUATIONS];
  GlassTerm *ends[2]; /* NULL if infinite */
  GlassTerm *start;   /* to which the root is to be nearest; or NULL */
} Equations;

static gboolean
is_bare_zero (GlassBuilder *builder, const GlassValue *value)
{
  const fmpq *number = PROBE (value->number.re);

  return number != NULL && fmpq_is_zero (number) && value->number.im == NULL &&
         !glass_value_has_unit (value);
}

/* Compiles the equations with new variables. */
static gboolean
compile (Equations *self)
{
  GlassBuilder *builder = self->builder;
  GlassValue variables[GLASS_MAX_UNKNOWNS];

  self->n_unknowns = 0;
  for (guint i = 0; i < self->body->n_variables; i++) {
    variables[i] = self->unknown;
    variables[i].number = (GlassComplex){ glass_builder_add_variable (builder) };
    if (*self->names[i] != '\0')
      self->variables[self->n_unknowns++] = variables[i].number.re;
  }
  self->body->compile_all (variables, self->sides, self->body->user_data);
  self->has_sides = builder->error == NULL;

  for (guint i = 0; i < self->n_equations && builder->error == NULL; i++) {
    const GlassValue *left = &self->sides[(gsize) 2 * i], *right = left + 1;

    self->differences[i] =
      is_bare_zero (builder, right) ? left->number
      : is_bare_zero (builder, left)
        ? right->number
        : glass_quantity_combine (builder, GLASS_OP_SUBTRACT, *left, *right).number;
  }
  return builder->error == NULL;
}

/* Beside money a plain number counts as money, so 2x = $10 has a value with a plain x too. */
static gboolean
wants_currency (const Equations *self)
{
  return !glass_value_has_unit (&self->sides[0]) && glass_unit_is_currency (&self->sides[1].unit);
}

/* Gives the unknown the first unit with which the sides can be compared. */
static void
find_unit (Equations *self)
{
  GlassBuilder *builder = self->builder;

  if (compile (self) ? !wants_currency (self) : builder->error->code != GLASS_ERROR_DIMENSION)
    return;

  g_clear_error (&builder->error);
  g_autoptr (GArray) units =
    glass_list_unknown_units (builder, self->has_sides ? self->sides : NULL);

  for (guint i = 0; i < units->len && builder->program->n_terms < MAX_TRIED_TERMS; i++) {
    self->unknown.unit = g_array_index (units, GlassUnit, i);
    if (compile (self) && !wants_currency (self))
      return;
    g_clear_error (&builder->error);
  }
  self->unknown.unit = (GlassUnit){ 0 };
  if (builder->program->n_terms < MAX_TRIED_TERMS)
    compile (self);
  else
    glass_builder_fail (builder, GLASS_ERROR_LIMIT, _ ("Give the unknown a range with its unit"));
}

/* Leaves out what cannot change the roots, so that (cos(x) − x)² = 0 has a root that crosses. */
static GlassTerm *
strip (GlassTerm *term)
{
  for (;; term = term->a) {
    const fmpq *exponent = term->b != NULL ? glass_term_get_rational (term->b) : NULL;
    gboolean is_power = term->rule == &glass_rule_power || term->rule == &glass_rule_root;

    if (term->rule != &glass_rule_negate && term->rule != &glass_rule_abs &&
        !(is_power && exponent != NULL && fmpq_sgn (exponent) > 0))
      return term;
  }
}

static gboolean
depends_on_variable (GlassBuilder *builder, const GlassTerm *list)
{
  g_autofree gboolean *is_part = glass_program_find_parts (builder->program, list);

  for (guint i = 0; i <= list->index; i++)
    if (is_part[i] && glass_program_get_term (builder->program, i)->is_variable)
      return TRUE;
  return FALSE;
}

static gboolean
evaluate (GlassBuilder *builder, GlassTerm *term)
{
  PROBE (term);
  if (depends_on_variable (builder, term))
    glass_builder_fail (builder, GLASS_ERROR_LIMIT,
                        _ ("An equation cannot use the variable of a function around it"));
  return glass_builder_evaluate (builder, term, GLASS_SEARCH_PRECISION);
}

/* A search takes an exponent that is not exact to be irrational, and so leaves out negative bases.
 * That would lose the root of x^(ln 8 ÷ ln 2) = −8. */
static void
settle_exponents (GlassBuilder *builder, const GlassTerm *function)
{
  const GlassRoutine *routine = function->routine;
  g_autofree GlassTerm **constants = glass_function_list_constants (function);
  gboolean is_unsure = FALSE;

  for (guint i = 0; i < routine->n_instructions && !is_unsure; i++) {
    const GlassInstruction *step = &routine->instructions[i];

    if ((step->rule == &glass_rule_power || step->rule == &glass_rule_root) &&
        constants[step->b] != NULL && !constants[step->b]->is_exact)
      glass_builder_find_fraction (builder, constants[step->b], &is_unsure);
  }
  if (is_unsure)
    glass_builder_fail (builder, GLASS_ERROR_UNDECIDED,
                        _ ("Cannot tell whether this power of a negative number is real"));
}

/* Makes a function of each equation, and evaluates the parts that have no unknown. */
static void
make_functions (Equations *self)
{
  GlassBuilder *builder = self->builder;

  for (guint i = 0; i < self->n_equations && builder->error == NULL; i++) {
    GlassComplex value = self->differences[i];

    PROBE (value.re);
    self->functions[i] = glass_builder_add_function (
      builder, self->variables, TERMS (value.im == NULL ? strip (value.re) : value.re, value.im));
    settle_exponents (builder, self->functions[i]);
    evaluate (builder, self->functions[i]->a);
  }
}

/* The body is real where it can be: the complex √x of a real x would be no function to search. */
static void
prepare (Equations *self, gboolean has_unit)
{
  GlassBuilder *builder = self->builder;
  gboolean is_complex = builder->is_complex;

  builder->is_complex = builder->has_i;
  if (has_unit)
    compile (self);
  else
    find_unit (self);
  make_functions (self);

  builder->is_complex = is_complex;
  if (is_complex && g_error_matches (builder->error, GLASS_ERROR, GLASS_ERROR_DOMAIN)) {
    g_clear_error (&builder->error);
    compile (self);
    make_functions (self);
  }
}

/* Of two terms that have been evaluated. Two that nothing can tell apart count as equal. */
static int
compare_terms (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  GLASS_LOCAL (arb, first);
  GLASS_LOCAL (arb, second);

  glass_term_get_ball (first, a, GLASS_SEARCH_PRECISION);
  glass_term_get_ball (second, b, GLASS_SEARCH_PRECISION);
  if (a == b || !arb_overlaps (first, second))
    return arf_cmp (arb_midref (first), arb_midref (second));
  return glass_builder_find_sign (builder, SUBTRACT (a, b), &(gboolean){ FALSE });
}

static void
read_range (Equations *self, const GlassValue *bounds)
{
  GlassBuilder *builder = self->builder;
  GlassValue limits[] = { bounds[0], bounds[1] };
  int order = limits[0].infinity - limits[1].infinity;

  self->unknown = glass_binder_align_range (builder, limits);
  for (guint i = 0; i < 2; i++) {
    self->ends[i] =
      limits[i].infinity == 0 ? glass_complex_need_real (builder, limits[i].number) : NULL;
    if (self->ends[i] != NULL && !evaluate (builder, self->ends[i]))
      return;
  }

  if (self->ends[0] != NULL && self->ends[1] != NULL)
    order = compare_terms (builder, self->ends[0], self->ends[1]);
  if (order == 0 && self->ends[0] == NULL)
    glass_builder_fail (builder, GLASS_ERROR_DOMAIN, _ ("The range has no numbers in it"));

  GlassTerm *low = self->ends[order > 0];
  self->ends[1] = self->ends[order < 0];
  self->ends[0] = low;
}

static void
read_start (Equations *self, const GlassValue *start)
{
  GlassValue limits[] = { *start, *start };

  if (start->infinity != 0)
    glass_builder_fail (self->builder, GLASS_ERROR_DOMAIN, _ ("A starting value has to be finite"));
  self->unknown = glass_binder_align_range (self->builder, limits);
  self->start = glass_complex_need_real (self->builder, limits[0].number);
  evaluate (self->builder, self->start);
}

/* Complex roots come after the real ones. Their order only has to be the same each time. */
static int
compare_roots (gconstpointer a, gconstpointer b, gpointer builder)
{
  const GlassComplex *first = a, *second = b;
  GLASS_LOCAL (arb, one);
  GLASS_LOCAL (arb, other);

  if (first->im == NULL && second->im == NULL)
    return compare_terms (builder, first->re, second->re);
  if (first->im == NULL || second->im == NULL)
    return first->im == NULL ? -1 : 1;

  glass_term_get_ball (one, first->re, GLASS_SEARCH_PRECISION);
  glass_term_get_ball (other, second->re, GLASS_SEARCH_PRECISION);
  if (arb_overlaps (one, other)) {
    glass_term_get_ball (one, first->im, GLASS_SEARCH_PRECISION);
    glass_term_get_ball (other, second->im, GLASS_SEARCH_PRECISION);
  }
  return arf_cmp (arb_midref (one), arb_midref (other));
}

static gboolean
is_in_range (const Equations *self, GlassComplex root)
{
  GlassBuilder *builder = self->builder;

  return self->body->n_bounds == 0 ||
         ((root.im == NULL || glass_builder_need_sign (builder, root.im) == 0) &&
          (self->ends[0] == NULL || compare_terms (builder, root.re, self->ends[0]) >= 0) &&
          (self->ends[1] == NULL || compare_terms (builder, root.re, self->ends[1]) <= 0));
}

static void
put_in_order (Equations *self, GlassRootSet *set)
{
  if (set->roots->len < 2 && self->body->n_bounds == 0)
    return;

  for (guint i = set->roots->len; i-- > 0;) {
    GlassComplex root = glass_root_set_get (set, i)->value.number;

    glass_builder_evaluate (self->builder, root.re, 64);
    if (root.im != NULL)
      glass_builder_evaluate (self->builder, root.im, 64);
    if (self->builder->error != NULL)
      return;
    if (!is_in_range (self, root))
      g_array_remove_index (set->roots, i);
  }
  g_array_sort_with_data (set->roots, compare_roots, self->builder);
}

/* The first range round the starting value that has any root has the nearest. */
static void
search_from_start (Equations *self, GlassRootSet *set)
{
  GlassBuilder *builder = self->builder;
  GLASS_LOCAL (arb, start);

  glass_term_get_ball (start, self->start, GLASS_SEARCH_PRECISION);
  slong size =
    arb_contains_zero (start) ? 0 : CLAMP (glass_arb_bits (start), -REACH_BITS, REACH_BITS);

  for (slong bits = size - REACH_BITS; bits <= REACH_BITS; bits += REACH_STEP_BITS) {
    GlassTerm *reach = POWER (WHOLE (2), WHOLE (bits));
    GlassTerm *low = SUBTRACT (self->start, reach), *high = ADD (self->start, reach);

    if (!evaluate (builder, low) || !evaluate (builder, high))
      return;
    glass_function_search (builder, self->functions[0], low, high, set);
    if (set->roots->len > 0 || builder->error != NULL)
      return;
  }
  glass_function_search (builder, self->functions[0], NULL, NULL, set);
}

static void
search (Equations *self, GlassRootSet *set)
{
  GlassBuilder *builder = self->builder;

  /* Here the proof comes first, since ever wider ranges with no root take seconds to search. */
  if (self->start != NULL) {
    if (builder->error == NULL && !glass_function_has_no_root (builder, self->functions[0]))
      search_from_start (self, set);
    return;
  }

  glass_function_search (builder, self->functions[0], self->ends[0], self->ends[1], set);
  if (set->roots->len > 0 || !g_error_matches (builder->error, GLASS_ERROR, GLASS_ERROR_UNDECIDED))
    return;

  g_autoptr (GError) undecided = g_steal_pointer (&builder->error);
  if (glass_function_has_no_root (builder, self->functions[0]))
    g_string_truncate (set->searched, 0);
  else
    builder->error = g_steal_pointer (&undecided);
}

/* Of roots in rising order, leaves the one nearest to the starting value, or the two that tie. */
static void
keep_nearest (Equations *self, GlassRootSet *set)
{
  GlassBuilder *builder = self->builder;

  for (guint i = 1; i < set->roots->len && builder->error == NULL;) {
    GlassTerm *middle = DIVIDE (ADD (glass_root_set_get (set, i - 1)->value.number.re,
                                     glass_root_set_get (set, i)->value.number.re),
                                WHOLE (2));
    int side = evaluate (builder, middle) ? compare_terms (builder, self->start, middle) : 0;

    if (side == 0)
      i++;
    else
      g_array_remove_index (set->roots, side > 0 ? i - 1 : i);
  }
}

/* The body was compiled for a real unknown, of which these give nothing new. */
static gboolean
takes_parts (const GlassStep *step)
{
  for (const GlassNode *node = step->nodes; node < step->nodes + step->n_nodes; node++)
    if (node->op == GLASS_OP_RE || node->op == GLASS_OP_IM || node->op == GLASS_OP_CONJ ||
        node->op == GLASS_OP_ARG || node->op == GLASS_OP_ABS)
      return TRUE;
  return FALSE;
}

static void
solve_one (Equations *self, GlassRootSet *set)
{
  GlassBuilder *builder = self->builder;
  const GlassTerm *function = self->functions[0];
  gboolean is_real = function->routine->n_outputs == 1;
  gboolean may_be_complex = builder->is_complex && self->body->n_bounds == 0;
  gboolean wants_complex = may_be_complex && !takes_parts (builder->step);

  if ((is_real && glass_solve_polynomial (builder, function, wants_complex, set)) ||
      ((is_real || !takes_parts (builder->step)) &&
       glass_solve_by_formula (builder, function, wants_complex, set))) {
    put_in_order (self, set);
  } else if (is_real) {
    wants_complex = FALSE;
    search (self, set);
  } else {
    glass_builder_fail (builder, GLASS_ERROR_LIMIT,
                        _ ("With complex numbers in it, an equation can be quadratic at most"));
  }

  if (self->start != NULL)
    keep_nearest (self, set);
  if (may_be_complex && !wants_complex && set->searched->len == 0)
    g_string_assign (set->searched, GLASS_SEARCHED_REALS);
  if (set->roots->len == 0)
    glass_builder_fail (builder, GLASS_ERROR_NO_SOLUTION, "%s",
                        self->body->n_bounds == 2 ? _ ("There is no solution in that range")
                        : wants_complex && set->searched->len == 0
                          ? _ ("There is no solution")
                          : _ ("There is no real solution"));
}

static void
name_roots (const Equations *self, GlassRootSet *set)
{
  char **name = self->names;

  for (guint i = 0; i < set->roots->len; i++, name += set->is_system) {
    GlassRoot *root = glass_root_set_get (set, i);

    while (**name == '\0')
      name++;
    root->unknown = g_strdup (*name);
    root->value.unit = self->unknown.unit;
    root->value.kind = self->unknown.kind;
  }
}

GlassValue
glass_solve (GlassBuilder *builder, const GlassValue *bounds, const GlassBody *body)
{
  g_auto (GStrv) names = g_strsplit (builder->texts + builder->node->text, ";", -1);
  g_autofree Equations *self = g_new0 (Equations, 1);
  g_autoptr (GlassRootSet) set = glass_root_set_new ();
  g_autofree char *letters = g_strjoinv ("", names);

  self->builder = builder;
  self->body = body;
  self->names = names;
  self->n_equations = body->n_values / 2;
  if (g_strv_length (names) != body->n_variables || body->n_variables > GLASS_MAX_UNKNOWNS ||
      *letters == '\0' || body->n_values % 2 != 0 || body->n_bounds > 2)
    glass_builder_fail (builder, GLASS_ERROR_SYNTAX, _ ("An earlier result cannot be read"));
  else if (self->n_equations > MAX_EQUATIONS)
    glass_builder_fail (builder, GLASS_ERROR_LIMIT, _ ("There are too many equations"));
  else if (body->n_bounds == 2)
    read_range (self, bounds);
  else if (body->n_bounds == 1)
    read_start (self, bounds);
  if (builder->error == NULL)
    prepare (self, body->n_bounds > 0);

  if (builder->error == NULL && self->n_equations == 1 && self->n_unknowns == 1)
    solve_one (self, set);
  else if (body->n_bounds > 0)
    glass_builder_fail (
      builder, GLASS_ERROR_SYNTAX,
      _ ("To solve several equations together, leave out the range or starting value"));
  else if (builder->error == NULL)
    glass_solve_system (builder, self->functions, self->n_equations, set);
  if (builder->error != NULL)
    return (GlassValue){ { WHOLE (0) } };

  name_roots (self, set);
  g_clear_pointer (&builder->roots, glass_root_set_free);
  builder->roots = g_steal_pointer (&set);
  return glass_root_set_get (builder->roots, 0)->value;
}
