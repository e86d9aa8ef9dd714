#include "glass-program.h"

#include <string.h>

#define MAX_SPARE_TERMS 1024

/* Below this precision it is quicker to keep the memory of a ball for the next pass. */
#define MIN_RELEASED_PRECISION 1024

/* Lower than the precision of any pass, so that a pass never reuses a probe's ball. */
#define PROBE_PRECISION 53
#define PROBE_SIZE (1 << 16)
#define PROBE_TOTAL (1 << 26)

static void
free_term (gpointer data)
{
  GlassTerm *term = data;

  glass_exact_clear (&term->exact);
  arb_clear (term->ball);
  g_free (term);
}

void
glass_program_init (GlassProgram *self)
{
  *self = (GlassProgram){
    .terms = g_ptr_array_new_with_free_func (free_term),
    .routines = g_ptr_array_new_with_free_func (g_free),
  };
}

void
glass_program_clear (GlassProgram *self)
{
  g_ptr_array_unref (self->terms);
  g_ptr_array_unref (self->routines);
  g_clear_pointer (&self->plot, g_bytes_unref);
}

void
glass_program_reset (GlassProgram *self)
{
  if (self->terms->len > MAX_SPARE_TERMS)
    g_ptr_array_set_size (self->terms, MAX_SPARE_TERMS);
  if (self->routines->len > 0)
    g_ptr_array_set_size (self->routines, 0);
  self->n_terms = 0;
  self->n_probed = 0;
  self->has_estimate = FALSE;
  g_clear_pointer (&self->plot, g_bytes_unref);
  self->probe_budget = PROBE_TOTAL;
}

GlassTerm *
glass_program_add (GlassProgram *self, const GlassRule *rule, GlassTerm *a, GlassTerm *b)
{
  if (self->n_terms == self->terms->len) {
    GlassTerm *spare = g_new (GlassTerm, 1);

    glass_exact_init (&spare->exact);
    arb_init (spare->ball);
    g_ptr_array_add (self->terms, spare);
  }

  GlassTerm *term = glass_program_get_term (self, self->n_terms);
  memset (term, 0, offsetof (GlassTerm, exact));
  term->rule = rule;
  term->a = a;
  term->b = b;
  term->index = self->n_terms++;
  term->is_exact = rule == NULL;

  if (a != NULL)
    a->n_users++;
  if (b != NULL)
    b->n_users++;
  return term;
}

const fmpq *
glass_program_probe (GlassProgram *self, GlassTerm *term)
{
  g_auto (GlassPass) pass;

  glass_pass_init (&pass);
  pass.program = self;
  pass.precision = PROBE_PRECISION;
  pass.budget = (GlassBudget){ PROBE_SIZE, PROBE_SIZE, self->probe_budget };

  /* Errors are ignored here: the first pass finds them again. */
  for (; self->n_probed <= term->index; self->n_probed++) {
    GlassTerm *next = glass_program_get_term (self, self->n_probed);

    if (next->rule != NULL && glass_term_has_value (next->a) &&
        (next->b == NULL || glass_term_has_value (next->b)))
      next->is_probed = glass_pass_do_term (&pass, next);
    g_clear_error (&pass.error);
  }
  self->probe_budget = pass.budget.total;
  return glass_term_get_rational (term);
}

gboolean *
glass_program_find_parts (const GlassProgram *self, const GlassTerm *whole)
{
  gboolean *is_part = g_new0 (gboolean, whole->index + 1);

  is_part[whole->index] = TRUE;
  for (guint i = whole->index + 1; i-- > 0;) {
    const GlassTerm *term = glass_program_get_term (self, i);

    if (!is_part[i] || term->is_exact || term->rule == NULL)
      continue;

    if (term->same_as != NULL) {
      is_part[term->same_as->index] = TRUE;
    } else {
      is_part[term->a->index] = TRUE;
      if (term->b != NULL)
        is_part[term->b->index] = TRUE;
    }
  }
  return is_part;
}

static void
mark_needed (GlassProgram *self, GlassTerm *root)
{
  root->is_needed = TRUE;
  for (guint i = root->index + 1; i-- > 0;) {
    GlassTerm *term = glass_program_get_term (self, i);

    term->is_needed = term->is_needed && !term->is_exact && !term->is_fixed;
    if (term->is_needed) {
      term->a->is_needed = TRUE;
      if (term->b != NULL)
        term->b->is_needed = TRUE;
    }
  }
}

/* Frees the value of an operand that only @user needs, so that a long expression does not hold all
 * its partial results. If @user is a ball, an exact operand stays for the next pass and for proofs.
 */
static void
release_operand (GlassTerm *operand, const GlassTerm *user, slong precision)
{
  if (operand == NULL || operand->n_users > 1)
    return;

  if (user->is_exact)
    fmpq_zero (operand->exact.scale);
  if (precision >= MIN_RELEASED_PRECISION && !operand->is_fixed) {
    arb_zero (operand->ball);
    operand->ball_precision = 0;
  }
}

gboolean
glass_program_run (GlassProgram *self, GlassTerm *root, GlassPass *pass)
{
  gboolean going = TRUE;

  pass->program = self;
  mark_needed (self, root);
  for (guint i = 0; i <= root->index; i++) {
    GlassTerm *term = glass_program_get_term (self, i);

    if (going && term->is_needed) {
      going = glass_pass_do_term (pass, term);
      if (going && !pass->keeps_operands) {
        release_operand (term->a, term, pass->precision);
        release_operand (term->b, term, pass->precision);
      }
    }
    term->is_needed = FALSE;
  }
  return going;
}

void
glass_program_begin_trial (GlassProgram *self, GlassPass *pass, slong precision)
{
  glass_pass_init (pass);
  pass->program = self;
  pass->precision = precision;
  pass->budget = GLASS_THRIFTY_BUDGET;
  pass->keeps_operands = TRUE;
  pass->settle_data = self->settle_data;
}
