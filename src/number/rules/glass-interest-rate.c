/* The growth x = 1 + rate at which n periods of payments come to nothing:
 *
 *   F(x) = first × xⁿ + payment × (xⁿ − x) / (x − 1) + last = 0
 *
 * If the signs of first, payment and last change once, Descartes' rule of signs gives it just one
 * positive root. That is sought with midpoints, and then proven by the signs of F on either side.
 */

#include "config.h"

#include "glass-rules.h"

#include <glib/gi18n-lib.h>

#define BISECTIONS 100
#define MAX_SECANTS 40
#define MAX_DOUBLINGS 24 /* of the exponent of x */

typedef enum { PERIODS, PAYMENT, FIRST, LAST, N_INPUTS } Input;

typedef struct {
  arb_srcptr inputs[N_INPUTS];
  int last_sign; /* of F below the root */
  slong precision;
} Flows;

static GlassTerm *
get_input (const GlassTerm *term, Input input)
{
  const GlassTerm *pair = input < FIRST ? term->a : term->b;

  return input % 2 == 0 ? pair->a : pair->b;
}

static gboolean
growth_check (GlassPass *pass, GlassTerm *term)
{
  const char *unsure = N_ ("Cannot tell whether the function has a value here");
  static const Input order[] = { FIRST, PAYMENT, LAST };
  guint n_changes = 0;
  int longer, sign;

  if (!glass_pass_compare (pass, get_input (term, PERIODS), 1, unsure, &longer))
    return FALSE;

  term->a_sign = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (order); i++) {
    if (!glass_pass_compare (pass, get_input (term, order[i]), 0, unsure, &sign))
      return FALSE;
    if (sign != 0 && (order[i] != PAYMENT || longer > 0)) {
      n_changes += sign == -term->a_sign;
      term->a_sign = sign;
    }
  }
  return (longer >= 0 && n_changes == 1) || glass_pass_fail_outside (pass, term);
}

static void
evaluate (arb_t value, const Flows *flows, const arb_t x, slong precision)
{
  GLASS_LOCAL (arb, power);
  GLASS_LOCAL (arb, step);

  arb_pow (power, x, flows->inputs[PERIODS], precision);
  if (arb_is_one (x)) {
    arb_sub_ui (value, flows->inputs[PERIODS], 1, precision);
  } else {
    arb_sub (value, power, x, precision);
    arb_sub_ui (step, x, 1, precision);
    arb_div (value, value, step, precision);
  }
  arb_mul (value, value, flows->inputs[PAYMENT], precision);
  arb_addmul (value, power, flows->inputs[FIRST], precision);
  arb_add (value, value, flows->inputs[LAST], precision);
}

/* -1 if @x is certainly below the root, 1 if it is above, or else 0. */
static int
get_side (const Flows *flows, const arb_t x, slong precision)
{
  GLASS_LOCAL (arb, value);

  evaluate (value, flows, x, precision);
  return flows->last_sign * (arb_is_negative (value) - arb_is_positive (value));
}

/* Leaves @low and @high near the root. */
static void
bisect (const Flows *flows, arb_t low, arb_t high)
{
  slong precision = MIN (flows->precision, 4L * BISECTIONS);
  GLASS_LOCAL (arb, middle);

  arb_set_d (low, 0.5);
  arb_set_ui (high, 2);
  for (guint i = 0; i < MAX_DOUBLINGS && get_side (flows, low, precision) >= 0; i++)
    arb_sqr (low, low, precision);
  for (guint i = 0; i < MAX_DOUBLINGS && get_side (flows, high, precision) <= 0; i++)
    arb_sqr (high, high, precision);

  for (guint i = 0; i < BISECTIONS; i++) {
    arb_mul (middle, low, high, precision);
    arb_sqrt (middle, middle, precision);
    arb_get_mid_arb (middle, middle);

    int side = get_side (flows, middle, precision);
    arb_set (side < 0 ? low : high, middle);
    if (side == 0)
      return;
  }
}

