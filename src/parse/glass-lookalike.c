#include "config.h"

#include "glass-lookalike.h"

#include <glib/gi18n-lib.h>

#include "glass-date.h"
#include "glass-lexicon.h"
#include "glass-names.h"
#include "glass-radix.h"

/* The largest n for which n!! is offered as a written-out product. */
#define MAX_DOUBLE_FACTORIAL 99

/* Each match function looks at the text after a number's decimals, and returns the end of the match
 * or NULL. */

/* The (15) of 6.674 30(15), or the (6) of 0.1(6). */
static const GlassGlyph *
match_bracketed_digits (const GlassGlyph *glyph)
{
  if (glyph->c != '(')
    return NULL;

  const GlassGlyph *end = glass_glyph_skip_digits (glyph + 1);
  return end->c == ')' && end > glyph + 1 ? end + 1 : NULL;
}

/* Matches the end of 1.2×10−3, which is how 1.2×10⁻³ often pastes from a web page. */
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
append_digits (GString *text, GlassSpan span)
{
  for (const GlassGlyph *glyph = span.start; glyph < span.end; glyph++)
    if (glass_glyph_is_digit (glyph))
      g_string_append_c (text, glyph->c);
}

/* Adds the reading as a repeating decimal: 0.1(6) is (16 − 1)/90. */
static void
add_repeating_decimal (GError *error, GlassSpan number, const GlassGlyph *mark, GlassSpan brackets)
{
  g_autoptr (GString) all = g_string_new (NULL), head = g_string_new (NULL);
  g_autoptr (GString) decimals = g_string_new (NULL);

  append_digits (all, (GlassSpan){ number.start, brackets.end });
  append_digits (head, number);
  append_digits (decimals, (GlassSpan){ mark, number.end });

  g_autofree char *nines = g_strnfill (all->len - head->len, '9');
  g_autofree char *zeros = g_strnfill (decimals->len, '0');
  g_autofree char *fraction =
    g_strdup_printf ("(%s - %s)/%s%s", all->str + MIN (strspn (all->str, "0"), all->len - 1),
                     head->str + MIN (strspn (head->str, "0"), head->len - 1), nines, zeros);
  glass_error_add_reading (error, glass_glyphs_replace (number.start, brackets.end, fraction));
}

/* Checks the @brackets after the decimals at @mark. Returns TRUE if it reported an ambiguity. */
static gboolean
check_bracketed_digits (GlassTokens *tokens, GlassSpan text, const GlassGlyph *mark,
                        GlassSpan brackets)
{
  GlassSpan number = { text.start + (text.start->c == '-'), brackets.start };
  gboolean is_whole_text =
    glass_glyph_skip_digits (number.start) == mark && brackets.end == text.end;
  gboolean is_precise = brackets.start - mark > 3 && brackets.end - brackets.start <= 4;
  gboolean is_year = brackets.start - mark == 4 && brackets.end - brackets.start == 6;

  /* Otherwise it is more likely a product, as in 0.5(10)(3), or a remark, as in 1,200(2023). */
  if ((!is_whole_text && !is_precise) || is_year)
    return FALSE;

  GlassSpan digits = { mark, brackets.start };
  while (digits.start > text.start && glass_glyph_is_digit (digits.start - 1))
    digits.start--;

  g_autofree char *quoted = glass_span_quote (brackets);
  GError *error = glass_tokens_fail (
    tokens, GLASS_ERROR_AMBIGUOUS, digits.start->position,
    is_precise ? _ ("“%s” may be an uncertainty: take it out, or add “×”")
               : _ ("“%s” may be decimals that repeat: write a fraction, or add “×”"),
    quoted);

  if (is_precise) {
    GArray *without = glass_span_replace_all (digits, " ", "");

    glass_text_edits_add (without, glass_glyphs_replace (brackets.start, brackets.end, ""));
    glass_error_take_reading (error, without);
  }
  if (is_whole_text)
    add_repeating_decimal (error, number, mark, brackets);
  glass_error_add_reading (error, glass_text_edit_insert (brackets.start->position, " × "));
  return TRUE;
}

