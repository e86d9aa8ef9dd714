#include "config.h"

#include "glass-target-text.h"

#include "glass-calendar.h"
#include "glass-error.h"
#include "glass-notation.h"
#include "glass-parts-text.h"

#include <glib/gi18n-lib.h>

/* The largest denominator that a mixed form has unasked. */
#define MAX_DENOMINATOR 64

/* The units in which people write amounts in parts. A unit takes the first row that has it. */
static const struct {
  const char *units;
  gboolean has_fractions; /* its last part is written 5/8, not 0.625 */
} usual_series[] = {
  { "h·min·s" },     { "d·h·min·s" }, { "wk·d·h·min·s" },       { "yr·mo·d" },
  { "ft·in", TRUE }, { "lb·oz" },     { "yd·ft·in", TRUE },     { "st·lb" },
  { "m·cm" },        { "kg·g" },      { "cup·tbsp·tsp", TRUE },
};

/* The rows of durations, which are shown in parts even if they were not written so. */
#define N_DURATION_SERIES 2

static GlassReal
get_real (const GlassValue *value, const GlassFormat *format)
{
  const GlassTerm *term = value->number.re;

  return (GlassReal){ glass_term_get_rational (term), term->ball,
                      4L * glass_notation_count_digits (format) + 256 };
}

/* Makes @text the result. The decimal that it replaces stays, for a spreadsheet. */
static void
replace_text (GlassSolution *solution, const char *text, GlassNumberShape shape, gboolean is_exact)
{
  g_string_assign (solution->decimal,
                   (solution->full->len > 0 ? solution->full : solution->text)->str);
  g_string_assign (solution->text, text);
  g_string_truncate (solution->full, 0);
  g_string_truncate (solution->form, 0);
  g_string_truncate (solution->hex, 0);
  solution->type.shape = shape;
  solution->exact = is_exact;
}

static gboolean
write_date (GlassSolution *solution, const GlassValue *value, GError **error)
{
  const fmpq *number = glass_term_get_rational (value->number.re);
  g_autofree char *text = NULL;
  GLASS_LOCAL (fmpz, whole);

  if (number != NULL)
    fmpz_fdiv_q (whole, fmpq_numref (number), fmpq_denref (number));
  if (number != NULL && fmpz_fits_si (whole))
    text = (value->kind == GLASS_KIND_DATE ? glass_day_to_iso
                                           : glass_moment_to_iso) (fmpz_get_si (whole));
  if (text == NULL) {
    glass_set_error (error, GLASS_ERROR_LIMIT, 0, _ ("Dates go from the year 1 to the year 9999"));
    return FALSE;
  }

  replace_text (solution, text, GLASS_NUMBER_DATE, glass_fmpq_is_integer (number));
  g_string_truncate (solution->decimal, 0);

  /* A date has no size for the liquid to show. */
  solution->negative = FALSE;
  solution->magnitude = 1;
  return TRUE;
}

/* Writes @number, which has been rounded, with all the places asked for: 2.50 for 2 dp. */
static gboolean
write_places (GString *text, const fmpq_t number, const GlassTarget *target,
              GlassNumberShape *shape)
{
  GlassFormat format = { GLASS_NOTATION_AUTOMATIC, MAX (target->places, 12), target->places };
  g_auto (GlassDecimal) decimal;

  glass_decimal_init (&decimal);
  if (target->rounding == GLASS_OP_TO_DECIMALS) {
    format.notation = GLASS_NOTATION_FIXED;
    format.digits = GLASS_MAX_WHOLE_DIGITS;
    return glass_notation_round (&decimal, &(GlassReal){ number }, &format, 0) ==
             GLASS_ROUNDING_EXACT &&
           glass_notation_write (text, &decimal, GLASS_ROUNDING_EXACT, &format, shape);
  }
  if (fmpq_is_zero (number))
    return FALSE;

  glass_decimal_round (&decimal, &(GlassReal){ number }, target->places);
  return glass_notation_write (text, &decimal, GLASS_ROUNDING_LOOKS_EXACT, &format, shape);
}

static void
write_rounded (GlassSolution *solution, const GlassValue *value)
{
  const fmpq *number = glass_term_get_rational (value->number.re);
  g_autoptr (GString) text = g_string_new (NULL);
  GlassNumberShape shape;

  if (number != NULL && write_places (text, number, &value->target, &shape))
    replace_text (solution, text->str, shape, TRUE);
}

