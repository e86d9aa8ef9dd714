#include "config.h"

#include "glass-dates.h"

#include "glass-calendar.h"
#include "glass-durations.h"
#include "glass-quantity.h"
#include "glass-shorthand.h"

#include <glib/gi18n-lib.h>

/* A longer time between two moments is given in days, not as hours and minutes. */
#define MAX_CLOCK_SPAN (2L * GLASS_SECONDS_PER_DAY)

static gboolean
is_point_in_time (const GlassValue *value)
{
  return value->kind == GLASS_KIND_TIME || glass_kind_is_date (value->kind);
}

static void
fail (GlassBuilder *builder, const char *message)
{
  glass_builder_fail (builder, GLASS_ERROR_DIMENSION, "%s", message);
}

void
glass_dates_refuse (GlassBuilder *builder, const GlassValue *value)
{
  if (glass_kind_is_date (value->kind))
    fail (builder, _ ("This cannot be done with a date; subtract another date to get days"));
  else if (value->kind == GLASS_KIND_TIME)
    fail (builder, _ ("This cannot be done with a time of day; subtract another to get hours"));
}

static void
fail_for_range (GlassBuilder *builder)
{
  glass_builder_fail (builder, GLASS_ERROR_LIMIT, _ ("Dates go from the year 1 to the year 9999"));
}

/* @date as a local time, or as midnight in UTC if it has no time. NULL after a failure. */
static GDateTime *
get_date_time (GlassBuilder *builder, const GlassValue *date)
{
  gint64 number;

  if (!glass_duration_probe (builder, date->number.re, &number))
    return NULL;

  GDateTime *time = date->kind == GLASS_KIND_DATE ? glass_day_to_date_time (number)
                                                  : g_date_time_new_from_unix_local (number);
  if (time == NULL)
    fail_for_range (builder);
  return time;
}

/* The moment at which local clocks show @seconds after the midnight of @day. */
static GlassValue
make_local_moment (GlassBuilder *builder, gint64 day, gint64 seconds)
{
  g_autoptr (GDateTime) midnight = glass_day_to_date_time (day);
  g_autoptr (GDateTime) wall =
    midnight != NULL ? g_date_time_add_seconds (midnight, (double) seconds) : NULL;
  g_autoptr (GDateTime) local =
    wall != NULL
      ? g_date_time_new_local (g_date_time_get_year (wall), g_date_time_get_month (wall),
                               g_date_time_get_day_of_month (wall), g_date_time_get_hour (wall),
                               g_date_time_get_minute (wall), g_date_time_get_second (wall))
      : NULL;

  if (local == NULL)
    fail_for_range (builder);
  return (GlassValue){ { WHOLE (local != NULL ? g_date_time_to_unix (local) : 0) },
                       .kind = GLASS_KIND_MOMENT };
}

/* Moves @date by whole months and days, and keeps its time of day. */
static void
move_in_calendar (GlassBuilder *builder, GlassValue *date, const GlassCalendarStep *step)
{
  g_autoptr (GDateTime) from = get_date_time (builder, date);
  g_autoptr (GDateTime) to =
    from != NULL ? g_date_time_add_full (from, 0, step->months, step->days, 0, 0, 0) : NULL;

  if (to == NULL)
    fail_for_range (builder);
  else if (date->kind == GLASS_KIND_DATE)
    date->number.re = WHOLE (glass_day_of (to));
  else
    date->number.re =
      ADD (date->number.re, WHOLE (g_date_time_to_unix (to) - g_date_time_to_unix (from)));
}