static void
ask_about_power (GlassTokens *tokens, GlassSpan power)
{
  g_autofree char *quoted = glass_span_quote (glass_span_trim (power));
  GError *error =
    glass_tokens_fail (tokens, GLASS_ERROR_AMBIGUOUS, power.start->position,
                       _ ("“%s” may be a power of ten: add “^”, or put spaces in it"), quoted);

  glass_error_take_reading (error, glass_span_replace_all (power, "-", "^-"));
  glass_error_take_reading (error, glass_span_replace_all (power, "-", " - "));
}

static void
check_decimals (GlassTokens *tokens, GlassSpan text)
{
  for (const GlassGlyph *mark = text.start; mark < text.end; mark++) {
    if ((mark->c != '.' && mark->c != ',') || !glass_glyph_is_digit (mark + 1) ||
        (mark > text.start && !glass_glyph_is_digit (mark - 1)))
      continue;

    GlassSpan found = { skip_decimals (mark + 1) };
    if ((found.end = match_bracketed_digits (found.start)) != NULL &&
        check_bracketed_digits (tokens, text, mark, found))
      return;
    if ((found.end = match_flattened_power (found.start)) != NULL) {
      ask_about_power (tokens, found);
      return;
    }
  }
}

/* Whether @number and @letters look like "5.30 pm", which would otherwise be picometres. */
static gboolean
is_clock_time (GlassSpan number, const char *letters)
{
  static const char *const halves[] = { "am", "pm", "AM", "PM", NULL };
  const GlassGlyph *end = glass_glyph_skip_digits (number.start);
  gboolean is_hour =
    end == number.start + 1 ||
    (end == number.start + 2 && (number.start[0].c - '0') * 10 + number.start[1].c - '0' <= 12);

  return is_hour && end + 3 == number.end && number.end->c == ' ' &&
         g_strv_contains (halves, letters);
}

typedef struct {
  const char *letters;
  const char *amount; /* the text for what most people mean by the letters */
  const char *unit;   /* the text for the unit or constant that they also spell */
} Shorthand;

/* Thousands, billions, trillions, cents, grands, roubles and ordinals. */
static const Shorthand shorthands[] = {
  { "K", "e3", " K" },    { "B", "e9", " B" },   { "b", "e9", " b" }, { "T", "e12", " T" },
  { "c", "e-2", " × c" }, { "G", "e3", " × G" }, { "R", "", " × R" }, { "st", "", " st" },
};

static const Shorthand *
find_shorthand (GlassSpan number, const char *letters)
{
  gboolean is_teen = number.end - number.start > 1 && number.end[-2].c == '1';

  /* Not shorthand: "5 K" with a space, 0b (a binary prefix), 0.5c (a speed), 11st (a weight). */
  if (number.end->c == ' ' ||
      (number.start->c == '0' && (number.start + 1 == number.end || *letters == 'c')) ||
      (*letters == 's' && (number.end[-1].c != '1' || is_teen)))
    return NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (shorthands); i++)
    if (g_str_equal (shorthands[i].letters, letters))
      return &shorthands[i];
  return NULL;
}

/* Adds the edits for both readings of a clock time: to @meant as a time, and to @units as
 * picometres or attometres. */
static void
add_time (GArray *meant, GArray *units, GlassSpan number, GlassSpan word)
{
  gboolean is_afternoon = g_unichar_tolower (word.start->c) == 'p';
  const GlassGlyph *point = glass_glyph_skip_digits (number.start);

  glass_text_edits_add (meant, glass_glyphs_replace (point, point + 1, ":"));
  glass_text_edits_add (
    units, glass_glyphs_replace (number.end, word.end, is_afternoon ? " picometre" : " attometre"));
}

