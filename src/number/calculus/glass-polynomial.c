/* With Newton's forward differences, f (t) = Σ Δᵐf (0) × C (t, m). So the integral or the sum of f
 * follows from those of the binomial coefficients C (t, m), which are called moments here. */

#include "glass-polynomial.h"

#include "glass-degree.h"
#include "glass-rules.h"

/* Instructions for all the pieces of one integral. */
#define MAX_WORK 2e6

/* Adds up weighted values of a routine, with the rules that any other sum would use. */
typedef struct {
  GlassRun *run;
  GlassPass pass;
  GlassTerm *weight;
  GlassTerm *product;
  GlassTerm *total;
  GlassTerm *next_total;
  guint degree;
  fmpq_poly_t weights; /* coefficient t is the weight of f (t) */
} Total;

static void
total_init (Total *self, GlassRun *run, const GlassPass *pass, guint slot, guint degree)
{
  *self = (Total){ run, .degree = degree };
  glass_pass_init_trial (&self->pass, pass);
  fmpq_poly_init (self->weights);

  self->weight = glass_program_add (pass->program, NULL, NULL, NULL);
  self->total = glass_program_add (pass->program, NULL, NULL, NULL);
  self->product =
    glass_program_add (pass->program, &glass_rule_multiply, self->weight, run->slots[slot]);
  self->next_total = glass_program_add (pass->program, &glass_rule_add, self->total, self->product);
  glass_exact_set_si (&self->total->exact, 0, 1);
}

static void
total_clear (Total *self)
{
  glass_pass_clear (&self->pass);
  fmpq_poly_clear (self->weights);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Total, total_clear)

/* The weights of Δᵐf (0) are the coefficients of (t − 1)ᵐ. */
static void
add_moment (Total *self, guint m, const fmpq_t moment)
{
  GLASS_LOCAL (fmpq_poly, difference);

  fmpq_poly_set_coeff_si (difference, 0, -1);
  fmpq_poly_set_coeff_si (difference, 1, 1);
  fmpq_poly_pow (difference, difference, m);
  fmpq_poly_scalar_mul_fmpq (difference, difference, moment);
  fmpq_poly_add (self->weights, self->weights, difference);
}

static void
set_exact (GlassTerm *term, const fmpq_t value)
{
  glass_exact_set_fmpq (&term->exact, value);
  term->is_exact = TRUE;
  term->ball_precision = 0;
}

static gboolean
evaluate_at (Total *self, const fmpq_t x)
{
  set_exact (glass_run_get_variable (self->run, 0), x);
  return glass_run_evaluate (self->run, &self->pass) == GLASS_RUN_HAS_VALUE;
}

static gboolean
redo (Total *self, GlassTerm *term)
{
  term->is_exact = FALSE;
  term->ball_precision = 0;
  return glass_pass_do_term (&self->pass, term);
}

/* Adds @step times the weighted values at @first, @first + @step, and so on. */
static gboolean
add_values (Total *self, const fmpq_t first, const fmpq_t step)
{
  GLASS_LOCAL (fmpq, x);
  GLASS_LOCAL (fmpq, weight);

  fmpq_set (x, first);
  for (guint t = 0; t <= self->degree; t++, fmpq_add (x, x, step)) {
    fmpq_poly_get_coeff_fmpq (weight, self->weights, t);
    fmpq_mul (weight, weight, step);
    set_exact (self->weight, weight);
    if (!evaluate_at (self, x) || !redo (self, self->product) || !redo (self, self->next_total))
      return FALSE;
    glass_term_set_value (self->total, self->next_total);
  }
  return TRUE;
}

static gboolean
total_finish (Total *self, GlassPass *pass, GlassTerm *term)
{
  glass_term_set_value (term, self->total);
  glass_pass_want_bits (pass, self->pass.wanted_bits);
  pass->budget = self->pass.budget;
  pass->n_repeated = self->pass.n_repeated;
  pass->is_costly |= self->pass.is_costly;
  return TRUE;
}

static gboolean
has_steps (const GlassRule *rule)
{
  return rule == &glass_rule_floor || rule == &glass_rule_round || rule == &glass_rule_mod;
}

static gboolean
has_corner (const GlassRule *rule)
{
  return rule == &glass_rule_abs || rule == &glass_rule_signum || rule == &glass_rule_min ||
         rule == &glass_rule_max;
}

/* The number at @x that has to be zero for a corner of @term, or whole for a step. */
static gboolean
get_level (Total *self, fmpq_t level, const GlassTerm *term, const fmpq_t x)
{
  GLASS_LOCAL (fmpq, other);

  if (!evaluate_at (self, x) || glass_term_get_rational (term->a) == NULL ||
      (term->b != NULL && glass_term_get_rational (term->b) == NULL))
    return FALSE;

  if (term->rule == &glass_rule_round)
    fmpq_set_si (other, 1, 2);
  else if (term->b != NULL && term->rule != &glass_rule_signum)
    fmpq_set (other, term->b->exact.scale);
  (term->rule == &glass_rule_mod ? fmpq_div : fmpq_sub) (level, term->a->exact.scale, other);
  return TRUE;
}

/* Brings @end forward to the first corner or step of @term after @start. Between the two, the
 * operands of @term have none of their own. */