/* Days and months are the calendar's. Hours are those that pass, also when the clocks change. */
static GlassValue
move_date (GlassBuilder *builder, GlassValue date, const GlassValue *duration, int sign)
{
  GlassCalendarStep step;
  gint64 day, seconds;

  if (!glass_value_is_duration (duration)) {
    fail (builder, _ ("Say what moves the date, as in “30 days” or “2 weeks”"));
    return date;
  }
  if (!glass_duration_split (builder, duration, sign, date.kind == GLASS_KIND_DATE, &step))
    return date;

  if (step.months != 0 || step.days != 0)
    move_in_calendar (builder, &date, &step);
  if (PROBE (step.seconds) != NULL && glass_term_is_si (step.seconds, 0))
    return (GlassValue){ date.number, .kind = date.kind };

  if (date.kind == GLASS_KIND_DATE && glass_duration_probe (builder, date.number.re, &day) &&
      glass_duration_probe (builder, step.seconds, &seconds)) {
    date = make_local_moment (builder, day, seconds);
    step.seconds = SUBTRACT (step.seconds, WHOLE (seconds));
  }
  date = (GlassValue){ { ADD (date.number.re, step.seconds) }, .kind = GLASS_KIND_MOMENT };

  G_GNUC_UNUSED g_autoptr (GDateTime) in_range = get_date_time (builder, &date);
  return date;
}

/* @value as a moment: a date is its midnight, and a time is on the day of @other. */
static GlassTerm *
get_moment (GlassBuilder *builder, const GlassValue *value, const GlassValue *other)
{
  gboolean has_day = glass_kind_is_date (value->kind);
  g_autoptr (GDateTime) time = get_date_time (builder, has_day ? value : other);
  gint64 seconds = 0;

  if (value->kind == GLASS_KIND_MOMENT || time == NULL ||
      (!has_day &&
       !glass_duration_probe (builder, glass_duration_get_seconds (builder, value), &seconds)))
    return value->number.re;
  return make_local_moment (builder, glass_day_of (time), seconds).number.re;
}

static gboolean
is_on_clock (const GlassValue *value)
{
  return value->kind == GLASS_KIND_TIME ||
         (value->writing >= GLASS_WRITING_HOURS && glass_value_is_duration (value));
}

/* The time from @start until @end. One is a date; the other is too, or else a time of day. */
static GlassValue
subtract_dates (GlassBuilder *builder, const GlassValue *end, const GlassValue *start)
{
  gint64 number = 0;

  if (end->kind == GLASS_KIND_DATE && start->kind == GLASS_KIND_DATE) {
    GlassValue days = glass_duration_new (SUBTRACT (end->number.re, start->number.re), "d");

    days.is_span = glass_duration_probe (builder, start->number.re, &number);
    days.span_start = (gint32) number;
    return days;
  }

  GlassTerm *last = get_moment (builder, end, start);
  GlassTerm *seconds = SUBTRACT (last, get_moment (builder, start, end));
  glass_duration_probe (builder, seconds, &number);

  gboolean is_long = ABS (number) > MAX_CLOCK_SPAN;
  GlassValue duration = glass_duration_new (
    DIVIDE (seconds, WHOLE (is_long ? GLASS_SECONDS_PER_DAY : 3600)), is_long ? "d" : "h");
  duration.writing = is_long ? GLASS_WRITING_PARTS : GLASS_WRITING_HOURS;
  return duration;
}

/* Adds or subtracts where one side is a time of day, and neither is a date. */
static GlassValue
move_time (GlassBuilder *builder, GlassOp op, GlassValue a, GlassValue b)
{
  /* In 5:40pm − 9:15, the second may be a time of day too. Then 8:25 am would be wrong. */
  gboolean gives_time = op == GLASS_OP_ADD || (a.kind == GLASS_KIND_TIME && !is_on_clock (&b));

  if (op == GLASS_OP_ADD && a.kind == b.kind)
    fail (builder, _ ("Two times of day cannot be added; subtract them to get hours"));
  if (!glass_value_is_duration (&a) || !glass_value_is_duration (&b))
    fail (builder, _ ("Say what moves the time, as in “2 h” or “30 min”"));

  a.kind = b.kind = GLASS_KIND_NUMBER;
  GlassValue result = glass_quantity_combine (builder, op, a, b);
  result.kind = gives_time ? GLASS_KIND_TIME : GLASS_KIND_NUMBER;
  return result;
}

