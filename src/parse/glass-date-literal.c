#include "config.h"

#include "glass-date-literal.h"

#include <glib/gi18n-lib.h>

#include "glass-calendar.h"
#include "glass-clock.h"
#include "glass-date.h"
#include "glass-month-name.h"
#include "glass-names.h"

/* A year of two digits is offered in this century up to here, and in the last one after that. */
#define LAST_SHORT_YEAR 49

typedef struct {
  int year;
  int month;
  int day;
} Date;

static gboolean
exists (Date date)
{
  return date.year <= 9999 && date.day <= 31 && date.month <= 12 &&
         g_date_valid_dmy (date.day, date.month, date.year);
}

static void
offer (GError *error, GlassSpan span, Date date)
{
  g_autofree char *text = g_strdup_printf ("%04d-%02d-%02d", date.year, date.month, date.day);

  if (exists (date))
    glass_error_add_reading (error, glass_glyphs_replace (span.start, span.end, text));
}

static void
refuse_impossible (Scanner *self, const GlassGlyph *end, Date date)
{
  g_autofree char *reason = NULL;

  if (date.month < 1 || date.month > 12 || date.year < 1)
    reason = g_strdup (_ ("“%s” is not a date: months go from 1 to 12, and years from 1"));
  else
    /* Translators: %%s is a date such as 2027-02-30. */
    reason = g_strdup_printf (_ ("“%%s” is not a date: that month has %d days"),
                              g_date_get_days_in_month (date.month, date.year));
  refuse (self, end, GLASS_ERROR_SYNTAX, reason);
}

/* @iso, or else the same with the month's name if that would read back as arithmetic. */
static char *
dup_unmistakable (const char *iso)
{
  char *rest;
  guint year = g_ascii_strtoull (iso, &rest, 10), month = g_ascii_strtoull (rest + 1, &rest, 10);
  guint day = g_ascii_strtoull (rest + 1, &rest, 10);

  if (*iso == '0' || !glass_date_is_round_amount (year, month, day))
    return g_strdup (iso);
  return g_strdup_printf ("%u %s %u%s", day, glass_month_get_english_name ((int) month), year,
                          rest);
}

static void
add_literal (Scanner *self, GlassLiteral literal, gint64 number, const GlassGlyph *end)
{
  g_autofree char *text =
    (literal == GLASS_LITERAL_DATE ? glass_day_to_iso : glass_moment_to_iso) (number);
  g_autofree char *fields = g_strdup_printf ("%" G_GINT64_FORMAT, number);

  if (text == NULL) {
    refuse (self, end, GLASS_ERROR_LIMIT, _ ("Dates go from the year 1 to the year 9999"));
    return;
  }

  g_autofree char *written = dup_unmistakable (text);
  glass_tokens_add_literal (self->tokens, literal, self->next->position, written, fields);
  self->next = end;
}

/* Matches the Z or +01:00 after a time, and sets @offset to its seconds. */
static const GlassGlyph *
match_offset (const Scanner *self, const GlassGlyph *start, gint64 *offset)
{
  GlassClockText clock;

  *offset = 0;
  if (start->c == 'Z')
    return start + 1;

  const GlassGlyph *end =
    is_sign (start->c) ? glass_clock_match (self, start + 1, FALSE, &clock) : NULL;
  if (end == NULL || end - start != (gssize) strlen ("+01:00") || clock.fault != NULL)
    return NULL;
  *offset = (start->c == '-' ? -60L : 60L) * (60 * clock.parts[0] + clock.parts[1]);
  return end;
}

static void
ask_about_repeated_time (Scanner *self, const GlassGlyph *end, const gint64 moments[2])
{
  const GlassGlyph *start = self->next;
  GError *error =
    refuse (self, end, GLASS_ERROR_AMBIGUOUS, _ ("“%s” comes twice, because the clocks go back"));

  for (guint i = 0; i < 2; i++) {
    g_autofree char *text = glass_moment_to_iso (moments[i]);

    glass_error_add_reading (error, glass_glyphs_replace (start, end, text));
  }
}

