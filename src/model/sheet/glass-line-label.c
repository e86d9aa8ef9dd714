#include "config.h"

#include "glass-line-label.h"

#include <glib/gi18n-lib.h>

#include "glass-cells.h"
#include "glass-date.h"
#include "glass-line-item.h"
#include "glass-line-lead.h"
#include "glass-month-name.h"

/* A label that ends with one of these is more likely a sum with an unknown name: price times 3. */
static const char *const operator_words[] = {
  "of",  "times", "plus",  "minus", "by",    "x",   "mod",
  "off", "root",  "until", "till",  "since", "per", NULL,
};

static const GlassGlyph *
trim_end (const GlassGlyph *start, const GlassGlyph *end)
{
  return glass_span_trim_blanks ((GlassSpan){ start, end }).end;
}

/* The edit that ends the label before @sum with @colon. */
static GlassTextEdit
make_colon (GlassSpan text, const GlassGlyph *sum, const char *colon)
{
  return glass_glyphs_replace (trim_end (text.start, sum), sum, colon);
}

/* Adds the reading that multiplies @sum by the first number in @label: "2 coffees $7" may give the
 * price of each, and "Hotel 5 nights x €95" and "Beer 3 @ 4.50" do. */
static void
add_product_reading (GError *error, GlassSpan label, const GlassGlyph *sum)
{
  const GlassGlyph *start = label.start;

  while (start < label.end && !glass_glyph_is_digit (start))
    start++;

  GlassSpan count = { start, glass_glyph_skip_number (start) };
  if (start == label.end || count.end->c != ' ' ||
      (start > label.start && !glass_glyph_is_blank (start - 1)))
    return;

  g_autofree char *number = glass_span_quote (count);
  g_autofree char *factor = g_strdup_printf (": %s × ", number);
  GlassSpan rest = glass_span_trim_blanks ((GlassSpan){ count.end, label.end });

  if (rest.start < rest.end && glass_char_is_letter (rest.start->c))
    glass_error_add_reading (error, glass_glyphs_replace (start, rest.start, ""),
                             glass_glyphs_replace (rest.end, sum, factor));
  else if (rest.start == rest.end && start > label.start)
    glass_error_add_reading (error,
                             glass_glyphs_replace (trim_end (label.start, start), sum, factor));
}

/* Like glass_span_quote(), which would spell out a tab. */
static char *
quote_words (GlassSpan span)
{
  g_autofree char *words = glass_span_dup_words (span);
  gsize n_glyphs;
  g_autofree GlassGlyph *glyphs = glass_glyphs_new (words, strlen (words), &n_glyphs);

  return glass_span_quote ((GlassSpan){ glyphs, glyphs + n_glyphs });
}

void
glass_label_ask (GlassSpan text, const GlassGlyph *sum, GError **error)
{
  GlassSpan label = { text.start, trim_end (text.start, sum) };
  g_autofree char *quoted = quote_words (label);
  const GlassGlyph *sign = label.end - 1;

  glass_set_error (error, GLASS_ERROR_AMBIGUOUS, text.start->position,
                   _ ("If “%s” is a label, put a colon after it"), quoted);

  gboolean multiplies =
    sign > label.start && glass_glyph_is_blank (sign - 1) && (sign->c == 'x' || sign->c == '@');
  if (multiplies)
    add_product_reading (*error, (GlassSpan){ label.start, sign }, sum);
  glass_error_add_reading (*error, make_colon (text, sum, ": "));
  if (!multiplies && glass_glyph_is_digit (text.start))
    add_product_reading (*error, label, sum);
}

void
glass_error_add_negated_reading (GError *error, GlassTextEdit first, GlassSpan sum)
{
  gboolean has_terms = FALSE;

  for (const GlassGlyph *glyph = sum.start; glyph < sum.end; glyph++)
    has_terms |= glyph->c == '+' || glyph->c == '-';
  glass_error_add_reading (error, first,
                           glass_text_edit_insert (sum.start->position, has_terms ? "-(" : "-"),
                           glass_text_edit_insert (sum.end->position, has_terms ? ")" : ""));
}

