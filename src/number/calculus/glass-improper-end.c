/* Where the order of the function does not bound an end, the integral is taken ever nearer to it,
 * one halving of u at a time, and those partial integrals are extrapolated. */

#include "config.h"

#include "glass-improper-end.h"

#include "glass-extrapolation.h"
#include "glass-rules.h"
#include "glass-settled-depth.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* An oscillation that dies away as this power of u is followed until it is negligible. */
#define FAST_DECAY 8

/* Extrapolation starts this deep at least, unless an oscillation makes that too slow. */
#define START_DEPTH 32
#define PROBE_DEPTH 128
#define MIN_HALVINGS 6
#define MAX_HALVINGS 64

/* Each halving of an oscillating end is cut into so many parts, to measure the amplitude. */
#define N_PARTS 8

/* Each halving of an oscillation has twice the waves of the last, so it gets less of the work. */
#define OSCILLATION_SHARE 0.2

/* The waves of sin(x²) can be followed through enough halvings, and those of sin(x³) cannot. */
#define MAX_QUICKENING 2

#define MAY_DIVERGE _ ("The integral does not settle near %s, and may diverge")

void
glass_end_init (GlassEnd *self, GlassIntegrand *integrand, GlassStretch stretch)
{
  *self = (GlassEnd){ stretch };
  glass_asymptote_init (&self->asymptote, &integrand->intervals);
}

void
glass_end_clear (GlassEnd *self)
{
  glass_asymptote_clear (&self->asymptote);
}

typedef enum { IS_BOUNDED, DIVERGES, NEVER_SETTLES, IS_UNKNOWN } Behaviour;

/* The power of u in the angle that grows slowest, of the sines and cosines that oscillate. */
static double
find_slowest_angle (const GlassAsymptote *asymptote)
{
  const GlassSeriesRun *run = &asymptote->intervals->series;
  double slowest = -INFINITY;

  for (guint i = run->routine->n_inputs; i < glass_routine_count_slots (run->routine); i++) {
    const GlassSeries *wave = &run->slots[i];
    gsize angle = wave->a - run->slots;

    if ((wave->rule == &glass_rule_sin || wave->rule == &glass_rule_cos) &&
        !glass_big_interval_is_finite (&asymptote->intervals->slots[angle]))
      slowest = MAX (slowest, fmpq_get_d (asymptote->slots[angle].power));
  }
  return slowest;
}

static Behaviour
classify (GlassEnd *self, GlassIntegrand *integrand)
{
  GLASS_LOCAL (arf, reach);
  GLASS_LOCAL (fmpq, power);
  GLASS_LOCAL_INTERVAL (factor);

  arf_set_si_2exp_si (reach, 1, -GLASS_FINAL_DEPTH);
  glass_integrand_get_order (integrand, &self->asymptote, power, &factor, reach);
  self->oscillates = integrand->intervals.oscillates;

  if (integrand->intervals.is_doubtful)
    return IS_UNKNOWN;
  if (glass_big_interval_is_zero (&factor))
    return IS_BOUNDED;
  if (fmpq_cmp_si (power, -1) <= 0 && glass_big_interval_get_sign (&factor) != 0)
    return DIVERGES;

  /* The area of each wave has to shrink. That of sin(x²) does, since its waves get shorter. */
  double quickening = -find_slowest_angle (&self->asymptote);
  self->quickening = quickening > 1 && quickening <= MAX_QUICKENING ? quickening : 1;
  if (self->oscillates &&
      (fmpq_get_d (power) + 1 + self->quickening <= 0 ||
       glass_asymptote_has_divergent_term (&self->asymptote, self->stretch.is_infinite ? 1 : -1)))
    return NEVER_SETTLES;

  self->converges = glass_big_interval_is_finite (&factor) && fmpq_cmp_si (power, -1) > 0;
  return self->converges && (!self->oscillates || fmpq_cmp_si (power, FAST_DECAY) > 0) ? IS_BOUNDED
                                                                                       : IS_UNKNOWN;
}

/* Whether the function is no smaller than 1 / (u ln u), whose integral diverges, far beyond where
 * the extrapolation will look. */
