#include "config.h"

#include "glass-coefficients.h"

#include "glass-complex-functions.h"
#include "glass-root-terms.h"
#include "glass-shorthand.h"
#include "glass-term-signs.h"

#include <glib/gi18n-lib.h>

#define WIDTH (GLASS_MAX_UNKNOWNS + 1)

/* In bits, of each number in an exact form. */
#define MAX_FORM_BITS 32

/* The constant, and then the factor of each variable; or for one variable, of its powers up to 2. A
 * term that is NULL is zero. */
typedef struct {
  GlassTerm *terms[WIDTH];
} Coefficients;

static guint
find_last (const Coefficients *self)
{
  guint last = WIDTH - 1;

  while (last > 0 && self->terms[last] == NULL)
    last--;
  return last;
}

static GlassTerm *
accumulate (GlassBuilder *builder, GlassTerm *total, GlassTerm *term)
{
  return total == NULL ? term : term == NULL ? total : ADD (total, term);
}

static gboolean
multiply (GlassBuilder *builder, Coefficients *result, const Coefficients *a, const Coefficients *b,
          gboolean has_powers)
{
  Coefficients product = { { NULL } };
  guint a_last = find_last (a), b_last = find_last (b);

  if (has_powers ? a_last + b_last > 2 : a_last > 0 && b_last > 0)
    return FALSE;

  for (guint i = 0; i <= a_last; i++)
    for (guint j = 0; j <= b_last; j++)
      if (a->terms[i] != NULL && b->terms[j] != NULL)
        product.terms[i + j] =
          accumulate (builder, product.terms[i + j], MULTIPLY (a->terms[i], b->terms[j]));
  *result = product;
  return TRUE;
}

static gboolean
apply (GlassBuilder *builder, Coefficients *result, const GlassRule *rule, const Coefficients *a,
       const Coefficients *b, gboolean has_powers)
{
  GlassTerm *constant = find_last (b) == 0 ? b->terms[0] : NULL;

  if (rule == &glass_rule_multiply)
    return multiply (builder, result, a, b, has_powers);
  if (rule == &glass_rule_power && constant != NULL && glass_term_is_si (constant, 2))
    return multiply (builder, result, a, a, has_powers);

  for (guint i = 0; i < WIDTH; i++) {
    GlassTerm *first = a->terms[i], *second = b->terms[i];

    if (rule == &glass_rule_add || rule == &glass_rule_subtract)
      result->terms[i] = accumulate (
        builder, first, rule == &glass_rule_add || second == NULL ? second : NEGATE (second));
    else if (rule == &glass_rule_negate)
      result->terms[i] = first != NULL ? NEGATE (first) : NULL;
    else if (rule == &glass_rule_divide && constant != NULL)
      result->terms[i] = first != NULL ? DIVIDE (first, constant) : NULL;
    else if (rule == &glass_rule_first ||
             (rule == &glass_rule_power && constant != NULL && glass_term_is_si (constant, 1)))
      result->terms[i] = first;
    else
      return FALSE;
  }
  return TRUE;
}

/* Sets the WIDTH coefficients of @function in @row. FALSE if it is not of that form. */
static gboolean
find_row (GlassBuilder *builder, const GlassTerm *function, gboolean has_powers, GlassComplex *row)
{
  const GlassRoutine *routine = function->routine;
  g_autofree Coefficients *slots = g_new0 (Coefficients, glass_routine_count_slots (routine));
  Coefficients *next = slots;

  for (guint i = 0; i < routine->n_variables; i++)
    next++->terms[i + 1] = WHOLE (1);
  for (const GlassTerm *list = glass_function_get_captured (function); list != NULL; list = list->b)
    next++->terms[0] = list->a;

  for (guint i = 0; i < routine->n_instructions; i++) {
    const GlassInstruction *step = &routine->instructions[i];

    if (!apply (builder, next++, step->rule, &slots[step->a],
                &slots[step->b != GLASS_NO_SLOT ? step->b : step->a], has_powers))
      return FALSE;
  }

  for (guint i = 0; i < WIDTH; i++) {
    GlassTerm *re = slots[routine->outputs[0]].terms[i];

    row[i].re = re != NULL ? re : WHOLE (0);
    row[i].im = routine->n_outputs > 1 ? slots[routine->outputs[1]].terms[i] : NULL;
  }
  return TRUE;
}