/* Adds @date, which ends at @end, with the time that may follow. */
static void
add_date (Scanner *self, Date date, const GlassGlyph *end)
{
  const GlassGlyph *at = glass_spelling_match (" at ", end);
  gboolean is_iso = end->c == 'T';
  const GlassGlyph *start =
    at != NULL ? at : glass_glyph_skip_spaces (end + (is_iso || end->c == ','));
  GlassClockText clock = { 0 };
  const GlassGlyph *time_end =
    start > end && !(end->c == ',' && self->brackets.innermost.takes_list)
      ? glass_clock_match (self, start, TRUE, &clock)
      : NULL;

  if (!exists (date)) {
    refuse_impossible (self, end, date);
    return;
  }
  if (time_end != NULL &&
      (clock.fault != NULL || clock.parts[0] > 23 || clock.decimals.start != NULL)) {
    refuse (self, time_end, GLASS_ERROR_SYNTAX, _ ("“%s” needs a time from 0:00 to 23:59:59"));
    return;
  }

  g_autoptr (GDateTime) midnight = g_date_time_new_utc (date.year, date.month, date.day, 0, 0, 0);
  if (time_end == NULL) {
    add_literal (self, GLASS_LITERAL_DATE, glass_day_of (midnight), end);
    return;
  }

  g_autoptr (GDateTime) wall = g_date_time_add_full (midnight, 0, 0, 0, (int) clock.parts[0],
                                                     (int) clock.parts[1], clock.parts[2]);
  gint64 offset, moments[2];
  const GlassGlyph *zone_end = is_iso ? match_offset (self, time_end, &offset) : NULL;
  guint n_moments = glass_moments_find (wall, moments);

  if (zone_end != NULL)
    add_literal (self, GLASS_LITERAL_MOMENT, g_date_time_to_unix (wall) - offset, zone_end);
  else if (n_moments == 1)
    add_literal (self, GLASS_LITERAL_MOMENT, moments[0], time_end);
  else if (n_moments == 2)
    ask_about_repeated_time (self, time_end, moments);
  else
    refuse (self, time_end, GLASS_ERROR_SYNTAX, _ ("“%s” is skipped when the clocks go forward"));
}

/* Asks about 03/04/27 or 2027-01, which may be arithmetic. */
static void
ask_about_short_date (Scanner *self, GlassSpan span, const GlassDateField f[3])
{
  gunichar separator = glass_glyph_skip_digits (span.start)->c;
  GError *error =
    refuse (self, span.end, GLASS_ERROR_AMBIGUOUS,
            _ ("“%s” may be a date: write it in full, or put spaces in it for a sum"));

  if (f[2].n_digits > 0) {
    int year = (int) f[2].value + (f[2].value > LAST_SHORT_YEAR ? 1900 : 2000);
    Date day_first = { year, (int) f[1].value, (int) f[0].value };
    Date month_first = { year, (int) f[0].value, (int) f[1].value };

    if (self->date_order != GLASS_DATE_ORDER_MONTH || !exists (month_first))
      offer (error, span, day_first);
    if ((self->date_order != GLASS_DATE_ORDER_DAY || !exists (day_first)) && separator != '.')
      offer (error, span, month_first);
  }
  if (separator != '.')
    glass_error_take_reading (error, separator == '/' ? glass_span_replace_all (span, "/", " / ")
                                                      : glass_span_replace_all (span, "-", " - "));
}

static void
add_date_with_year_last (Scanner *self, GlassSpan span, const GlassDateField f[3])
{
  Date day_first = { (int) f[2].value, (int) f[1].value, (int) f[0].value };
  Date month_first = { (int) f[2].value, (int) f[0].value, (int) f[1].value };
  GlassDateOrder order = self->date_order;

  /* Where the month comes first, dates are not written with points. */
  if (order == GLASS_DATE_ORDER_MONTH && glass_glyph_skip_digits (span.start)->c == '.')
    order = GLASS_DATE_ORDER_UNKNOWN;
  if (f[0].value > 12 || f[0].value == f[1].value)
    order = GLASS_DATE_ORDER_DAY;
  else if (f[1].value > 12)
    order = GLASS_DATE_ORDER_MONTH;

  if (order != GLASS_DATE_ORDER_UNKNOWN) {
    add_date (self, order == GLASS_DATE_ORDER_DAY ? day_first : month_first, span.end);
    return;
  }

  GError *error = refuse (self, span.end, GLASS_ERROR_AMBIGUOUS,
                          _ ("In “%s”, either the day or the month may come first"));
  offer (error, span, day_first);
  offer (error, span, month_first);
}

