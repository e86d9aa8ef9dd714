/* An order cannot tell 2ˣ from 3ˣ, since both outgrow every power. The rate of a value v can: it is
 * u ln |v|, which for these two is ln 2 and ln 3. A sum has the sign of a term whose rate is
 * clearly the larger. */

#include "glass-growth-rate.h"

#include "glass-rules.h"

#include <math.h>

typedef struct {
  const GlassAsymptote *asymptote;
  slong precision;
  GlassBigInterval u; /* from 0 to the reach */
  GlassBigInterval *rates;
  int *signs;
} Rates;

/* u ln |uᵖ c| = p × u ln u + u ln |c|, and u ln u falls from 0 as u rises to the reach. */
static void
get_rate_of_order (const Rates *self, GlassBigInterval *rate, const GlassOrder *order)
{
  GLASS_LOCAL_INTERVAL (term);
  GLASS_LOCAL (arb, power);

  arf_set (term.low, self->u.high);
  arf_set (term.high, self->u.high);
  glass_big_interval_log (&term, &term, self->precision);
  glass_big_interval_multiply (&term, &term, &self->u, self->precision);
  arb_set_fmpq (power, order->power, self->precision);
  glass_big_interval_set_ball (rate, power, self->precision);
  glass_big_interval_multiply (&term, &term, rate, self->precision);

  glass_big_interval_abs (rate, &order->factor);
  glass_big_interval_log (rate, rate, self->precision);
  glass_big_interval_multiply (rate, rate, &self->u, self->precision);
  glass_big_interval_add (rate, rate, &term, self->precision);
}

/* The rate of exp (v) is u × v. */
static void
get_rate_of_exp (const Rates *self, GlassBigInterval *rate, guint slot)
{
  const GlassOrder *order = &self->asymptote->slots[slot];
  GLASS_LOCAL (fmpq, power);

  fmpq_add_si (power, order->power, 1);
  glass_big_interval_power (rate, &self->u, power, self->precision);
  glass_big_interval_multiply (rate, rate, &order->factor, self->precision);
}

/* Of a + @b_sign × b. If one term is over e times the other, or their signs agree, the sum is
 * within a factor of e of the larger, and so its rate is within u of that term's. */
static int
find_sign_of_sum (const Rates *self, GlassBigInterval *rate, guint a, guint b, int b_sign)
{
  int sign = self->signs[a] == b_sign * self->signs[b] ? self->signs[a] : 0;
  GLASS_LOCAL_INTERVAL (margin);
  GLASS_LOCAL_INTERVAL (lead);

  arf_neg (margin.low, self->u.high);
  arf_set (margin.high, self->u.high);
  glass_big_interval_subtract (&lead, &self->rates[a], &self->rates[b], self->precision);
  if (arf_cmp (lead.low, margin.high) > 0)
    sign = self->signs[a];
  else if (arf_cmp (lead.high, margin.low) < 0)
    sign = b_sign * self->signs[b];

  glass_big_interval_max (rate, &self->rates[a], &self->rates[b], self->precision);
  glass_big_interval_add (rate, rate, &margin, self->precision);
  if (sign == 0)
    arf_neg_inf (rate->low);
  return sign;
}

/* Returns the sign of the operation in @slot, and sets @rate if there is a rule for it. */
static int
apply (const Rates *self, GlassBigInterval *rate, guint slot)
{
  const GlassBigIntervalRun *run = self->asymptote->intervals;
  const GlassSeries *slots = run->series.slots, *series = &slots[slot];
  const GlassRule *rule = series->rule;
  guint a = series->a - slots, b = series->b != NULL ? series->b - slots : a;
  GLASS_LOCAL_INTERVAL (logarithm);

  if (rule == &glass_rule_add || rule == &glass_rule_subtract)
    return find_sign_of_sum (self, rate, a, b, rule == &glass_rule_add ? 1 : -1);
  if (rule == &glass_rule_multiply || rule == &glass_rule_divide) {
    (rule == &glass_rule_multiply ? glass_big_interval_add : glass_big_interval_subtract) (
      rate, &self->rates[a], &self->rates[b], self->precision);
    return self->signs[a] * self->signs[b];
  }
  if (rule == &glass_rule_negate) {
    glass_big_interval_set (rate, &self->rates[a]);
    return -self->signs[a];
  }
  if (rule == &glass_rule_exp) {
    get_rate_of_exp (self, rate, a);
    return 1;
  }
  if (rule != &glass_rule_power || self->signs[a] <= 0)
    return 0;

  if (glass_big_interval_is_finite (&run->slots[b])) {
    glass_big_interval_multiply (rate, &self->rates[a], &run->slots[b], self->precision);
  } else {
    get_rate_of_exp (self, rate, b);
    glass_big_interval_log (&logarithm, &run->slots[a], self->precision);
    glass_big_interval_multiply (rate, rate, &logarithm, self->precision);
  }
  return 1;
}

void
glass_asymptote_find_signs (const GlassAsymptote *asymptote, const arf_t reach, slong precision,
                            int *signs)
{
  const GlassRoutine *routine = asymptote->intervals->series.routine;
  guint n_slots = glass_routine_count_slots (routine);
  g_autofree GlassBigInterval *rates = g_new (GlassBigInterval, n_slots);
  Rates self = { asymptote, precision, .rates = rates, .signs = signs };
  GLASS_LOCAL_INTERVAL (rate);

  glass_big_interval_init (&self.u);
  arf_set (self.u.high, reach);
  for (guint i = 0; i < n_slots; i++) {
    glass_big_interval_set_d (&rate, -INFINITY, INFINITY);
    signs[i] = i >= routine->n_inputs ? apply (&self, &rate, i) : 0;
    if (signs[i] == 0)
      signs[i] = glass_big_interval_get_sign (&asymptote->slots[i].factor);

    glass_big_interval_init (&rates[i]);
    get_rate_of_order (&self, &rates[i], &asymptote->slots[i]);
    glass_big_interval_intersect (&rates[i], &rate);
  }

  for (guint i = 0; i < n_slots; i++)
    glass_big_interval_clear (&rates[i]);
  glass_big_interval_clear (&self.u);
}