static gboolean
is_zero (GlassBuilder *builder, GlassComplex z)
{
  return glass_builder_need_sign (builder, z.re) == 0 &&
         (z.im == NULL || glass_builder_need_sign (builder, z.im) == 0);
}

#define COMBINE(op, a, b) glass_complex_apply (builder, GLASS_OP_##op, a, b)
#define OPPOSITE(a) COMBINE (NEGATE, a, (GlassComplex){ NULL })

void
glass_fail_for_identity (GlassBuilder *builder)
{
  glass_builder_fail (builder, GLASS_ERROR_MANY_SOLUTIONS, _ ("Every number is a solution"));
}

/* Writes @middle ± @offset as (1+√5)/2 is written; or returns NULL. */
static char *
write_form (const GlassTerm *middle, const GlassTerm *offset, char sign)
{
  const fmpq *fraction = glass_term_get_rational (middle);
  const GlassExact *root = &offset->exact;
  GLASS_LOCAL (fmpz, below);
  GLASS_LOCAL (fmpq, first);
  GLASS_LOCAL (fmpq, second);

  if (fraction == NULL || fmpq_is_zero (fraction) || !offset->is_exact ||
      root->factor != GLASS_FACTOR_ROOT || root->degree != 2 ||
      !glass_fmpq_is_integer (root->argument) ||
      MAX (MAX (glass_fmpq_bits (fraction), glass_fmpq_bits (root->scale)),
           glass_fmpq_bits (root->argument)) > MAX_FORM_BITS)
    return NULL;

  fmpz_lcm (below, fmpq_denref (fraction), fmpq_denref (root->scale));
  fmpq_mul_fmpz (first, fraction, below);
  fmpq_mul_fmpz (second, root->scale, below);

  GString *text = g_string_new (fmpz_is_one (below) ? "" : "(");
  glass_fmpz_append (text, fmpq_numref (first), 10);
  g_string_append_c (text, sign);
  if (!fmpq_is_one (second))
    glass_fmpz_append (text, fmpq_numref (second), 10);
  glass_fmpz_append (g_string_append (text, "√"), fmpq_numref (root->argument), 10);
  if (!fmpz_is_one (below))
    glass_fmpz_append (g_string_append (text, ")/"), below, 10);
  return g_string_free (text, FALSE);
}

/* The roots are middle ± √square. */
void
glass_solve_quadratic (GlassBuilder *builder, GlassTerm *const *coefficients,
                       gboolean wants_complex, GlassRootSet *set)
{
  GlassTerm *middle = DIVIDE (coefficients[1], MULTIPLY (WHOLE (-2), coefficients[2]));
  GlassTerm *square = SUBTRACT (SQUARE (middle), DIVIDE (coefficients[0], coefficients[2]));
  int sign = glass_builder_need_sign (builder, square);

  if (sign == 0) {
    glass_root_set_add (set, (GlassComplex){ middle });
  } else if (sign > 0) {
    GlassTerm *offset = SQRT (square);

    PROBE (offset);
    glass_root_set_add (set, (GlassComplex){ SUBTRACT (middle, offset) })->form =
      write_form (middle, offset, '-');
    glass_root_set_add (set, (GlassComplex){ ADD (middle, offset) })->form =
      write_form (middle, offset, '+');
  } else if (wants_complex) {
    GlassTerm *offset = SQRT (NEGATE (square));

    glass_root_set_add (set, (GlassComplex){ middle, NEGATE (offset) });
    glass_root_set_add (set, (GlassComplex){ middle, offset });
  }
}

