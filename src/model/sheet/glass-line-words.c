#include "glass-line-words.h"

#include "glass-currency.h"
#include "glass-lexicon.h"
#include "glass-name-match.h"

typedef struct {
  const char *spelling;
  GlassTotalKind kind;
} TotalName;

static const TotalName totals[] = {
  { "total", GLASS_TOTAL_SUM },         { "sum", GLASS_TOTAL_SUM },
  { "subtotal", GLASS_TOTAL_SUBTOTAL }, { "average", GLASS_TOTAL_AVERAGE },
  { "avg", GLASS_TOTAL_AVERAGE },       { "mean", GLASS_TOTAL_AVERAGE },
  { "summe", GLASS_TOTAL_SUM },         { "gesamt", GLASS_TOTAL_SUM },
  { "totale", GLASS_TOTAL_SUM },        { "totaal", GLASS_TOTAL_SUM },
};

/* What bills call their totals. "Total food" is not here: it may well be one item of a summary. */
static const TotalName total_labels[] = {
  { "grand total", GLASS_TOTAL_GRAND },  { "totals", GLASS_TOTAL_SUM },
  { "total due", GLASS_TOTAL_SUM },      { "total amount", GLASS_TOTAL_SUM },
  { "total to pay", GLASS_TOTAL_SUM },   { "sub total", GLASS_TOTAL_SUBTOTAL },
  { "sub-total", GLASS_TOTAL_SUBTOTAL },
};

static inline GlassTotalKind
find_total_name (GlassSpan span, const TotalName *names, gsize n_names)
{
  gunichar initial = glass_char_to_ascii_lower (span.start->c);

  for (gsize i = 0; i < n_names; i++)
    if ((gunichar) *names[i].spelling == initial && glass_span_is_spelt (span, names[i].spelling))
      return names[i].kind;
  return GLASS_TOTAL_NONE;
}

GlassTotalKind
glass_span_get_total_kind (GlassSpan span)
{
  return find_total_name (span, totals, G_N_ELEMENTS (totals));
}

GlassTotalKind
glass_label_get_total_kind (GlassSpan label)
{
  GlassTotalKind kind = find_total_name (label, total_labels, G_N_ELEMENTS (total_labels));

  return kind != GLASS_TOTAL_NONE ? kind : glass_span_get_total_kind (label);
}

gboolean
glass_span_is_cell_error (GlassSpan span)
{
  gboolean is_shouted = span.end - span.start > 3 && span.start->c == '#';

  for (const GlassGlyph *glyph = span.start + 1; is_shouted && glyph < span.end; glyph++)
    is_shouted = glyph->c != ' ' && !g_unichar_islower (glyph->c);
  return is_shouted && (span.end[-1].c == '!' || span.end[-1].c == '?' || span.start[2].c == '/');
}

const GlassGlyph *
glass_glyph_match_name (const GlassGlyph *start, const GlassScope *scope)
{
  const GlassGlyph *end = NULL;

  if (glass_char_is_letter (start->c) && glass_scope_get_vocabulary (scope) != 0)
    glass_name_match (&(GlassTokens){ .names = glass_scope_get_names (scope) }, start, &end);
  return end;
}

GlassSpan
glass_span_find_total (GlassSpan text, const GlassGlyph *from, const GlassScope *scope)
{
  for (const GlassGlyph *glyph = from; glyph < text.end; glyph++) {
    if (!glass_char_is_letter (glyph->c))
      continue;

    const GlassGlyph *name_end = glass_glyph_match_name (glyph, scope);
    GlassSpan word = { glyph, name_end != NULL ? name_end : glass_lexicon_skip_name (glyph) };

    if (name_end == NULL && glass_span_get_total_kind (word) != GLASS_TOTAL_NONE &&
        glass_glyph_skip_spaces (word.end)->c != '(')
      return word;
    glyph = word.end - 1;
  }
  return (GlassSpan){ NULL, NULL };
}

static gboolean
is_number_start (const GlassGlyph *glyph)
{
  if (glyph->c == '.' || glyph->c == ',' || glyph->c == GLASS_CHAR_DECIMAL)
    return glass_glyph_is_digit (glyph + 1);
  return glass_glyph_is_digit (glyph) ||
         (glyph->c > 0x7f && g_unichar_type (glyph->c) == G_UNICODE_OTHER_NUMBER &&
          glass_char_lower_superscript (glyph->c) == 0);
}

