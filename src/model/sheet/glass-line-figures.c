#include "config.h"

#include "glass-line-figures.h"

#include <glib/gi18n-lib.h>

#include "glass-lexicon.h"
#include "glass-month-name.h"

/* Whether @label has a month, a day of the week, or one of @words. */
static gboolean
has_calendar_word (GlassSpan label, const char *const *words)
{
  for (const GlassGlyph *glyph = label.start; glyph < label.end; glyph++) {
    GlassSpan word = { glyph, glass_lexicon_skip_name (glyph) };

    if (word.end == glyph)
      continue;
    for (const char *const *spelling = words; *spelling != NULL; spelling++)
      if (glass_span_is_spelt (word, *spelling))
        return TRUE;
    if (glass_is_calendar_name (glyph))
      return TRUE;
    glyph = word.end - 1;
  }
  return FALSE;
}

static gboolean
has_leading_zero (const GlassGlyph *number)
{
  return number->c == '0' && glass_glyph_is_digit (number + 1);
}

static void
add_note_reading (GError *error, GlassSpan label)
{
  glass_error_add_reading (error, glass_text_edit_insert (label.start->position, "// "));
}

/* Working hours */

typedef struct {
  const GlassGlyph *end; /* NULL if the text is no time of day */
  guint hour;
  guint minute;
  gunichar mark; /* the “:” of 9:30, the “.” of 9.30 or the “h” of 9h30; or 0 */
} Hour;

/* Reads 9, 9:30, 9.30, 9h, 9h30 or 0930. */
static Hour
read_hour (const GlassGlyph *start)
{
  const GlassGlyph *end = glass_glyph_skip_digits (start);
  guint digits = glass_glyph_read_digits (start);
  Hour self = { end, digits };

  if (end == start + 4) {
    self = (Hour){ end, digits / 100, digits % 100 };
  } else if (end == start || end > start + 2) {
    return (Hour){ NULL };
  } else if ((end->c == ':' || end->c == '.' || end->c == 'h') &&
             glass_glyph_skip_digits (end + 1) == end + 3) {
    self = (Hour){ end + 3, digits, glass_glyph_read_digits (end + 1), end->c };
  } else if (end->c == 'h') {
    self = (Hour){ end + 1, digits, 0, 'h' };
  }
  return self.hour <= 24 && self.minute < 60 ? self : (Hour){ NULL };
}

/* Whether the two numbers of "Mon 9 - 5" are likely to be the hours of a day's work. Those of
 * "Left 10 - 3" and "Mon 8h - 1h" are not. */
static gboolean
are_working_hours (GlassSpan label, const GlassGlyph *start, Hour from, Hour to)
{
  static const char *const words[] = { "work", "worked", "shift", "hours", "open", NULL };
  gboolean rises = 60 * from.hour + from.minute < 60 * to.hour + to.minute;

  if (label.start == label.end)
    return rises && from.mark == ':' && to.mark == ':';
  if (from.mark == ':' || to.mark == ':')
    return TRUE;
  if (from.mark == 'h' || to.mark == 'h')
    return rises;
  if (from.end == start + 4 && from.mark == 0)
    return has_leading_zero (start) || (rises && has_calendar_word (label, words));

  /* Whoever the label names, "Ann 9 - 5" and "Ann 9 - 17" are office hours. */
  gboolean is_office = from.hour >= 7 && from.hour <= 9 && from.minute % 15 == 0 &&
                       to.hour % 12 >= 4 && to.hour % 12 <= 6 && to.minute % 15 == 0;
  return is_office || has_calendar_word (label, words);
}

static gboolean
check_hours (GlassSpan sum, GlassSpan label, GError **error)
{
  Hour from = read_hour (sum.start);

  if (from.end == NULL)
    return TRUE;

  const GlassGlyph *link = glass_glyph_skip_spaces (from.end);
  gboolean is_dash = link->c == '-';
  if (!is_dash && (link->c != 't' || link[1].c != 'o'))
    return TRUE;

  Hour to = read_hour (glass_glyph_skip_spaces (link + (is_dash ? 1 : 2)));
  const GlassGlyph *next = to.end != NULL ? glass_glyph_skip_spaces (to.end) : NULL;
  gboolean are_clocks = from.mark == ':' && to.mark == ':';

  /* The parser itself reads "9:00 to 17:30". A break may follow the hours. */
  if (next == NULL || (next < sum.end && next->c != '-' && next->c != '+') ||
      (are_clocks && !is_dash) || !are_working_hours (label, sum.start, from, to))
    return TRUE;

  gboolean is_afternoon = from.hour <= 12 && to.hour < from.hour && to.hour > 0;
  g_autofree char *times = g_strdup_printf ("%u:%02u to %u:%02u", from.hour, from.minute,
                                            to.hour + 12 * is_afternoon, to.minute);

  glass_set_error (error, GLASS_ERROR_AMBIGUOUS, link->position, "%s",
                   is_dash ? _ ("This dash may mean “to”, or may subtract")
                           : _ ("Write times of day with a colon, as in 9:00"));
  glass_error_add_reading (*error, glass_glyphs_replace (sum.start, to.end, times));
  if (is_dash)
    glass_error_add_reading (
      *error, glass_text_edit_insert (sum.start->position, "("),
      glass_glyphs_replace (from.end, glass_glyph_skip_spaces (link + 1), " - "),
      glass_text_edit_insert (to.end->position, ")"));
  return FALSE;
}

