#include "config.h"

#include "glass-scanner.h"

#include <glib/gi18n-lib.h>

#include "glass-binding.h"
#include "glass-clock-ambiguity.h"
#include "glass-counted-noun.h"
#include "glass-date-literal.h"
#include "glass-definition.h"
#include "glass-english-words.h"
#include "glass-fraction.h"
#include "glass-function-power.h"
#include "glass-lexicon.h"
#include "glass-literal.h"
#include "glass-lookalike.h"
#include "glass-mixed-number.h"
#include "glass-name-clash.h"
#include "glass-name-match.h"
#include "glass-numeral.h"
#include "glass-price.h"
#include "glass-question.h"
#include "glass-rate-words.h"
#include "glass-signs.h"
#include "glass-token-ambiguity.h"
#include "glass-unit-meaning.h"
#include "glass-unit-phrase.h"
#include "glass-unknown.h"

#define RADICAL 0x221a

static void
refuse_character (Scanner *self)
{
  refuse (self, self->next + 1, GLASS_ERROR_SYNTAX, _ ("“%s” has no meaning here"));
}

/* Where the number, name or bracket at @glyph ends. */
static const GlassGlyph *
skip_operand (const Scanner *self, const GlassGlyph *glyph)
{
  for (int depth = 0; glyph < self->end; glyph++) {
    depth += (glyph->c == '(') - (glyph->c == ')');
    if (depth == 0 && glyph->c == ')')
      return glyph + 1;
    if (depth <= 0 && !g_unichar_isalnum (glyph->c) && !is_decimal_mark (glyph->c))
      break;
  }
  return glyph;
}

/* Reports 2⁴√16 as ambiguous. The superscript digits come next, and end at @radical. */
static void
ask_about_root (Scanner *self, const GlassGlyph *radical)
{
  const GlassGlyph *start = self->next;
  GError *error = refuse (self, radical + 1, GLASS_ERROR_AMBIGUOUS,
                          _ ("“%s” may be a power or a root: add “×” or write root(x; n)"));

  if (error == NULL)
    return;

  g_autoptr (GString) degree = g_string_new ("; ");
  for (const GlassGlyph *glyph = start; glyph < radical; glyph++)
    g_string_append_c (degree, glass_char_lower_superscript (glyph->c));
  glass_error_add_reading (error, glass_glyphs_replace (start, radical + 1, " × root("),
                           glass_text_edit_insert (skip_operand (self, radical + 1)->position,
                                                   g_string_append_c (degree, ')')->str));
  glass_error_add_reading (error, glass_text_edit_insert (radical->position, " × "));
}

static gboolean
scan_superscript (Scanner *self)
{
  char sign = glass_char_lower_superscript (self->next->c);
  const GlassGlyph *digits = self->next + is_sign (sign);
  const GlassGlyph *end = digits;

  while (g_ascii_isdigit (glass_char_lower_superscript (end->c)))
    end++;
  if (end == digits || !follows_operand (self))
    return FALSE;

  if (end->c == RADICAL) {
    ask_about_root (self, end);
    return TRUE;
  }

  glass_tokens_add (self->tokens, GLASS_TOKEN_SUPERSCRIPT, self->next->position, NULL);
  if (sign == '-')
    g_string_append_c (self->tokens->texts, '-');
  for (; digits < end; digits++)
    g_string_append_c (self->tokens->texts, glass_char_lower_superscript (digits->c));
  g_string_append_c (self->tokens->texts, '\0');
  self->next = end;
  return TRUE;
}

/* "1.5 E+03", "1.5e -3", "1e 5" and "2e+ 3" may be exponents with a stray space, or may use the
 * constant e. Returns where the exponent's digits would begin, or NULL. */
