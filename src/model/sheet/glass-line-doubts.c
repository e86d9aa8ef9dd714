#include "config.h"

#include "glass-line-doubts.h"

#include <glib/gi18n-lib.h>

#include "glass-date.h"
#include "glass-initials.h"
#include "glass-lexicon.h"
#include "glass-line-figures.h"
#include "glass-line-label.h"
#include "glass-month-name.h"

typedef enum {
  WORD_SUBTRACTS = 1 << 0,
  WORD_ANYWHERE = 1 << 1, /* it is arithmetic within a label too, not only at its start */
} WordFlags;

typedef struct {
  const char *spelling;
  WordFlags flags;
  const char *formula; /* what it stands for straight before an amount; or NULL */
} ArithmeticWord;

/* "plus" and "add" are not here: a total adds the amount either way. */
static const ArithmeticWord arithmetic_words[] = {
  { "minus", WORD_SUBTRACTS | WORD_ANYWHERE },
  { "less", WORD_SUBTRACTS | WORD_ANYWHERE },
  { "negative", WORD_SUBTRACTS | WORD_ANYWHERE },
  { "subtract", WORD_SUBTRACTS | WORD_ANYWHERE },
  { "deduct", WORD_SUBTRACTS | WORD_ANYWHERE },
  { "take away", WORD_SUBTRACTS },
  { "take off", WORD_SUBTRACTS },
  { "take out", WORD_SUBTRACTS },
  { "knock off", WORD_SUBTRACTS },
  { "remove", WORD_SUBTRACTS },
  { "(-)", WORD_SUBTRACTS | WORD_ANYWHERE },
  { "times", WORD_ANYWHERE, "ans × " },
  { "x", 0, "ans × " },
  { "multiply", 0, "ans × " },
  { "over", 0, "ans ÷ " },
  { "divide", 0, "ans ÷ " },
  { "split", 0, "ans ÷ " },
  { "half", 0, "½ × " },
  { "halve", 0, "½ × " },
  { "double", 0, "2 × " },
  { "twice", 0, "2 × " },
  { "triple", 0, "3 × " },
  { "treble", 0, "3 × " },
  { "thrice", 0, "3 × " },
  { "quadruple", 0, "4 × " },
  { "multiplied", WORD_ANYWHERE },
  { "divided", WORD_ANYWHERE },
  { "squared" },
  { "cubed" },
  { "third" },
  { "quarter" },
  { "without" },
  { "excluding" },
  { "except" },
  /* "two coffees $7" is as open as "2 coffees $7". */
  { "two" },
  { "three" },
  { "four" },
  { "five" },
  { "six" },
  { "seven" },
  { "eight" },
  { "nine" },
  { "ten" },
  { "eleven" },
  { "twelve" },
  { "dozen" },
};

static gpointer
index_words (gpointer unused)
{
  GlassInitials *index = g_new0 (GlassInitials, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (arithmetic_words); i++)
    glass_initials_add (index, arithmetic_words[i].spelling, &arithmetic_words[i]);
  return index;
}

/* The arithmetic word at @start that has all of @flags, or NULL. That of "half-term" is not one. */
static const ArithmeticWord *
match_word (const GlassGlyph *start, const GlassGlyph *limit, WordFlags flags)
{
  static GOnce once = G_ONCE_INIT;
  const GlassInitials *index = g_once (&once, index_words, NULL);
  char initial = start->c < 0x80 ? (char) glass_char_to_ascii_lower (start->c) : '\0';

  for (const GSList *link = glass_initials_get (index, initial); link != NULL; link = link->next) {
    const ArithmeticWord *word = link->data;

    if ((word->flags & flags) != flags || (gssize) strlen (word->spelling) > limit - start)
      continue;

    const GlassGlyph *end = start + strlen (word->spelling);
    if (glass_span_is_spelt ((GlassSpan){ start, end }, word->spelling) &&
        !glass_char_is_letter (end->c) && !glass_glyph_is_digit (end) && end->c != '-')
      return word;
  }
  return NULL;
}

static gboolean
has_cents (GlassSpan number)
{
  return number.end - number.start >= 3 && glass_glyph_starts_cents (number.end - 3);
}

