#include "glass-date.h"

/* In years. 2023-28 may be a range of years, but 2023-50 is a subtraction. */
#define MAX_SHORT_SPAN 10
#define FIRST_RECENT_YEAR 2020
#define LAST_RECENT_YEAR 2040
#define FIRST_NEAR_CENTURY 1600
#define LAST_NEAR_CENTURY 2400

typedef GlassDateField Field;

/* Reads up to three runs of digits with one kind of separator between them. */
static guint
read_fields (const GlassGlyph *glyph, Field fields[3], gunichar *separator, const GlassGlyph **end)
{
  for (guint n = 0;; glyph++) {
    Field field = { .padded = glyph->c == '0' && glass_glyph_is_digit (glyph + 1) };

    for (; glass_glyph_is_digit (glyph); glyph++, field.n_digits++)
      field.value = field.n_digits < 5 ? field.value * 10 + glyph->c - '0' : field.value;
    fields[n++] = field;
    *end = glyph;

    if (n == 1)
      *separator = glyph->c;
    if (n == 3 || glyph->c != *separator ||
        (glyph->c != '-' && glyph->c != '/' && glyph->c != '.') ||
        !glass_glyph_is_digit (glyph + 1))
      return n;
  }
}

static gboolean
is_up_to (Field field, guint most)
{
  return field.n_digits <= 2 && field.value >= 1 && field.value <= most;
}

static gboolean
are_day_and_month (Field a, Field b)
{
  return (is_up_to (a, 31) && is_up_to (b, 12)) || (is_up_to (a, 12) && is_up_to (b, 31));
}

static gboolean
is_year (Field field, gboolean padded)
{
  return field.n_digits == 4 && (padded || (field.value >= 1900 && field.value < 2100));
}

/* Whether two fields are a partial date: 2024-01, 01/2024 or 03/15. */
static gboolean
is_part_of_date (const Field f[2])
{
  if (is_year (f[0], FALSE))
    return f[1].padded && is_up_to (f[1], 12);
  if (is_year (f[1], FALSE))
    return f[0].padded && is_up_to (f[0], 12);
  return (f[0].padded || f[1].padded) && are_day_and_month (f[0], f[1]);
}

gboolean
glass_date_is_round_amount (guint year, guint month, guint day)
{
  return year % 100 == 0 && (year < FIRST_NEAR_CENTURY || year > LAST_NEAR_CENTURY) &&
         month >= 10 && day >= 10;
}

/* Results are written so, and therefore this is a date in any year. */
static gboolean
is_iso (const Field f[3], gunichar separator)
{
  return separator == '-' && f[0].n_digits == 4 && f[1].n_digits == 2 && f[2].n_digits == 2 &&
         is_up_to (f[1], 12) && is_up_to (f[2], 31) &&
         !glass_date_is_round_amount (f[0].value, f[1].value, f[2].value);
}

/* Whether the fields have the shape of a date of our time, such as 2027-13-45 or 32/01/2027. */
static gboolean
is_impossible_date (const Field f[3], gboolean padded, gboolean alone)
{
  const Field *year = f[0].n_digits == 4 ? &f[0] : &f[2];
  const Field *other = year == &f[0] ? &f[2] : &f[0];

  return is_year (*year, FALSE) && f[1].n_digits == 2 && other->n_digits == 2 &&
         (padded || (year->value > FIRST_RECENT_YEAR && year->value < LAST_RECENT_YEAR &&
                     (alone || year == &f[0])));
}

/* The more the fields look like ordinary arithmetic, the more evidence of a date is required. */
static gboolean
is_date (const Field f[3], gunichar separator, gboolean alone, gboolean is_term, gboolean is_apart)
{
  gboolean padded = f[0].padded || f[1].padded || f[2].padded;

  if (is_iso (f, separator) || is_impossible_date (f, padded, alone))
    return TRUE;
  if (is_year (f[0], padded) && is_up_to (f[1], 12) && is_up_to (f[2], 31))
    return alone || padded || is_apart || (f[1].n_digits == 2 && f[2].n_digits == 2);
  if (is_year (f[2], padded) && are_day_and_month (f[0], f[1]))
    return alone || padded || is_apart || separator != '-';
  if (f[2].n_digits != 2 || (separator == '.' && (f[0].n_digits != 2 || !is_up_to (f[1], 12))))
    return FALSE;
  if (are_day_and_month (f[0], f[1]))
    return padded || (separator == '/' ? is_term : alone && separator == '.');
  return padded && f[0].n_digits == 2 && is_up_to (f[1], 12) && is_up_to (f[2], 31);
}

static gboolean
joins_digits (const GlassGlyph *mark, const GlassGlyph *beyond, gunichar separator)
{
  return (mark->c == '.' || mark->c == ',' || mark->c == separator) &&
         glass_glyph_is_digit (beyond);
}

/* Whether @part is all of @text, or is added or subtracted in it. */
static gboolean
is_term (GlassSpan text, GlassSpan part)
{
  GlassSpan before = glass_span_trim ((GlassSpan){ text.start, part.start });
  const GlassGlyph *after = glass_glyph_skip_spaces (part.end);

  return (before.start >= before.end || before.end[-1].c == '-') &&
         (after >= text.end || after->c == '-' || after->c == '+');
}

/* Whether no operator touches @part, as in "25-12-2027 + 1 day" and "workdays(2027-1-4; today)". */
static gboolean
stands_apart (GlassSpan text, GlassSpan part)
{
  gunichar before = part.start > text.start ? part.start[-1].c : ' ';
  gunichar after = part.end < text.end ? part.end->c : ' ';

  if (before == '(' && after == ')')
    return FALSE;
  return (before == ' ' || before == '(' || before == ';' || before == ',') &&
         (after == ' ' || after == ')' || after == ';' || after == ',');
}

const GlassGlyph *
glass_date_match (GlassSpan text, const GlassGlyph *start, GlassDateField fields[3])
{
  const GlassGlyph *end;
  gunichar separator = 0;
  guint n_fields = read_fields (start, fields, &separator, &end);
  gboolean alone = start == text.start && end == text.end;

  if (n_fields == 2 && alone && separator != '.' && is_part_of_date (fields)) {
    fields[2] = (Field){ 0 };
    return end;
  }
  if (n_fields < 3 || !is_date (fields, separator, alone, is_term (text, (GlassSpan){ start, end }),
                                stands_apart (text, (GlassSpan){ start, end })))
    return NULL;

  /* A longer chain of numbers is arithmetic, unless it has an ISO date, as 2027-12-25-30 does. */
  if (!is_iso (fields, separator) &&
      ((start > text.start + 1 && joins_digits (start - 1, start - 2, separator)) ||
       (end < text.end && joins_digits (end, end + 1, separator))))
    return NULL;
  return end;
}

gboolean
glass_date_is_year (const GlassGlyph *start)
{
  const GlassGlyph *end;
  gunichar separator = 0;
  Field fields[3];

  read_fields (start, fields, &separator, &end);
  return is_year (fields[0], FALSE);
}

const GlassGlyph *
glass_date_match_years (const GlassGlyph *start)
{
  const GlassGlyph *end;
  gunichar separator = 0;
  Field f[3];

  if (read_fields (start, f, &separator, &end) != 2 || separator == '.' || !is_year (f[0], FALSE))
    return NULL;

  guint last = f[1].n_digits == 2 ? f[1].value + 100 : f[1].value;
  gboolean is_later = f[1].n_digits == 2 ? (last - f[0].value % 100 - 1) % 100 < MAX_SHORT_SPAN
                                         : is_year (f[1], FALSE) && last > f[0].value;
  return is_later ? end : NULL;
}