/* A name or a word, as in "won 50" and "top 10", belongs to the label. So does "Ron 20",
 * but not "Eur 20": of the codes that have a capital first, people mean those of currencies with a
 * sign. */
static const GlassGlyph *
skip_currency (const GlassGlyph *start)
{
  const GlassGlyph *end = start;
  GlassCurrencyMatch match;

  /* Most words are not worth looking up: a code or a sign has three letters at most. */
  while (glass_char_is_letter (end->c) && end - start <= 3)
    end++;
  if (end - start > 3 || (end->c == ' ' && glass_char_is_letter (end[1].c)))
    return NULL;

  end = glass_currency_match (start, "", &match);
  if (end == NULL || match.form == GLASS_CURRENCY_BY_NAME ||
      (match.form == GLASS_CURRENCY_BY_LOOSE_CODE &&
       (match.currency->is_word ||
        (g_unichar_isupper (start->c) && match.currency->signs == NULL))))
    return NULL;
  return end;
}

gboolean
glass_glyph_starts_amount (const GlassGlyph *start)
{
  /* Enough for "−($ 5)", and it keeps a long row of dashes from taking quadratic time. */
  for (guint i = 0; i < 8 && !is_number_start (start); i++) {
    const GlassGlyph *end = start + 1;

    if (start->c != '(' && start->c != '+' && start->c != '-' && start->c != 0x221a &&
        (end = skip_currency (start)) == NULL)
      return FALSE;
    start = glass_glyph_skip_spaces (end);
  }
  return is_number_start (start);
}

gboolean
glass_glyph_starts_conversion (const GlassGlyph *start)
{
  GlassSpan word = { start, glass_lexicon_skip_name (start) };
  const GlassGlyph *target = glass_glyph_skip_spaces (word.end);

  /* "Rent to pay 300" has an amount after the word, and converts nothing. */
  return (glass_span_is_spelt (word, "to") || glass_span_is_spelt (word, "in") ||
          glass_span_is_spelt (word, "as") || glass_span_is_spelt (word, "into")) &&
         !glass_glyph_starts_amount (glass_glyph_skip_spaces (glass_lexicon_skip_name (target)));
}

gboolean
glass_glyph_is_operator (const GlassGlyph *glyph)
{
  const GlassWord *word = glass_word_for_sign (glyph->c);

  return word != NULL && glass_token_kind_is_operator (word->kind);
}

gboolean
glass_glyph_follows_gap (const GlassGlyph *glyph)
{
  return glass_glyph_is_blank (glyph - 1) &&
         (glyph[-1].c != ' ' || glass_glyph_is_blank (glyph - 2));
}

GlassSpan
glass_span_trim_blanks (GlassSpan span)
{
  while (span.start < span.end && glass_glyph_is_blank (span.start))
    span.start++;
  while (span.start < span.end && glass_glyph_is_blank (span.end - 1))
    span.end--;
  return span;
}

gboolean
glass_span_has_digit (GlassSpan span)
{
  for (; span.start < span.end; span.start++)
    if (is_number_start (span.start))
      return TRUE;
  return FALSE;
}

guint
glass_glyph_read_digits (const GlassGlyph *glyph)
{
  guint value = 0;

  for (; glass_glyph_is_digit (glyph); glyph++) {
    if (value > G_MAXUINT / 100)
      return G_MAXUINT;
    value = 10 * value + (glyph->c - '0');
  }
  return value;
}

const GlassGlyph *
glass_span_find_last_word (GlassSpan span)
{
  while (span.end > span.start && glass_char_is_letter (span.end[-1].c))
    span.end--;
  return span.end;
}

char *
glass_span_dup_words (GlassSpan span)
{
  span = glass_span_trim_blanks (span);

  char *words = g_malloc (4 * (span.end - span.start) + 1), *next = words;
  for (const GlassGlyph *glyph = span.start; glyph < span.end; glyph++) {
    if (!glass_glyph_is_blank (glyph))
      next += g_unichar_to_utf8 (glyph->c, next);
    else if (!glass_glyph_is_blank (glyph - 1))
      *next++ = ' ';
  }
  *next = '\0';
  return words;
}
