#include "glass-parts-text.h"

#include "glass-notation.h"
#include "glass-scale.h"

#include <math.h>

/* The powers of ten between which an amount is split. */
#define MAX_POWER 30

/* A ball's error has to be below 2 to this power, in the last unit, for its parts to be certain. */
#define MAX_ERROR_POWER (-20)

/* A clock shows thousandths of a second. */
#define CLOCK_DECIMALS 3

/* An amount as whole numbers of each unit but the last, and a rest. */
typedef struct {
  gboolean negative;
  fmpz wholes[GLASS_MAX_UNIT_PARTS];
  GString *rest;
  gboolean is_exact;
} Parts;

static void
parts_clear (Parts *self)
{
  for (guint i = 0; i < GLASS_MAX_UNIT_PARTS; i++)
    fmpz_clear (&self->wholes[i]);
  g_string_free (self->rest, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Parts, parts_clear)

/* Sets @ratio to the size of @unit in the last unit of @series. */
static void
get_ratio (GlassExact *ratio, const GlassUnit *unit, const GlassUnit *series)
{
  glass_exact_set_si (ratio, 1, 1);
  glass_scale_by_unit (ratio, unit, 1);
  glass_scale_by_unit (ratio, &(GlassUnit){ 1, { series->parts[series->n_parts - 1] } }, -1);
}

/* Takes as many of each unit as @size holds, and sets @taken to their sum. @step becomes the size
 * of the last unit but one, or 0. */
static void
take_wholes (Parts *self, const fmpq_t size, const GlassUnit *series, fmpq_t taken, fmpq_t step)
{
  g_auto (GlassExact) ratio;
  GLASS_LOCAL (fmpq, share);

  glass_exact_init (&ratio);
  fmpq_zero (taken);
  for (guint i = 0; i + 1 < series->n_parts; i++) {
    get_ratio (&ratio, &(GlassUnit){ 1, { series->parts[i] } }, series);
    fmpq_set (step, ratio.scale);
    fmpq_sub (share, size, taken);
    fmpq_div (share, share, step);
    fmpz_fdiv_q (&self->wholes[i], fmpq_numref (share), fmpq_denref (share));
    fmpq_mul_fmpz (share, step, &self->wholes[i]);
    fmpq_add (taken, taken, share);
  }
}

void
glass_parts_text_write_fraction (GString *text, const fmpq_t value)
{
  GLASS_LOCAL (fmpz, whole);
  GLASS_LOCAL (fmpz, rest);

  g_string_append (text, fmpq_sgn (value) < 0 ? "-" : "");
  fmpz_abs (rest, fmpq_numref (value));
  fmpz_fdiv_qr (whole, rest, rest, fmpq_denref (value));
  if (!fmpz_is_zero (whole)) {
    glass_fmpz_append (text, whole, 10);
    g_string_append_c (text, ' ');
  }
  glass_fmpz_append (text, rest, 10);
  g_string_append_c (text, '/');
  glass_fmpz_append (text, fmpq_denref (value), 10);
}

/* Writes @rest, and sets @shown to the value of that text. */
static gboolean
write_rest (Parts *self, const GlassReal *rest, const GlassLastPart *last, fmpq_t shown)
{
  g_auto (GlassDecimal) decimal;
  GlassNumberShape shape;

  glass_decimal_init (&decimal);
  if (rest->rational != NULL ? fmpq_is_zero (rest->rational) : !arb_is_positive (rest->ball)) {
    self->is_exact = rest->rational != NULL;
    g_string_assign (self->rest, "0");
    return TRUE;
  }

  if (rest->rational != NULL && !glass_fmpq_is_integer (rest->rational) &&
      fmpz_cmp_ui (fmpq_denref (rest->rational), last->max_denominator) <= 0) {
    self->is_exact = TRUE;
    glass_parts_text_write_fraction (self->rest, rest->rational);
    return TRUE;
  }

  GlassRounding rounding = glass_notation_round (&decimal, rest, &last->format, 0);
  if (rounding == GLASS_ROUNDING_TIE || rounding == GLASS_ROUNDING_TOO_WIDE ||
      !glass_decimal_get_value (&decimal, FALSE, shown))
    return FALSE;

  self->is_exact = rounding == GLASS_ROUNDING_EXACT;
  return (last->format.notation == GLASS_NOTATION_FIXED &&
          glass_notation_write_whole (self->rest, shown)) ||
         glass_notation_write (self->rest, &decimal, rounding, &last->format, &shape);
}

/* Sets @ball to |@amount| in the last unit of @series, and @size to that or to its midpoint.
 * Returns whether @size is exact. */
static gboolean
get_size (const GlassReal *amount, const GlassUnit *unit, const GlassUnit *series, fmpq_t size,
          arb_t ball)
{
  g_auto (GlassExact) ratio;

  glass_exact_init (&ratio);
  get_ratio (&ratio, unit, series);
  if (amount->rational != NULL && ratio.factor == GLASS_FACTOR_ONE) {
    fmpq_mul (size, amount->rational, ratio.scale);
    fmpq_abs (size, size);
    return TRUE;
  }

  GLASS_LOCAL (arb, given);
  if (amount->rational != NULL)
    arb_set_fmpq (given, amount->rational, amount->precision);
  else
    arb_set (given, amount->ball);
  glass_exact_get_ball (&ratio, ball, amount->precision);
  arb_mul (ball, ball, given, amount->precision);
  arb_abs (ball, ball);
  arf_get_fmpq (size, arb_midref (ball));
  return FALSE;
}

static gboolean
split (Parts *self, const GlassReal *amount, const GlassUnit *unit, const GlassUnit *series,
       const GlassLastPart *last)
{
  gboolean is_zero = amount->rational != NULL && fmpq_is_zero (amount->rational);
  GLASS_LOCAL (fmpq, size);
  GLASS_LOCAL (fmpq, taken);
  GLASS_LOCAL (fmpq, step);
  GLASS_LOCAL (fmpq, shown);
  GLASS_LOCAL (arb, ball);
  GLASS_LOCAL (arb, taken_ball);

  if (!is_zero && ((amount->rational == NULL && arb_contains_zero (amount->ball)) ||
                   fabs (glass_real_estimate_log10 (amount)) > MAX_POWER))
    return FALSE;

  gboolean is_rational = get_size (amount, unit, series, size, ball);
  if (mag_cmp_2exp_si (arb_radref (ball), MAX_ERROR_POWER) > 0)
    return FALSE;

  self->negative =
    amount->rational != NULL ? fmpq_sgn (amount->rational) < 0 : arb_is_negative (amount->ball);
  take_wholes (self, size, series, taken, step);
  fmpq_sub (size, size, taken);
  arb_set_fmpq (taken_ball, taken, amount->precision);
  arb_sub (ball, ball, taken_ball, amount->precision);
  if (!write_rest (self, &(GlassReal){ is_rational ? size : NULL, ball, amount->precision }, last,
                   shown))
    return FALSE;

  /* 59.9999 s may have been rounded up to a whole minute. */
  if (series->n_parts > 1 && fmpq_cmp (shown, step) >= 0) {
    fmpq_add (size, taken, step);
    take_wholes (self, size, series, taken, step);
    g_string_assign (self->rest, "0");
  }
  return TRUE;
}

static gboolean
has_rest (const Parts *self)
{
  return !g_str_equal (self->rest->str, "0");
}

gboolean
glass_parts_text_write (GString *text, const GlassReal *amount, const GlassUnit *unit,
                        const GlassUnit *series, const GlassLastPart *last, gboolean *is_exact)
{
  g_auto (Parts) parts = { .rest = g_string_new (NULL) };
  guint n_wholes = series->n_parts - 1;
  const char *space = "";

  if (!split (&parts, amount, unit, series, last))
    return FALSE;

  g_string_append (text, parts.negative ? "-" : "");
  for (guint i = 0; i <= n_wholes; i++) {
    if (i < n_wholes ? fmpz_is_zero (&parts.wholes[i]) : !has_rest (&parts) && *space != '\0')
      continue;

    g_autofree char *symbol = glass_unit_to_string (&(GlassUnit){ 1, { series->parts[i] } });
    g_string_append (text, space);
    if (i < n_wholes)
      glass_fmpz_append (text, &parts.wholes[i], 10);
    else
      g_string_append (text, parts.rest->str);
    g_string_append_printf (text, " %s", symbol);
    space = " ";
  }
  *is_exact = parts.is_exact;
  return TRUE;
}

gboolean
glass_parts_text_write_dms (GString *text, const GlassReal *amount, const GlassUnit *unit,
                            const GlassLastPart *last, gboolean *is_exact)
{
  g_auto (Parts) parts = { .rest = g_string_new (NULL) };
  GlassUnit series;

  glass_unit_from_string (&series, "deg·arcmin·arcsec");
  if (!split (&parts, amount, unit, &series, last))
    return FALSE;

  glass_fmpz_append (g_string_append (text, parts.negative ? "-" : ""), &parts.wholes[0], 10);
  g_string_append_printf (text, "°%ld′", (long) fmpz_get_si (&parts.wholes[1]));
  if (has_rest (&parts))
    g_string_append_printf (text, "%s″", parts.rest->str);
  *is_exact = parts.is_exact;
  return TRUE;
}

/* Moves the part of @unit that measures time to @time. FALSE unless what is left is 1 or 1/length.
 */
static gboolean
take_time (GlassUnit *unit, GlassUnit *time)
{
  static const GlassDimension per_metre = { .powers[GLASS_BASE_METRE] = -1 };

  for (guint i = 0; i < unit->n_parts; i++) {
    if (unit->parts[i].power == 1 &&
        glass_unit_part_measures (unit->parts[i], GLASS_DIMENSION_OF (SECOND))) {
      *time = (GlassUnit){ 1, { unit->parts[i] } };
      glass_unit_multiply (unit, unit->parts[i], -1);
      return unit->n_parts == 0 ||
             (unit->n_parts == 1 && glass_unit_has_dimension (unit, &per_metre));
    }
  }
  return FALSE;
}

/* Sets @wrapped to what is left of @amount, which is in the unit @time, after whole days. */
static void
wrap_to_day (const GlassReal *amount, const GlassUnit *time, fmpq_t wrapped)
{
  g_auto (GlassExact) day;
  GLASS_LOCAL (fmpz, n_days);

  glass_exact_init (&day);
  glass_exact_set_si (&day, 24L * 3600, 1);
  glass_scale_by_unit (&day, time, -1);
  fmpq_div (wrapped, amount->rational, day.scale);
  fmpz_fdiv_q (n_days, fmpq_numref (wrapped), fmpq_denref (wrapped));
  fmpq_sub_fmpz (wrapped, wrapped, n_days);
  fmpq_mul (wrapped, wrapped, day.scale);
}

gboolean
glass_parts_text_write_clock (GString *text, const GlassReal *amount, const GlassUnit *unit,
                              GlassClock clock, gboolean *is_exact)
{
  static const GlassLastPart last = { { GLASS_NOTATION_FIXED, 12, CLOCK_DECIMALS } };
  g_auto (Parts) parts = { .rest = g_string_new (NULL) };
  GlassUnit per = *unit, time, series;
  GlassReal shown = *amount;
  GLASS_LOCAL (fmpq, wrapped);

  if (!take_time (&per, &time))
    return FALSE;
  if (clock == GLASS_CLOCK_AM_PM && amount->rational == NULL) {
    clock = GLASS_CLOCK_HOURS;
  } else if (clock == GLASS_CLOCK_AM_PM) {
    wrap_to_day (amount, &time, wrapped);
    shown.rational = wrapped;
  }

  glass_unit_from_string (&series, "h·min·s");
  if (!split (&parts, &shown, &time, &series, &last))
    return FALSE;

  fmpz *hours = &parts.wholes[0];
  long minutes = fmpz_get_si (&parts.wholes[1]);
  gboolean has_hours = !fmpz_is_zero (hours) || (clock != GLASS_CLOCK_MINUTES && per.n_parts == 0);
  const char *half = fmpz_fdiv_ui (hours, 24) < 12 ? " am" : " pm";

  if (clock == GLASS_CLOCK_AM_PM)
    fmpz_set_ui (hours, (fmpz_fdiv_ui (hours, 12) + 11) % 12 + 1);
  g_string_append (text, parts.negative ? "-" : "");
  if (has_hours)
    glass_fmpz_append (text, hours, 10);
  g_string_append_printf (text, has_hours ? ":%02ld" : "%ld", minutes);
  if (!has_hours || has_rest (&parts) || clock == GLASS_CLOCK_SECONDS ||
      clock == GLASS_CLOCK_MINUTES)
    g_string_append_printf (text, strcspn (parts.rest->str, ".") < 2 ? ":0%s" : ":%s",
                            parts.rest->str);

  if (clock == GLASS_CLOCK_AM_PM) {
    g_string_append (text, half);
  } else if (!has_hours || per.n_parts > 0) {
    GlassUnit named = { 1 + per.n_parts, { series.parts[!has_hours], per.parts[0] } };
    g_autofree char *symbol = glass_unit_to_string (&named);

    g_string_append_printf (text, " %s", symbol);
  }
  *is_exact = parts.is_exact;
  return TRUE;
}