static gboolean
grows (GlassEnd *self, GlassIntegrand *integrand)
{
  slong first = MAX (self->depth, PROBE_DEPTH);
  GLASS_LOCAL (acb, u);
  GLASS_LOCAL (acb, value);
  GLASS_LOCAL (mag, earlier);
  GLASS_LOCAL (mag, later);

  for (slong depth = first; depth <= 2 * first; depth += first) {
    glass_integrand_focus (integrand, &self->stretch, depth);
    arf_set_si_2exp_si (arb_midref (acb_realref (u)), 1, -depth);
    glass_integrand_evaluate (value, u, integrand, 0, integrand->precision);
    acb_mul_2exp_si (value, value, -depth);
    acb_mul_si (value, value, depth == first ? depth - 1 : depth, integrand->precision);
    if (depth == first)
      acb_get_mag (earlier, value);
  }
  acb_get_mag_lower (later, value);
  return acb_is_finite (value) && mag_cmp (later, earlier) > 0;
}

gboolean
glass_end_examine (GlassEnd *self, GlassQuadrature *quadrature)
{
  GlassIntegrand *integrand = quadrature->integrand;
  GLASS_LOCAL_INTERVAL (u);

  glass_integrand_focus (integrand, &self->stretch, 0);
  Behaviour behaviour = classify (self, integrand);
  if (behaviour != IS_BOUNDED && !self->stretch.is_infinite) {
    glass_asymptote_find_zeros (&self->asymptote, integrand->run, integrand->pass,
                                self->stretch.origin);
    behaviour = classify (self, integrand);
  }

  if (behaviour == DIVERGES)
    return glass_integrand_fail_at_end (integrand, GLASS_ERROR_DOMAIN,
                                        _ ("The integral diverges at %s"));
  if (behaviour != IS_BOUNDED) {
    if (behaviour == IS_UNKNOWN)
      self->depth = glass_find_settled_depth (&integrand->intervals, &integrand->approach,
                                              !self->oscillates      ? START_DEPTH
                                              : self->quickening > 1 ? 1
                                                                     : 3,
                                              integrand->precision);
    if (self->depth == 0 || (!self->oscillates && grows (self, integrand)))
      return glass_integrand_fail_at_end (integrand, GLASS_ERROR_UNDECIDED, MAY_DIVERGE);
    arf_set_si_2exp_si (u.low, 1, -self->depth);
  }

  arf_one (u.high);
  glass_quadrature_add (quadrature, &self->stretch, &self->asymptote, u.low, u.high);
  return TRUE;
}

/* How the integral moves on its way through one halving. */
typedef struct {
  double size;
  guint n_turns;
} Swing;

/* Adds to @sum the integral from u = 2^−@depth down to half of that. */
static gboolean
add_halving (GlassEnd *self, GlassQuadrature *quadrature, slong depth, arb_t sum, Swing *swing)
{
  guint n_parts = self->oscillates ? N_PARTS : 1;
  double lowest = 0, highest = 0, level = 0, rise = 0;
  GLASS_LOCAL_INTERVAL (u);
  GLASS_LOCAL (arb, part);

  *swing = (Swing){ 0 };
  for (guint i = 0; i < n_parts; i++) {
    glass_big_interval_set_d (&u, exp2 (-(i + 1.0) / n_parts), exp2 (-(double) i / n_parts));
    arf_mul_2exp_si (u.low, u.low, -depth);
    arf_mul_2exp_si (u.high, u.high, -depth);
    glass_quadrature_add (quadrature, &self->stretch, NULL, u.low, u.high);
    if (!glass_quadrature_finish (quadrature, part))
      return FALSE;

    double next = arf_get_d (arb_midref (part), ARF_RND_NEAR);
    swing->n_turns += (next - level) * rise < 0;
    rise = next - level;
    level = next;
    lowest = MIN (lowest, level);
    highest = MAX (highest, level);
  }
  swing->size = highest - lowest;
  arb_add (sum, sum, part, 4 * quadrature->integrand->goal);
  return TRUE;
}

