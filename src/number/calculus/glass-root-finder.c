/* Finds a root by bisection and then by secants. Those steps use only midpoints and prove nothing.
 * The proof is that the function is negative just below the result and positive just above. */

#include "glass-calculus.h"
#include "glass-run.h"

#define BISECTIONS 100
#define MAX_SECANTS 40
#define MAX_SQUARINGS 24 /* of each end of the first interval */

typedef struct {
  GlassRun run;
  GlassPass pass; /* its own, as a point with no value does not end the search */
  slong precision;
} Finder;

static void
finder_clear (Finder *self)
{
  glass_run_clear (&self->run);
  glass_pass_clear (&self->pass);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Finder, finder_clear)

/* The function at the value that its variable has, or NULL if it has none there. */
static GlassTerm *
evaluate (Finder *self, slong precision)
{
  g_clear_error (&self->pass.error);
  self->pass.precision = precision;
  if (glass_run_evaluate (&self->run, &self->pass) != GLASS_RUN_HAS_VALUE)
    return NULL;
  return glass_run_get_output (&self->run, 0);
}

static void
evaluate_at (Finder *self, arb_t value, const arb_t x, slong precision)
{
  GlassTerm *variable = glass_run_get_variable (&self->run, 0);

  variable->is_exact = FALSE;
  arb_set (variable->ball, x);

  GlassTerm *output = evaluate (self, precision);
  if (output != NULL)
    arb_set (value, glass_pass_get_ball (&self->pass, output));
  else
    arb_zero_pm_inf (value);
}

/* -1 if @x is certainly below the root, 1 if it is above, or else 0. */
static int
get_side (Finder *self, const arb_t x, slong precision)
{
  GLASS_LOCAL (arb, value);

  evaluate_at (self, value, x, precision);
  return arb_is_positive (value) - arb_is_negative (value);
}

/* Leaves @low and @high near the root. The first interval is lopsided so that no midpoint is a
 * round number such as 1, where a formula is most likely to have no value. */
static void
bisect (Finder *self, arb_t low, arb_t high)
{
  slong precision = MIN (self->precision, 4L * BISECTIONS);
  GLASS_LOCAL (arb, middle);

  arb_set_d (low, 0.5);
  arb_set_ui (high, 3);
  for (guint i = 0; i < MAX_SQUARINGS && get_side (self, low, precision) >= 0; i++)
    arb_sqr (low, low, precision);
  for (guint i = 0; i < MAX_SQUARINGS && get_side (self, high, precision) <= 0; i++)
    arb_sqr (high, high, precision);

  for (guint i = 0; i < BISECTIONS; i++) {
    arb_mul (middle, low, high, precision);
    arb_sqrt (middle, middle, precision);
    arb_get_mid_arb (middle, middle);

    int side = get_side (self, middle, precision);
    if (side == 0 && precision < self->precision)
      side = get_side (self, middle, precision = self->precision);
    arb_set (side < 0 ? low : high, middle);
    if (side == 0)
      return;
  }
}

static void
follow_secants (Finder *self, arb_t older, arb_t x)
{
  slong precision = self->precision;
  GLASS_LOCAL (arb, older_value);
  GLASS_LOCAL (arb, value);
  GLASS_LOCAL (arb, step);

  evaluate_at (self, older_value, older, precision);
  for (guint i = 0; i < MAX_SECANTS; i++) {
    evaluate_at (self, value, x, precision);
    arb_sub (older_value, value, older_value, precision);
    if (arb_contains_zero (value) || arb_contains_zero (older_value))
      return;

    arb_sub (step, x, older, precision);
    arb_mul (step, step, value, precision);
    arb_div (step, step, older_value, precision);
    arb_set (older, x);
    arb_swap (older_value, value);
    arb_sub (x, x, step, precision);
    arb_get_mid_arb (x, x);
  }
}

/* Gives @x a radius that is proven to reach the root. */
static gboolean
enclose (Finder *self, arb_t x)
{
  GLASS_LOCAL (arb, radius);
  GLASS_LOCAL (arb, low);
  GLASS_LOCAL (arb, high);

  for (slong lost = 16; arb_is_positive (x) && lost < self->precision; lost *= 2) {
    arb_mul_2exp_si (radius, x, lost - self->precision);
    arb_sub (low, x, radius, ARF_PREC_EXACT);
    arb_add (high, x, radius, ARF_PREC_EXACT);
    if (get_side (self, low, 2 * self->precision) < 0 &&
        get_side (self, high, 2 * self->precision) > 0) {
      arb_add_error (x, radius);
      return TRUE;
    }
  }
  return FALSE;
}

/* Sets @root if the simplest fraction in @ball makes the function exactly zero. */
static gboolean
find_fraction (Finder *self, GlassExact *root, const arb_t ball)
{
  GlassTerm *variable = glass_run_get_variable (&self->run, 0);
  GLASS_LOCAL (fmpq, simplest);

  /* The exact powers can be long, and would be wasted beside a ball. */
  for (guint i = 1; i < self->run.routine->n_inputs; i++)
    if (glass_term_get_rational (self->run.slots[i]) == NULL)
      return FALSE;

  if (!glass_arb_find_simplest (simplest, ball, self->precision * 2 / 3, 2 * self->precision) ||
      glass_fmpq_bits (simplest) > self->precision / 4 || fmpq_sgn (simplest) <= 0)
    return FALSE;

  glass_exact_set_fmpq (root, simplest);
  glass_exact_set (&variable->exact, root);
  variable->is_exact = TRUE;
  variable->ball_precision = 0;

  const GlassTerm *output = evaluate (self, self->precision);
  return output != NULL && glass_term_is_si (output, 0);
}

static gboolean
root_evaluate (GlassPass *pass, GlassTerm *term)
{
  g_auto (Finder) self = { .precision = pass->precision };
  GLASS_LOCAL (arb, other);

  glass_run_init (&self.run, pass->program, term, term->a);
  glass_pass_init (&self.pass);
  self.pass.program = pass->program;
  self.pass.budget = pass->budget;

  bisect (&self, other, term->ball);
  follow_secants (&self, other, term->ball);
  gboolean is_enclosed = enclose (&self, term->ball);

  term->is_exact = is_enclosed && find_fraction (&self, &term->exact, term->ball);
  pass->budget = self.pass.budget;
  pass->n_repeated += self.pass.n_repeated;
  return is_enclosed;
}

const GlassRule glass_rule_positive_root = { .evaluate = root_evaluate };