static void
solve_complex_quadratic (GlassBuilder *builder, const GlassComplex *row, GlassRootSet *set)
{
  GlassComplex middle =
    COMBINE (DIVIDE, row[1], COMBINE (MULTIPLY, (GlassComplex){ WHOLE (-2) }, row[2]));
  GlassComplex square =
    COMBINE (SUBTRACT, COMBINE (MULTIPLY, middle, middle), COMBINE (DIVIDE, row[0], row[2]));

  if (is_zero (builder, square)) {
    glass_root_set_add (set, middle);
    return;
  }

  GlassComplex offset = COMBINE (SQRT, square, (GlassComplex){ NULL });
  glass_root_set_add (set, COMBINE (SUBTRACT, middle, offset));
  glass_root_set_add (set, COMBINE (ADD, middle, offset));
}

gboolean
glass_solve_by_formula (GlassBuilder *builder, const GlassTerm *function, gboolean wants_complex,
                        GlassRootSet *set)
{
  GlassComplex row[WIDTH];

  if (!find_row (builder, function, TRUE, row))
    return FALSE;

  if (!is_zero (builder, row[2])) {
    if (function->routine->n_outputs > 1)
      solve_complex_quadratic (builder, row, set);
    else
      glass_solve_quadratic (builder, TERMS (row[0].re, row[1].re, row[2].re), wants_complex, set);
  } else if (!is_zero (builder, row[1])) {
    glass_root_set_add (set, COMBINE (DIVIDE, OPPOSITE (row[0]), row[1]));
  } else if (is_zero (builder, row[0])) {
    glass_fail_for_identity (builder);
  }
  return TRUE;
}

typedef struct {
  GlassComplex items[WIDTH];
} Row;

/* Clears @column of @row with a multiple of @pivot. */
static void
eliminate (GlassBuilder *builder, Row *row, const Row *pivot, guint column, guint n_columns)
{
  GlassComplex factor = COMBINE (DIVIDE, row->items[column], pivot->items[column]);

  for (guint i = 0; i < n_columns; i++)
    row->items[i] =
      i == column ? (GlassComplex){ WHOLE (0) }
                  : COMBINE (SUBTRACT, row->items[i], COMBINE (MULTIPLY, factor, pivot->items[i]));
}

/* Gauss–Jordan elimination. It is done on terms, and not with FLINT's matrices of fractions, so
 * that one method serves cos(30°) and 2 + i as well as fractions. Returns the rank. */
static guint
reduce (GlassBuilder *builder, Row *rows, guint n_rows, guint n_columns)
{
  guint rank = 0;

  for (guint column = 1; column < n_columns; column++) {
    guint found = rank;

    while (found < n_rows && is_zero (builder, rows[found].items[column]))
      found++;
    if (found == n_rows)
      continue;

    Row pivot = rows[found];
    rows[found] = rows[rank];
    rows[rank] = pivot;
    for (guint i = 0; i < n_rows; i++)
      if (i != rank)
        eliminate (builder, &rows[i], &pivot, column, n_columns);
    rank++;
  }
  return rank;
}

void
glass_solve_system (GlassBuilder *builder, GlassTerm *const *functions, guint n_functions,
                    GlassRootSet *set)
{
  guint n_unknowns = functions[0]->routine->n_variables;
  g_autofree Row *rows = g_new (Row, n_functions);

  for (guint i = 0; i < n_functions; i++) {
    if (!find_row (builder, functions[i], FALSE, rows[i].items)) {
      glass_builder_fail (builder, GLASS_ERROR_LIMIT,
                          _ ("Only linear equations can be solved together"));
      return;
    }
  }

  guint rank = reduce (builder, rows, n_functions, n_unknowns + 1);
  for (guint i = rank; i < n_functions; i++)
    if (!is_zero (builder, rows[i].items[0]))
      glass_builder_fail (builder, GLASS_ERROR_NO_SOLUTION,
                          _ ("The equations contradict each other"));
  if (rank < n_unknowns)
    glass_builder_fail (builder, GLASS_ERROR_MANY_SOLUTIONS,
                        _ ("There are infinitely many solutions"));

  set->is_system = TRUE;
  for (guint i = 0; i < rank && builder->error == NULL; i++)
    glass_root_set_add (set, COMBINE (DIVIDE, OPPOSITE (rows[i].items[0]), rows[i].items[i + 1]));
}