/* @solution has the number before the % already. */
static void
write_percentage (GlassSolution *solution, const GlassValue *value)
{
  const fmpq *number = glass_term_get_rational (value->number.re);
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean is_rounded = value->target.rounding != GLASS_OP_NONE && number != NULL;
  GLASS_LOCAL (fmpq, hundredths);
  GlassNumberShape shape;

  if (is_rounded)
    fmpq_mul_si (hundredths, number, 100);
  if (!is_rounded || !write_places (text, hundredths, &value->target, &shape))
    g_string_assign (text, solution->percent->str);
  replace_text (solution, g_string_append_c (text, '%')->str, GLASS_NUMBER_PERCENT,
                solution->exact || is_rounded);
}

static void
write_mixed_number (GString *text, const fmpq_t number, const GlassUnit *unit)
{
  GlassUnit shown = glass_unit_get_shown (unit);
  g_autofree char *symbol = glass_unit_to_string (&shown);

  glass_parts_text_write_fraction (text, number);
  if (*symbol != '\0')
    g_string_append_printf (text, " %s", symbol);
}

static gboolean
write_fraction (GlassSolution *solution, const GlassValue *value, GError **error)
{
  const fmpq *number = glass_term_get_rational (value->number.re);
  g_autoptr (GString) text = g_string_new (NULL);

  if (number != NULL && glass_fmpq_is_integer (number))
    return TRUE;
  if (number == NULL || !glass_notation_write_fraction (text, number, GLASS_MAX_WHOLE_DIGITS)) {
    glass_set_error (error, GLASS_ERROR_DOMAIN, value->number.re->position,
                     _ ("This is not known to be a fraction; round it first, as in “to 3 dp”"));
    return FALSE;
  }

  gboolean is_mixed = value->target.op != GLASS_OP_TO_FRACTION;
  if (is_mixed)
    write_mixed_number (g_string_truncate (text, 0), number, &value->unit);
  replace_text (solution, text->str, is_mixed ? GLASS_NUMBER_PARTS : GLASS_NUMBER_FRACTION, TRUE);
  return TRUE;
}

/* An angle with no unit is in that of the angle mode. */
static gboolean
write_dms (GString *text, const GlassValue *value, const GlassReal *real, const GlassLastPart *last,
           gboolean *is_exact)
{
  GlassUnit unit = value->unit;

  if (unit.n_parts == 0)
    glass_unit_from_string (&unit, value->angle == GLASS_ANGLE_DEGREES ? "deg" : "rad");
  return glass_unit_get_lone_row (&unit) != NULL &&
         glass_parts_text_write_dms (text, real, &unit, last, is_exact);
}

/* Parts that were asked for, and times. A value that cannot be split keeps its decimal. */
static void
write_parts (GlassSolution *solution, const GlassValue *value, const GlassFormat *format)
{
  const GlassTarget *target = &value->target;
  GlassLastPart last = { { GLASS_NOTATION_AUTOMATIC, format->digits },
                         target->rounding == GLASS_OP_TO_NEAREST ? target->places : 0 };
  GlassClock clock = value->kind == GLASS_KIND_TIME            ? GLASS_CLOCK_AM_PM
                     : value->writing == GLASS_WRITING_SECONDS ? GLASS_CLOCK_SECONDS
                     : value->writing == GLASS_WRITING_HOURS   ? GLASS_CLOCK_HOURS
                                                               : GLASS_CLOCK_MINUTES;
  GlassReal real = get_real (value, format);
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean is_exact;
  GlassUnit series;

  if (target->series != NULL) {
    if (glass_unit_from_string (&series, target->series) &&
        glass_parts_text_write (text, &real, &value->unit, &series, &last, &is_exact))
      replace_text (solution, text->str, GLASS_NUMBER_PARTS, is_exact);
  } else if (target->op == GLASS_OP_TO_DMS) {
    if (write_dms (text, value, &real, &last, &is_exact))
      replace_text (solution, text->str, GLASS_NUMBER_PARTS, is_exact);
  } else if (glass_parts_text_write_clock (text, &real, &value->unit, clock, &is_exact)) {
    replace_text (solution, text->str, GLASS_NUMBER_CLOCK, is_exact);
  }
}

/* Returns the row of usual_series for @unit, among the first @n_rows; or -1. */
static int
find_series (const GlassUnit *unit, gsize n_rows, GlassUnit *series)
{
  for (gsize row = 0; row < n_rows && glass_unit_get_lone_row (unit) != NULL; row++) {
    glass_unit_from_string (series, usual_series[row].units);
    for (guint i = 0; i < series->n_parts; i++)
      if (memcmp (&series->parts[i], unit->parts, sizeof *unit->parts) == 0)
        return (int) row;
  }
  return -1;
}

