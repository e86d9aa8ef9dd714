/* Each tail is a first term times 1 + r₀ + r₀r₁ + …, with a ratio rₖ that is a quotient of two
 * linear functions of k:
 *
 *   Tail        First term                     rₖ
 *   P (s, x)    xˢ e⁻ˣ / Γ (s + 1)             x / (s + 1 + k)
 *   Q (s, x)    xˢ⁻¹ e⁻ˣ / Γ (s)               (s − 1 − k) / x
 *   Iₓ (a, b)   xᵃ yᵇ / (a B (a, b))           x (a + b + k) / (a + 1 + k)
 *   Iₓ (a, b)   xᵃ yᵇ⁻¹ / (a B (a, b))         x (b − 1 − k) / (y (a + 1 + k))
 *
 * The first and third converge, and their ratios move steadily to a limit. The second and fourth
 * come from integrating by parts. They end if s or b is whole, and otherwise diverge, but once the
 * ratio is negative what remains of the integral is smaller than the next term. So in all four, the
 * terms from tₖ on add up to at most |tₖ| / (1 − r), where r is the largest of rₖ, its limit and 0.
 */

#include "glass-tails.h"

#include <math.h>

/* Terms times limbs of precision. This many take a few seconds. */
#define MAX_WORK 1e8

/* Checking the remainder costs as much as adding a term. */
#define TERMS_PER_CHECK 8

/* rₖ = (above + k × above_step) / (below + k × below_step) */
typedef struct {
  arb_t above, above_step, below, below_step;
} Ratio;

typedef enum { CONVERGES, DIVERGES, IS_TOO_LONG } Outcome;

static void
ratio_init (Ratio *self)
{
  arb_init (self->above);
  arb_init (self->above_step);
  arb_init (self->below);
  arb_init (self->below_step);
}

static void
ratio_clear (Ratio *self)
{
  arb_clear (self->above);
  arb_clear (self->above_step);
  arb_clear (self->below);
  arb_clear (self->below_step);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Ratio, ratio_clear)

/* With a ratio of about 1 − gap − k × slope, the logarithm of the kth term is
 * −(k × gap + k² × slope / 2). */
static gboolean
is_too_long (const Ratio *ratio, slong precision)
{
  double nats = (double) precision * G_LN2;
  GLASS_LOCAL (arb, first);
  GLASS_LOCAL (arb, slope);

  arb_div (first, ratio->above, ratio->below, precision);
  arb_mul (slope, first, ratio->below_step, precision);
  arb_sub (slope, slope, ratio->above_step, precision);
  arb_div (slope, slope, ratio->below, precision);
  arb_sub_ui (first, first, 1, precision);

  double gap = MAX (-arf_get_d (arb_midref (first), ARF_RND_NEAR), 0);
  double curve = MAX (arf_get_d (arb_midref (slope), ARF_RND_NEAR), 0);
  double n_terms = 2 * nats / (gap + sqrt (gap * gap + 2 * curve * nats));
  return n_terms * (double) precision / FLINT_BITS > MAX_WORK;
}

/* Bounds the sum of @term and all that follow, given the @next ratio and its @limit. */
static void
bound_remainder (mag_t bound, const arb_t term, const arb_t next, const arb_t limit,
                 slong precision)
{
  GLASS_LOCAL (arb, gap);

  arb_max (gap, next, limit, precision);
  arb_sub_ui (gap, gap, 1, precision);
  if (arb_is_negative (gap))
    arb_div (gap, term, gap, MAG_BITS);
  else
    arb_indeterminate (gap);
  arb_get_mag (bound, gap);
}

/* Multiplies @value by the series, and uses up @ratio. */
static Outcome
multiply_by_series (arb_t value, Ratio *ratio, slong precision)
{
  GLASS_LOCAL (arb, total);
  GLASS_LOCAL (arb, term);
  GLASS_LOCAL (arb, next);
  GLASS_LOCAL (arb, limit);
  GLASS_LOCAL (mag, remainder);

  if (is_too_long (ratio, precision))
    return IS_TOO_LONG;
  if (arb_is_positive (ratio->above_step))
    arb_div (limit, ratio->above_step, ratio->below_step, precision);

  arb_one (term);
  for (ulong k = 0;; k++) {
    arb_div (next, ratio->above, ratio->below, precision);
    if (k % TERMS_PER_CHECK == 0) {
      bound_remainder (remainder, term, next, limit, precision);
      if (mag_cmp_2exp_si (remainder, -precision) < 0 || arb_rel_accuracy_bits (total) < 1)
        break;
      if (arf_cmp_si (arb_midref (next), -1) < 0 && !arb_is_zero (term))
        return DIVERGES;
    }

    arb_add (total, total, term, precision);
    arb_mul (term, term, next, precision);
    arb_add (ratio->above, ratio->above, ratio->above_step, precision);
    arb_add (ratio->below, ratio->below, ratio->below_step, precision);
  }

  arb_add_error_mag (total, remainder);
  arb_mul (value, value, total, precision);
  return CONVERGES;
}

