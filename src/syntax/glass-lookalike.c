#include "config.h"

#include "glass-lookalike.h"

#include <glib/gi18n-lib.h>

#include "glass-date.h"
#include "glass-lexicon.h"
#include "glass-names.h"

/* Each of these looks at what follows the decimals of a number, and returns its end or NULL. */

/* 6.674 30(15) */
static const GlassGlyph *
match_uncertainty (const GlassGlyph *glyph)
{
  if (glyph->c != '(')
    return NULL;

  const GlassGlyph *end = glass_glyph_skip_digits (glyph + 1);
  return end->c == ')' && (end == glyph + 2 || end == glyph + 3) ? end + 1 : NULL;
}

/* 1.2×10−3, as 1.2×10⁻³ is copied from a web page. */
static const GlassGlyph *
match_flattened_power (const GlassGlyph *glyph)
{
  glyph = glass_glyph_skip_spaces (glyph);
  if (glyph->c != GLASS_CHAR_TIMES && glyph->c != 'x')
    return NULL;

  glyph = glass_glyph_skip_spaces (glyph + 1);
  if (glyph[0].c != '1' || glyph[1].c != '0' || glyph[2].c != '-' ||
      !glass_glyph_is_digit (glyph + 3))
    return NULL;
  return glass_glyph_skip_digits (glyph + 3);
}

static const GlassGlyph *
skip_decimals (const GlassGlyph *glyph)
{
  while (glass_glyph_is_digit (glyph) || (glyph->c == ' ' && glass_glyph_is_digit (glyph + 1)))
    glyph++;
  return glyph;
}

static void
check_measurements (GlassTokens *tokens, GlassSpan text)
{
  for (const GlassGlyph *mark = text.start + 1; mark < text.end; mark++) {
    if ((mark->c != '.' && mark->c != ',') || !glass_glyph_is_digit (mark - 1) ||
        !glass_glyph_is_digit (mark + 1))
      continue;

    GlassSpan found = { skip_decimals (mark + 1) };

    /* With fewer decimals, it is more likely a product such as 2.5(4). */
    if (found.start - mark > 3 && (found.end = match_uncertainty (found.start)) != NULL) {
      g_autofree char *quoted = glass_span_quote (found);

      glass_tokens_fail (tokens, GLASS_ERROR_AMBIGUOUS, found.start->position,
                         _ ("“%s” may be an uncertainty: take it out, or add “×”"), quoted);
      return;
    }
    if ((found.end = match_flattened_power (found.start)) != NULL) {
      g_autofree char *quoted = glass_span_quote (glass_span_trim (found));

      glass_tokens_fail (tokens, GLASS_ERROR_AMBIGUOUS, found.start->position,
                         _ ("“%s” may be a power of ten: add “^”, or put spaces in it"), quoted);
      return;
    }
  }
}

/* Letters after a number that are a unit or a constant here, but in most texts are not. */

static gboolean
is_clock_time (GlassSpan number, const char *letters)
{
  static const char *const halves[] = { "am", "pm", "AM", "PM", NULL };
  const GlassGlyph *end = glass_glyph_skip_digits (number.start);
  gboolean is_hour =
    end == number.start + 1 ||
    (end == number.start + 2 && (number.start[0].c - '0') * 10 + number.start[1].c - '0' <= 12);

  return is_hour && (end == number.end || end + 3 == number.end) &&
         g_strv_contains (halves, letters);
}

static gboolean
is_shorthand (GlassSpan number, const char *letters)
{
  /* Thousands, billions, trillions, cents, grands and roubles. */
  static const char *const amounts[] = { "K", "B", "b", "T", "c", "G", "R", NULL };
  gboolean is_teen = number.end - number.start > 1 && number.end[-2].c == '1';

  /* 0b begins a binary number, and 0.5c is a speed. */
  if (number.start->c == '0' && (number.start + 1 == number.end || *letters == 'c'))
    return FALSE;
  return number.end->c != ' ' &&
         (g_strv_contains (amounts, letters) ||
          (g_str_equal (letters, "st") && number.end[-1].c == '1' && !is_teen));
}

/* Any other word in the text, as in "300K to °C", shows that units are meant. */
static void
check_suffixes (GlassTokens *tokens, GlassSpan text)
{
  GlassSpan first = { NULL }, number = { NULL };
  gboolean is_time = FALSE;

  for (const GlassGlyph *glyph = text.start; glyph < text.end;) {
    if (glass_glyph_is_digit (glyph)) {
      number.start = glyph;
      while (glass_glyph_is_digit (glyph) ||
             ((glyph->c == '.' || glyph->c == ',') && glass_glyph_is_digit (glyph + 1)))
        glyph++;
      number.end = glyph;
    } else if (!glass_char_is_letter (glyph->c)) {
      glyph++;
    } else {
      GlassSpan word = { glyph, glass_lexicon_skip_name (glyph) };

      /* After a price, the scanner refuses every unit. */
      if (number.start == NULL || glass_glyph_skip_spaces (number.end) != word.start ||
          (number.start > text.start &&
           g_unichar_type (number.start[-1].c) == G_UNICODE_CURRENCY_SYMBOL))
        return;

      g_autofree char *letters = glass_span_quote (word);
      gboolean is_clock = is_clock_time (number, letters);
      if (!(is_clock || is_shorthand (number, letters)) || glass_names_hide (tokens, letters))
        return;
      if (first.start == NULL) {
        first = (GlassSpan){ number.start, word.end };
        is_time = is_clock;
      }
      glyph = word.end;
    }
  }
  if (first.start == NULL)
    return;

  g_autofree char *quoted = glass_span_quote (first);
  glass_tokens_fail (tokens, GLASS_ERROR_AMBIGUOUS, first.start->position,
                     is_time ? _ ("“%s” looks like a time of day")
                             : _ ("“%s” is short for more than one thing: write it out in full"),
                     quoted);
}

/* 5!! is 5 × 3 × 1 to those who write it. */
static void
check_factorials (GlassTokens *tokens, GlassSpan text)
{
  for (const GlassGlyph *glyph = text.start; glyph + 1 < text.end; glyph++) {
    if (glyph[0].c == '!' && glyph[1].c == '!') {
      glass_tokens_fail (tokens, GLASS_ERROR_AMBIGUOUS, glyph[1].position,
                         _ ("Put brackets round what comes before this"));
      return;
    }
  }
}

void
glass_lookalike_check (GlassTokens *tokens, GlassSpan text, GlassSource source)
{
  GlassSpan date = glass_date_find (text);

  if (date.start < date.end) {
    g_autofree char *quoted = glass_span_quote (date);

    glass_tokens_fail (tokens, GLASS_ERROR_AMBIGUOUS, date.start->position,
                       _ ("“%s” looks like a date; if it is a sum, put spaces in it"), quoted);
  }
  check_measurements (tokens, text);
  check_factorials (tokens, text);
  if (source != GLASS_SOURCE_CELL)
    check_suffixes (tokens, text);
}