/* Whether @value is one that people write as a fraction, such as 5 1/8 in or 2/3 cup. */
static gboolean
is_usual_fraction (const GlassValue *value, const fmpq *number)
{
  static const char *const units[] = { "in", "cup", "tbsp", "tsp", NULL };
  const GlassUnitRow *row = glass_unit_get_lone_row (&value->unit);

  if (number == NULL || glass_fmpq_is_integer (number) ||
      glass_fmpq_bits (number) > FLINT_BITS / 2 ||
      fmpz_cmp_ui (fmpq_denref (number), MAX_DENOMINATOR) > 0)
    return FALSE;

  ulong below = fmpz_get_ui (fmpq_denref (number));
  return value->writing == GLASS_WRITING_FRACTION ||
         (value->writing == GLASS_WRITING_PLAIN && row != NULL &&
          g_strv_contains (units, row->symbol) && ((below & (below - 1)) == 0 || below == 3));
}

static gboolean
is_pace (const GlassUnit *unit)
{
  return unit->n_parts == 2 && glass_unit_is_travel_rate (unit) && unit->parts[0].power == 1 &&
         g_str_equal (glass_unit_part_get_row (unit->parts[0])->symbol, "min");
}

/* The form that the window shows unasked: "1 h 40 min", "6 ft 2 in", "5 1/8 in", "4:30 min/km". */
static void
write_mixed (GlassSolution *solution, const GlassValue *value, const GlassFormat *format)
{
  GlassReal real = get_real (value, format);
  GlassLastPart last = { { GLASS_NOTATION_FIXED, 12, 3 } };
  GlassUnit series;
  int row = find_series (&value->unit,
                         value->writing == GLASS_WRITING_PARTS ? G_N_ELEMENTS (usual_series)
                                                               : N_DURATION_SERIES,
                         &series);

  solution->mixed_leads = value->writing >= GLASS_WRITING_PARTS;
  if (value->writing == GLASS_WRITING_DMS) {
    write_dms (solution->mixed, value, &real, &last, &solution->mixed_is_exact);
  } else if (is_usual_fraction (value, real.rational)) {
    write_mixed_number (solution->mixed, real.rational, &value->unit);
    solution->mixed_is_exact = TRUE;
  } else if (is_pace (&value->unit)) {
    glass_parts_text_write_clock (solution->mixed, &real, &value->unit, GLASS_CLOCK_MINUTES,
                                  &solution->mixed_is_exact);
  } else if (row >= 0) {
    last.max_denominator = usual_series[row].has_fractions ? MAX_DENOMINATOR : 0;
    glass_parts_text_write (solution->mixed, &real, &value->unit, &series, &last,
                            &solution->mixed_is_exact);

    /* One part in the unit of the result says nothing new, nor do seconds alone. */
    g_autofree char *symbol = glass_unit_to_string (&value->unit);
    const char *units = solution->mixed->str + strcspn (solution->mixed->str, " ");
    if (*units == ' ' && (g_str_equal (units + 1, symbol) || g_str_equal (units + 1, "s")))
      g_string_truncate (solution->mixed, 0);
  }
}

gboolean
glass_target_text_write (GlassSolution *solution, const GlassValue *value,
                         const GlassProblem *problem, GError **error)
{
  const GlassTarget *target = &value->target;

  if (glass_kind_is_date (value->kind))
    return write_date (solution, value, error);

  if (target->op == GLASS_OP_TO_PERCENT)
    write_percentage (solution, value);
  else if (target->series != NULL || target->op == GLASS_OP_TO_DMS ||
           (value->writing >= GLASS_WRITING_MINUTES && target->op != GLASS_OP_DEC))
    write_parts (solution, value, &problem->format);
  else if (target->op == GLASS_OP_TO_FRACTION || target->op == GLASS_OP_TO_MIXED ||
           target->rounding == GLASS_OP_TO_NEAREST)
    return write_fraction (solution, value, error);
  else if (target->rounding != GLASS_OP_NONE)
    write_rounded (solution, value);
  else if (!glass_effort_is_script (problem->effort) && target->op == GLASS_OP_NONE)
    write_mixed (solution, value, &problem->format);
  return TRUE;
}

void
glass_target_text_join_polar (GlassSolution *solution, const GlassSolution *size,
                              const GlassValue *value)
{
  g_autofree char *unit = glass_unit_to_string (&value->unit);
  g_autofree char *text =
    g_strconcat (size->text->str, *unit != '\0' ? " " : "", unit, "∠", solution->text->str,
                 value->angle == GLASS_ANGLE_DEGREES ? "°" : " rad", NULL);

  replace_text (solution, text, GLASS_NUMBER_POLAR, solution->exact && size->exact);
  solution->negative = FALSE;
  solution->magnitude = size->magnitude;
}