/* In accounts, (50.00) is negative. In "Eggs (12)" it hardly is. */
static gboolean
check_brackets (GlassLineLayout *layout, GlassSpan label, GError **error)
{
  GlassSpan sum = layout->sum;
  const GlassGlyph *closing = sum.start;

  while (sum.start->c == '(' && closing < sum.end && closing->c != ')')
    closing++;
  if (closing == sum.start || closing == sum.end)
    return TRUE;

  GlassSpan inside = glass_span_trim_blanks ((GlassSpan){ sum.start + 1, closing });
  const GlassGlyph *end = glass_glyph_skip_number (inside.start);
  while (end > inside.start && end->c == ' ' && glass_glyph_is_digit (end + 1))
    end = glass_glyph_skip_number (end + 1);

  const GlassGlyph *suffix = glass_glyph_skip_spaces (end);
  gboolean has_suffix = suffix->c == '%' || suffix->c == 'k' || suffix->c == 'K';
  if (end == inside.start || (has_suffix ? suffix + 1 : end) != inside.end)
    return TRUE;

  gboolean is_accounting =
    label.start < label.end && (sum.start[-1].c == '\t' || has_cents (inside));
  const GlassGlyph *next = glass_glyph_skip_spaces (closing + 1);

  if (next >= sum.end && is_accounting) {
    layout->is_bracketed_negative = TRUE;
    return TRUE;
  }

  /* In a longer sum, other brackets only group. */
  if (next < sum.end && !(is_accounting && (glass_glyph_is_operator (next) || next->c == '=')))
    return TRUE;

  GlassTextEdit no_closing = glass_glyphs_replace (inside.end, closing + 1, "");
  glass_set_error (error, GLASS_ERROR_AMBIGUOUS, sum.start->position,
                   _ ("A number in brackets may be negative, as in accounts"));
  glass_error_add_reading (*error, glass_glyphs_replace (sum.start, inside.start, "-"), no_closing);
  glass_error_add_reading (*error, glass_glyphs_replace (sum.start, inside.start, ""), no_closing);
  return FALSE;
}

/* "less tax 200" and "Less: tax 200" need a sign. A colon does not say which. */
static gboolean
check_subtraction (const GlassLineLayout *layout, GlassSpan label, GError **error)
{
  GlassSpan sum = layout->sum;
  const GlassGlyph *sign = sum.start + glass_glyph_is_currency_sign (sum.start);
  const ArithmeticWord *word = match_word (label.start, label.end, WORD_SUBTRACTS);

  /* Within a label that a colon ends, as in "Pay less tax: 2800", the word only describes. */
  for (const GlassGlyph *glyph = MAX (label.start + 1, layout->body.start);
       word == NULL && glyph < label.end; glyph++)
    if (glass_glyph_is_blank (glyph - 1) || glyph[-1].c == '(')
      word = match_word (glyph, label.end, WORD_SUBTRACTS | WORD_ANYWHERE);

  if (word == NULL || sign->c == '-' || sign->c == '+' || layout->is_bracketed_negative)
    return TRUE;

  /* The parser takes ($50) as negative. */
  if (sum.start->c == '(' && sum.end[-1].c == ')' && glass_glyph_is_currency_sign (sum.start + 1) &&
      glass_glyph_skip_number (sum.start + 2) == sum.end - 1)
    return TRUE;

  gboolean is_alone = label.end - label.start == (gssize) strlen (word->spelling);
  GlassTextEdit ending =
    is_alone ? glass_glyphs_replace (label.start, sum.start, "")
             : glass_glyphs_replace (label.end, sum.start, label.end[-1].c == ':' ? " " : ": ");
  glass_set_error (error, GLASS_ERROR_AMBIGUOUS, label.start->position,
                   _ ("“%s” in a label does not subtract: give the amount a sign"), word->spelling);
  glass_error_add_negated_reading (*error, ending, sum);
  glass_error_add_reading (*error, ending, glass_text_edit_insert (sum.start->position, "+"));
  return FALSE;
}

/* "times 3", "half rent 700" and "Eggs x2 3.50" are labels only with a colon. */
static gboolean
check_arithmetic (const GlassLineLayout *layout, GError **error)
{
  GlassSpan label = glass_span_trim_blanks ((GlassSpan){ layout->body.start, layout->sum.start });

  for (const GlassGlyph *glyph = label.start; glyph < label.end; glyph++) {
    if (glyph > label.start && !glass_glyph_is_blank (glyph - 1) && glyph[-1].c != '(')
      continue;

    const ArithmeticWord *word =
      match_word (glyph, label.end, glyph > label.start ? WORD_ANYWHERE : 0);
    if (word != NULL ? word->flags & WORD_SUBTRACTS
                     : glyph->c != 'x' || !glass_glyph_is_digit (glyph + 1))
      continue;

    glass_label_ask (layout->body, layout->sum.start, error);
    if (word != NULL && word->formula != NULL && glass_span_is_spelt (label, word->spelling))
      glass_error_add_reading (
        *error, glass_glyphs_replace (label.start, layout->sum.start, word->formula));
    return FALSE;
  }
  return TRUE;
}