/* Fails if @words are one of the user's names, or nearly one. @sum is NULL if no amount follows. */
static gboolean
check_near_miss (GlassSpan text, GlassSpan words, const GlassGlyph *sum, const GlassScope *scope,
                 GError **error)
{
  g_autofree char *spelling =
    words.end - words.start <= GLASS_MAX_SPELLING ? glass_span_dup_words (words) : NULL;
  const char *name = spelling != NULL ? glass_scope_find_near_miss (scope, spelling) : NULL;

  if (name == NULL)
    return TRUE;

  g_autofree char *product = g_strconcat (name, " × ", NULL);
  if (glass_names_find (glass_scope_get_names (scope), spelling) != NULL)
    glass_set_error (error, GLASS_ERROR_AMBIGUOUS, words.start->position,
                     _ ("“%s” is one of your names: add a colon to make it a label"), spelling);
  else
    glass_set_error (error, GLASS_ERROR_SYNTAX, words.start->position,
                     _ ("“%s” is not a known name; did you mean “%s”?"), spelling, name);

  if (sum == NULL) {
    glass_error_add_reading (*error, glass_glyphs_replace (words.start, words.end, name));
  } else {
    glass_error_add_reading (*error, make_colon (text, sum, ": "));
    glass_error_add_reading (*error, glass_glyphs_replace (words.start, sum, product));
  }
  return FALSE;
}

static gboolean
ends_with_operator_word (const GlassGlyph *start, const GlassGlyph *end)
{
  GlassSpan word = { glass_span_find_last_word ((GlassSpan){ start, end }), end };

  /* "Vitamin X" and "The Times" are labels. */
  for (const char *const *spelling = operator_words; *spelling != NULL; spelling++)
    if ((gunichar) * *spelling == word.start->c && glass_span_is_spelt (word, *spelling))
      return TRUE;
  return FALSE;
}

static gboolean
ends_with_function (const GlassLead *lead)
{
  const GlassGlyph *last = glass_span_find_last_word (lead->words), *end;
  const GlassWord *function = glass_word_match (last, &end);

  return function != NULL && function->min_arguments == 1 &&
         glass_cell_has_call ((GlassSpan){ last, lead->next }, &(GlassTokens){ 0 });
}

/* "fake tan 30" and "price times 3" may be labels, or sums with an unknown name. @is_plain is true
 * if the words are known to have no function. */
static gboolean
may_run_on (const GlassLead *lead, gboolean is_plain)
{
  return glass_span_find_last_word (lead->words) > lead->words.start &&
         (ends_with_operator_word (lead->words.start, lead->words.end) ||
          (!is_plain && ends_with_function (lead)));
}

static gboolean
is_month (GlassSpan word)
{
  g_autofree char *name = glass_span_quote (word);
  g_autofree char *date = g_strconcat (name, " 1", NULL);
  gsize n_glyphs;
  g_autofree GlassGlyph *glyphs = glass_glyphs_new (date, strlen (date), &n_glyphs);

  return glass_named_date_match (glyphs, &(GlassNamedDate){ 0 }) != NULL;
}

/* Fails on "Due March 3" and "March 2027", whose number may be a day or a year. */
static gboolean
check_month (GlassSpan text, const GlassLead *lead, GError **error)
{
  const GlassGlyph *number = lead->next, *end = glass_glyph_skip_digits (number);
  const GlassGlyph *last = glass_span_find_last_word ((GlassSpan){ text.start, lead->words.end });
  gboolean is_day =
    end - number == 1 || (end - number == 2 && 10 * (number->c - '0') + (number[1].c - '0') <= 31);

  if (end != text.end || glass_glyph_follows_gap (number) ||
      !(is_day || (end - number == 4 && glass_date_is_year (number))) ||
      !is_month ((GlassSpan){ last, lead->words.end }))
    return TRUE;

  glass_set_error (error, GLASS_ERROR_AMBIGUOUS, last->position,
                   _ ("This may be a date, or a label and an amount"));
  glass_error_add_reading (*error, make_colon (text, number, ": "));
  glass_error_add_reading (*error, glass_text_edit_insert (text.start->position, "// "));
  return FALSE;
}

/* The sign of "a - 5" and "a-5" stands between two things. That of "a -5" and "a;-5" does not. */
static gboolean
is_binary_sign (const GlassGlyph *glyph)
{
  return glass_glyph_is_operator (glyph) &&
         (glyph[1].c == ' ' ||
          !(glass_glyph_is_blank (glyph - 1) || glyph[-1].c == ';' || glyph[-1].c == ','));
}

