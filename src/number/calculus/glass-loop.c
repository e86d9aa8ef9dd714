/* Sums and products over a range. */

#include "config.h"

#include "glass-calculus.h"
#include "glass-polynomial.h"
#include "glass-run.h"
#include "glass-series-run.h"

#include <glib/gi18n-lib.h>

/* Instructions in all the loops of one pass. The quickest take some seconds for so many. */
#define MAX_REPEATED 4e7

enum { COUNTER, RESULT }; /* the routine's variables; the imaginary part follows the real one */

static guint
get_part (const GlassRule *rule)
{
  return rule == &glass_rule_loop_im;
}

static gboolean
loop_check (GlassPass *pass, GlassTerm *term)
{
  return glass_pass_check_integer (pass, term, term->a->a) &&
         glass_pass_check_integer (pass, term, term->a->b->a);
}

static gboolean
loop_evaluate (GlassPass *pass, GlassTerm *term)
{
  const fmpz *first = glass_term_get_integer (term->a->a);
  const fmpz *last = glass_term_get_integer (term->a->b->a);
  const GlassTerm *rest = term->a->b->b;
  double repeated_before = pass->n_repeated;
  g_auto (GlassRun) run;
  GLASS_LOCAL (fmpz, counter);

  glass_run_init (&run, pass->program, term, rest->b);
  glass_term_set_value (glass_run_get_variable (&run, RESULT), rest->a);

  if (glass_polynomial_sum (&run, pass, term, get_part (term->rule), first, last))
    return TRUE;

  fmpz_sub (counter, last, first);
  double count = fmpz_bits (counter) < 60 ? fmpz_get_d (counter) + 1 : fmpz_sgn (counter) * 0x1p60;

  fmpz_set (counter, first);
  for (slong n_done = 1; n_done <= count; n_done++, fmpz_add_ui (counter, counter, 1)) {
    GlassTerm *variable = glass_run_get_variable (&run, COUNTER);

    glass_exact_set_fmpz (&variable->exact, counter);
    variable->ball_precision = 0;
    if (glass_run_evaluate (&run, pass) != GLASS_RUN_HAS_VALUE)
      return FALSE;
    for (guint i = 0; i < run.routine->n_outputs; i++)
      glass_term_set_value (glass_run_get_variable (&run, RESULT + i),
                            glass_run_get_output (&run, i));

    /* The turns so far, with any loops inside them, tell what the rest will take. */
    if (repeated_before + (pass->n_repeated - repeated_before) / n_done * count > MAX_REPEATED) {
      pass->position = term->position;
      return glass_pass_fail (pass, GLASS_ERROR_LIMIT, _ ("The range has too many numbers"));
    }
  }

  glass_term_set_value (term, glass_run_get_variable (&run, RESULT + get_part (term->rule)));
  return TRUE;
}

static gboolean
loop_series (GlassSeries *self, slong length, slong precision)
{
  const GlassSeries *rest = self->a->b->b;
  g_auto (GlassSeriesRun) run;
  GLASS_LOCAL (fmpz, counter);
  GLASS_LOCAL (fmpz, last);
  GLASS_LOCAL (acb, value);

  glass_series_run_init (&run, self->routine);
  if (!glass_series_get_integer (self->a->a, counter) ||
      !glass_series_get_integer (self->a->b->a, last))
    return FALSE;

  glass_series_run_capture_series (&run, rest->b);
  for (guint i = 0; i < self->routine->n_variables; i++)
    glass_series_run_get_variable (&run, i)->is_constant = TRUE;
  glass_series_set (glass_series_run_get_variable (&run, RESULT), rest->a);

  for (; fmpz_cmp (counter, last) <= 0; fmpz_add_ui (counter, counter, 1)) {
    acb_set_fmpz (value, counter);
    acb_poly_set_acb (glass_series_run_get_variable (&run, COUNTER)->value, value);
    if (!glass_series_run_evaluate (&run, length, precision))
      return FALSE;
    for (guint i = 0; i < self->routine->n_outputs; i++)
      glass_series_set (glass_series_run_get_variable (&run, RESULT + i),
                        glass_series_run_get_output (&run, i));
  }
  return glass_series_set (self,
                           glass_series_run_get_variable (&run, RESULT + get_part (self->rule)));
}

#define NOT_WHOLE N_ ("A range has to begin and end on whole numbers")

const GlassRule glass_rule_loop_re = {
  loop_check,
  .evaluate = loop_evaluate,
  .series = loop_series,
  .outside = NOT_WHOLE,
};
const GlassRule glass_rule_loop_im = {
  loop_check,
  .evaluate = loop_evaluate,
  .series = loop_series,
  .outside = NOT_WHOLE,
};
