#include "config.h"

#include "glass-durations.h"

#include "glass-calendar.h"
#include "glass-scale.h"
#include "glass-shorthand.h"

#include <glib/gi18n-lib.h>

#define SECONDS_PER_MONTH 2629800

/* Enough for 10,000 years of seconds. */
#define MAX_BITS 40
#define MAX_MONTHS 120000

gboolean
glass_value_is_duration (const GlassValue *value)
{
  return value->number.im == NULL &&
         glass_unit_has_dimension (&value->unit, GLASS_DIMENSION_OF (SECOND));
}

GlassValue
glass_duration_new (GlassTerm *number, const char *symbol)
{
  GlassValue value = { { number } };

  glass_unit_from_string (&value.unit, symbol);
  return value;
}

static GlassTerm *
get_scale (GlassBuilder *builder, const GlassUnit *unit)
{
  GlassTerm *scale = WHOLE (1);

  glass_scale_by_unit (&scale->exact, unit, 1);
  return scale;
}

GlassTerm *
glass_duration_get_seconds (GlassBuilder *builder, const GlassValue *duration)
{
  return MULTIPLY (duration->number.re, get_scale (builder, &duration->unit));
}

/* How many times @size seconds go into @unit; 0 unless that is a whole number. */
static slong
count_in_unit (GlassBuilder *builder, const GlassUnit *unit, ulong size)
{
  const fmpz *seconds = glass_term_get_integer (get_scale (builder, unit));

  return seconds != NULL && fmpz_bits (seconds) < MAX_BITS && fmpz_fdiv_ui (seconds, size) == 0
           ? fmpz_get_si (seconds) / (slong) size
           : 0;
}

gboolean
glass_duration_probe (GlassBuilder *builder, GlassTerm *term, gint64 *floor)
{
  const fmpq *rational = PROBE (term);
  GLASS_LOCAL (fmpz, whole);

  if (rational == NULL) {
    glass_builder_fail (builder, GLASS_ERROR_DOMAIN,
                        _ ("A date needs an exact amount of time: round it first"));
    return FALSE;
  }

  fmpz_fdiv_q (whole, fmpq_numref (rational), fmpq_denref (rational));
  if (fmpz_bits (whole) > MAX_BITS) {
    glass_builder_fail (builder, GLASS_ERROR_LIMIT,
                        _ ("Dates go from the year 1 to the year 9999"));
    return FALSE;
  }
  *floor = fmpz_get_si (whole);
  return TRUE;
}

/* FALSE if @duration is in months or years, but is no whole number of months. */
static gboolean
get_months (GlassBuilder *builder, const GlassValue *duration, gint32 *n_months)
{
  slong per_unit = count_in_unit (builder, &duration->unit, SECONDS_PER_MONTH);

  *n_months = duration->n_months;
  if (per_unit == 0 || *n_months != 0)
    return TRUE;

  const fmpq *months = PROBE (MULTIPLY (duration->number.re, WHOLE (per_unit)));
  if (months == NULL || !glass_fmpq_is_integer (months))
    return FALSE;

  /* Any more than this are out of range from every date, and so give that error. */
  *n_months = fmpz_bits (fmpq_numref (months)) < 20
                ? (gint32) CLAMP (fmpz_get_si (fmpq_numref (months)), -MAX_MONTHS, MAX_MONTHS)
                : MAX_MONTHS;
  return TRUE;
}

gboolean
glass_duration_split (GlassBuilder *builder, const GlassValue *duration, int sign,
                      gboolean days_of_hours, GlassCalendarStep *step)
{
  gint64 seconds;

  if (!get_months (builder, duration, &step->months)) {
    glass_builder_fail (
      builder, GLASS_ERROR_DOMAIN,
      _ ("Months differ in length, so a date moves only by whole ones: use days"));
    return FALSE;
  }

  step->months *= sign;
  step->seconds = SUBTRACT (MULTIPLY (glass_duration_get_seconds (builder, duration), WHOLE (sign)),
                            WHOLE ((slong) step->months * SECONDS_PER_MONTH));
  if (!glass_duration_probe (builder, step->seconds, &seconds))
    return FALSE;

  gboolean has_days = days_of_hours || step->months != 0 ||
                      count_in_unit (builder, &duration->unit, GLASS_SECONDS_PER_DAY) > 0;
  step->days = has_days ? (int) (seconds / GLASS_SECONDS_PER_DAY) : 0;
  step->seconds = SUBTRACT (step->seconds, WHOLE ((slong) step->days * GLASS_SECONDS_PER_DAY));
  return TRUE;
}

gint32
glass_duration_count_months (GlassBuilder *builder, const GlassValue *operands)
{
  GlassOp op = builder->node->op;
  gboolean adds = op == GLASS_OP_ADD || op == GLASS_OP_ADD_SHARE;
  gint32 a, b;

  if (op == GLASS_OP_NEGATE || op == GLASS_OP_WRITTEN)
    return op == GLASS_OP_NEGATE ? -operands->n_months : operands->n_months;
  if ((!adds && op != GLASS_OP_SUBTRACT && op != GLASS_OP_SUBTRACT_SHARE) ||
      operands->unit.n_parts == 0 || !glass_value_is_duration (&operands[0]) ||
      !glass_value_is_duration (&operands[1]) || !get_months (builder, &operands[0], &a) ||
      !get_months (builder, &operands[1], &b))
    return 0;
  return CLAMP (adds ? a + b : a - b, -MAX_MONTHS, MAX_MONTHS);
}

/* The day that is @n_months after @start; or, beyond the year 9999, about that. */
static gint64
add_months (GDateTime *start, gint64 n_months)
{
  g_autoptr (GDateTime) end = g_date_time_add_months (start, (int) n_months);

  return end != NULL
           ? glass_day_of (end)
           : glass_day_of (start) + n_months * SECONDS_PER_MONTH / GLASS_SECONDS_PER_DAY + 3;
}

void
glass_duration_fit_calendar (GlassBuilder *builder, GlassValue *value, const GlassUnit *target)
{
  gint64 n_days;
  slong step = 0; /* in months: the smallest of the target's units that the calendar has */
  guint n_calendar = 0;

  for (; value->is_span && n_calendar < target->n_parts; n_calendar++) {
    slong months =
      count_in_unit (builder, &(GlassUnit){ 1, { target->parts[n_calendar] } }, SECONDS_PER_MONTH);

    if (months == 0 || months > MAX_MONTHS)
      break;
    step = months;
  }
  if (step == 0 || !glass_duration_probe (builder, value->number.re, &n_days))
    return;

  g_autoptr (GDateTime) start = glass_day_to_date_time (value->span_start + MIN (n_days, 0));
  if (start == NULL)
    return;

  gint64 end = glass_day_of (start) + ABS (n_days);
  gint64 n_months = (ABS (n_days) * GLASS_SECONDS_PER_DAY / SECONDS_PER_MONTH / step + 1) * step;
  while (add_months (start, n_months) > end)
    n_months -= step;

  /* The days that are left stay days if a unit for them follows. Otherwise they are a fraction of
   * the month or year that they lie in. */
  gint64 last = add_months (start, n_months);
  GlassTerm *average = FRACTION (SECONDS_PER_MONTH, GLASS_SECONDS_PER_DAY);
  GlassTerm *rest =
    n_calendar < target->n_parts
      ? WHOLE (end - last)
      : MULTIPLY (FRACTION ((end - last) * step, add_months (start, n_months + step) - last),
                  average);
  value->number.re =
    MULTIPLY (ADD (MULTIPLY (WHOLE (n_months), average), rest), WHOLE (n_days < 0 ? -1 : 1));
}