static gboolean
check_dash (GlassSpan text, const GlassLead *lead, GError **error)
{
  const GlassGlyph *dash = lead->next;

  if (dash->c != '-' || !is_binary_sign (dash))
    return TRUE;

  const GlassGlyph *amount = glass_glyph_skip_spaces (dash + 1);
  glass_set_error (error, GLASS_ERROR_AMBIGUOUS, dash->position,
                   _ ("The dash may end a label, or be a minus sign"));
  glass_error_add_reading (*error, glass_glyphs_replace (lead->words.end, amount, ": "));
  glass_error_add_reading (*error, glass_glyphs_replace (lead->words.end, amount, ": -"));
  return FALSE;
}

/* The last amount of @text that stands after a blank and does not continue a sum; or NULL. */
static const GlassGlyph *
find_last_amount (GlassSpan text, const GlassGlyph *after)
{
  const GlassGlyph *found = NULL;

  for (const GlassGlyph *glyph = after + 1; glyph < text.end; glyph++) {
    if (!glass_glyph_is_blank (glyph - 1) || glass_glyph_is_blank (glyph))
      continue;

    const GlassGlyph *before = trim_end (after, glyph) - 1;
    if (glass_glyph_is_operator (before) || before->c == '(' || before->c == ';' ||
        before->c == ',' || glass_glyph_is_currency_sign (before))
      continue;

    /* In "100 € + 20 €", neither the € nor the + begins an amount. */
    const GlassGlyph *sign = glyph;
    while (!glass_glyph_is_operator (sign) && !glass_glyph_is_digit (sign) && sign < glyph + 5 &&
           sign < text.end)
      sign++;
    if (glass_glyph_starts_amount (glyph) &&
        !(glass_glyph_is_operator (sign) &&
          (sign[1].c == ' ' || (sign > glyph && sign[-1].c == ' '))))
      found = glyph;
  }
  return found;
}

const GlassGlyph *
glass_label_find_later_end (GlassSpan text, const GlassGlyph *sum)
{
  const GlassGlyph *amount = find_last_amount (text, sum);
  gboolean has_word = FALSE;

  for (const GlassGlyph *glyph = text.start; amount != NULL && glyph < amount; glyph++) {
    if (glyph->c == '=')
      return NULL;
    has_word |= glass_char_is_letter (glyph->c);
  }
  return has_word ? amount : NULL;
}

/* Whether the text from @first up to the amount @last could all be label: it has only whole
 * numbers and percentages, and none of them is a column of its own. */
static gboolean
has_only_counts (GlassSpan text, const GlassGlyph *first, const GlassGlyph *last)
{
  for (const GlassGlyph *glyph = first; glyph < last; glyph++) {
    if (glass_glyph_is_currency_sign (glyph) ||
        (glass_glyph_is_operator (glyph) && glyph->c != '/' && glyph->c != '-') ||
        ((glyph->c == '.' || glyph->c == ',') && glass_glyph_is_digit (glyph + 1)) ||
        (glyph > text.start && glass_glyph_is_digit (glyph) && glass_glyph_follows_gap (glyph)))
      return FALSE;
  }
  return TRUE;
}

/* Looks past the amount at @first for another: "Room 101  $80" has its label up to the gap, and
 * "Room 101 $80" may be a product. Returns where the sum begins. */
static const GlassGlyph *
check_second_amount (GlassSpan text, const GlassGlyph *first, const GlassScope *scope,
                     const GlassLocale *locale, GError **error)
{
  const GlassGlyph *last = find_last_amount (text, first);

  if (last == NULL)
    return first;

  const GlassGlyph *before = trim_end (first, last) - 1;
  gboolean is_priced = glass_glyph_is_currency_sign (last);
  gboolean has_words = glass_label_find_later_end (text, first) != NULL;

  if (glass_glyph_follows_gap (last) && before->c != '@' && (has_words || last[-1].c != ' ')) {
    /* After "5 ft" or "2 x", a gap is only a wide space. */
    if (has_words && has_only_counts (text, first, last) &&
        !ends_with_operator_word (first, before + 1) &&
        (!glass_char_is_letter (before->c) || is_priced ||
         glass_words_classify ((GlassSpan){ first, before + 1 }, scope, locale) ==
           GLASS_WORDS_PROSE))
      return last;
    if (!glass_char_is_letter (before->c)) {
      glass_set_error (error, GLASS_ERROR_SYNTAX, last->position,
                       _ ("This line has several amounts; put an operator between them"));
      return NULL;
    }
  }

  /* Where a space does not group digits, "Room 101 800" is hardly 101,800. */
  gboolean may_be_group = locale->decimal_mark != ',' && glass_glyph_is_digit (before) &&
                          glass_glyph_skip_digits (last) == last + 3;
  if (first > text.start && (before->c == '%' || before->c == ')' || may_be_group ||
                             (is_priced && glass_glyph_is_digit (before)))) {
    glass_label_ask (text, last, error);
    return NULL;
  }
  return first;
}

