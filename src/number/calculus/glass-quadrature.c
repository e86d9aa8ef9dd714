#include "config.h"

#include "glass-quadrature.h"

#include "glass-calculus.h"

#include <glib/gi18n-lib.h>

/* A piece with no bound is halved until its ends agree in so many bits more than the goal. */
#define LAST_SPLIT_BITS 48

/* Where in a piece to take a point that has nothing special about it. */
#define ORDINARY_POINT 0.3819660112501051

typedef struct {
  const GlassStretch *stretch;
  GlassAsymptote *asymptote; /* if it starts at 0 */
  GlassBigInterval u;
  arb_t value;
  gboolean is_doubtful; /* the function may have no value in it */
} Piece;

static void
piece_free (gpointer data)
{
  Piece *self = data;

  glass_big_interval_clear (&self->u);
  arb_clear (self->value);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Piece, piece_free)

static gboolean
has_bound (const Piece *self)
{
  return !self->is_doubtful && arb_is_finite (self->value);
}

/* Of equal pieces the newest comes last, so the search for a singularity goes depth first. */
static int
compare_errors (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const Piece *first = a, *second = b;

  if (!has_bound (first) || !has_bound (second))
    return has_bound (second) - has_bound (first);
  return mag_cmp (arb_radref (first->value), arb_radref (second->value));
}

static void
get_width (arf_t width, const Piece *piece)
{
  arf_sub (width, piece->u.high, piece->u.low, ARF_PREC_EXACT, ARF_RND_DOWN);
}

static slong
get_depth (const Piece *piece)
{
  GLASS_LOCAL (arf, width);

  get_width (width, piece);
  return -arf_abs_bound_lt_2exp_si (width);
}

/* The u that lies @share of the way through @piece. */
static void
get_point (arf_t u, const Piece *piece, double share)
{
  GLASS_LOCAL (arf, factor);

  get_width (u, piece);
  arf_set_d (factor, share);
  arf_mul (u, u, factor, ARF_PREC_EXACT, ARF_RND_DOWN);
  arf_add (u, u, piece->u.low, ARF_PREC_EXACT, ARF_RND_DOWN);
}

/* The function at that point, times the width. */
static void
sample (GlassQuadrature *self, arb_t area, const Piece *piece, double share)
{
  slong precision = self->integrand->precision;
  GLASS_LOCAL (acb, u);
  GLASS_LOCAL (acb, value);
  GLASS_LOCAL (arf, width);

  get_point (arb_midref (acb_realref (u)), piece, share);
  get_width (width, piece);
  glass_integrand_evaluate (value, u, self->integrand, 0, precision);
  arb_mul_arf (area, acb_realref (value), width, precision);
}

void
glass_quadrature_init (GlassQuadrature *self, GlassIntegrand *integrand)
{
  *self = (GlassQuadrature){ integrand, g_sequence_new (NULL) };
  mag_init (self->tolerance);
}

static void
free_each (gpointer piece, gpointer user_data)
{
  piece_free (piece);
}

void
glass_quadrature_clear (GlassQuadrature *self)
{
  g_sequence_foreach (self->pieces, free_each, NULL);
  g_sequence_free (self->pieces);
  mag_clear (self->tolerance);
}

static void
raise_tolerance (GlassQuadrature *self, const arb_t part)
{
  GLASS_LOCAL (mag, size);

  arb_get_mag_lower (size, part);
  mag_mul_2exp_si (size, size, -self->integrand->goal);
  mag_max (self->tolerance, self->tolerance, size);
}

/* The integral of uᵖ from 0 to the reach is the reach to the power of p + 1, over p + 1. */
static void
enclose_end (GlassIntegrand *integrand, Piece *piece)
{
  slong precision = integrand->precision;
  GLASS_LOCAL (fmpq, power);
  GLASS_LOCAL (arb, number);
  GLASS_LOCAL_INTERVAL (factor);

  glass_integrand_get_order (integrand, piece->asymptote, power, &factor, piece->u.high);
  piece->is_doubtful = integrand->intervals.is_doubtful;
  fmpq_add_si (power, power, 1);
  if (fmpq_sgn (power) <= 0 && !glass_big_interval_is_zero (&factor)) {
    arb_zero_pm_inf (piece->value);
    return;
  }

  glass_big_interval_get_ball (&factor, piece->value, precision);
  if (arb_is_zero (piece->value))
    return;
  arb_set_arf (number, piece->u.high);
  arb_pow_fmpq (number, number, power, precision);
  arb_mul (piece->value, piece->value, number, precision);
  arb_set_fmpq (number, power, precision);
  arb_div (piece->value, piece->value, number, precision);
}

