/* The derivative of f at a is the second coefficient of the power series of f (a + h). */

#include "config.h"

#include "glass-calculus.h"
#include "glass-run.h"
#include "glass-series-run.h"

#include <glib/gi18n-lib.h>

/* Sets @slope to the series of f′(a + h). The variable of @run holds a, and may hold more. */
static gboolean
differentiate (GlassSeriesRun *run, acb_poly_t slope, slong length, slong precision)
{
  GlassSeries *variable = glass_series_run_get_variable (run, 0);

  acb_poly_truncate (variable->value, 1);
  acb_poly_set_coeff_si (variable->value, 1, 1);
  variable->is_constant = FALSE;
  variable->rational = NULL;
  if (!glass_series_run_evaluate (run, length + 1, precision))
    return FALSE;

  acb_poly_derivative (slope, glass_series_run_get_output (run, 0)->value, precision);
  return TRUE;
}

/* Where the function itself has no value, its own error says why. */
static gboolean
derivative_check (GlassPass *pass, GlassTerm *term)
{
  g_auto (GlassRun) run;

  glass_run_init (&run, pass->program, term, term->a->b);
  glass_term_set_value (glass_run_get_variable (&run, 0), term->a->a);
  return glass_run_evaluate (&run, pass) == GLASS_RUN_HAS_VALUE;
}

static gboolean
derivative_evaluate (GlassPass *pass, GlassTerm *term)
{
  g_auto (GlassSeriesRun) run;
  GLASS_LOCAL (acb_poly, slope);
  GLASS_LOCAL (acb, value);

  glass_series_run_init (&run, term->routine);
  glass_series_run_capture_terms (&run, term->a->b, pass->precision);
  glass_series_set_term (glass_series_run_get_variable (&run, 0), term->a->a, pass->precision);

  /* A corner in one part proves nothing about the whole: abs(x)² has a derivative at 0. */
  if (!differentiate (&run, slope, 1, pass->precision)) {
    pass->position = term->position;
    pass->question.message = N_ ("Cannot tell whether there is a derivative here");
    return FALSE;
  }

  acb_poly_get_coeff_acb (value, slope, 0);
  arb_swap (term->ball, acb_realref (value));
  term->is_exact = glass_exact_set_point (&term->exact, term->ball);
  return TRUE;
}

/* f′(a (h)), for a derivative of a derivative. If f itself varied with h, that would take a series
 * in two variables. */
static gboolean
derivative_series (GlassSeries *self, slong length, slong precision)
{
  const GlassSeries *point = self->a->a, *captured = self->a->b;
  g_auto (GlassSeriesRun) run;
  GLASS_LOCAL (acb_poly, slope);
  GLASS_LOCAL (acb_poly, offset);

  glass_series_run_init (&run, self->routine);
  glass_series_run_capture_series (&run, captured);
  glass_series_set (glass_series_run_get_variable (&run, 0), point);
  if ((captured != NULL && !captured->is_constant) ||
      !differentiate (&run, slope, length, precision))
    return FALSE;

  acb_poly_set (offset, point->value);
  acb_poly_set_coeff_si (offset, 0, 0);
  acb_poly_compose_series (self->value, slope, offset, length, precision);
  return TRUE;
}

const GlassRule glass_rule_derivative = {
  derivative_check,
  .evaluate = derivative_evaluate,
  .series = derivative_series,
};