/* Moves @number and @word on to the next word in @text, and the last number before it. */
static gboolean
find_next_word (GlassSpan text, GlassSpan *number, GlassSpan *word)
{
  const GlassGlyph *glyph = word->end;

  while (glyph < text.end && !glass_char_is_letter (glyph->c)) {
    if (!glass_glyph_is_digit (glyph)) {
      glyph++;
      continue;
    }

    number->start = glyph;
    while (glass_glyph_is_digit (glyph) ||
           ((glyph->c == '.' || glyph->c == ',') && glass_glyph_is_digit (glyph + 1)))
      glyph++;
    number->end = glyph;
  }
  *word = (GlassSpan){ glyph, glass_lexicon_skip_name (glyph) };
  return glyph < text.end;
}

/* Reports shorthand such as 50K and times such as 5.30 pm. Any other word in the text, as in "300K
 * to °C", shows that units are meant, and then nothing is reported. */
static void
check_shorthand (GlassTokens *tokens, GlassSpan text)
{
  static const char *const clear[] = { "k", "M", "bn", NULL };
  GlassSpan first = { NULL }, number = { NULL }, word = { text.start, text.start };
  g_autoptr (GArray) meant = NULL, units = NULL;
  gboolean is_time = FALSE;

  while (find_next_word (text, &number, &word)) {
    /* Prices such as $5K are left to the scanner, which rejects any unit after a price. */
    if (number.start == NULL || glass_glyph_skip_spaces (number.end) != word.start ||
        (number.start > text.start && glass_glyph_is_currency_sign (number.start - 1)))
      return;

    g_autofree char *letters = glass_span_quote (word);
    if (number.end == word.start && g_strv_contains (clear, letters) &&
        !glass_names_shadow (tokens, letters))
      continue;

    const Shorthand *shorthand = find_shorthand (number, letters);
    if (!(shorthand != NULL || is_clock_time (number, letters)) ||
        glass_names_shadow (tokens, letters))
      return;

    if (first.start == NULL) {
      first = (GlassSpan){ number.start, word.end };
      is_time = shorthand == NULL;
      meant = glass_text_edits_new ();
      units = glass_text_edits_new ();
    }
    if (shorthand == NULL) {
      add_time (meant, units, number, word);
    } else {
      const GlassGlyph *end;
      g_autofree char *binary = word.start->c == 'b' && number.end - number.start > 2
                                  ? glass_radix_read_suffixed (number.start, &end)
                                  : NULL;

      glass_text_edits_add (
        meant, binary != NULL ? glass_glyphs_replace (number.start, word.end, binary)
                              : glass_glyphs_replace (word.start, word.end, shorthand->amount));
      glass_text_edits_add (units, glass_glyphs_replace (word.start, word.end, shorthand->unit));
    }
  }
  if (first.start == NULL)
    return;

  g_autofree char *quoted = glass_span_quote (first);
  GError *error =
    glass_tokens_fail (tokens, GLASS_ERROR_AMBIGUOUS, first.start->position,
                       is_time ? _ ("“%s” looks like a time of day")
                               : _ ("“%s” is short for more than one thing: write it out in full"),
                       quoted);
  glass_error_take_reading (error, g_steal_pointer (&meant));
  glass_error_take_reading (error, g_steal_pointer (&units));
}

static void
add_double_factorial (GError *error, GlassSpan text, const GlassGlyph *marks)
{
  const GlassGlyph *start = marks;
  g_autoptr (GString) product = g_string_new (NULL);
  guint64 n;

  while (start > text.start && (g_unichar_isalnum (start[-1].c) || start[-1].c == '.'))
    start--;

  g_autofree char *digits = glass_span_quote ((GlassSpan){ start, marks });
  if (!g_ascii_string_to_unsigned (digits, 10, 1, MAX_DOUBLE_FACTORIAL, &n, NULL))
    return;
  for (int factor = n; factor > 0; factor -= 2)
    g_string_append_printf (product, "%s%d", product->len > 0 ? "×" : "(", factor);
  glass_error_add_reading (
    error, glass_glyphs_replace (start, marks + 2, g_string_append_c (product, ')')->str));
}