void
glass_quadrature_add (GlassQuadrature *self, const GlassStretch *stretch, GlassAsymptote *asymptote,
                      const arf_t low, const arf_t high)
{
  Piece *piece = g_new (Piece, 1);

  *piece = (Piece){ stretch, arf_is_zero (low) ? asymptote : NULL };
  glass_big_interval_init (&piece->u);
  arb_init (piece->value);
  arf_set (piece->u.low, low);
  arf_set (piece->u.high, high);

  glass_integrand_focus (self->integrand, stretch, get_depth (piece));
  if (piece->asymptote != NULL)
    enclose_end (self->integrand, piece);
  else
    piece->is_doubtful = !glass_integrand_enclose (self->integrand, piece->value, &piece->u);

  if (has_bound (piece))
    raise_tolerance (self, piece->value);
  g_sequence_insert_sorted (self->pieces, piece, compare_errors, NULL);
}

/* Whether the function certainly has no value at the point that the run's variable holds. */
static gboolean
lacks_value (GlassIntegrand *integrand, GError **error)
{
  g_auto (GlassPass) trial;

  glass_pass_init_trial (&trial, integrand->pass);
  trial.precision = MAX (trial.precision, integrand->precision);
  glass_run_get_variable (integrand->run, 0)->ball_precision = 0;
  if (glass_run_evaluate (integrand->run, &trial) != GLASS_RUN_NO_VALUE ||
      trial.error->code == GLASS_ERROR_LIMIT || trial.error->code == GLASS_ERROR_UNDECIDED)
    return FALSE;

  g_propagate_error (error, g_steal_pointer (&trial.error));
  return TRUE;
}

/* A function with no value at an ordinary point has none on a whole interval. */
static gboolean
check_domain (GlassIntegrand *integrand, const Piece *piece)
{
  GlassTerm *variable = glass_run_get_variable (integrand->run, 0);
  GLASS_LOCAL_INTERVAL (point);

  get_point (point.low, piece, ORDINARY_POINT);
  arf_set (point.high, point.low);
  glass_integrand_get_place (integrand, &point, &point);
  glass_big_interval_get_ball (&point, variable->ball, integrand->precision);
  variable->is_exact = FALSE;
  return !lacks_value (integrand, &integrand->pass->error);
}

/* Whether the run's variable is certainly within the stretch, and not on its origin. */
static gboolean
is_inside (GlassIntegrand *integrand)
{
  GLASS_LOCAL (arb, offset);

  glass_term_get_ball (offset, glass_run_get_variable (integrand->run, 0), integrand->precision);
  arb_sub (offset, offset, integrand->approach.origin, integrand->precision);
  arb_mul_si (offset, offset, integrand->stretch->direction, integrand->precision);
  return arb_is_positive (offset);
}

/* Tries the simplest fraction in the piece, and the simplest multiple of π, for a point where the
 * function has no value. */
