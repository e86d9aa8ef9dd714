#include "config.h"

#include "glass-scanner.h"

#include <glib/gi18n-lib.h>

#include "glass-lexicon.h"
#include "glass-numeral.h"
#include "glass-phrase.h"
#include "glass-price.h"
#include "glass-prose.h"
#include "glass-radix.h"
#include "glass-raised.h"
#include "glass-suggestion.h"

#define RADICAL 0x221a

static void
refuse_character (Scanner *self)
{
  refuse (self, self->next + 1, GLASS_ERROR_SYNTAX, _ ("“%s” has no meaning here"));
}

static void
fail_on_comma (Scanner *self, const GlassGlyph *comma)
{
  glass_tokens_fail (self->tokens, GLASS_ERROR_AMBIGUOUS, comma->position,
                     _ ("This comma may be part of a number: put “;” between arguments"));
}

/* Numbers */

/* Where the digits of the exponent at @glyph begin, or NULL if there is none. */
static const GlassGlyph *
find_exponent (const GlassGlyph *glyph)
{
  if (glyph->c != 'e' && glyph->c != 'E')
    return NULL;
  glyph += is_sign (glyph[1].c) ? 2 : 1;
  return glass_glyph_is_digit (glyph) ? glyph : NULL;
}

/* Whether the bare @comma, in a list that nothing else parts, belongs to the number before it. */
static gboolean
keeps_comma (Scanner *self, const char *before, gsize length, const GlassGlyph *comma)
{
  const GlassGlyph *after = glass_glyph_skip_digits (comma + 1);
  gsize n_after = after - comma - 1;

  if (self->mark == ',' && glass_numeral_is_whole (before, length, ',') && after->c != '.') {
    self->brackets.innermost.comma_is_point = TRUE;
    if (self->brackets.innermost.comma_parts)
      fail_on_comma (self, comma);
    return TRUE;
  }

  gboolean can_lead = length <= 3 && strspn (before, "0123456789") == length && *before != '0';
  if ((can_lead && n_after == 3) || (comma[1].c == '0' && n_after > 1))
    fail_on_comma (self, comma);
  return FALSE;
}

/* Whether @mark, with no digit after it, ends a number as in "5." and "5.e3". In "2. (3+4)" it
 * numbers a list, and in "10, -5" it parts one. */
static gboolean
ends_number (const Scanner *self, const GlassGlyph *mark)
{
  const GlassGlyph *next = glass_glyph_skip_spaces (mark + 1);

  if (mark->c == GLASS_CHAR_DECIMAL || (mark->c == '.' && find_exponent (mark + 1) != NULL))
    return TRUE;
  if (mark->c == ',' && (self->mark != ',' || mark[1].c == ' '))
    return FALSE;
  if (next >= self->end)
    return TRUE;
  if (mark->c == ',' && self->brackets.innermost.takes_list)
    return next->c == ')' || next->c == ';';
  return next->c != '(' && (next->c == ',' || glass_word_for_sign (next->c) != NULL);
}

static gboolean
continues_number (Scanner *self, const GlassGlyph *glyph, guint start)
{
  const GString *texts = self->tokens->texts;

  if (glass_glyph_is_digit (glyph))
    return TRUE;
  if (!is_decimal_mark (glyph->c))
    return (glyph->c == ' ' || glyph->c == '\'' || glyph->c == '_') &&
           glass_glyph_is_digit (glyph + 1);
  if (!glass_glyph_is_digit (glyph + 1))
    return glyph == self->next || ends_number (self, glyph);
  if (glyph->c == ',' && glass_brackets_need_commas (&self->brackets))
    return keeps_comma (self, texts->str + start, texts->len - start, glyph);
  return TRUE;
}

static GlassToken *
add_number (Scanner *self, const char *text)
{
  GlassToken *token =
    glass_tokens_add (self->tokens, GLASS_TOKEN_NUMBER, self->next->position, text);

  if (self->price != NULL) {
    token->price = GLASS_PRICE_BEFORE;
    if (token == glass_tokens_get (self->tokens, self->first) ||
        token[-1].position < self->price->position)
      token->position = self->price->position;
    self->price = NULL;
  }
  return token;
}

