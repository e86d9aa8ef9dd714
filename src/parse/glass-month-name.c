#include "glass-month-name.h"

#include "glass-word.h"

#include <langinfo.h>
#include <string.h>

#define MIN_NAME_LENGTH 2
#define ENGLISH_SHORT_LENGTH 3

typedef struct {
  const char *const *english;
  int count;
  const nl_item *local; /* the first of each list of names; ends with 0 */
} Names;

static const Names months = {
  (const char *const[]){ "january", "february", "march", "april", "may", "june", "july", "august",
                         "september", "october", "november", "december" },
  12,
  (const nl_item[]){ MON_1, ABMON_1, ALTMON_1, 0 },
};

static const Names weekdays = {
  (const char *const[]){ "sunday", "monday", "tuesday", "wednesday", "thursday", "friday",
                         "saturday" },
  7,
  (const nl_item[]){ DAY_1, ABDAY_1, 0 },
};

static gboolean
is_english_name (const char *word, const char *name)
{
  static const char *const longer_forms[] = { "sept", "tues", "thur", "thurs", NULL };

  return *name == *word && g_str_has_prefix (name, word) &&
         (strlen (word) == ENGLISH_SHORT_LENGTH || g_str_equal (word, name) ||
          g_strv_contains (longer_forms, word));
}

/* Accents may be left out: "decembre" is "décembre". */
static char *
fold_name (const char *name)
{
  if (g_str_is_ascii (name))
    return g_ascii_strdown (name, (gssize) strcspn (name, "."));

  g_autofree char *lower = g_utf8_casefold (name, (gssize) strcspn (name, "."));
  char *parts = g_utf8_normalize (lower, -1, G_NORMALIZE_ALL), *out = parts;

  for (const char *p = parts, *next; *p != '\0'; p = next) {
    next = g_utf8_next_char (p);
    if (!g_unichar_ismark (g_utf8_get_char (p)))
      out = (char *) memmove (out, p, next - p) + (next - p);
  }
  *out = '\0';
  return parts;
}

static gboolean
is_local_name (const char *word, nl_item item)
{
  const char *name = nl_langinfo (item);
  gsize n_alike = 0;

  /* Most names differ before any accent, and so need no folding. */
  while (name[n_alike] != '\0' && g_ascii_tolower (name[n_alike]) == word[n_alike])
    n_alike++;
  if (g_ascii_isalpha (name[n_alike]))
    return FALSE;

  g_autofree char *utf8 = g_locale_to_utf8 (name, -1, NULL, NULL, NULL);
  g_autofree char *folded = utf8 != NULL ? fold_name (utf8) : NULL;
  return g_strcmp0 (folded, word) == 0;
}

/* Matches one of @names, with the point that may shorten it. Sets @number, which counts from 1. */
static const GlassGlyph *
match_name (const GlassGlyph *start, const Names *names, int *number)
{
  GlassSpan letters = { start, start };

  while (glass_char_is_letter (letters.end->c))
    letters.end++;
  if (letters.end - start < MIN_NAME_LENGTH || letters.end->c == '_' || letters.end->c == '(')
    return NULL;

  g_autofree char *quoted = glass_span_quote (letters);
  g_autofree char *word = fold_name (quoted);
  for (int i = 0; i < names->count; i++) {
    gboolean is_found = is_english_name (word, names->english[i]);

    for (const nl_item *list = names->local; *list != 0; list++)
      is_found = is_found || is_local_name (word, *list + i);
    if (is_found) {
      *number = i + 1;
      return letters.end + (letters.end->c == '.');
    }
  }
  return NULL;
}

static const GlassGlyph *
skip_any (const GlassGlyph *glyph, const char *const *words)
{
  const GlassGlyph *end = NULL;

  for (; *words != NULL && end == NULL; words++)
    end = glass_spelling_match (*words, glyph);
  return end != NULL ? end : glyph;
}

