/* Definite integrals: exact for polynomials, and otherwise by quadrature between the points where
 * the function has no value. */

#include "config.h"

#include "glass-calculus.h"
#include "glass-degree.h"
#include "glass-improper-end.h"
#include "glass-integral-series.h"
#include "glass-polynomial.h"

#include <glib/gi18n-lib.h>

#define MAX_CUTS 100

/* The range from its lower end to its upper. */
typedef struct {
  GPtrArray *points; /* of GlassTerm: its finite ends, and the cuts between them */
  gboolean is_open_below;
  gboolean is_open_above;
} Range;

static const GlassTerm *
get_limit (const GlassTerm *term, guint index)
{
  return index == 0 ? term->a->a : term->a->b->a;
}

/* 1 or -1 if the limit is infinite, or else 0. */
static int
get_infinity (const GlassTerm *term, guint index)
{
  const GlassTerm *flags = term->a->b->b;

  return fmpq_sgn ((index == 0 ? flags->a : flags->b->a)->exact.scale);
}

/* The sign of @a − @b, or 0 if their balls overlap. */
static int
compare_points (gconstpointer a, gconstpointer b, gpointer precision)
{
  GLASS_LOCAL (arb, first);
  GLASS_LOCAL (arb, second);

  glass_term_get_ball (first, *(GlassTerm *const *) a, *(slong *) precision);
  glass_term_get_ball (second, *(GlassTerm *const *) b, *(slong *) precision);
  return arb_gt (first, second) - arb_lt (first, second);
}

static void
clear_end (gpointer end)
{
  glass_end_clear (end);
}

static void
add_end (GArray *ends, GlassIntegrand *integrand, GlassStretch stretch)
{
  g_array_set_size (ends, ends->len + 1);
  glass_end_init (&g_array_index (ends, GlassEnd, ends->len - 1), integrand, stretch);
}

static GArray *
list_ends (const Range *range, GlassIntegrand *integrand)
{
  GArray *ends = g_array_new (FALSE, FALSE, sizeof (GlassEnd));
  GlassTerm **points = (GlassTerm **) range->points->pdata;
  guint last = range->points->len - 1;

  g_array_set_clear_func (ends, clear_end);
  for (guint i = 0; i < last; i++) {
    add_end (ends, integrand, (GlassStretch){ points[i], points[i + 1], 1 });
    add_end (ends, integrand, (GlassStretch){ points[i + 1], points[i], -1 });
  }
  for (gboolean is_infinite = FALSE; is_infinite <= TRUE; is_infinite++) {
    if (range->is_open_below)
      add_end (ends, integrand, (GlassStretch){ points[0], NULL, -1, is_infinite });
    if (range->is_open_above)
      add_end (ends, integrand, (GlassStretch){ points[last], NULL, 1, is_infinite });
  }
  return ends;
}

static gboolean
integrate_ends (GlassQuadrature *quadrature, GArray *ends, arb_t sum)
{
  arb_zero (sum);
  for (guint i = 0; i < ends->len; i++)
    if (!glass_end_examine (&g_array_index (ends, GlassEnd, i), quadrature))
      return FALSE;
  if (!glass_quadrature_finish (quadrature, sum))
    return FALSE;
  for (guint i = 0; i < ends->len; i++)
    if (!glass_end_estimate (&g_array_index (ends, GlassEnd, i), quadrature, sum))
      return FALSE;
  return TRUE;
}

static gboolean
integrate_range (GlassIntegrand *integrand, Range *range, arb_t sum)
{
  for (;;) {
    g_autoptr (GArray) ends = list_ends (range, integrand);
    g_auto (GlassQuadrature) quadrature;

    glass_quadrature_init (&quadrature, integrand);
    if (integrate_ends (&quadrature, ends, sum))
      return TRUE;
    if (quadrature.cut == NULL)
      return FALSE;
    if (range->points->len > MAX_CUTS)
      return glass_integrand_fail_at_end (integrand, GLASS_ERROR_LIMIT,
                                          _ ("The function has no value at too many points"));

    g_ptr_array_add (range->points, quadrature.cut);
    g_ptr_array_sort_with_data (range->points, compare_points, &integrand->precision);
  }
}

/* Limits that cannot be told apart leave an integral of at most their distance times the function.
 */
