#include "config.h"

#include "glass-distribution.h"

#include <glib/gi18n-lib.h>

#define GUARD_BITS 32

/* From this precision up, it pays to find the size of a tail before its digits. */
#define MIN_ESTIMATED_PRECISION 1024

/* The bits that cancel between the logarithms that make up a tail. */
static slong
count_lost_bits (GlassPass *pass, GlassTerm *operand)
{
  if (operand == NULL)
    return 0;
  if (operand->rule == &glass_rule_list)
    return MAX (count_lost_bits (pass, operand->a), count_lost_bits (pass, operand->b));

  slong bits = glass_arb_bits (glass_pass_get_ball (pass, operand));
  return CLAMP (bits, 0, pass->precision);
}

gboolean
glass_distribution_ball (GlassPass *pass, GlassTerm *term)
{
  const GlassDistribution *distribution = term->rule->data;
  GlassTail wanted = term->rule == distribution->lower ? GLASS_TAIL_LOWER : GLASS_TAIL_UPPER;
  slong guard = GUARD_BITS + count_lost_bits (pass, term->b), precision = pass->precision;

  /* The digits of a tiny tail hardly matter once it is taken from 1. */
  if (precision >= MIN_ESTIMATED_PRECISION &&
      distribution->ball (term->ball, term, 2 * guard) != wanted)
    precision = CLAMP (precision + glass_arb_bits (term->ball), guard, precision);

  GlassTail found = distribution->ball (term->ball, term, precision + guard);
  if (found == GLASS_TAIL_TOO_LONG)
    return glass_pass_fail (pass, GLASS_ERROR_LIMIT,
                            _ ("The distribution has too many terms to add up"));
  if (found != wanted)
    glass_arb_subtract_from_one (term->ball, term->ball, pass->precision);
  return TRUE;
}

gboolean
glass_distribution_exact (GlassPass *pass, GlassTerm *term)
{
  const GlassDistribution *distribution = term->rule->data;
  GLASS_LOCAL (fmpq, tail);

  if (!distribution->exact (pass, term, tail))
    return FALSE;
  if (term->rule != distribution->lower) {
    fmpq_neg (tail, tail);
    fmpq_add_si (tail, tail, 1);
  }
  glass_exact_set_fmpq (&term->exact, tail);
  return TRUE;
}

gboolean
glass_distribution_series (GlassSeries *self, slong length, slong precision)
{
  const GlassDistribution *distribution = self->rule->data;

  if (!distribution->series (self, length, precision))
    return FALSE;
  if (self->rule != distribution->lower) {
    acb_poly_neg (self->value, self->value);
    acb_poly_add_si (self->value, self->value, 1, precision);
  }
  return TRUE;
}