/* For words with no amount after them, and no name among them. */
static const GlassGlyph *
read_words (GlassSpan text, const GlassLead *lead, const GlassScope *scope,
            const GlassLocale *locale, GError **error)
{
  const GlassGlyph *last = text.end;

  while (last > text.start && !glass_glyph_is_blank (last - 1))
    last--;
  if (glass_span_is_cell_error ((GlassSpan){ last, text.end }))
    return last;
  if (!check_near_miss (text, lead->words, NULL, scope, error))
    return NULL;

  /* A lone "pi" is a sum, but "Bar", "c" and "Log" are notes. */
  GlassWords kind = g_unichar_islower (text.start->c) && text.end - text.start > 1
                      ? glass_words_classify (lead->words, scope, locale)
                      : GLASS_WORDS_PROSE;
  if (kind == GLASS_WORDS_NOUNS || kind == GLASS_WORDS_SUM)
    return text.start;

  GlassSpan total = glass_span_find_total (text, text.start, scope);
  for (const GlassGlyph *glyph = lead->next; glyph < text.end; glyph = glass_lead_skip_word (glyph))
    if (glass_lead_match_value (glyph, scope) != NULL)
      return text.start;

  if (total.start == text.start && lead->next == text.end) {
    g_autofree char *word = glass_span_quote (total);
    g_autofree char *lower = g_ascii_strdown (word, -1);
    g_autofree char *ending = g_strconcat (": ", lower, NULL);

    glass_set_error (error, GLASS_ERROR_AMBIGUOUS, text.start->position,
                     _ ("This may be a total or a note"));
    glass_error_add_reading (*error, glass_text_edit_insert (text.end->position, ending));
    glass_error_add_reading (*error, glass_text_edit_insert (text.start->position, "// "));
    return NULL;
  }
  return glass_span_has_digit (text) ? text.start : text.end;
}

/* Whether @words, which an amount or a name follows, are the start of the sum. */
static gboolean
begins_sum (GlassSpan words, const GlassLead *lead, GlassWords kind, const GlassScope *scope)
{
  const GlassGlyph *next = lead->next;
  gboolean is_capital = g_unichar_isupper (words.start->c) && g_unichar_islower (words.start[1].c);

  /* "foo + 3" has an unknown name, and "sqr(16)" an unknown function. */
  if ((is_binary_sign (next) && next->c == '+') || (next->c == '(' && next == words.end))
    return TRUE;
  if (kind == GLASS_WORDS_SUM)
    return !(is_capital && glass_glyph_follows_gap (next));
  if (kind == GLASS_WORDS_FUNCTION)
    return !is_capital;
  if (kind == GLASS_WORDS_PROSE || (lead->has_name && glass_glyph_is_digit (next)))
    return FALSE;

  /* "pi - 3" and "pi (1 + r)", but not "c 3" or "Bar 20". */
  return is_binary_sign (next) || lead->ends_at_name || next->c == '(' ||
         glass_lead_match_value (words.start, scope) != NULL;
}

static gboolean
check_stated_total (GlassSpan text, GlassSpan words, const GlassGlyph *amount,
                    const GlassScope *scope, GError **error)
{
  if (glass_label_get_total_kind (words) == GLASS_TOTAL_NONE ||
      glass_glyph_match_name (words.start, scope) != NULL)
    return TRUE;

  g_autofree char *word = glass_span_quote (words);
  glass_set_error (
    error, GLASS_ERROR_AMBIGUOUS, words.start->position,
    _ ("“%s” is worked out from the lines above: take out the amount, or add a colon"), word);
  glass_error_add_reading (*error, glass_glyphs_replace (words.end, text.end, ""));
  glass_error_add_reading (*error, make_colon (text, amount, ": "));
  return FALSE;
}