static GlassValue
add (GlassBuilder *builder, const GlassValue *a, const GlassValue *b)
{
  if (glass_kind_is_date (a->kind) && glass_kind_is_date (b->kind)) {
    fail (builder, _ ("Two dates cannot be added; subtract them to get days"));
    return *a;
  }
  if (glass_kind_is_date (b->kind))
    return move_date (builder, *b, a, 1);
  return glass_kind_is_date (a->kind) ? move_date (builder, *a, b, 1)
                                      : move_time (builder, GLASS_OP_ADD, *a, *b);
}

static GlassValue
subtract (GlassBuilder *builder, const GlassValue *a, const GlassValue *b)
{
  if (glass_kind_is_date (b->kind)) {
    if (glass_kind_is_date (a->kind) || (is_on_clock (a) && b->kind == GLASS_KIND_MOMENT))
      return subtract_dates (builder, a, b);
    fail (builder, _ ("A date can only be subtracted from another date"));
    return *a;
  }
  if (a->kind == GLASS_KIND_MOMENT && b->kind == GLASS_KIND_TIME)
    return subtract_dates (builder, a, b);
  if (a->kind == GLASS_KIND_DATE && b->kind == GLASS_KIND_TIME)
    glass_dates_refuse (builder, b);
  return glass_kind_is_date (a->kind) ? move_date (builder, *a, b, -1)
                                      : move_time (builder, GLASS_OP_SUBTRACT, *a, *b);
}

/* A time that is earlier than the start is on the next day: 22:00 to 6:00 is 8:00. */
static GlassValue
span (GlassBuilder *builder, const GlassValue *start, const GlassValue *end)
{
  gboolean has_dates = glass_kind_is_date (start->kind) && glass_kind_is_date (end->kind);
  gboolean fits = (is_on_clock (start) || start->kind == GLASS_KIND_MOMENT) &&
                  (is_on_clock (end) || end->kind == GLASS_KIND_MOMENT);

  if (!has_dates && !fits) {
    fail (builder, _ ("This needs two times of day, or two dates"));
    return *start;
  }

  GlassValue result = glass_kind_is_date (start->kind) || glass_kind_is_date (end->kind)
                        ? subtract_dates (builder, end, start)
                        : move_time (builder, GLASS_OP_SUBTRACT, *end, *start);
  if (has_dates)
    return result;

  const fmpq *amount = PROBE (result.number.re);
  if (amount != NULL && fmpq_sgn (amount) >= 0)
    return result;

  GlassTerm *seconds = glass_duration_get_seconds (builder, &result);
  return glass_duration_new (
    DIVIDE (APPLY (mod, seconds, WHOLE (GLASS_SECONDS_PER_DAY)), WHOLE (3600)), "h");
}

/* How many days from Monday to Friday there are before @day, counted from a Monday long ago. */
static gint64
count_weekdays_before (gint64 day)
{
  /* 1970-01-01 was a Thursday. The weeks added keep the number positive back to the year 1. */
  gint64 since_monday = day + 3 + 7L * 200000;

  return since_monday / 7 * 5 + MIN (since_monday % 7, 5);
}

/* Both ends count. If they are in the wrong order the count is negative, as in a spreadsheet. */
static GlassValue
count_workdays (GlassBuilder *builder, const GlassValue *ends)
{
  gint64 days[2] = { 0 };

  for (guint i = 0; i < 2; i++) {
    if (!glass_kind_is_date (ends[i].kind))
      fail (builder, _ ("workdays needs two dates"));

    g_autoptr (GDateTime) time = get_date_time (builder, &ends[i]);
    days[i] = time != NULL ? glass_day_of (time) : 0;
  }

  gint64 count = count_weekdays_before (MAX (days[0], days[1]) + 1) -
                 count_weekdays_before (MIN (days[0], days[1]));
  return (GlassValue){ { WHOLE (days[0] <= days[1] ? count : -count) } };
}