static gboolean
find_cut (GlassQuadrature *self, const Piece *piece)
{
  GlassIntegrand *integrand = self->integrand;
  GlassTerm *variable = glass_run_get_variable (integrand->run, 0);
  GLASS_LOCAL_INTERVAL (x);
  GLASS_LOCAL_INTERVAL (pi);
  GLASS_LOCAL (arb, ball);
  GLASS_LOCAL (fmpq, low);
  GLASS_LOCAL (fmpq, high);

  glass_integrand_get_place (integrand, &x, &piece->u);
  arb_const_pi (ball, integrand->precision);
  glass_big_interval_set_ball (&pi, ball, integrand->precision);

  for (guint i = 0; i < 2 && arf_cmpabs_2exp_si (x.high, integrand->precision) < 0; i++) {
    if (i > 0)
      glass_big_interval_divide (&x, &x, &pi, integrand->precision);
    if (arf_cmpabs_2exp_si (x.low, -4 * integrand->precision) < 0)
      arf_zero (x.low);
    if (arf_cmpabs_2exp_si (x.high, -4 * integrand->precision) < 0)
      arf_zero (x.high);
    arf_get_fmpq (low, x.low);
    arf_get_fmpq (high, x.high);

    glass_exact_set_si (&variable->exact, 0, 1);
    if (glass_big_interval_get_sign (&x) != 0)
      fmpq_simplest_between (variable->exact.scale, low, high);
    if (i > 0)
      glass_exact_set_factor_pi (&variable->exact);
    variable->is_exact = TRUE;

    if (is_inside (integrand) && lacks_value (integrand, NULL)) {
      self->cut = glass_program_add (integrand->pass->program, NULL, NULL, NULL);
      glass_term_set_value (self->cut, variable);
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
has_inner_integral (const GlassRoutine *routine)
{
  for (guint i = 0; i < routine->n_instructions; i++)
    if (routine->instructions[i].rule == &glass_rule_integral)
      return TRUE;
  return FALSE;
}

/* For a piece with no bound that is too narrow to split, around a point such as the √2 of
 * ln |x² − 2|. If the areas beside it shrink with their distance from it, so should its own. */
static gboolean
estimate_speck (GlassQuadrature *self, Piece *piece)
{
  GLASS_LOCAL (arb, near);
  GLASS_LOCAL (arb, far);
  GLASS_LOCAL (mag, size);
  GLASS_LOCAL (mag, far_size);
  GLASS_LOCAL_INTERVAL (x);

  self->integrand->is_estimate = TRUE;
  if (arb_is_finite (piece->value))
    return TRUE;

  arb_zero (piece->value);
  for (int side = -1; side <= 1; side += 2) {
    sample (self, near, piece, side * 0x1p8);
    sample (self, far, piece, side * 0x1p40);
    arb_get_mag (size, near);
    mag_mul_2exp_si (size, size, 16);
    arb_add_error_mag (piece->value, size);

    arb_get_mag_lower (far_size, far);
    mag_mul_2exp_si (far_size, far_size, 40);
    if (mag_cmp (size, far_size) > 0) {
      glass_integrand_get_place (self->integrand, &x, &piece->u);
      return glass_integrand_fail (self->integrand, GLASS_ERROR_UNDECIDED,
                                   arb_is_finite (near)
                                     ? _ ("The function seems to have a pole at %s")
                                   : has_inner_integral (self->integrand->term->routine)
                                     ? _ ("Cannot work out the inner integral near %s. It needs "
                                          "finite limits and a smooth function")
                                     : _ ("Cannot find a bound for the function near %s"),
                                   x.low);
    }
  }
  return TRUE;
}

static gboolean
is_speck (const GlassQuadrature *self, const Piece *piece)
{
  return piece->asymptote == NULL && get_depth (piece) + arf_abs_bound_lt_2exp_si (piece->u.low) >
                                       self->integrand->goal + LAST_SPLIT_BITS;
}

/* Tries Gauss-Legendre, which needs the function to be analytic around the piece. */
static gboolean
integrate_smooth (GlassQuadrature *self, Piece *piece)
{
  GlassIntegrand *integrand = self->integrand;
  slong n_evaluations;
  GLASS_LOCAL (acb, low);
  GLASS_LOCAL (acb, high);
  GLASS_LOCAL (acb, value);

  arb_set_arf (acb_realref (low), piece->u.low);
  arb_set_arf (acb_realref (high), piece->u.high);
  if (acb_calc_integrate_gl_auto_deg (value, &n_evaluations, glass_integrand_evaluate, integrand,
                                      low, high, self->tolerance, integrand->goal / 2 + 60, FALSE,
                                      integrand->precision) != ARB_CALC_SUCCESS ||
      !acb_is_finite (value))
    return FALSE;

  arb_swap (piece->value, acb_realref (value));
  raise_tolerance (self, piece->value);
  return TRUE;
}

static void
split (GlassQuadrature *self, const Piece *piece)
{
  GLASS_LOCAL (arb, area);
  GLASS_LOCAL (arf, middle);

  /* No piece can be known better than the rounding errors in one value allow. */
  if (has_bound (piece)) {
    sample (self, area, piece, 0.5);
    if (arb_is_finite (area))
      mag_max (self->tolerance, self->tolerance, arb_radref (area));
  }

  get_point (middle, piece, 0.5);
  glass_quadrature_add (self, piece->stretch, piece->asymptote, piece->u.low, middle);
  glass_quadrature_add (self, piece->stretch, NULL, middle, piece->u.high);
}

gboolean
glass_quadrature_finish (GlassQuadrature *self, arb_t sum)
{
  GlassIntegrand *integrand = self->integrand;

  while (!g_sequence_is_empty (self->pieces)) {
    GSequenceIter *last = g_sequence_iter_prev (g_sequence_get_end_iter (self->pieces));
    g_autoptr (Piece) piece = g_sequence_get (last);
    gboolean is_done;

    g_sequence_remove (last);
    glass_integrand_focus (integrand, piece->stretch, get_depth (piece));

    if (has_bound (piece)) {
      is_done =
        mag_cmp (arb_radref (piece->value), self->tolerance) <= 0 || integrate_smooth (self, piece);
    } else {
      if (!check_domain (integrand, piece) || (piece->asymptote == NULL && find_cut (self, piece)))
        return FALSE;
      is_done = is_speck (self, piece);
      if (is_done && !estimate_speck (self, piece))
        return FALSE;
    }

    if (is_done) {
      arb_add (sum, sum, piece->value, integrand->goal + 64);
    } else if (integrand->work <= integrand->max_work) {
      split (self, piece);
    } else {
      GLASS_LOCAL_INTERVAL (x);

      glass_integrand_get_place (integrand, &x, &piece->u);
      return glass_integrand_fail (integrand, GLASS_ERROR_LIMIT,
                                   _ ("The integral takes too many steps near %s"), x.low);
    }
  }
  return TRUE;
}