/* Checks an amount that has no space before it. */
static gboolean
check_touching (GlassSpan text, const GlassGlyph *amount, GError **error)
{
  const GlassGlyph *before = amount - 1;

  /* In a row of CSV, "Rent","1,400", the last quote is not for inches; and Rent1,400 is not 400. */
  if (before->c == '"' && text.end[-1].c == '"')
    glass_set_error (error, GLASS_ERROR_SYNTAX, before->position,
                     _ ("Take out the quotes round the amount"));
  else if ((before->c == '.' || before->c == ',') && before > text.start &&
           glass_glyph_is_digit (before - 1))
    glass_set_error (error, GLASS_ERROR_SYNTAX, before->position,
                     _ ("Put a space between the label and the amount"));
  else
    return TRUE;
  return FALSE;
}

/* For @words, after any date, that an amount or a name follows. */
static const GlassGlyph *
read_label (GlassSpan text, GlassSpan words, const GlassLead *lead, const GlassScope *scope,
            const GlassLocale *locale, GError **error)
{
  const GlassGlyph *next = lead->next;

  /* Straight before a number, units are a label as any words are. Scanning them is slow. */
  gboolean is_plain = !lead->ends_at_name && !lead->has_name && next->c != '(' &&
                      !is_binary_sign (next) && !glass_words_have_grammar (words);
  GlassWords kind =
    is_plain ? GLASS_WORDS_PROSE : glass_words_classify (lead->words, scope, locale);

  if (!check_stated_total (text, words, next, scope, error))
    return NULL;
  if (begins_sum (words, lead, kind, scope))
    return text.start;
  if (!check_near_miss (text, words, is_binary_sign (next) ? NULL : next, scope, error) ||
      !check_dash (text, lead, error) || !check_touching (text, next, error) ||
      !check_month (text, lead, error))
    return NULL;

  if (!glass_glyph_follows_gap (next) &&
      (lead->ends_at_name || kind == GLASS_WORDS_FUNCTION || may_run_on (lead, is_plain))) {
    glass_label_ask (text, next, error);
    if (kind == GLASS_WORDS_FUNCTION)
      glass_error_add_reading (*error, glass_glyphs_replace (words.end, next, "("),
                               glass_text_edit_insert (text.end->position, ")"));
    return NULL;
  }
  return lead->ends_at_name ? next : check_second_amount (text, next, scope, locale, error);
}

/* Where the price of an item begins, if its label goes on past the words of @lead; or NULL. */
static const GlassGlyph *
find_item_price (GlassSpan text, const GlassLead *lead, const GlassScope *scope,
                 const GlassLocale *locale)
{
  const GlassGlyph *blank = lead->next;

  while (blank < text.end && !glass_glyph_is_blank (blank))
    blank++;

  const GlassGlyph *price = blank < text.end ? glass_item_find_price (text, scope, locale) : NULL;
  if (price == NULL || price <= lead->next)
    return NULL;

  /* "Cheese 500g at $12" may give the price of a kilogram. */
  GlassLead item = { { text.start, trim_end (text.start, price) }, price };
  GlassSpan last = { glass_span_find_last_word (item.words), item.words.end };
  return may_run_on (&item, FALSE) || glass_span_is_spelt (last, "at") ? NULL : price;
}

const GlassGlyph *
glass_label_find_end (GlassSpan text, const GlassScope *scope, const GlassLocale *locale,
                      GError **error)
{
  GlassLead lead = glass_lead_find (text, scope);
  const GlassGlyph *next = lead.next, *date_end = glass_lead_skip_date (text.start);
  GlassSpan words = glass_span_trim_blanks ((GlassSpan){ date_end, lead.words.end });
  const GlassGlyph *price = find_item_price (text, &lead, scope, locale);

  if (price != NULL)
    return price;
  if (next == text.start && (lead.ends_at_name || !glass_glyph_is_operator (next)))
    return lead.ends_at_name ? next : check_second_amount (text, next, scope, locale, error);

  /* A date alone is a label before a price or a column, but not before "14:30" or "+ 3 days". */
  if (date_end > text.start && words.start == words.end) {
    gboolean is_price = glass_glyph_is_currency_sign (next);

    return !is_binary_sign (next) && (is_price || glass_glyph_follows_gap (next))
             ? check_second_amount (text, next, scope, locale, error)
             : text.start;
  }

  if (next < text.end && words.start < words.end &&
      (!glass_glyph_is_operator (next) || glass_glyph_starts_amount (next)))
    return read_label (text, words, &lead, scope, locale, error);
  return lead.has_name || glass_glyph_starts_amount (text.start)
           ? text.start
           : read_words (text, &lead, scope, locale, error);
}