/* Dates */

/* The end of a day and a month such as 3/1 or 12/25, in either order; or NULL. */
static const GlassGlyph *
skip_day_and_month (const GlassGlyph *start, gunichar mark)
{
  const GlassGlyph *middle = glass_glyph_skip_digits (start);

  if (middle->c != mark || middle > start + 2)
    return NULL;

  const GlassGlyph *end = glass_glyph_skip_digits (middle + 1);
  guint first = glass_glyph_read_digits (start), second = glass_glyph_read_digits (middle + 1);
  return end <= middle + 3 && MIN (first, second) >= 1 && MIN (first, second) <= 12 &&
             MAX (first, second) <= 31
           ? end
           : NULL;
}

/* Whether the 3/1 at @start may be a date. "Milk 1/2" is a fraction, and "Each: 30/4" a sum. */
static gboolean
may_be_date (const GlassGlyph *start, GlassSpan label)
{
  static const char *const words[] = { "due", "on", "paid", "date", "from", "until", NULL };
  const GlassGlyph *second = glass_glyph_skip_digits (start) + 1;
  guint above = glass_glyph_read_digits (start), below = glass_glyph_read_digits (second);
  gboolean is_fraction = above < below && (below == 3 || (above % 2 == 1 && 16 % below == 0));

  return below == 1 || has_leading_zero (start) || has_leading_zero (second) ||
         (!is_fraction && label.end[-1].c != ':') || has_calendar_word (label, words);
}

/* Fails on "Rent 3/1", "Stay 3/5 - 10/5" and "Paid 3-1-27". */
static gboolean
check_date (GlassSpan sum, GlassSpan label, GError **error)
{
  const GlassGlyph *end = skip_day_and_month (sum.start, '/');

  if (end != NULL) {
    const GlassGlyph *dash = glass_glyph_skip_spaces (end);

    if (dash->c == '-')
      end = skip_day_and_month (glass_glyph_skip_spaces (dash + 1), '/');
    if (end != sum.end || !may_be_date (sum.start, label))
      return TRUE;
  } else {
    end = skip_day_and_month (sum.start, '-');
    if (end == NULL || end->c != '-' || end + 3 != sum.end ||
        glass_glyph_skip_digits (end + 1) != sum.end)
      return TRUE;
  }

  glass_set_error (error, GLASS_ERROR_AMBIGUOUS, sum.start->position,
                   _ ("This may be a date, or a sum"));
  add_note_reading (*error, label);
  glass_error_take_reading (*error, end == sum.end ? glass_span_replace_all (sum, "/", " ÷ ")
                                                   : glass_span_replace_all (sum, "-", " - "));
  return FALSE;
}

/* Other numbers */

/* After a label, "$20-30" is more often a range than a difference, and "2027-001" is a code. */
static gboolean
check_range (GlassSpan sum, GlassSpan label, GError **error)
{
  const GlassGlyph *from = sum.start + glass_glyph_is_currency_sign (sum.start);
  const GlassGlyph *dash = glass_glyph_skip_number (from);

  if (dash == from || dash->c != '-')
    return TRUE;

  const GlassGlyph *to = dash + 1 + glass_glyph_is_currency_sign (dash + 1);
  const GlassGlyph *to_end = glass_glyph_skip_number (to);
  const GlassGlyph *unit = glass_glyph_skip_spaces (to_end);
  gboolean is_all = to_end == sum.end ||
                    (glass_glyph_is_currency_sign (unit) && unit + 1 == sum.end) ||
                    (glass_char_is_letter (unit->c) && glass_lexicon_skip_name (unit) == sum.end);
  guint first = glass_glyph_read_digits (from), second = glass_glyph_read_digits (to);
  gboolean may_be_hours = from == sum.start && first <= 24;

  if (to_end == to || !is_all || !(may_be_hours || first < second || has_leading_zero (to)))
    return TRUE;

  glass_set_error (error, GLASS_ERROR_AMBIGUOUS, dash->position,
                   _ ("This may be a range; to subtract, put spaces round the dash"));
  glass_error_add_reading (*error, glass_glyphs_replace (dash, dash + 1, " - "));
  add_note_reading (*error, label);
  return FALSE;
}

/* Fails on "Lunch 30m" and "Breaks 15m + 10m". "Wall 3m", "Wall 2.4m" and "Walk 500m" are metres.
 */