/* After a label, "1 c" is hardly the speed of light, nor are "5 and 6" and "5 or 6" about bits. */
static gboolean
check_everyday_word (GlassSpan sum, GError **error)
{
  const GlassGlyph *start = sum.start;

  while (start < sum.end &&
         (start->c == ' ' || start->c == '/' || glass_glyph_is_currency_sign (start) ||
          glass_span_has_digit ((GlassSpan){ start, start + 1 })))
    start++;
  if (start == sum.start || start == sum.end || start[-1].c != ' ' ||
      !glass_span_has_digit ((GlassSpan){ start - 2, start - 1 }))
    return TRUE;

  GlassSpan word = { start, glass_lexicon_skip_name (start) };
  gboolean is_and = glass_span_is_spelt (word, "and");

  if (start->c == 'c' && start + 1 == sum.end) {
    glass_set_error (error, GLASS_ERROR_AMBIGUOUS, start->position,
                     _ ("“c” may be cups, or a factor such as the speed of light"));
    glass_error_add_reading (*error, glass_glyphs_replace (start, word.end, "cup"));
    glass_error_add_reading (*error, glass_text_edit_insert (start->position, "× "));
    return FALSE;
  }
  if (!is_and && !glass_span_is_spelt (word, "or"))
    return TRUE;

  glass_set_error (error, GLASS_ERROR_AMBIGUOUS, start->position,
                   _ ("Between numbers, “%s” works on their bits"), is_and ? "and" : "or");
  glass_error_add_reading (*error, is_and ? glass_glyphs_replace (start, word.end, "+")
                                          : glass_text_edit_insert (start->position, "// "));
  glass_error_add_reading (*error, glass_text_edit_insert (sum.start->position, "("),
                           glass_text_edit_insert (sum.end->position, ")"));
  return FALSE;
}

static gboolean
is_price (GlassSpan number)
{
  return glass_glyph_is_currency_sign (number.start - 1) ||
         glass_glyph_is_currency_sign (glass_glyph_skip_spaces (number.end));
}

/* Unlike the numbers of "Step 1", "Q1" and "May 2027". */
static gboolean
is_large (GlassSpan number)
{
  return glass_glyph_is_blank (number.start - 1) && number.end - number.start >= 3 &&
         number.end[-3].c != ':' &&
         !(number.end == number.start + 4 && glass_date_is_year (number.start));
}

/* Whether the @amount in @label, which is @number with its currency, ends an item of its own, as in
 * "Rent 1400, Food:" and "Mon 8, Tue:". In "Tickets at $20 each:" and "Day 3, lunch:" the number
 * only describes. */
static gboolean
ends_item (GlassSpan label, GlassSpan amount, GlassSpan number)
{
  const GlassGlyph *next = glass_span_trim_blanks ((GlassSpan){ amount.end, label.end }).start;
  GlassSpan before = glass_span_trim_blanks ((GlassSpan){ label.start, amount.start });
  gboolean is_listed = next->c == ',' || next->c == ';';

  if (!glass_glyph_is_blank (amount.start - 1))
    return FALSE;
  if (!is_price (number) && !is_large (number))
    return is_listed && (!glass_label_is_numbered (before, number.start) ||
                         glass_is_calendar_name (glass_glyph_skip_spaces (next + 1)));
  return is_listed || next->c == '+' || next->c == '&' || next->c == '|' ||
         (next > amount.end &&
          (next->c == '/' || g_unichar_isupper (next->c) ||
           glass_span_is_spelt ((GlassSpan){ next, glass_lexicon_skip_name (next) }, "and")));
}

/* @number in @label with its sign and currency, or with a unit as in "Mon 8 h, Tue:". */
static GlassSpan
widen_to_amount (GlassSpan label, GlassSpan number)
{
  const GlassGlyph *suffix = glass_glyph_skip_spaces (number.end);
  const GlassGlyph *unit_end = glass_lexicon_skip_name (suffix);
  GlassSpan amount = number;

  while (amount.start > label.start + 1 &&
         (glass_glyph_is_currency_sign (amount.start - 1) || amount.start[-1].c == '-'))
    amount.start--;
  if (glass_glyph_is_currency_sign (suffix) && !glass_glyph_is_digit (suffix + 1))
    amount.end = suffix + 1;
  else if (unit_end > suffix && unit_end->c == ',' &&
           g_unichar_isupper (glass_glyph_skip_spaces (unit_end + 1)->c))
    amount.end = unit_end;
  return amount;
}

static void
set_uncounted_error (GError **error, const GlassGlyph *amount)
{
  glass_set_error (error, GLASS_ERROR_AMBIGUOUS, amount->position,
                   _ ("This amount is part of the label; to count it, give it its own line"));
}