/* "10x0x5" has three factors. */
static gboolean
starts_radix (const Scanner *self)
{
  return glass_radix_starts (self->next) &&
         !(follows (self, GLASS_TOKEN_PRODUCT) && self->next[-1].c == self->next[1].c);
}

static void
scan_radix (Scanner *self)
{
  const GlassGlyph *end;
  g_autofree char *plain = glass_radix_read (self->next, &end);

  if (plain == NULL) {
    refuse (self, end, GLASS_ERROR_SYNTAX, _ ("“%s” is not a number"));
    return;
  }
  add_number (self, plain);
  self->next = end;
}

/* In sum(100 200 300), the spaces are more likely to part a list than groups of digits. */
static void
check_spaced_list (Scanner *self, const char *numeral)
{
  const GlassToken *number = get_previous (self);
  const GlassGlyph *next = glass_glyph_skip_spaces (self->next);

  if (self->brackets.innermost.takes_list && self->tokens->array->len >= self->first + 3 &&
      number[-1].kind == GLASS_TOKEN_OPEN && number[-2].kind == GLASS_TOKEN_FUNCTION &&
      glass_word_takes_any_number (number[-2].word) && (next->c == ')' || next >= self->end) &&
      strchr (numeral, ' ') != NULL)
    glass_tokens_fail (self->tokens, GLASS_ERROR_AMBIGUOUS, number->position,
                       _ ("These spaces may part a list: put “;” between arguments"));
}

static void
scan_number (Scanner *self)
{
  GString *texts = self->tokens->texts;
  guint start = add_number (self, NULL)->text;
  const GlassGlyph *glyph = self->next;

  if (!glass_glyph_is_digit (glyph))
    g_string_append_c (texts, '0');
  for (; glyph < self->end && continues_number (self, glyph, start); glyph++)
    g_string_append_c (texts, glyph->c == GLASS_CHAR_DECIMAL ? GLASS_NUMERAL_DECIMAL : glyph->c);

  const GlassGlyph *exponent = find_exponent (glyph);
  if (exponent != NULL) {
    g_string_append (texts, exponent[-1].c == '-' ? "e-" : "e");
    while (exponent->c == '0' && glass_glyph_is_digit (exponent + 1))
      exponent++;
    for (glyph = exponent; glass_glyph_is_digit (glyph); glyph++)
      g_string_append_c (texts, glyph->c);
  }
  g_string_append_c (texts, '\0');

  self->next = glyph;
  check_spaced_list (self, texts->str + start);
  if (glyph->c == 'E' && !glass_char_is_letter (glyph[1].c))
    refuse (self, glyph + (is_sign (glyph[1].c) ? 2 : 1), GLASS_ERROR_SYNTAX,
            _ ("The exponent is missing after “%s”"));
}

static gboolean
starts_number (const Scanner *self)
{
  const GlassGlyph *glyph = self->next;

  if (glass_glyph_is_digit (glyph))
    return TRUE;
  if (!is_decimal_mark (glyph->c) || follows_operand (self) ||
      (glyph->c == ',' && glass_brackets_need_commas (&self->brackets)))
    return FALSE;
  return glass_glyph_is_digit (glyph + 1) ||
         (self->source == GLASS_SOURCE_TYPED && glyph + 1 == self->end && glyph->c != ',');
}

