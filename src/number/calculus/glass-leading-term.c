/* An order cannot tell the sign of |x + 1| − x or of ln(x + 1) − ln(2x), since their leading terms
 * cancel. So here a value is an exact fraction times 1/u or times a logarithm of u, plus a rest. */

#include "glass-leading-term.h"

#include "glass-rules.h"

/* No logarithm has these two bases, so they stand for the other functions of u. */
enum { RECIPROCAL, NATURAL };

typedef struct {
  fmpq_t factor;
  fmpq_t base; /* means nothing if the factor is 0 */
  GlassBigInterval rest;
} Lead;

static void
set_fraction (GlassBigInterval *interval, const fmpq_t fraction, slong precision)
{
  GLASS_LOCAL (arb, ball);

  arb_set_fmpq (ball, fraction, precision);
  glass_big_interval_set_ball (interval, ball, precision);
}

static void
take_log (GlassBigInterval *result, const GlassBigInterval *a, const fmpq_t base, slong precision)
{
  GLASS_LOCAL_INTERVAL (divisor);

  glass_big_interval_log (result, a, precision);
  if (fmpq_equal_si ((fmpq *) base, NATURAL))
    return;

  set_fraction (&divisor, base, precision);
  glass_big_interval_log (&divisor, &divisor, precision);
  glass_big_interval_divide (result, result, &divisor, precision);
}

/* Adds @times × @a to @self. FALSE if they lead with different functions of u. */
static gboolean
add_multiple (Lead *self, const Lead *a, const fmpq_t times, slong precision)
{
  GLASS_LOCAL_INTERVAL (rest);

  if (fmpq_is_zero (self->factor))
    fmpq_set (self->base, a->base);
  else if (!fmpq_is_zero (a->factor) && !fmpq_equal (self->base, a->base))
    return FALSE;

  fmpq_addmul (self->factor, a->factor, times);
  set_fraction (&rest, times, precision);
  glass_big_interval_multiply (&rest, &rest, &a->rest, precision);
  glass_big_interval_add (&self->rest, &self->rest, &rest, precision);
  return TRUE;
}

/* Sets the lead in @slot, which starts as zero. FALSE if the operation has no rule here. */
static gboolean
apply (const GlassAsymptote *asymptote, Lead *leads, const int *signs, guint slot, slong precision)
{
  const GlassSeries *slots = asymptote->intervals->series.slots, *series = &slots[slot];
  const GlassRule *rule = series->rule;
  guint a = series->a - slots, b = series->b != NULL ? series->b - slots : a;
  const fmpq *constant = slots[b].rational;
  Lead *result = &leads[slot];
  GLASS_LOCAL (fmpq, times);

  /* log (uᵖ c) = p log u + log c */
  if (rule == &glass_rule_ln ||
      (rule == &glass_rule_log && constant != NULL && fmpq_cmp_ui (constant, 1) > 0)) {
    const GlassOrder *order = &asymptote->slots[a];

    fmpq_set_si (times, NATURAL, 1);
    fmpq_set (result->base, rule == &glass_rule_ln ? times : constant);
    fmpq_set (result->factor, order->power);
    take_log (&result->rest, &order->factor, result->base, precision);
    return glass_big_interval_get_sign (&order->factor) > 0;
  }

  fmpq_one (times);
  if (rule == &glass_rule_add || rule == &glass_rule_subtract) {
    add_multiple (result, &leads[a], times, precision);
    fmpq_set_si (times, rule == &glass_rule_add ? 1 : -1, 1);
    return add_multiple (result, &leads[b], times, precision);
  }
  if (rule == &glass_rule_multiply && slots[a].rational != NULL)
    return add_multiple (result, &leads[b], slots[a].rational, precision);

  if (rule == &glass_rule_multiply && constant != NULL)
    fmpq_set (times, constant);
  else if (rule == &glass_rule_divide && constant != NULL && !fmpq_is_zero (constant))
    fmpq_inv (times, constant);
  else if (rule == &glass_rule_negate || (rule == &glass_rule_abs && signs[a] != 0))
    fmpq_set_si (times, rule == &glass_rule_abs ? signs[a] : -1, 1);
  else
    return FALSE;
  return add_multiple (result, &leads[a], times, precision);
}

static int
get_sign (const Lead *self, const arf_t reach, slong precision)
{
  GLASS_LOCAL_INTERVAL (value);
  GLASS_LOCAL_INTERVAL (factor);

  if (fmpq_is_zero (self->factor))
    return glass_big_interval_get_sign (&self->rest);

  arf_set (value.high, reach);
  if (fmpq_equal_si ((fmpq *) self->base, RECIPROCAL))
    glass_big_interval_invert (&value, &value, precision);
  else
    take_log (&value, &value, self->base, precision);
  set_fraction (&factor, self->factor, precision);
  glass_big_interval_multiply (&value, &value, &factor, precision);
  glass_big_interval_add (&value, &value, &self->rest, precision);
  return glass_big_interval_get_sign (&value);
}

void
glass_asymptote_add_signs (const GlassAsymptote *asymptote, int side, const arf_t reach,
                           slong precision, int *signs)
{
  const GlassBigIntervalRun *run = asymptote->intervals;
  guint n_slots = glass_routine_count_slots (run->series.routine);
  g_autofree Lead *leads = g_new (Lead, n_slots);

  for (guint i = 0; i < n_slots; i++) {
    Lead *lead = &leads[i];

    fmpq_init (lead->factor);
    fmpq_init (lead->base);
    glass_big_interval_init (&lead->rest);
    if (i == 0 && side != 0) {
      fmpq_set_si (lead->factor, side, 1);
    } else if (run->series.slots[i].rule == NULL ||
               !apply (asymptote, leads, signs, i, precision)) {
      fmpq_zero (lead->factor);
      glass_big_interval_set (&lead->rest, &run->slots[i]);
    } else if (signs[i] == 0) {
      signs[i] = get_sign (lead, reach, precision);
    }
  }

  for (guint i = 0; i < n_slots; i++) {
    fmpq_clear (leads[i].factor);
    fmpq_clear (leads[i].base);
    glass_big_interval_clear (&leads[i].rest);
  }
}