static void
refine (const Flows *flows, arb_t older, arb_t x)
{
  slong precision = flows->precision;
  GLASS_LOCAL (arb, older_value);
  GLASS_LOCAL (arb, value);
  GLASS_LOCAL (arb, step);

  evaluate (older_value, flows, older, precision);
  for (guint i = 0; i < MAX_SECANTS; i++) {
    evaluate (value, flows, x, precision);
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
enclose (const Flows *flows, arb_t x)
{
  GLASS_LOCAL (arb, radius);
  GLASS_LOCAL (arb, low);
  GLASS_LOCAL (arb, high);

  for (slong lost = 16; arb_is_positive (x) && lost < flows->precision; lost *= 2) {
    arb_mul_2exp_si (radius, x, lost - flows->precision);
    arb_sub (low, x, radius, ARF_PREC_EXACT);
    arb_add (high, x, radius, ARF_PREC_EXACT);
    if (get_side (flows, low, 2 * flows->precision) < 0 &&
        get_side (flows, high, 2 * flows->precision) > 0) {
      arb_add_error (x, radius);
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
is_root (GlassPass *pass, const GlassTerm *term, const fmpq_t x)
{
  const fmpq *inputs[N_INPUTS];
  GLASS_LOCAL (fmpq, power);
  GLASS_LOCAL (fmpq, value);
  GLASS_LOCAL (fmpq, step);

  for (Input i = 0; i < N_INPUTS; i++)
    if ((inputs[i] = glass_term_get_rational (get_input (term, i))) == NULL)
      return FALSE;

  fmpq_one (power);
  fmpq_sub_si (value, inputs[PERIODS], 1);
  if (!fmpq_is_one (x)) {
    const fmpz *periods = fmpq_numref (inputs[PERIODS]);

    if (!glass_fmpq_is_integer (inputs[PERIODS]) || fmpz_bits (periods) > 30 ||
        !glass_budget_spend (&pass->budget, fmpz_get_d (periods) * glass_fmpq_bits (x), 0))
      return FALSE;
    fmpq_pow_si (power, x, fmpz_get_si (periods));
    fmpq_sub (value, power, x);
    fmpq_sub_si (step, x, 1);
    fmpq_div (value, value, step);
  }
  fmpq_mul (value, value, inputs[PAYMENT]);
  fmpq_addmul (value, power, inputs[FIRST]);
  fmpq_add (value, value, inputs[LAST]);
  return fmpq_is_zero (value);
}

/* Finds the ball, and then tries the simplest fraction in it. */
static gboolean
growth_exact (GlassPass *pass, GlassTerm *term)
{
  Flows flows = { .last_sign = term->a_sign, .precision = pass->precision };
  GLASS_LOCAL (arb, other);
  GLASS_LOCAL (fmpq, simplest);

  for (Input i = 0; i < N_INPUTS; i++)
    flows.inputs[i] = glass_pass_get_ball (pass, get_input (term, i));

  bisect (&flows, other, term->ball);
  refine (&flows, other, term->ball);
  if (!enclose (&flows, term->ball)) {
    arb_indeterminate (term->ball);
    fmpq_one (simplest);
  } else if (!glass_arb_find_simplest (simplest, term->ball, pass->precision * 2 / 3,
                                       2 * pass->precision) ||
             glass_fmpq_bits (simplest) > pass->precision / 4 || fmpq_sgn (simplest) <= 0) {
    return FALSE;
  }

  glass_exact_set_fmpq (&term->exact, simplest);
  return is_root (pass, term, simplest);
}

static gboolean
succeed (GlassPass *pass, GlassTerm *term)
{
  return TRUE;
}

static gboolean
pair_exact (GlassPass *pass, GlassTerm *term)
{
  arb_zero (term->ball);
  return FALSE;
}

static gboolean
reachable_check (GlassPass *pass, GlassTerm *term)
{
  return glass_pass_check_edge (pass, term, 1, 0, FALSE);
}

const GlassRule glass_rule_pair = { NULL, pair_exact, succeed };

const GlassRule glass_rule_growth = {
  growth_check,
  growth_exact,
  succeed,
  .outside = N_ ("No single rate fits: money paid out has to be negative, and received positive"),
};
const GlassRule glass_rule_reachable = {
  reachable_check,
  glass_first_exact,
  glass_first_ball,
  .outside = N_ ("No number of such payments comes to that amount"),
};