static gboolean
check_minutes (GlassSpan sum, GError **error)
{
  const GlassGlyph *glyph = sum.start;

  do {
    glyph = glass_glyph_skip_spaces (glyph + (glyph->c == '+' || glyph->c == '-'));

    guint count = glass_glyph_read_digits (glyph);
    glyph = glass_glyph_skip_digits (glyph);
    if (glyph->c != 'm' || count < 5 || count > 180 || (count > 60 && count % 5 != 0))
      return TRUE;
    glyph = glass_glyph_skip_spaces (glyph + 1);
  } while (glyph < sum.end && (glyph->c == '+' || glyph->c == '-'));

  if (glyph < sum.end)
    return TRUE;

  glass_set_error (error, GLASS_ERROR_AMBIGUOUS, sum.start->position,
                   _ ("“m” may be minutes or metres"));
  glass_error_take_reading (*error, glass_span_replace_all (sum, "m", " min"));
  glass_error_take_reading (*error, glass_span_replace_all (sum, "m", " m"));
  return FALSE;
}

/* A word after which a whole number in this range names something, and is no amount. */
typedef struct {
  const char *spelling;
  guint least, most;
  gboolean stands_alone; /* only as the whole label: "Food per day 20" is an amount */
  gboolean is_code;      /* even after a colon */
} NamingWord;

#define YEARS 2001, 2099
#define CODES(least) (least), G_MAXUINT, FALSE, TRUE

static const NamingWord naming_words[] = {
  { "day", 1, 31, TRUE },
  { "week", 1, 53, TRUE },
  { "month", 1, 12, TRUE },
  { "quarter", 1, 4, TRUE },
  { "year", 1, 10, TRUE },
  { "step", 1, 99 },
  { "part", 1, 9, TRUE },
  { "phase", 1, 9 },
  { "option", 1, 9 },
  { "chapter", 1, 99 },
  { "gate", 1, 99, TRUE },
  { "platform", 1, 30, TRUE },
  { "terminal", 1, 9 },
  { "for", 1, 12 },
  { "invoice", 1000, G_MAXUINT, TRUE },
  { "order", 1000, G_MAXUINT, TRUE },
  { "id", CODES (1) },
  { "no", CODES (100) },
  { "nr", CODES (1) },
  { "number", CODES (1000) },
  { "zip", CODES (1000) },
  { "pin", CODES (1000) },
  { "tel", CODES (1000) },
  { "ref", CODES (1000) },
  { "reference", CODES (1000) },
  { "ending", CODES (1000) },
  { "phone", CODES (1000000) },
  { "account", CODES (10000000) },
  { "year", YEARS, TRUE, TRUE },
  { "budget", YEARS },
  { "expenses", YEARS },
  { "taxes", YEARS },
  { "plan", YEARS },
  { "year", YEARS },
  { "trip", YEARS },
  { "holiday", YEARS },
  { "vacation", YEARS },
  { "christmas", YEARS },
  { "summer", YEARS },
  { "winter", YEARS },
  { "for", YEARS },
  { "in", YEARS },
};

static const NamingWord *
find_naming_word (GlassSpan label, guint number)
{
  while (label.end > label.start && (label.end[-1].c == ':' || label.end[-1].c == '.'))
    label.end--;

  GlassSpan last = { glass_span_find_last_word (label), label.end };

  for (gsize i = 0; i < G_N_ELEMENTS (naming_words); i++) {
    const NamingWord *word = &naming_words[i];

    if (number >= word->least && number <= word->most &&
        (!word->stands_alone || last.start == label.start) &&
        glass_span_is_spelt (last, word->spelling))
      return word;
  }
  return NULL;
}

gboolean
glass_label_is_numbered (GlassSpan label, const GlassGlyph *number)
{
  const GlassGlyph *last = glass_span_find_last_word (label);

  return find_naming_word ((GlassSpan){ last, label.end }, glass_glyph_read_digits (number)) !=
           NULL ||
         (last < label.end && glass_is_calendar_name (last));
}

/* "Week 12" and "Budget 2027" are more often titles than amounts, and "Account 0012" and
 * "PO number 45821" are codes. A colon or a gap makes an amount of the first two. */
static gboolean
check_naming (GlassSpan sum, GlassSpan label, GError **error)
{
  if (glass_glyph_skip_digits (sum.start) != sum.end)
    return TRUE;

  const GlassGlyph *significant = sum.start;
  while (has_leading_zero (significant))
    significant++;

  const NamingWord *word = find_naming_word (label, glass_glyph_read_digits (sum.start));
  gboolean is_padded = significant > sum.start && sum.end - sum.start > 2;
  gboolean is_code = word != NULL && word->is_code;
  if (!is_padded && !is_code &&
      (word == NULL || glass_glyph_follows_gap (sum.start) || label.end[-1].c == ':'))
    return TRUE;

  glass_set_error (error, GLASS_ERROR_AMBIGUOUS, sum.start->position,
                   _ ("This number may be part of a note, or an amount"));
  add_note_reading (*error, label);
  glass_error_add_reading (
    *error, is_code || is_padded ? glass_glyphs_replace (sum.start, significant, is_code ? "+" : "")
                                 : glass_glyphs_replace (label.end, sum.start, ": "));
  return FALSE;
}

gboolean
glass_line_check_figures (GlassSpan sum, GlassSpan label, GError **error)
{
  return check_hours (sum, label, error) &&
         (label.start == label.end ||
          (check_date (sum, label, error) && check_range (sum, label, error) &&
           check_minutes (sum, error) && check_naming (sum, label, error)));
}