/* "Rent 1400, Food: 300" would lose its first amount to the label. */
static gboolean
check_earlier_amount (GlassSpan label, GlassSpan sum, GError **error)
{
  for (const GlassGlyph *glyph = label.start + 1; glyph < label.end; glyph++) {
    if (!glass_glyph_is_digit (glyph))
      continue;

    GlassSpan number = { glyph, glass_glyph_skip_number (glyph) };
    while (number.end->c == ':' && glass_glyph_is_digit (number.end + 1))
      number.end = glass_glyph_skip_digits (number.end + 1);

    GlassSpan amount = widen_to_amount (label, number);
    glyph = number.end - 1;
    if (!ends_item (label, amount, number))
      continue;

    const GlassGlyph *item_end =
      glass_span_trim_blanks ((GlassSpan){ label.start, amount.start }).end;
    g_autofree char *text = glass_span_dup_words (amount);
    g_autofree char *term = g_strconcat (text, " + ", NULL);
    g_autofree char *aside = g_strdup_printf (" (%s)", text);

    item_end -= item_end[-1].c == ':';
    set_uncounted_error (error, amount.start);
    if (sum.start < sum.end)
      glass_error_add_reading (*error, glass_glyphs_replace (item_end, amount.end, ""),
                               glass_text_edit_insert (sum.start->position, term));
    glass_error_add_reading (*error, glass_glyphs_replace (item_end, amount.end, aside));
    return FALSE;
  }
  return TRUE;
}

/* So would "Rent: 1400 a month, note: paid", whatever follows the amount. */
static gboolean
check_earlier_colon (GlassSpan label, GError **error)
{
  for (const GlassGlyph *glyph = label.start; glyph + 2 < label.end; glyph++) {
    if (glyph->c != ':' || !glass_glyph_is_blank (glyph + 1))
      continue;

    GlassSpan rest = glass_span_trim_blanks ((GlassSpan){ glyph + 1, label.end });
    if (!glass_glyph_starts_amount (rest.start))
      continue;

    set_uncounted_error (error, rest.start);
    glass_error_add_reading (*error, glass_glyphs_replace (glyph, glyph + 1, ""));
    return FALSE;
  }
  return TRUE;
}

/* "Rent $1400: paid" would be a note. The numbers of "Step 1: mix" and "Q1 2027:" are no amounts.
 */
static gboolean
check_note (GlassSpan label, GlassSpan body, GError **error)
{
  for (const GlassGlyph *glyph = label.start + 1; glyph < label.end; glyph++) {
    if (!glass_glyph_is_digit (glyph))
      continue;

    GlassSpan number = { glyph, glass_glyph_skip_number (glyph) };

    if (is_price (number) || (is_large (number) && body.start < body.end)) {
      glass_set_error (error, GLASS_ERROR_AMBIGUOUS, glyph->position,
                       _ ("Text before a colon is a label: put the amount after it"));
      glass_error_add_reading (*error, glass_glyphs_replace (label.end - 1, label.end,
                                                             body.start < body.end ? " //" : ""));
      glass_error_add_reading (*error, glass_text_edit_insert (label.start->position, "// "));
      return FALSE;
    }
    glyph = number.end - 1;
  }
  return TRUE;
}

gboolean
glass_line_check_doubts (GlassLineLayout *layout, GError **error)
{
  const GlassGlyph *start = layout->label_start;

  if (start == NULL)
    return TRUE;

  gboolean defines = layout->name.start < layout->name.end || layout->is_rate;
  GlassSpan before_body = glass_span_trim_blanks ((GlassSpan){ start, layout->body.start });
  GlassSpan label =
    glass_span_trim_blanks ((GlassSpan){ start, defines ? start : layout->sum.start });

  /* A note that is in doubt becomes a line with an error, so that totals see it. */
  if (!check_earlier_amount (before_body, layout->sum, error) ||
      !check_earlier_colon (before_body, error) ||
      (layout->kind == GLASS_LINE_NOTE && !check_note (before_body, layout->body, error))) {
    layout->kind = GLASS_LINE_SUM;
    return FALSE;
  }
  if (layout->kind == GLASS_LINE_NOTE)
    return TRUE;
  if (!check_brackets (layout, label, error))
    return FALSE;

  /* "Less tax: total" is a name for a total, which no other total counts. */
  if (label.start < label.end &&
      !((layout->role != GLASS_TOTAL_NONE || check_subtraction (layout, label, error)) &&
        check_arithmetic (layout, error) && check_everyday_word (layout->sum, error)))
    return FALSE;
  return glass_line_check_figures (layout->sum, label, error);
}