static gboolean
stop_at_break (Total *self, const GlassTerm *term, const fmpq_t start, fmpq_t end)
{
  GLASS_LOCAL (fmpq, quarter);
  GLASS_LOCAL (fmpq, x);
  GLASS_LOCAL (fmpq, level);
  GLASS_LOCAL (fmpq, rise); /* over a quarter of the piece */
  GLASS_LOCAL (fmpq, target);

  fmpq_sub (quarter, end, start);
  fmpq_div_2exp (quarter, quarter, 2);
  fmpq_add (x, start, quarter);
  if (!get_level (self, level, term, x))
    return FALSE;
  fmpq_add (x, x, quarter);
  if (!get_level (self, rise, term, x))
    return FALSE;

  fmpq_sub (rise, rise, level);
  fmpq_sub (level, level, rise);
  if (fmpq_is_zero (rise))
    return TRUE;

  if (has_steps (term->rule)) {
    (fmpq_sgn (rise) > 0 ? fmpz_fdiv_q : fmpz_cdiv_q) (fmpq_numref (target), fmpq_numref (level),
                                                       fmpq_denref (level));
    fmpq_add_si (target, target, fmpq_sgn (rise));
  }
  fmpq_sub (x, target, level);
  fmpq_div (x, x, rise);
  if (fmpq_sgn (x) > 0 && fmpq_cmp_ui (x, 4) < 0) {
    fmpq_set (end, start);
    fmpq_addmul (end, x, quarter);
  }
  return TRUE;
}

/* The values are taken inside a piece, so that it runs from t = −1 to the degree plus 1. */
static void
weigh_integral (Total *self)
{
  GLASS_LOCAL (fmpq_poly, binomial);
  GLASS_LOCAL (fmpq_poly, other);
  GLASS_LOCAL (fmpz, t);
  GLASS_LOCAL (fmpq, moment);
  GLASS_LOCAL (fmpq, at_start);

  fmpq_poly_one (binomial);
  for (guint m = 0; m <= self->degree; m++) {
    fmpq_poly_integral (other, binomial);
    fmpz_set_ui (t, self->degree + 1);
    fmpq_poly_evaluate_fmpz (moment, other, t);
    fmpz_set_si (t, -1);
    fmpq_poly_evaluate_fmpz (at_start, other, t);
    fmpq_sub (moment, moment, at_start);
    add_moment (self, m, moment);

    fmpq_poly_set_si (other, -(slong) m);
    fmpq_poly_set_coeff_si (other, 1, 1);
    fmpq_poly_mul (binomial, binomial, other);
    fmpq_poly_scalar_div_ui (binomial, binomial, m + 1);
  }
}

gboolean
glass_polynomial_integrate (GlassRun *run, GlassPass *pass, GlassTerm *term, const fmpq_t from,
                            const fmpq_t to)
{
  const GlassRoutine *routine = run->routine;
  g_autofree guint *degrees = glass_run_find_degrees (run, TRUE);

  if (degrees[routine->outputs[0]] == GLASS_NO_DEGREE)
    return FALSE;

  g_auto (Total) total;
  GLASS_LOCAL (fmpq, start);
  GLASS_LOCAL (fmpq, end);
  GLASS_LOCAL (fmpq, step);
  GLASS_LOCAL (fmpz, n_steps);

  total_init (&total, run, pass, routine->outputs[0], degrees[routine->outputs[0]]);
  weigh_integral (&total);
  fmpz_set_ui (n_steps, total.degree + 2);

  for (fmpq_set (start, from); !fmpq_equal (start, to); fmpq_set (start, end)) {
    fmpq_set (end, to);
    for (guint i = routine->n_inputs; i < glass_routine_count_slots (routine); i++) {
      const GlassInstruction *instruction = &routine->instructions[i - routine->n_inputs];
      gboolean varies = degrees[instruction->a] > 0 ||
                        (instruction->b != GLASS_NO_SLOT && degrees[instruction->b] > 0);

      if (varies && (has_steps (instruction->rule) || has_corner (instruction->rule)) &&
          !stop_at_break (&total, run->slots[i], start, end))
        return FALSE;
    }

    fmpq_sub (step, end, start);
    fmpq_div_fmpz (step, step, n_steps);
    fmpq_add (start, start, step);
    if (!add_values (&total, start, step) || total.pass.n_repeated - pass->n_repeated > MAX_WORK)
      return FALSE;
  }
  return total_finish (&total, pass, term);
}

gboolean
glass_polynomial_sum (GlassRun *run, GlassPass *pass, GlassTerm *term, guint part,
                      const fmpz_t first, const fmpz_t last)
{
  const GlassRoutine *routine = run->routine;
  const GlassInstruction *next = &routine->instructions[routine->outputs[part] - routine->n_inputs];
  g_autofree guint *degrees = glass_run_find_degrees (run, FALSE);
  GLASS_LOCAL (fmpz, count);

  fmpz_sub (count, last, first);
  fmpz_add_ui (count, count, 1);
  if (next->rule != &glass_rule_add || next->a != 1 + part || degrees[next->b] == GLASS_NO_DEGREE ||
      fmpz_cmp_ui (count, 8 * (degrees[next->b] + 1UL)) < 0 || fmpz_bits (count) > 4096)
    return FALSE;

  g_auto (Total) total;
  GLASS_LOCAL (fmpq, moment);
  GLASS_LOCAL (fmpq, start);
  GLASS_LOCAL (fmpq, step);

  /* The sum of C (t, m) for t below n is C (n, m + 1). */
  total_init (&total, run, pass, next->b, degrees[next->b]);
  fmpq_one (moment);
  for (guint m = 0; m <= total.degree; m++, fmpz_sub_ui (count, count, 1)) {
    fmpz_mul (fmpq_numref (moment), fmpq_numref (moment), count);
    fmpz_divexact_ui (fmpq_numref (moment), fmpq_numref (moment), m + 1);
    add_moment (&total, m, moment);
  }

  fmpz_set (fmpq_numref (start), first);
  fmpq_one (step);
  return add_values (&total, start, step) && total_finish (&total, pass, term);
}