/* Adds @times × ln @x to @total. */
static void
add_log_power (arb_t total, const arb_t x, const arb_t times, slong precision)
{
  GLASS_LOCAL (arb, logarithm);

  arb_log (logarithm, x, precision);
  arb_addmul (total, logarithm, times, precision);
}

static void
add_log_gamma (arb_t total, const arb_t x, int sign, slong precision)
{
  GLASS_LOCAL (arb, logarithm);

  arb_lgamma (logarithm, x, precision);
  arb_addmul_si (total, logarithm, sign, precision);
}

static Outcome
sum_gamma (arb_t tail, const arb_t s, const arb_t x, gboolean is_upper, slong precision)
{
  g_auto (Ratio) ratio;

  arb_neg (tail, x);
  add_log_power (tail, x, s, precision);
  add_log_gamma (tail, s, -1, precision);
  arb_exp (tail, tail, precision);
  arb_div (tail, tail, is_upper ? x : s, precision);

  ratio_init (&ratio);
  if (is_upper) {
    arb_sub_ui (ratio.above, s, 1, precision);
    arb_set_si (ratio.above_step, -1);
    arb_set (ratio.below, x);
  } else {
    arb_set (ratio.above, x);
    arb_add_ui (ratio.below, s, 1, precision);
    arb_one (ratio.below_step);
  }
  return multiply_by_series (tail, &ratio, precision);
}

/* A series diverges too soon only if its tail is above about 2^−precision. The other tail, to twice
 * that precision, then gives it by subtraction. */
static Outcome
complement (arb_t tail, Outcome outcome, slong precision)
{
  glass_arb_subtract_from_one (tail, tail, precision);
  return outcome;
}

GlassTail
glass_gamma_tail (arb_t tail, const arb_t s, const arb_t x, slong precision)
{
  gboolean is_upper = arf_cmp (arb_midref (x), arb_midref (s)) > 0;
  Outcome outcome = sum_gamma (tail, s, x, is_upper, precision);

  if (outcome == DIVERGES)
    outcome = complement (tail, sum_gamma (tail, s, x, FALSE, 2 * precision), precision);
  return outcome != CONVERGES ? GLASS_TAIL_TOO_LONG
         : is_upper           ? GLASS_TAIL_UPPER
                              : GLASS_TAIL_LOWER;
}

static Outcome
sum_beta (arb_t tail, const arb_t a, const arb_t b, const arb_t x, const arb_t y, slong precision)
{
  g_auto (Ratio) ratio;
  GLASS_LOCAL (arb, both);

  arb_add (both, a, b, precision);
  arb_zero (tail);
  add_log_power (tail, x, a, precision);
  add_log_power (tail, y, b, precision);
  add_log_gamma (tail, both, 1, precision);
  add_log_gamma (tail, a, -1, precision);
  add_log_gamma (tail, b, -1, precision);
  arb_exp (tail, tail, precision);
  arb_div (tail, tail, a, precision);

  ratio_init (&ratio);
  arb_add_ui (ratio.below, a, 1, precision);
  arb_one (ratio.below_step);

  /* The convergent series is slow as x nears 1, and the other as x nears 1/2. */
  if (arf_cmp_d (arb_midref (x), 0.75) <= 0) {
    arb_set (ratio.above_step, x);
    arb_mul (ratio.above, both, x, precision);
  } else {
    arb_div (tail, tail, y, precision);
    arb_div (ratio.above_step, x, y, precision);
    arb_sub_ui (ratio.above, b, 1, precision);
    arb_mul (ratio.above, ratio.above, ratio.above_step, precision);
    arb_neg (ratio.above_step, ratio.above_step);
  }
  return multiply_by_series (tail, &ratio, precision);
}

static Outcome
find_lower_beta (arb_t tail, const arb_t a, const arb_t b, const arb_t x, const arb_t y,
                 slong precision)
{
  Outcome outcome = sum_beta (tail, a, b, x, y, precision);

  return outcome == DIVERGES
           ? complement (tail, sum_beta (tail, b, a, y, x, 2 * precision), precision)
           : outcome;
}

GlassTail
glass_beta_tail (arb_t tail, const arb_t a, const arb_t b, const arb_t x, const arb_t y,
                 slong precision)
{
  GLASS_LOCAL (arb, excess);

  /* The terms fall from the start if x (b + 1) < y (a + 1). */
  arb_sub (excess, x, y, precision);
  arb_addmul (excess, x, b, precision);
  arb_submul (excess, y, a, precision);

  gboolean is_upper = arf_sgn (arb_midref (excess)) > 0;
  Outcome outcome = is_upper ? find_lower_beta (tail, b, a, y, x, precision)
                             : find_lower_beta (tail, a, b, x, y, precision);
  return outcome != CONVERGES ? GLASS_TAIL_TOO_LONG
         : is_upper           ? GLASS_TAIL_UPPER
                              : GLASS_TAIL_LOWER;
}