/* A number is a Unix time, and a moment loses its time of day. */
static GlassValue
convert_to_date (GlassBuilder *builder, const GlassValue *value)
{
  GlassValue date = { { value->number.re }, .kind = GLASS_KIND_MOMENT };

  if (glass_kind_is_date (value->kind))
    date.kind = value->kind;
  else if (glass_value_is_duration (value) && value->kind == GLASS_KIND_NUMBER)
    date.number.re = glass_duration_get_seconds (builder, value);
  else if (value->unit.n_parts > 0 || value->number.im != NULL)
    fail (builder, _ ("Only a number of seconds since 1970 can be shown as a date"));

  g_autoptr (GDateTime) time = get_date_time (builder, &date);
  if (time == NULL || !glass_kind_is_date (value->kind))
    return date;
  return (GlassValue){ { WHOLE (glass_day_of (time)) }, .kind = GLASS_KIND_DATE };
}

/* The earliest or the latest of several dates, or of several times. */
static void
choose (GlassBuilder *builder, GlassValue *operands)
{
  GlassKind kind = operands->kind;

  for (guint i = 0; i < builder->node->n_operands; i++) {
    if (operands[i].kind != kind)
      glass_dates_refuse (builder, is_point_in_time (&operands[i]) ? &operands[i]
                                                                   : &(GlassValue){ .kind = kind });
    operands[i].kind = GLASS_KIND_NUMBER;
  }
  glass_quantity_apply (builder, operands);
  operands->kind = kind;
}

static gboolean
apply_to_points (GlassBuilder *builder, GlassValue *operands, const GlassValue *point)
{
  switch (builder->node->op) {
  case GLASS_OP_ADD:
  case GLASS_OP_ADD_SHARE:
    *operands = add (builder, &operands[0], &operands[1]);
    break;
  case GLASS_OP_SUBTRACT:
  case GLASS_OP_SUBTRACT_SHARE:
    *operands = subtract (builder, &operands[0], &operands[1]);
    break;
  case GLASS_OP_MIN:
  case GLASS_OP_MAX:
    choose (builder, operands);
    break;
  case GLASS_OP_CONVERT:
  case GLASS_OP_DEC:
  case GLASS_OP_TO_CLOCK:
    /* A time of day converts as the time since midnight. */
    if (operands->kind == GLASS_KIND_TIME) {
      operands->kind = GLASS_KIND_NUMBER;
      return FALSE;
    }
    G_GNUC_FALLTHROUGH;
  default:
    glass_dates_refuse (builder, point);
  }
  return TRUE;
}

gboolean
glass_dates_apply (GlassBuilder *builder, GlassValue *operands)
{
  switch (builder->node->op) {
  case GLASS_OP_TIME:
    operands->kind = GLASS_KIND_TIME;
    return TRUE;
  case GLASS_OP_DATE:
    operands->kind = GLASS_KIND_DATE;
    return TRUE;
  case GLASS_OP_MOMENT:
    operands->kind = GLASS_KIND_MOMENT;
    return TRUE;
  case GLASS_OP_TO_DATE:
    *operands = convert_to_date (builder, operands);
    return TRUE;
  case GLASS_OP_TO_UNIX:
    if (!glass_kind_is_date (operands->kind))
      fail (builder, _ ("Only a date has a Unix time"));
    else
      *operands = (GlassValue){ { get_moment (builder, operands, operands) } };
    return TRUE;
  case GLASS_OP_SPAN:
    *operands = span (builder, &operands[0], &operands[1]);
    return TRUE;
  case GLASS_OP_WORKDAYS:
    *operands = count_workdays (builder, operands);
    return TRUE;
  default:
    for (guint i = 0; i < builder->node->n_operands; i++)
      if (is_point_in_time (&operands[i]))
        return apply_to_points (builder, operands, &operands[i]);
    return FALSE;
  }
}