/* ½ becomes (1 ÷ 2), and 1½ becomes (1 + 1 ÷ 2). */
static gboolean
scan_fraction (Scanner *self)
{
  char character[8] = { 0 };
  guint position = self->next->position;
  GlassTokens *tokens = self->tokens;

  g_unichar_to_utf8 (self->next->c, character);
  g_autofree char *plain = g_utf8_normalize (character, -1, G_NORMALIZE_NFKC);
  g_auto (GStrv) parts = g_strsplit (plain, "⁄", 2);
  if (g_strv_length (parts) != 2 || *parts[1] == '\0' ||
      glass_glyph_is_digit (glass_glyph_skip_spaces (self->next + 1)))
    return FALSE;

  if (follows (self, GLASS_TOKEN_NUMBER)) {
    GlassToken whole = *get_previous (self);
    const char *digits = glass_tokens_get_text (tokens, &whole);

    if (digits[strspn (digits, "0123456789")] != '\0')
      return FALSE;
    g_array_set_size (tokens->array, tokens->array->len - 1);
    glass_tokens_add_word (tokens, glass_word_for_sign ('('), whole.position);
    g_array_append_val (tokens->array, whole);
    glass_tokens_add_word (tokens, glass_word_for_sign ('+'), position);
  } else {
    glass_tokens_add_word (tokens, glass_word_for_sign ('('), position);
  }
  add_number (self, parts[0]);
  glass_tokens_add_word (tokens, glass_word_for_sign ('/'), position);
  add_number (self, parts[1]);
  add_word (self, glass_word_for_sign (')'), self->next + 1);
  return TRUE;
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
    refuse (self, end + 1, GLASS_ERROR_AMBIGUOUS,
            _ ("“%s” may be a power or a root: add “×” or write root(x; n)"));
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

/* Signs and names */

static void
scan_sign (Scanner *self, const GlassWord *word)
{
  if (word->kind == GLASS_TOKEN_OPEN)
    glass_brackets_open (&self->brackets, self->next,
                         follows (self, GLASS_TOKEN_FUNCTION) &&
                           get_previous (self)->word->max_arguments > 1);
  else if (word->kind == GLASS_TOKEN_CLOSE)
    glass_brackets_close (&self->brackets);

  if (word->kind == GLASS_TOKEN_CLOSE || word->kind == GLASS_TOKEN_SEPARATOR)
    self->tokens->wants_unit = FALSE;
  if (self->next->c == '*' && self->next[1].c == '*')
    add_word (self, glass_word_for_sign ('^'), self->next + 2);
  else
    add_word (self, word, self->next + 1);
}

static void
scan_comma (Scanner *self)
{
  GlassBracket *bracket = &self->brackets.innermost;

  if (self->next[1].c != ' ') {
    if (!glass_brackets_need_commas (&self->brackets)) {
      refuse_character (self);
      return;
    }
    bracket->comma_parts = TRUE;
    if (bracket->comma_is_point)
      fail_on_comma (self, self->next);
  }
  add_word (self, glass_word_for_sign (';'), self->next + 1);
}

static gboolean
scan_times_letter (Scanner *self)
{
  const GlassGlyph *after = self->next + 1;
  const GlassGlyph *sign = glass_glyph_skip_spaces (after);
  const GlassGlyph *unused;

  if ((self->next->c != 'x' && self->next->c != 'X') || !follows_operand (self) ||
      (glass_char_is_letter (after->c) && glass_word_match (after, &unused) == NULL))
    return FALSE;

  /* "6 x -7" is a product, but "2x+3" and "2x - 3" are algebra. */
  if (is_sign (sign->c) && (sign == after || sign[1].c == ' '))
    refuse (self, after, GLASS_ERROR_AMBIGUOUS,
            _ ("“%s” may be a name here: write “×” to multiply"));
  else
    add_word (self, glass_word_for_sign ('*'), after);
  return TRUE;
}

/* "1.5 E+03", "1.5e -3" and "1e 5" are exponents with a stray space, or else sums with e. */
static gboolean
may_be_exponent (const Scanner *self)
{
  const GlassGlyph *after = glass_glyph_skip_spaces (self->next + 1);

  if (!follows (self, GLASS_TOKEN_NUMBER) || self->next->c == GLASS_CHAR_E)
    return FALSE;
  return self->next->c == 'E' || glass_glyph_is_digit (after + is_sign (after->c));
}

/* The words in a column of numbers are remarks and headings, not units or names. */
static gboolean
is_in_cell (const Scanner *self)
{
  return self->source == GLASS_SOURCE_CELL;
}

static gboolean
scan_name (Scanner *self)
{
  const GlassGlyph *end;
  const GlassWord *word = self->tokens->names != NULL && !is_in_cell (self)
                            ? glass_lexicon_match_name (self->tokens, self->next, &end)
                            : NULL;

  if (word != NULL)
    add_word (self, word, end);
  return word != NULL;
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

static gboolean
scan_word (Scanner *self)
{
  const GlassGlyph *end;
  const GlassWord *word = glass_word_match (self->next, &end);

  /* "E5" names a cell of a spreadsheet. */
  if (word == NULL || (word->kind == GLASS_TOKEN_CONSTANT && glass_char_is_letter (end[-1].c) &&
                       glass_glyph_is_digit (end)))
    return FALSE;

  if (is_in_cell (self) && glass_word_is_prose (word))
    return FALSE;
  if (end->c != '(' && glass_lexicon_may_be_unit (word, get_previous (self), end) &&
      scan_unit (self))
    return TRUE;

  if (word->kind == GLASS_TOKEN_FUNCTION)
    word = glass_raised_match (word, &end);

  /* In a column, "Round 2" and "Floor 3" are labels. */
  if (is_in_cell (self) && word->kind == GLASS_TOKEN_FUNCTION && end->c != '(' &&
      glass_char_is_letter (self->next->c))
    return FALSE;

  if (word->op == GLASS_OP_E && may_be_exponent (self))
    refuse (self, end, GLASS_ERROR_AMBIGUOUS,
            _ ("“%s” may begin an exponent: take out the space, or add “×”"));
  else
    add_word (self, word, end);
  return TRUE;
}

/* #REF! and n/a. */
static gboolean
is_error_cell (const GlassGlyph *glyph)
{
  if (glass_char_is_letter (glyph->c) && glyph[1].c == '/')
    return glass_char_is_letter (glyph[2].c);
  return glyph->c == '#' && glass_char_is_letter (glyph[1].c);
}

static void
refuse_name (Scanner *self, const GlassGlyph *end)
{
  g_autofree char *name = glass_span_quote ((GlassSpan){ self->next, end });
  gboolean may_be_unit = follows_operand (self) || self->tokens->wants_unit;
  g_autofree char *nearest = self->tokens->error == NULL && !is_in_cell (self)
                               ? glass_suggest_name (self->tokens, name, may_be_unit)
                               : NULL;

  if (nearest != NULL)
    glass_tokens_fail (self->tokens, GLASS_ERROR_SYNTAX, self->next->position,
                       _ ("“%s” is not a known name; did you mean “%s”?"), name, nearest);
  refuse (self, end, GLASS_ERROR_SYNTAX, _ ("“%s” is not a number or a known name"));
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
    refuse_name (self, glass_lexicon_skip_name (self->next));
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

static void
scan_token (Scanner *self)
{
  gunichar c = self->next->c;
  const GlassWord *sign = glass_word_for_sign (c);

  if (c == ' ')
    self->next++;
  else if (sign != NULL && !(c == '-' && self->next[1].c == '>'))
    scan_sign (self, sign);
  else if (c == '0' && starts_radix (self))
    scan_radix (self);
  else if (starts_number (self))
    scan_number (self);
  else if (c == ',')
    scan_comma (self);
  else if (c == GLASS_CHAR_HELD && self->source == GLASS_SOURCE_TYPED)
    scan_held (self);
  else if (!scan_superscript (self) && !scan_name (self) && !glass_prose_scan (self) &&
           !scan_word (self) && !scan_times_letter (self) && !glass_price_scan (self) &&
           !scan_unit (self) && !scan_fraction (self))
    refuse_unknown (self);
}

GlassRange
glass_scan (GlassTokens *tokens, GlassSpan text, GlassSource source, const GlassLocale *locale)
{
  Scanner self = {
    .tokens = tokens,
    .first = tokens->array->len,
    .source = source,
    .mark = glass_numeral_get_mark (locale),
    .next = text.start,
    .end = text.end,
    .brackets = { .text = text },
  };

  /* Only a sum that is being edited has to be shown past its first error. */
  while (self.next < self.end && (source == GLASS_SOURCE_TYPED || tokens->error == NULL))
    scan_token (&self);
  glass_price_read_accounts (&self);
  glass_brackets_clear (&self.brackets);

  GlassRange range = { self.first, tokens->array->len };
  if (tokens->has_units)
    glass_phrases_mark (tokens, range);
  return range;
}