/* The same integral with the function faded out, which leaves nothing of an oscillation. */
static gboolean
add_faded_halving (GlassEnd *self, GlassQuadrature *quadrature, slong depth, arb_t sum)
{
  arf_ptr fade = quadrature->integrand->fade;
  GLASS_LOCAL (arf, low);

  arf_set_si_2exp_si (fade, 1, -depth);
  arf_mul_2exp_si (low, fade, -1);
  glass_quadrature_add (quadrature, &self->stretch, NULL, low, fade);
  gboolean is_done = glass_quadrature_finish (quadrature, sum);
  arf_zero (fade);
  return is_done;
}

/* Fading would also give sin(√x)/√x an integral, so the swing itself has to die down. That can be
 * seen only in halvings that hold whole waves, which those of sin(ln x)/x never do. */
static gboolean
dies_down (const Swing *swings, slong n)
{
  return swings[n - 1].n_turns >= 2 && swings[n - 2].n_turns >= 2 &&
         MAX (swings[n - 1].size, swings[n - 2].size) <=
           0.6 * MAX (swings[n - 5].size, swings[n - 6].size);
}

/* Sets @best to the narrowest estimate that the halvings give. @sums has room for them all. */
static gboolean
extrapolate (GlassEnd *self, GlassQuadrature *quadrature, arb_ptr sums, arb_t best)
{
  GlassIntegrand *integrand = quadrature->integrand;
  double last_work = integrand->work + OSCILLATION_SHARE * integrand->max_work;
  GlassEstimate verdict = GLASS_ESTIMATE_UNSETTLED;
  Swing swings[MAX_HALVINGS];
  GLASS_LOCAL (arb, sum);
  GLASS_LOCAL (arb, limit);
  GLASS_LOCAL (mag, tolerance);

  arb_zero_pm_inf (best);
  for (slong n = 0; n < MAX_HALVINGS && verdict != GLASS_ESTIMATE_FINAL; n++) {
    slong depth = self->depth + n;

    arb_set (&sums[n], sum);
    if ((self->oscillates && !add_faded_halving (self, quadrature, depth, &sums[n])) ||
        !add_halving (self, quadrature, depth, sum, &swings[n]))
      return FALSE;

    /* The halvings are small, and are extrapolated best if each is known to the whole goal. */
    mag_max (tolerance, tolerance, quadrature->tolerance);
    if (!self->oscillates)
      mag_zero (quadrature->tolerance);

    if (n + 1 >= MIN_HALVINGS &&
        (!self->oscillates || self->converges || dies_down (swings, n + 1))) {
      glass_extrapolate (limit, sums, n + 1, self->depth, NULL, 4 * integrand->goal);
      if (mag_cmp (arb_radref (limit), arb_radref (best)) < 0)
        arb_swap (best, limit);
      verdict = glass_integrand_judge (integrand, best, tolerance);
    }
    if (self->oscillates && integrand->work > last_work)
      break;
  }

  mag_set (quadrature->tolerance, tolerance);
  if (verdict >= GLASS_ESTIMATE_USABLE)
    return TRUE;
  if (verdict == GLASS_ESTIMATE_UNSETTLED && !self->converges)
    return glass_integrand_fail_at_end (integrand, GLASS_ERROR_UNDECIDED, MAY_DIVERGE);
  return glass_integrand_fail_at_end (integrand, GLASS_ERROR_LIMIT,
                                      _ ("The integral converges too slowly near %s"));
}

gboolean
glass_end_estimate (GlassEnd *self, GlassQuadrature *quadrature, arb_t sum)
{
  if (self->depth == 0)
    return TRUE;

  arb_ptr sums = _arb_vec_init (MAX_HALVINGS);
  GLASS_LOCAL (arb, rest);

  gboolean has_converged = extrapolate (self, quadrature, sums, rest);
  _arb_vec_clear (sums, MAX_HALVINGS);
  quadrature->integrand->is_estimate = TRUE;
  arb_add (sum, sum, rest, 4 * quadrature->integrand->goal);
  return has_converged;
}