/* Skips what can stand between the parts of a date. */
static const GlassGlyph *
skip_joint (const GlassGlyph *glyph)
{
  static const char *const joints[] = { ",", "of", "de", "del", NULL };

  return glass_glyph_skip_spaces (skip_any (glass_glyph_skip_spaces (glyph), joints));
}

static const GlassGlyph *
match_number (const GlassGlyph *start, gssize min_digits, gssize max_digits, int *number)
{
  const GlassGlyph *end = glass_glyph_skip_digits (start);

  if (end - start < min_digits || end - start > max_digits || end->c == ':')
    return NULL;
  for (*number = 0; start < end; start++)
    *number = 10 * *number + (int) (start->c - '0');
  return end;
}

static const GlassGlyph *
match_day (const GlassGlyph *start, int *day)
{
  static const char *const ordinals[] = { "st", "nd", "rd", "th", "er", NULL };
  const GlassGlyph *end = match_number (start, 1, 2, day);

  return end != NULL ? skip_any (end, ordinals) : NULL;
}

static const GlassGlyph *
match_month (const GlassGlyph *start, GlassNamedDate *date)
{
  date->month_name = (GlassSpan){ start, match_name (start, &months, &date->month) };
  return date->month_name.end;
}

static const GlassGlyph *
match_without_weekday (const GlassGlyph *start, GlassNamedDate *date)
{
  const GlassGlyph *end = match_day (start, &date->day);
  gboolean has_dashes = end != NULL && end->c == '-'; /* 25-Dec-2027 */

  if (end != NULL)
    end = match_month (skip_joint (end + (end->c == '.' || has_dashes)), date);
  else if ((end = match_month (start, date)) != NULL)
    end = match_day (glass_glyph_skip_spaces (end), &date->day);
  if (end == NULL)
    return NULL;

  const GlassGlyph *year =
    match_number (skip_joint (end + (has_dashes && end->c == '-')), 4, 4, &date->year);
  return year != NULL ? year : has_dashes ? NULL : end;
}

/* A quick test that spares most words and numbers the search for names. */
static gboolean
may_begin_date (const GlassGlyph *start)
{
  const GlassGlyph *glyph = start;

  if (glass_glyph_is_digit (start)) {
    glyph = glass_glyph_skip_digits (start);
    if (glyph - start > 2)
      return FALSE;
    glyph = glass_glyph_skip_spaces (glyph + (glyph->c == '.' || glyph->c == '-'));
    return glass_char_is_letter (glyph->c) && glass_char_is_letter (glyph[1].c) &&
           (glass_char_is_letter (glyph[2].c) ||
            (glyph[2].c == ' ' && glass_char_is_letter (glyph[3].c) &&
             glass_spelling_match ("to", glyph + 3) == NULL));
  }

  /* The day comes after one word or two. */
  for (guint n_words = 0; n_words < 2 && glass_char_is_letter (glyph->c); n_words++) {
    while (glass_char_is_letter (glyph->c))
      glyph++;
    while (glyph->c == ' ' || glyph->c == ',' || glyph->c == '.')
      glyph++;
  }
  return glass_glyph_is_digit (glyph);
}

const GlassGlyph *
glass_named_date_match (const GlassGlyph *start, GlassNamedDate *date)
{
  int weekday;

  *date = (GlassNamedDate){ 0 };
  if (!may_begin_date (start))
    return NULL;

  const GlassGlyph *end = match_name (start, &weekdays, &weekday);
  if (end != NULL && (end = match_without_weekday (skip_joint (end), date)) != NULL) {
    date->weekday = weekday > 1 ? weekday - 1 : G_DATE_SUNDAY;
    return end;
  }

  *date = (GlassNamedDate){ 0 };
  return match_without_weekday (start, date);
}

gboolean
glass_is_calendar_name (const GlassGlyph *start)
{
  int number;

  return match_name (start, &months, &number) != NULL ||
         match_name (start, &weekdays, &number) != NULL;
}

const char *
glass_month_get_english_name (int month)
{
  return months.english[month - 1];
}