static gboolean
scan_numeric (Scanner *self)
{
  GlassDateField f[3];
  GlassSpan span = { self->next, glass_date_match (self->brackets.text, self->next, f) };

  if (span.end == NULL)
    return FALSE;

  if (f[0].n_digits == 4 && f[2].n_digits > 0)
    add_date (self, (Date){ (int) f[0].value, (int) f[1].value, (int) f[2].value }, span.end);
  else if (f[2].n_digits == 4)
    add_date_with_year_last (self, span, f);
  else
    ask_about_short_date (self, span, f);
  return TRUE;
}

/* The day that the token before the last operator stands for; or else today. */
static gint64
find_reference_day (const Scanner *self, gboolean *is_written)
{
  const GlassToken *token = get_earlier (self, 1);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  *is_written = token != NULL && token->literal == GLASS_LITERAL_DATE;
  return *is_written ? g_ascii_strtoll (glass_tokens_get_fields (self->tokens, token), NULL, 10)
                     : glass_day_of (now);
}

/* A date with no year is the next such day after "until" or "to", and the last one after "since" or
 * "today −". Elsewhere it is in this year, unless that has passed. */
static void
add_date_without_year (Scanner *self, Date date, const GlassGlyph *end)
{
  const GlassToken *word = get_previous (self);
  GlassSpan span = { self->next, end };
  gboolean is_written;
  g_autoptr (GDateTime) time = glass_day_to_date_time (find_reference_day (self, &is_written));
  Date from;

  g_date_time_get_ymd (time, &from.year, &from.month, &from.day);
  date.year = from.year;

  int order = (date.month - from.month) * 100 + date.day - from.day;
  gboolean has_word = word != NULL && glass_token_is_operator (word);
  gboolean looks_back = has_word && word->word->op == GLASS_OP_SUBTRACT;
  gboolean is_sure = has_word && (looks_back ? !is_written
                                             : word->word->op == GLASS_OP_SPAN ||
                                                 (is_written && word->kind != GLASS_TOKEN_SIGN));
  Date other = { date.year + (looks_back ? -1 : 1), date.month, date.day };

  if (looks_back ? order <= 0 : order >= 0) {
    add_date (self, date, end);
  } else if (is_sure) {
    add_date (self, other, end);
  } else {
    GError *error = refuse (self, end, GLASS_ERROR_AMBIGUOUS, _ ("“%s” needs its year here"));

    offer (error, span, looks_back ? other : date);
    offer (error, span, looks_back ? date : other);
  }
}

static gboolean
scan_named (Scanner *self)
{
  GlassNamedDate named;
  const GlassGlyph *end = glass_named_date_match (self->next, &named);
  g_autofree char *month = end != NULL ? glass_span_quote (named.month_name) : NULL;

  if (end == NULL || end > self->end || glass_names_shadow (self->tokens, month))
    return FALSE;

  Date date = { named.year, named.month, named.day };
  g_autoptr (GDateTime) time =
    exists (date) ? g_date_time_new_utc (date.year, date.month, date.day, 0, 0, 0) : NULL;

  if (time != NULL && named.weekday != 0 && g_date_time_get_day_of_week (time) != named.weekday)
    refuse (self, end, GLASS_ERROR_SYNTAX, _ ("“%s” has the wrong day of the week"));
  else if (named.year == 0)
    add_date_without_year (self, date, end);
  else
    add_date (self, date, end);
  return TRUE;
}

gboolean
glass_date_literal_scan (Scanner *self)
{
  if (self->source == GLASS_SOURCE_VERSION_1 || self->price != NULL)
    return FALSE;
  return (glass_glyph_is_digit (self->next) && minds_lookalikes (self) && scan_numeric (self)) ||
         scan_named (self);
}
