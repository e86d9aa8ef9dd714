#include "glass-amount-text.h"

#include "glass-notation.h"

#include <math.h>

/* Powers of ten. */
#define MIN_POWER (-7)
#define MAX_POWER 15

/* The significant digits that are kept of an amount below one cent, and of a unit price. */
#define SMALL_AMOUNT_DIGITS 2
#define UNIT_PRICE_DIGITS 3

/* An exact unit price such as $3.459/gal may have so many more decimals than the currency. */
#define UNIT_PRICE_DECIMALS 2

#define PRECISION 256

/* @power is the base 10 logarithm of the amount. */
static int
choose_decimals (const GlassUnit *unit, int usual, double power)
{
  int first = (int) -floor (power); /* the decimal that has the first digit */

  if (unit->n_parts > 1)
    return MAX (usual, first + UNIT_PRICE_DIGITS - 1);
  return first > usual ? first + SMALL_AMOUNT_DIGITS - 1 : usual;
}

static GlassRounding
round_amount (GlassDecimal *decimal, const GlassReal *real, const GlassUnit *unit, int *decimals)
{
  int usual = *decimals;
  int most = usual + (unit->n_parts > 1 ? UNIT_PRICE_DECIMALS : 0);
  gboolean is_zero = real->rational != NULL && fmpq_is_zero (real->rational);
  double power = is_zero ? 0 : glass_real_estimate_log10 (real);

  if (power < MIN_POWER || power >= MAX_POWER)
    return GLASS_ROUNDING_TOO_WIDE;

  int chosen = choose_decimals (unit, usual, power);
  for (; real->rational != NULL && *decimals <= MAX (most, chosen); ++*decimals)
    if (glass_decimal_round_fixed (decimal, real, *decimals) == GLASS_ROUNDING_EXACT)
      return GLASS_ROUNDING_EXACT;

  *decimals = chosen;
  return glass_decimal_round_fixed (decimal, real, chosen);
}

void
glass_amount_text_write (GlassSolution *solution, const GlassTerm *term)
{
  const GlassCurrency *currency = glass_unit_get_currency (&solution->type.unit);
  GlassReal real = { glass_term_get_rational (term), term->ball, PRECISION };
  g_auto (GlassDecimal) decimal;

  glass_decimal_init (&decimal);
  if (currency == NULL || solution->type.kind != GLASS_KIND_NUMBER ||
      (real.rational == NULL && arb_contains_zero (real.ball)))
    return;

  int decimals = currency->decimals;
  GlassRounding rounding = round_amount (&decimal, &real, &solution->type.unit, &decimals);
  if (rounding == GLASS_ROUNDING_TIE || rounding == GLASS_ROUNDING_TOO_WIDE)
    return;

  GlassNumberShape shape;
  glass_notation_write (solution->amount, &decimal, rounding,
                        &(GlassFormat){ GLASS_NOTATION_FIXED, MAX_POWER + 1, decimals }, &shape);
  solution->amount_is_exact = rounding == GLASS_ROUNDING_EXACT;
}