/* People who write 5!! usually mean the double factorial 5 × 3 × 1, not (5!)!. */
static void
check_factorials (GlassTokens *tokens, GlassSpan text)
{
  for (const GlassGlyph *glyph = text.start; glyph + 1 < text.end; glyph++) {
    if (glyph[0].c == '!' && glyph[1].c == '!') {
      GError *error = glass_tokens_fail (tokens, GLASS_ERROR_AMBIGUOUS, glyph[1].position,
                                         _ ("Put brackets round what comes before this"));

      add_double_factorial (error, text, glyph);
      glass_error_add_reading (error, glass_text_edit_insert (glyph[1].position, " "));
      return;
    }
  }
}

static void
check_years (GlassTokens *tokens, GlassSpan cell)
{
  if (glass_date_match_years (cell.start) != cell.end)
    return;

  g_autofree char *quoted = glass_span_quote (cell);
  GError *error = glass_tokens_fail (
    tokens, GLASS_ERROR_AMBIGUOUS, cell.start->position,
    _ ("“%s” looks like a span of years; if it is a sum, put spaces in it"), quoted);
  glass_error_add_reading (error, glass_glyphs_replace (cell.start, cell.end, ""));
  glass_error_add_reading (
    error, glass_text_edit_insert (glass_glyph_skip_digits (cell.start)->position, " "));
}

void
glass_lookalike_check (GlassTokens *tokens, GlassSpan text, GlassSource source)
{
  check_decimals (tokens, text);
  check_factorials (tokens, text);
  if (source == GLASS_SOURCE_CELL)
    check_years (tokens, text);
  else
    check_shorthand (tokens, text);
}

/* Whether @word can appear in a text where 10h is hexadecimal, without suggesting hours. */
static gboolean
suits_suffixes (GlassSpan word)
{
  static const char *const conversions[] = { "in", "as", "into", NULL };
  const GlassGlyph *end;
  GlassSpan letters = { glass_glyph_skip_digits (word.start), word.end };

  if (letters.start == letters.end || glass_radix_starts (word.start) ||
      (glass_word_match (word.start, &end) != NULL && end == word.end))
    return TRUE;

  g_autofree char *suffixed = glass_radix_read_suffixed (word.start, &end);
  g_autofree char *spelling = glass_span_quote (letters);
  return suffixed != NULL || g_strv_contains (conversions, spelling);
}

/* A quick test that spares most text the full check: whether a hex digit comes before h, b or o. */
static gboolean
may_have_suffix (GlassSpan text)
{
  for (const GlassGlyph *glyph = text.start + 1; glyph < text.end; glyph++) {
    gunichar lower = glyph->c | 0x20;

    if ((lower == 'h' || lower == 'b' || lower == 'o') && glyph[-1].c < 0x80 &&
        g_ascii_isxdigit (glyph[-1].c))
      return TRUE;
  }
  return FALSE;
}

gboolean
glass_lookalike_has_suffixes (GlassSpan text)
{
  GlassSpan base = { glass_span_trim (text).end, glass_span_trim (text).end };

  while (base.start > text.start && glass_char_is_letter (base.start[-1].c))
    base.start--;
  if (base.start == base.end || !may_have_suffix ((GlassSpan){ text.start, base.start }) ||
      !glass_lexicon_is_base (base))
    return FALSE;

  for (GlassSpan word = { text.start }; word.start < base.start; word.start = word.end + 1) {
    for (word.end = word.start; g_unichar_isalnum (word.end->c);)
      word.end++;
    if (word.end->c == '.' || word.end->c == ',' || word.end->c == GLASS_CHAR_DECIMAL ||
        (word.end > word.start && !suits_suffixes (word)))
      return FALSE;
  }
  return TRUE;
}