static const GlassGlyph *
find_spaced_exponent (const Scanner *self)
{
  const GlassGlyph *sign = glass_glyph_skip_spaces (self->next + 1);
  const GlassGlyph *digits = sign + is_sign (sign->c);

  if (!follows (self, GLASS_TOKEN_NUMBER) || self->next->c == GLASS_CHAR_E)
    return NULL;
  if (sign == self->next + 1 && self->source != GLASS_SOURCE_VERSION_1)
    digits += digits->c == ' ';
  return self->next->c == 'E' || glass_glyph_is_digit (digits) ? digits : NULL;
}

static void
ask_about_exponent (Scanner *self, const GlassGlyph *digits)
{
  GlassSpan exponent = { self->next, digits };
  GlassTextEdit constant = glass_glyphs_replace (self->next, self->next + 1, "×e");
  GError *error = refuse (self, self->next + 1, GLASS_ERROR_AMBIGUOUS,
                          _ ("“%s” may begin an exponent: take out the space, or add “×”"));

  while (exponent.start[-1].c == ' ')
    exponent.start--;
  glass_error_take_reading (error, glass_span_replace_all (exponent, " ", ""));
  glass_error_add_reading (error, constant);
}

/* The words in a column of numbers are remarks and headings, not units or names. */
static gboolean
is_in_cell (const Scanner *self)
{
  return self->source == GLASS_SOURCE_CELL;
}

static gboolean
scan_unit (Scanner *self)
{
  const GlassGlyph *end =
    is_in_cell (self) ? NULL : glass_lexicon_scan (self->tokens, get_previous (self), self->next);

  if (end == NULL)
    return FALSE;
  self->next = end;
  return TRUE;
}

/* In version 1, "8 L/100 km" was a division. */
static gboolean
scan_hundred (Scanner *self)
{
  const GlassGlyph *end =
    self->tokens->has_units && self->source != GLASS_SOURCE_VERSION_1
      ? glass_lexicon_scan_hundred (self->tokens, get_previous (self), self->next)
      : NULL;

  self->next = end != NULL ? end : self->next;
  return end != NULL;
}

static gboolean
scan_name (Scanner *self)
{
  const GlassGlyph *end;
  const GlassWord *word = self->tokens->names != NULL && !is_in_cell (self)
                            ? glass_name_match (self->tokens, self->next, &end)
                            : NULL;

  if (word == NULL)
    return FALSE;
  if (self->source != GLASS_SOURCE_VERSION_1)
    glass_name_clash_check (self, word, end);
  add_word (self, word, end);
  return TRUE;
}

static gboolean
scan_word (Scanner *self)
{
  const GlassGlyph *end;
  const GlassWord *word = glass_word_match (self->next, &end);

  /* "E5" is a spreadsheet cell reference, not e × 5. */
  if (word == NULL || (word->kind == GLASS_TOKEN_CONSTANT && glass_char_is_letter (end[-1].c) &&
                       glass_glyph_is_digit (end)))
    return FALSE;

  if (is_in_cell (self) && glass_word_is_prose (word))
    return FALSE;

  /* With its bracket, sec²(45) is a call, though sec² is a unit. */
  const GlassGlyph *name_end = end;
  if (word->kind == GLASS_TOKEN_FUNCTION)
    word = glass_function_power_match (word, &end);
  if (end->c != '(' &&
      glass_lexicon_may_be_unit (self->tokens, word, get_previous (self), name_end) &&
      scan_unit (self))
    return TRUE;

  /* In a column, "Round 2" and "Floor 3" are labels. */
  if (is_in_cell (self) && word->kind == GLASS_TOKEN_FUNCTION && end->c != '(' &&
      glass_char_is_letter (self->next->c))
    return FALSE;

  const GlassGlyph *exponent = word->op == GLASS_OP_E ? find_spaced_exponent (self) : NULL;
  if (exponent != NULL)
    ask_about_exponent (self, exponent);
  else
    add_word (self, word, end);
  return TRUE;
}

/* Matches a spreadsheet's error values, such as #REF! and n/a. */
static gboolean
is_error_cell (const GlassGlyph *glyph)
{
  if (glass_char_is_letter (glyph->c) && glyph[1].c == '/')
    return glass_char_is_letter (glyph[2].c);
  return glyph->c == '#' && glass_char_is_letter (glyph[1].c);
}

