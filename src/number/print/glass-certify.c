#include "glass-certify.h"
#include "glass-notation.h"

#include <math.h>

/* Powers of ten. A ball around zero is shown as "≈ 0" only if it is smaller than 1e-50, and the
 * note under it never claims a bound below 1e-1000. */
#define WIDEST_ZERO (-50)
#define NARROWEST_ZERO (-1000)

/* 2 to the power of a number with so many bits has more than 100 digits in its exponent. */
#define MAX_EXPONENT_BITS 340

static GlassCertainty
write_text (GlassSolution *solution, const GlassFormat *format, const GlassDecimal *decimal,
            GlassRounding rounding, GlassPass *pass)
{
  if (!glass_notation_write (solution->text, decimal, rounding, format, &solution->type.shape)) {
    glass_pass_fail_size (pass, fmpz_sgn (decimal->exponent));
    return GLASS_CERTAINTY_OPEN;
  }

  solution->negative = decimal->negative && !fmpz_is_zero (decimal->digits);
  solution->exact = rounding == GLASS_ROUNDING_EXACT;
  return rounding == GLASS_ROUNDING_LOOKS_EXACT ? GLASS_CERTAINTY_LOOKS_EXACT
                                                : GLASS_CERTAINTY_SETTLED;
}

static GlassCertainty
judge_rational (GlassSolution *solution, const GlassProblem *problem, const fmpq_t value,
                GlassPass *pass)
{
  const GlassFormat *format = &problem->format;
  g_auto (GlassDecimal) decimal;
  gboolean is_integer = glass_fmpq_is_integer (value);

  glass_decimal_init (&decimal);
  if ((glass_effort_is_script (problem->effort) && is_integer &&
       glass_notation_write_whole (solution->text, value)) ||
      (format->notation == GLASS_NOTATION_FRACTION &&
       glass_notation_write_fraction (solution->text, value,
                                      glass_notation_count_digits (format)))) {
    solution->type.shape = is_integer ? GLASS_NUMBER_DECIMAL : GLASS_NUMBER_FRACTION;
    solution->negative = fmpq_sgn (value) < 0;
    solution->exact = TRUE;
    return GLASS_CERTAINTY_SETTLED;
  }

  GlassRounding rounding = glass_notation_round (&decimal, &(GlassReal){ value }, format, 0);
  return write_text (solution, format, &decimal, rounding, pass);
}

static GlassCertainty
judge_zero (GlassSolution *solution, const GlassProblem *problem, GlassTerm *root, GlassPass *pass)
{
  double bound = ceil ((double) glass_arb_bits (root->ball) * G_LN2 / G_LN10) + 1;
  GLASS_LOCAL (fmpq, zero);

  glass_pass_ask (pass, root, zero, NULL);
  if (bound > WIDEST_ZERO)
    return GLASS_CERTAINTY_OPEN;

  judge_rational (solution, problem, zero, pass);
  solution->exact = FALSE;
  solution->zero_bound = (int) MAX (bound, NARROWEST_ZERO);
  return GLASS_CERTAINTY_LOOKS_ZERO;
}

static GlassCertainty
judge_ball (GlassSolution *solution, const GlassFormat *format, GlassTerm *root, GlassPass *pass)
{
  GlassReal real = { NULL, glass_pass_get_ball (pass, root), pass->precision };
  const fmpz *exponent = ARF_EXPREF (arb_midref (real.ball));
  g_auto (GlassDecimal) decimal;
  GLASS_LOCAL (fmpq, value);

  glass_decimal_init (&decimal);
  if (fmpz_bits (exponent) > MAX_EXPONENT_BITS && arb_rel_accuracy_bits (real.ball) > 2) {
    glass_pass_fail_size (pass, fmpz_sgn (exponent));
    return GLASS_CERTAINTY_OPEN;
  }

  GlassRounding rounding = glass_notation_round (&decimal, &real, format, 0);
  if (rounding == GLASS_ROUNDING_TOO_WIDE)
    return GLASS_CERTAINTY_OPEN;

  /* The digits are only a rounding if the value is known to be irrational, such as √2, or if fixed
   * decimals show 0.00 for a ball that excludes zero. */
  if (rounding == GLASS_ROUNDING_LOOKS_EXACT &&
      (pass->question.is_refuted || root->is_exact || fmpz_is_zero (decimal.digits)))
    rounding = GLASS_ROUNDING_ROUNDED;

  gboolean is_tied = rounding == GLASS_ROUNDING_TIE;
  if (rounding != GLASS_ROUNDING_ROUNDED && glass_decimal_get_value (&decimal, is_tied, value))
    glass_pass_ask (pass, root, value, NULL);
  if (!is_tied)
    return write_text (solution, format, &decimal, rounding, pass);

  /* One digit more is certain, whichever side of the tie the value is on. */
  rounding = glass_notation_round (&decimal, &real, format, 1);
  if (rounding != GLASS_ROUNDING_LOOKS_EXACT ||
      write_text (solution, format, &decimal, rounding, pass) == GLASS_CERTAINTY_OPEN)
    return GLASS_CERTAINTY_OPEN;
  return GLASS_CERTAINTY_LOOKS_TIED;
}

GlassCertainty
glass_certify_digits (GlassSolution *solution, const GlassProblem *problem, GlassTerm *root,
                      GlassPass *pass)
{
  const fmpq *rational = glass_term_get_rational (root);

  g_string_truncate (solution->text, 0);
  solution->zero_bound = 0;
  pass->position = root->position;

  if (rational != NULL)
    return judge_rational (solution, problem, rational, pass);

  GlassCertainty certainty = !root->is_exact && arb_contains_zero (root->ball)
                               ? judge_zero (solution, problem, root, pass)
                               : judge_ball (solution, &problem->format, root, pass);
  return pass->is_costly && certainty != GLASS_CERTAINTY_OPEN ? GLASS_CERTAINTY_SETTLED : certainty;
}

void
glass_certify_finish (GlassSolution *solution, const GlassProblem *problem, const GlassTerm *root)
{
  GlassReal real = { glass_term_get_rational (root), root->ball };
  double power = glass_real_estimate_log10 (&real);

  solution->magnitude =
    power > DBL_DIG ? MIN (power, GLASS_MAX_MAGNITUDE) : log10 (1 + pow (10, power));

  g_string_truncate (solution->full, 0);
  g_string_truncate (solution->form, 0);
  if (glass_effort_is_script (problem->effort))
    return;

  if (real.rational != NULL)
    glass_notation_write_whole (solution->full, real.rational);
  if (root->is_exact && !solution->exact &&
      glass_notation_write_form (solution->form, &root->exact))
    solution->form_is_fraction = !glass_fmpq_is_integer (root->exact.scale);
}
