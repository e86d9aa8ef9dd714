#include "glass-line-lead.h"

#include "glass-lexicon.h"
#include "glass-phrase.h"
#include "glass-scanner.h"

/* In characters. So many words before the first number or operator are prose. */
#define MAX_SCANNED 200

const GlassGlyph *
glass_lead_skip_date (const GlassGlyph *start)
{
  const GlassGlyph *first = glass_glyph_skip_digits (start);

  if (first == start || (first->c != '-' && first->c != '/' && first->c != '.'))
    return start;

  const GlassGlyph *second = glass_glyph_skip_digits (first + 1);
  if (second == first + 1 || second > first + 3 || second->c != first->c)
    return start;

  const GlassGlyph *end = glass_glyph_skip_digits (second + 1);
  return end > second + 1 &&
             (glass_glyph_is_blank (end) || (end->c == ';' && glass_char_is_letter (end[1].c)))
           ? end
           : start;
}

const GlassGlyph *
glass_lead_skip_word (const GlassGlyph *start)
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
  const GlassWord *word =
    !glass_char_is_letter (start->c) || glass_lexicon_skip_name (start)->c == '('
      ? glass_word_match (start, &end)
      : NULL;

  return word != NULL && word->kind == GLASS_TOKEN_FUNCTION && end->c == '(';
}

const GlassGlyph *
glass_lead_match_value (const GlassGlyph *start, const GlassScope *scope)
{
  const GlassGlyph *end = glass_glyph_match_name (start, scope);

  if (end != NULL || !glass_char_is_letter (start->c))
    return end;

  GlassSpan word = { start, glass_lexicon_skip_name (start) };
  return glass_span_is_spelt (word, "ans") || glass_span_get_total_kind (word) != GLASS_TOTAL_NONE
           ? word.end
           : NULL;
}

GlassLead
glass_lead_find (GlassSpan text, const GlassScope *scope)
{
  const GlassGlyph *glyph = glass_lead_skip_date (text.start);
  GlassLead self = { 0 };

  while (glyph < text.end && !glass_glyph_starts_amount (glyph) && !is_call (glyph)) {
    const GlassGlyph *end = glass_lead_match_value (glyph, scope);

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
      glyph = glass_glyph_skip_spaces (glass_lead_skip_word (glyph));
    }
  }

  self.next = MIN (glyph, text.end);
  self.words = glass_span_trim_blanks ((GlassSpan){ text.start, self.next });
  return self;
}

GlassWords
glass_words_classify (GlassSpan words, const GlassScope *scope, const GlassLocale *locale)
{
  g_autoptr (GlassTokens) tokens = glass_tokens_new ();
  const GlassGlyph *glyph = words.start;
  GlassWords kind = GLASS_WORDS_UNITS;

  if (words.end - words.start > MAX_SCANNED)
    return GLASS_WORDS_PROSE;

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
      return GLASS_WORDS_PROSE;
    if (token->kind == GLASS_TOKEN_FUNCTION && tokens->array->len == 1)
      return token->word->min_arguments <= 1 ? GLASS_WORDS_FUNCTION : GLASS_WORDS_PROSE;
    if (token->kind != GLASS_TOKEN_UNIT)
      kind = MAX (kind, token->kind == GLASS_TOKEN_CONSTANT ? GLASS_WORDS_NOUNS : GLASS_WORDS_SUM);
  }
  return tokens->array->len > 0 ? kind : GLASS_WORDS_PROSE;
}

gboolean
glass_words_have_grammar (GlassSpan words)
{
  for (const GlassGlyph *glyph = words.start, *end = NULL; glyph < words.end; glyph++) {
    if (glass_glyph_is_blank (glyph))
      continue;

    /* Short words include the "in", "as" and "x" that only their place gives a meaning. */
    const GlassGlyph *word_end = glass_lexicon_skip_name (glyph);
    if (word_end - glyph < 3 || (glass_word_match (glyph, &end) != NULL && end >= word_end) ||
        glass_phrase_match (glyph, ~0U, &end) != NULL)
      return TRUE;
    glyph = word_end - 1;
  }
  return FALSE;
}