static void
refuse_unknown (Scanner *self)
{
  const GlassGlyph *end = self->next + 1;

  if (is_error_cell (self->next)) {
    while (end < self->end && end->c != ' ')
      end++;
    refuse (self, end, GLASS_ERROR_SYNTAX, _ ("“%s” is not a number"));
  } else if (glass_char_is_letter (self->next->c)) {
    refuse (self, glass_lexicon_skip_name (self->next), GLASS_ERROR_SYNTAX,
            _ ("“%s” is not a number or a known name"));
  } else {
    refuse_character (self);
  }
}

static void
scan_held (Scanner *self)
{
  char place[16];

  g_snprintf (place, sizeof place, "%u", self->tokens->n_held++);
  glass_tokens_add (self->tokens, GLASS_TOKEN_HELD, self->next->position, place);
  self->next++;
}

static gboolean
scan_sign (Scanner *self)
{
  const GlassWord *sign = glass_word_for_sign (self->next->c);

  if (sign == NULL || (self->next->c == '-' && self->next[1].c == '>'))
    return FALSE;
  glass_signs_scan_word (self, sign);
  return TRUE;
}

static gboolean
scan_bound (Scanner *self)
{
  return self->scopes != NULL && glass_binding_scan (self);
}

/* The user's names come before all built-in words. */
static gboolean
scan_known (Scanner *self)
{
  return glass_english_words_scan_target (self) || scan_sign (self) || scan_bound (self) ||
         scan_hundred (self) || glass_literal_scan (self) || glass_literal_scan_comma (self) ||
         scan_superscript (self) || scan_name (self) || glass_signs_scan_list_word (self) ||
         glass_question_scan (self) || glass_rate_words_scan (self) ||
         glass_english_words_scan (self) || scan_word (self) || glass_unknown_scan (self) ||
         glass_date_literal_scan (self) || glass_price_scan (self) || scan_unit (self) ||
         glass_signs_scan (self) || glass_mixed_number_scan (self) ||
         glass_counted_noun_scan (self);
}

static void
scan_token (Scanner *self)
{
  guint first = self->tokens->array->len;

  if (self->next->c == ' ')
    self->next++;
  else if (self->next->c == GLASS_CHAR_HELD && is_typed (self))
    scan_held (self);
  else if (!scan_known (self))
    refuse_unknown (self);

  for (guint i = first; i < self->tokens->array->len; i++)
    glass_tokens_get (self->tokens, i)->end = self->next->position;
  if (self->scopes != NULL)
    glass_binding_follow (self);
}

/* An "=" outside brackets needs the unknown. Without it, reports that instead of any other error:
 * for "2y = 6" this is more helpful than saying that y is not known. */
static void
refuse_equation (GlassTokens *tokens, GlassSpan text)
{
  gboolean is_only_words = TRUE;
  guint n_words = 0;
  int depth = 0;

  for (const GlassGlyph *glyph = text.start; glyph < text.end; glyph++) {
    depth += (glyph->c == '(') - (glyph->c == ')');
    if (glyph->c == '=' && depth <= 0) {
      g_clear_error (&tokens->error);
      glass_tokens_fail (tokens, GLASS_ERROR_SYNTAX, glyph->position, "%s",
                         is_only_words && n_words > 1
                           ? _ ("A name is one word: join the words before “=” with “_”")
                         : glass_unknown_is_defined (tokens, "x")
                           ? _ ("“x” has a value: write solve(equation; x)")
                           : _ ("An equation needs x, or write solve(equation; name)"));
      return;
    }
    if (is_only_words && glyph->c != ' ' && (glyph == text.start || glyph[-1].c == ' ')) {
      is_only_words =
        glass_lexicon_skip_name (glyph)->c == ' ' || glass_lexicon_skip_name (glyph)->c == '=';
      n_words++;
    }
  }
}