static gboolean
integrate_sliver (GlassIntegrand *integrand, const GlassTerm *a, const GlassTerm *b, arb_t sum)
{
  slong precision = integrand->pass->precision;
  GlassBigIntervalRun *run = &integrand->intervals;
  GLASS_LOCAL (arb, first);
  GLASS_LOCAL (arb, second);

  glass_term_get_ball (first, a, precision);
  glass_term_get_ball (second, b, precision);
  arb_sub (sum, second, first, precision);
  arb_union (first, first, second, precision);

  glass_big_interval_run_capture (run, integrand->captured, precision);
  glass_big_interval_set_ball (run->slots, first, precision);
  glass_big_interval_get_ball (glass_big_interval_run_evaluate (run, precision), first, precision);
  arb_mul (sum, sum, first, precision);
  return !run->is_doubtful;
}

static gboolean
integrate (GlassIntegrand *integrand, GlassTerm *term)
{
  GlassPass *pass = integrand->pass;
  g_autoptr (GPtrArray) points = g_ptr_array_new ();
  const GlassTerm *limits[] = { get_limit (term, 0), get_limit (term, 1) };
  int from = get_infinity (term, 0), to = get_infinity (term, 1);
  int direction = from != 0 || to != 0 ? (to > from) - (to < from)
                                       : compare_points (&limits[1], &limits[0], &pass->precision);

  if (direction == 0)
    return integrate_sliver (integrand, limits[0], limits[1], term->ball);

  for (guint i = 0; i < 2; i++) {
    guint index = direction > 0 ? i : 1 - i;

    if (get_infinity (term, index) == 0)
      g_ptr_array_add (points, (gpointer) limits[index]);
  }
  if (points->len == 0) {
    GlassTerm *zero = glass_program_add (pass->program, NULL, NULL, NULL);

    glass_exact_set_si (&zero->exact, 0, 1);
    g_ptr_array_add (points, zero);
  }

  Range range = { points, from < 0 || to<0, from> 0 || to > 0 };
  if (!integrate_range (integrand, &range, term->ball))
    return FALSE;
  if (direction < 0)
    arb_neg (term->ball, term->ball);
  return TRUE;
}

/* Whether the second limit is exactly @sign times the first. */
static gboolean
has_limits_in_ratio (const GlassTerm *term, int sign)
{
  const GlassTerm *a = get_limit (term, 0), *b = get_limit (term, 1);
  GLASS_LOCAL (fmpq, scale);

  if (!a->is_exact || !b->is_exact || get_infinity (term, 1) != sign * get_infinity (term, 0))
    return FALSE;

  fmpq_mul_si (scale, a->exact.scale, sign);
  return fmpq_equal (scale, b->exact.scale) && glass_exact_has_same_factor (&a->exact, &b->exact);
}

static gboolean
set_zero (GlassTerm *term)
{
  glass_exact_set_si (&term->exact, 0, 1);
  term->is_exact = TRUE;
  return TRUE;
}

static gboolean
integral_evaluate (GlassPass *pass, GlassTerm *term)
{
  const GlassTerm *captured = term->a->b->b->b->b;
  const fmpq *from = glass_term_get_rational (get_limit (term, 0));
  const fmpq *to = glass_term_get_rational (get_limit (term, 1));
  g_auto (GlassRun) run;
  g_auto (GlassIntegrand) integrand;

  glass_run_init (&run, pass->program, term, captured);
  glass_integrand_init (&integrand, pass, term, &run, captured);

  /* Even if it is exact, a derivative of it is not. */
  pass->is_costly = TRUE;
  if (has_limits_in_ratio (term, 1))
    return set_zero (term);
  if (from != NULL && to != NULL && get_infinity (term, 0) == 0 && get_infinity (term, 1) == 0 &&
      glass_polynomial_integrate (&run, pass, term, from, to))
    return TRUE;

  gboolean has_value = integrate (&integrand, term);
  pass->n_repeated += integrand.work;
  pass->position = term->position;
  if (!has_value)
    return FALSE;

  pass->program->has_estimate |= integrand.is_estimate;
  if (arb_is_zero (term->ball) || (has_limits_in_ratio (term, -1) && glass_run_is_odd (&run)))
    return set_zero (term);

  term->is_fixed = integrand.is_last_try;
  pass->question.message = N_ ("Cannot find enough digits of the integral");
  return TRUE;
}

const GlassRule glass_rule_integral = { .evaluate = integral_evaluate,
                                        .series = glass_integral_series };
