#include "config.h"

#include "glass-line-label.h"

#include <glib/gi18n-lib.h>

#include "glass-cells.h"
#include "glass-lexicon.h"
#include "glass-scanner.h"

/* A label that ends with one of these is more likely a sum with an unknown name: price times 3. */
static const char *const operator_words[] = {
  "of", "times", "plus", "minus", "by", "x", "mod", "off", NULL,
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

void
glass_label_ask (GlassSpan text, const GlassGlyph *sum, GError **error)
{
  g_autofree char *label = glass_span_quote ((GlassSpan){ text.start, trim_end (text.start, sum) });

  glass_set_error (error, GLASS_ERROR_AMBIGUOUS, text.start->position,
                   _ ("If “%s” is a label, put a colon after it"), label);
  glass_error_add_reading (*error, make_colon (text, sum, ": "));

  /* "2 coffees $7" may give the price of each. */
  GlassSpan count = { text.start, glass_glyph_skip_digits (text.start) };
  if (count.end > count.start && count.end->c == ' ' && glass_char_is_letter (count.end[1].c)) {
    g_autofree char *number = glass_span_quote (count);
    g_autofree char *colon = g_strdup_printf (": %s × ", number);

    glass_error_add_reading (*error, glass_glyphs_replace (count.start, count.end + 1, ""),
                             make_colon (text, sum, colon));
  }
}

/* Finding the parts */

/* A date in digits, such as 2027-03-01 or 1.3.27. Returns its end, or @start. */
static const GlassGlyph *
skip_date (const GlassGlyph *start)
{
  const GlassGlyph *first = glass_glyph_skip_digits (start);

  if (first == start || (first->c != '-' && first->c != '/' && first->c != '.'))
    return start;

  const GlassGlyph *second = glass_glyph_skip_digits (first + 1);
  if (second == first + 1 || second > first + 3 || second->c != first->c)
    return start;

  const GlassGlyph *end = glass_glyph_skip_digits (second + 1);
  return end > second + 1 && glass_glyph_is_blank (end) ? end : start;
}

/* Skips a word, with the digits of "Q1", "#12" and "COVID-19 test". */
static const GlassGlyph *
skip_word (const GlassGlyph *start)
{
  const GlassGlyph *end =
    start->c == '#' ? glass_glyph_skip_digits (start + 1) : glass_lexicon_skip_name (start);

  if (end > start && end->c == '-' && glass_glyph_is_digit (end + 1)) {
    const GlassGlyph *after = glass_glyph_skip_digits (end + 1);

    if (after->c == ' ' && glass_char_is_letter (after[1].c))
      return after;
  }

  /* The mark of "Rent,1400" and the dots of "Rent....1400" are not decimal marks. */
  end = MAX (end, start + 1);
  while (start->c != ':' && !glass_glyph_is_blank (start) && (end->c == '.' || end->c == ','))
    end++;
  return end;
}

static gboolean
is_call (const GlassGlyph *start)
{
  const GlassGlyph *end = NULL;
  const GlassWord *word = glass_word_match (start, &end);

  return word != NULL && word->kind == GLASS_TOKEN_FUNCTION && end->c == '(';
}

/* The end of the name, the "ans" or the "total" at @start, or NULL. */
static const GlassGlyph *
match_value (const GlassGlyph *start, const GlassScope *scope)
{
  const GlassGlyph *end = glass_glyph_match_name (start, scope);

  if (end != NULL || !glass_char_is_letter (start->c))
    return end;

  GlassSpan word = { start, glass_lexicon_skip_name (start) };
  const GlassWord *known = word.end - start == 3 ? glass_word_match (start, &end) : NULL;
  return (known != NULL && known->op == GLASS_OP_HELD && end == word.end) ||
             glass_span_get_total_kind (word) != GLASS_TOTAL_NONE
           ? word.end
           : NULL;
}

/* The words at the start of a line, and what follows them. */
typedef struct {
  GlassSpan words;
  const GlassGlyph *next; /* an amount, a name that is used, an operator, or the end of the text */
  gboolean ends_at_name;
  gboolean has_name;
} Lead;

static Lead
find_lead (GlassSpan text, const GlassScope *scope)
{
  const GlassGlyph *glyph = skip_date (text.start);
  Lead self = { 0 };

  while (glyph < text.end && !glass_glyph_starts_amount (glyph) && !is_call (glyph)) {
    const GlassGlyph *end = match_value (glyph, scope);

    if (end != NULL) {
      const GlassGlyph *after = glass_glyph_skip_spaces (end);

      /* The "rent" of "Car rent 300" is only a word, but that of "Deposit  rent * 2" is used. */
      self.ends_at_name = after >= text.end || end->c == '(' ||
                          glass_glyph_starts_conversion (after) ||
                          (glass_glyph_is_operator (after) && !glass_char_is_letter (end[1].c)) ||
                          (glyph > text.start && glass_glyph_follows_gap (glyph));
      if (self.ends_at_name)
        break;
      self.has_name |= glass_span_get_total_kind ((GlassSpan){ glyph, end }) == GLASS_TOTAL_NONE;
      glyph = end;
    } else if (glass_glyph_is_operator (glyph) && glyph->c != '-' &&
               !(glyph->c == '/' && glass_char_is_letter (glyph[1].c))) {
      break;
    } else {
      glyph = skip_word (glyph);
    }
  }

  self.next = MIN (glyph, text.end);
  self.words = (GlassSpan){ text.start, trim_end (text.start, self.next) };
  return self;
}

/* What the grammar makes of the words. */
typedef enum {
  WORDS_PROSE,    /* at least one is unknown */
  WORDS_UNITS,    /* which are everyday words too: bar, day */
  WORDS_NOUNS,    /* constants, perhaps with units: pi, c */
  WORDS_FUNCTION, /* one function, to which an amount would be the argument */
  WORDS_SUM,
} Words;

static Words
classify (GlassSpan words, const GlassScope *scope, const GlassLocale *locale)
{
  g_autoptr (GlassTokens) tokens = glass_tokens_new ();
  const GlassGlyph *glyph = words.start;
  Words kind = WORDS_UNITS;

  /* Given an error already, the scanner does not search for what an unknown word might be. */
  tokens->names = glass_scope_get_names (scope);
  glass_set_error (&tokens->error, GLASS_ERROR_SYNTAX, 0, "%s", "");
  glass_scan (tokens, words, GLASS_SOURCE_FORMULA, locale);

  for (guint i = 0; i < tokens->array->len; i++) {
    const GlassToken *token = glass_tokens_get (tokens, i);

    while (glyph < words.end && glyph->position < token->position)
      glyph++;

    /* "pie" is not π × e. */
    if (token->kind == GLASS_TOKEN_INVALID ||
        (glyph > words.start && glass_char_is_letter (glyph->c) &&
         glass_char_is_letter (glyph[-1].c)))
      return WORDS_PROSE;
    if (token->kind == GLASS_TOKEN_FUNCTION && tokens->array->len == 1)
      return token->word->min_arguments <= 1 ? WORDS_FUNCTION : WORDS_PROSE;
    if (token->kind != GLASS_TOKEN_UNIT)
      kind = MAX (kind, token->kind == GLASS_TOKEN_CONSTANT ? WORDS_NOUNS : WORDS_SUM);
  }
  return tokens->array->len > 0 ? kind : WORDS_PROSE;
}

/* Doubts */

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

/* "Floor 3.50" and "fake tan 30" may be labels or calls. */
static gboolean
may_be_call (GlassSpan text, const Lead *lead, Words kind)
{
  const GlassGlyph *last = lead->words.end;

  if (kind == WORDS_FUNCTION)
    return TRUE;
  while (last > text.start && glass_char_is_letter (last[-1].c))
    last--;

  g_autofree char *word = glass_span_quote ((GlassSpan){ last, lead->words.end });
  const GlassGlyph *end;
  const GlassWord *function = glass_word_match (last, &end);
  return last > text.start &&
         (g_strv_contains (operator_words, word) ||
          (function != NULL && function->min_arguments == 1 &&
           glass_cell_has_call ((GlassSpan){ last, lead->next }, &(GlassTokens){ 0 })));
}

static gboolean
check_dash (GlassSpan text, const Lead *lead, GError **error)
{
  const GlassGlyph *dash = lead->next;

  if (dash->c != '-' || (glass_glyph_is_blank (dash - 1) && dash[1].c != ' '))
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
        before->c == ',' || g_unichar_type (before->c) == G_UNICODE_CURRENCY_SYMBOL)
      continue;
    if (glass_glyph_starts_amount (glyph) &&
        !(glass_glyph_is_operator (glyph) && glyph[1].c == ' '))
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
    if (g_unichar_type (glyph->c) == G_UNICODE_CURRENCY_SYMBOL ||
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
  gboolean is_priced = g_unichar_type (last->c) == G_UNICODE_CURRENCY_SYMBOL;
  gboolean has_words = glass_label_find_later_end (text, first) != NULL;

  if (glass_glyph_follows_gap (last) && (has_words || last[-1].c != ' ')) {
    /* After "5 ft" or "2 x", a gap is only a wide space. */
    if (has_words && has_only_counts (text, first, last) &&
        (!glass_char_is_letter (before->c) ||
         classify ((GlassSpan){ first, before + 1 }, scope, locale) == WORDS_PROSE))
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
read_words (GlassSpan text, const Lead *lead, Words kind, const GlassScope *scope, GError **error)
{
  if (!check_near_miss (text, lead->words, NULL, scope, error))
    return NULL;

  /* A lone "pi" is a sum, but "Bar", "c" and "Log" are notes. */
  if ((kind == WORDS_NOUNS || kind == WORDS_SUM) && g_unichar_islower (text.start->c) &&
      text.end - text.start > 1)
    return text.start;

  GlassSpan total = glass_span_find_total (text, text.start, scope);
  for (const GlassGlyph *glyph = lead->next; glyph < text.end; glyph = skip_word (glyph))
    if (match_value (glyph, scope) != NULL)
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

const GlassGlyph *
glass_label_find_end (GlassSpan text, const GlassScope *scope, const GlassLocale *locale,
                      GError **error)
{
  Lead lead = find_lead (text, scope);
  gboolean is_dated = skip_date (text.start) > text.start;

  if (lead.words.start == lead.words.end &&
      (lead.ends_at_name || !glass_glyph_is_operator (text.start)))
    return lead.ends_at_name ? text.start
                             : check_second_amount (text, text.start, scope, locale, error);

  /* A date alone is a label before an amount, but not before "+ 3 days". */
  GlassSpan words = glass_span_trim_blanks ((GlassSpan){ skip_date (text.start), lead.words.end });
  if (is_dated && words.start >= words.end)
    return glass_glyph_is_operator (lead.next) &&
               !(glass_glyph_follows_gap (lead.next) && lead.next[1].c != ' ')
             ? text.start
             : lead.next;

  Words kind = words.start < words.end ? classify (words, scope, locale) : WORDS_PROSE;
  gboolean has_sum =
    lead.next < text.end && words.start < words.end &&
    (!glass_glyph_is_operator (lead.next) || glass_glyph_starts_amount (lead.next));
  if (!has_sum)
    return lead.has_name || glass_glyph_starts_amount (text.start)
             ? text.start
             : read_words (text, &lead, kind, scope, error);

  gboolean is_spaced_sign = glass_glyph_is_operator (lead.next) &&
                            (lead.next[1].c == ' ' || !glass_glyph_is_blank (lead.next - 1));
  gboolean is_column = glass_glyph_follows_gap (lead.next);
  gboolean is_capital = g_unichar_isupper (words.start->c) && g_unichar_islower (words.start[1].c);

  if (glass_span_get_total_kind (words) != GLASS_TOTAL_NONE &&
      glass_glyph_match_name (words.start, scope) == NULL) {
    g_autofree char *word = glass_span_quote (words);

    glass_set_error (error, GLASS_ERROR_AMBIGUOUS, words.start->position,
                     _ ("“%s” is worked out from the lines above: take out the amount, or add a "
                        "colon"),
                     word);
    glass_error_add_reading (*error, glass_glyphs_replace (words.end, text.end, ""));
    glass_error_add_reading (*error, make_colon (text, lead.next, ": "));
    return NULL;
  }

  if ((kind == WORDS_SUM && !(is_column && is_capital)) ||
      (kind == WORDS_FUNCTION && !is_capital) ||
      ((kind == WORDS_UNITS || kind == WORDS_NOUNS) &&
       (is_spaced_sign || lead.ends_at_name || lead.next->c == '(' ||
        match_value (words.start, scope) != NULL) &&
       !(lead.has_name && glass_glyph_is_digit (lead.next))) ||
      (is_spaced_sign && lead.next->c == '+'))
    return text.start;

  if (!check_near_miss (text, words, is_spaced_sign ? NULL : lead.next, scope, error) ||
      !check_dash (text, &lead, error))
    return NULL;

  /* In a row of CSV, "Rent","1,400", the last quote is not for inches. */
  if (lead.next[-1].c == '"' && text.end[-1].c == '"') {
    glass_set_error (error, GLASS_ERROR_SYNTAX, lead.next[-1].position,
                     _ ("Take out the quotes round the amount"));
    return NULL;
  }

  if (!is_column && (lead.ends_at_name || may_be_call (text, &lead, kind))) {
    glass_label_ask (text, lead.next, error);
    if (kind == WORDS_FUNCTION)
      glass_error_add_reading (*error, glass_glyphs_replace (words.end, lead.next, "("),
                               glass_text_edit_insert (text.end->position, ")"));
    return NULL;
  }
  return lead.ends_at_name ? lead.next
                           : check_second_amount (text, lead.next, scope, locale, error);
}