GlassRange
glass_scan (GlassTokens *tokens, GlassSpan text, GlassSource source, const GlassLocale *locale)
{
  Scanner self = {
    .tokens = tokens,
    .first = tokens->array->len,
    .source = source,
    .mark = glass_numeral_get_mark (locale),
    .date_order = locale->date_order,
    .next = text.start,
    .end = text.end,
    .brackets = { .text = text },
  };
  gboolean was_sound = tokens->error == NULL;

  tokens->region = locale->region;
  memcpy (tokens->local_currency, locale->currency, sizeof locale->currency);
  if (minds_lookalikes (&self))
    glass_lookalike_check (tokens, text, source);
  self.takes_suffixes = source != GLASS_SOURCE_VERSION_1 && glass_lookalike_has_suffixes (text);

  while (self.next < self.end)
    scan_token (&self);
  glass_unknown_settle (&self);
  glass_signs_finish (&self);
  glass_counted_nouns_check (&self);
  glass_rate_words_finish (&self);
  glass_name_clash_settle (&self);
  glass_price_finish (&self);
  glass_brackets_clear (&self.brackets);
  glass_binding_finish (&self);
  glass_english_words_finish (&self);

  GlassRange range = { self.first, tokens->array->len };
  if (tokens->has_units)
    glass_unit_phrases_mark (tokens, range);
  if (source != GLASS_SOURCE_VERSION_1)
    glass_token_ambiguity_check (tokens, range, source);
  if (tokens->has_units) {
    range = glass_fractions_bracket (tokens, range, source == GLASS_SOURCE_VERSION_1);
    glass_unit_meanings_settle (tokens, range, source != GLASS_SOURCE_VERSION_1);
  }
  if ((tokens->error != NULL || tokens->has_equals) && was_sound && !tokens->has_unknown)
    refuse_equation (tokens, text);
  return range;
}

/* Returns what follows the "(x)" after the built-in function at @start, or NULL. */
static const GlassGlyph *
skip_call (const GlassTokens *tokens, const GlassGlyph *start, GlassSpan *name)
{
  const GlassWord *word = glass_word_match (start, &name->end);
  const GlassGlyph *glyph = name->end, *unused;

  name->start = start;
  if (word == NULL || word->kind != GLASS_TOKEN_FUNCTION ||
      (tokens->names != NULL && glass_name_match (tokens, start, &unused) != NULL))
    return NULL;

  for (const char *p = "(x)"; *p != '\0'; p++, glyph++) {
    glyph = glass_glyph_skip_spaces (glyph);
    if (glyph->c != (gunichar) *p)
      return NULL;
  }
  return glyph;
}

gboolean
glass_scan_is_equation (GlassSpan text, const GlassLocale *locale, const GlassNames *names)
{
  const GlassGlyph *start = glass_glyph_skip_spaces (text.start);
  const GlassTokens context = { .names = names };
  GlassSpan function;
  gboolean is_call = start->c != 'x';
  const GlassGlyph *end = is_call ? skip_call (&context, start, &function) : start + 1;

  if (end == NULL || glass_glyph_skip_spaces (end)->c != '=' ||
      glass_unknown_is_defined (&context, "x"))
    return FALSE;
  if (is_call && glass_definition_is_reserved (function))
    return TRUE;

  /* "erf(x) = x + 1" gives erf another meaning, but nobody defines "erf(x) = 0.5". */
  g_autoptr (GlassTokens) body = glass_tokens_new ();
  body->names = names;
  glass_scan (body, (GlassSpan){ end, text.end }, GLASS_SOURCE_FORMULA, locale);
  return body->has_unknown != is_call;
}

void
glass_scan_finish (GlassTokens *tokens, const GlassGlyph *glyphs, const GlassLocale *locale,
                   gboolean is_typed)
{
  glass_numerals_settle (tokens, glyphs, locale, is_typed);
  glass_clock_ambiguity_check_without_colons (tokens);
  if (tokens->has_times || tokens->has_scales)
    glass_clock_ambiguity_check (tokens, glass_tokens_get_range (tokens));
}
