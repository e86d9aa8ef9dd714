#include "config.h"

#include "glass-price.h"

#include <glib/gi18n-lib.h>

#include "glass-lexicon.h"
#include "glass-numeral.h"
#include "glass-unit-spelling.h"

/* In characters. It keeps a long sum from taking quadratic time. */
#define MAX_LOOKAHEAD 64

/* Whether the currency after @number belongs to more than it, as in 10^6 € and 1/2 €. */
static gboolean
ends_longer_amount (const Scanner *self, const GlassToken *number)
{
  guint n_before = number - glass_tokens_get (self->tokens, self->first);

  if (n_before < 2 || number[-2].kind != GLASS_TOKEN_NUMBER || number[-2].price != GLASS_PRICE_NONE)
    return FALSE;
  return number[-1].kind == GLASS_TOKEN_POWER ||
         (n_before == 2 && glass_token_is (number - 1, GLASS_TOKEN_PRODUCT, GLASS_OP_DIVIDE));
}

/* The number that a currency after it would make a price: 5 € or (5) €. */
static GlassToken *
find_unpriced (const Scanner *self)
{
  GlassToken *token = get_previous (self);
  guint n_tokens = self->tokens->array->len - self->first;

  if (follows (self, GLASS_TOKEN_CLOSE) && n_tokens == 3)
    token--;
  return token != NULL && token->kind == GLASS_TOKEN_NUMBER && token->price == GLASS_PRICE_NONE &&
             !ends_longer_amount (self, token)
           ? token
           : NULL;
}

/* Whether a number follows the currency sign, as in $5, $-5 and $(5). */
static gboolean
leads_to_number (const GlassGlyph *glyph)
{
  glyph = glass_glyph_skip_spaces (glyph);
  if (is_sign (glyph->c) || glyph->c == '(')
    glyph = glass_glyph_skip_spaces (glyph + 1);
  return glass_glyph_is_digit (is_decimal_mark (glyph->c) ? glyph + 1 : glyph);
}

static void
set_price (GlassToken *number, GlassPrice place, GlassCurrencyMatch match)
{
  number->price = place;
  number->currency = glass_currency_get_index (match.currency);
  number->currency_form = match.form;
}

static GlassCurrencyMatch
get_price (const GlassToken *number)
{
  return (GlassCurrencyMatch){ &glass_currencies[number->currency], number->currency_form };
}

void
glass_price_attach (Scanner *self, GlassToken *number)
{
  set_price (number, GLASS_PRICE_BEFORE, self->price_currency);
  if (number == glass_tokens_get (self->tokens, self->first) ||
      number[-1].position < self->price->position)
    number->position = self->price->position;
  self->price = NULL;
}

/* Whether @sign can stand for @currency, as "$" can for CAD and "€" for EUR. */
static gboolean
is_sign_for (GlassCurrencyMatch sign, const GlassCurrency *currency)
{
  if (sign.form == GLASS_CURRENCY_BY_SHARED_SIGN)
    return g_strcmp0 (sign.currency->shared_sign, currency->shared_sign) == 0;
  return sign.form == GLASS_CURRENCY_BY_SIGN && sign.currency == currency;
}

/* The first code that clarifies a shared sign, as in "$5 CAD", holds for the whole text. */
static void
name_shared_sign (GlassTokens *tokens, const GlassCurrency *currency)
{
  if (tokens->named_currency != NULL || currency->shared_sign == NULL)
    return;

  tokens->named_currency = currency;
  for (guint i = 0; i < tokens->array->len; i++) {
    GlassToken *token = glass_tokens_get (tokens, i);

    if (token->price != GLASS_PRICE_NONE && is_sign_for (get_price (token), currency))
      token->currency = glass_currency_get_index (currency);
  }
  if (g_str_equal (currency->shared_sign, "kr"))
    tokens->crowns.text = NULL;
}

/* Handles a @code that only clarifies the sign of the price before it, as in "$5 USD". */
static gboolean
clarify_price (Scanner *self, GlassCurrencyMatch code)
{
  GlassToken *number = get_previous (self);

  if (number == NULL || number->price == GLASS_PRICE_NONE || code.form < GLASS_CURRENCY_BY_CODE ||
      !is_sign_for (get_price (number), code.currency))
    return FALSE;

  name_shared_sign (self->tokens, code.currency);
  set_price (number, number->price, code);
  return TRUE;
}

/* Skips the $ of "USD $5", unless the code belongs to an earlier amount. */
static const GlassGlyph *
skip_own_sign (Scanner *self, GlassCurrencyMatch code, const GlassGlyph *end)
{
  GlassCurrencyMatch sign;

  if (code.form < GLASS_CURRENCY_BY_CODE || follows_operand (self))
    return end;

  const GlassGlyph *after = glass_currency_match (glass_glyph_skip_spaces (end), "", &sign);
  if (after == NULL || !is_sign_for (sign, code.currency))
    return end;
  name_shared_sign (self->tokens, code.currency);
  return after;
}

/* A code in small letters or a name gives way to a unit, as "kgs" does. A code that is also a word,
 * as in "3 pen" or the heading "TOP 10", needs another sign that the text is about money. */
static gboolean
is_meant_as_currency (const Scanner *self, GlassCurrencyMatch match, const GlassGlyph *end)
{
  GlassUnitMatch unit;

  if (match.form < GLASS_CURRENCY_BY_CODE)
    return TRUE;
  if (match.form == GLASS_CURRENCY_BY_CODE)
    return !match.currency->is_word || self->source != GLASS_SOURCE_CELL || follows_operand (self);

  const GlassGlyph *unit_end = glass_unit_match (self->next, GLASS_REGION_NONE, &unit);
  if (unit_end != NULL && unit_end >= end)
    return FALSE;
  if (match.form == GLASS_CURRENCY_BY_NAME || !match.currency->is_word)
    return TRUE;

  GlassSpelling next = glass_spell_letters (glass_glyph_skip_spaces (end));
  return self->tokens->wants_unit ||
         (follows_operand (self) &&
          (g_ascii_strcasecmp (next.text, "to") == 0 || g_ascii_strcasecmp (next.text, "in") == 0 ||
           self->tokens->currency != NULL || self->tokens->defines_rate));
}

/* Whether the currency that ends at @end can be a unit. It cannot after a price, or where it could
 * also belong to the number after it. */
static gboolean
may_be_unit (const Scanner *self, const GlassGlyph *end)
{
  const GlassGlyph *next = glass_glyph_skip_spaces (end);
  const GlassToken *previous = get_previous (self);

  if (!follows_operand (self))
    return self->source != GLASS_SOURCE_CELL &&
           (next < self->end || self->tokens->wants_unit || follows (self, GLASS_TOKEN_PRODUCT));

  if (previous->kind == GLASS_TOKEN_CLOSE && self->tokens->array->len > 1)
    previous--;
  return previous->price == GLASS_PRICE_NONE && (!leads_to_number (end) || is_sign (next->c));
}

static void
note_currency (Scanner *self, const GlassCurrency *currency, const GlassGlyph *end)
{
  GlassTokens *tokens = self->tokens;

  if (tokens->currency == NULL)
    tokens->currency = currency;
  if (!g_str_equal (currency->row.symbol, "kr"))
    tokens->has_coded_currency = TRUE;
  else if (tokens->crowns.text == NULL)
    tokens->crowns = glass_glyphs_replace (self->next, end, "");
}

/* The currency of the next amount after @glyph, unless a conversion comes first; or NULL. */
static const GlassCurrency *
find_later_currency (const Scanner *self, const GlassGlyph *glyph)
{
  const GlassGlyph *limit = glyph + MIN (self->end - glyph, MAX_LOOKAHEAD);
  GlassCurrencyMatch match;

  for (const GlassGlyph *end; glyph < limit; glyph = MAX (end, glyph + 1)) {
    GlassSpan word = { glyph, end = glass_lexicon_skip_name (glyph) };

    if (glass_span_is_spelt (word, "to") || glass_span_is_spelt (word, "in"))
      break;
    if (glass_currency_match (glyph, self->tokens->local_currency, &match) != NULL)
      return match.currency;
  }
  return NULL;
}

/* The currency of which @word is a hundredth, or NULL. Cents and the p of "50p" are those of the
 * text's currency, or else of the user's. */
static const GlassCurrency *
find_whole_of (const Scanner *self, GlassSpan word)
{
  const GlassTokens *tokens = self->tokens;
  const GlassCurrency *pound = glass_currency_find ("GBP");
  const GlassCurrency *usual =
    tokens->named_currency != NULL ? tokens->named_currency : tokens->currency;

  if (usual == NULL)
    usual = find_later_currency (self, word.end);
  if (usual == NULL)
    usual = glass_currency_find (tokens->local_currency);

  if (glass_span_is_spelt (word, "pence") || glass_span_is_spelt (word, "penny"))
    return pound;
  if (word.start->c == 'p' && word.end == word.start + 1)
    return usual == pound && word.start[-1].c != ' ' ? pound : NULL;
  if (!glass_span_is_spelt (word, "cents") && !glass_span_is_spelt (word, "cent"))
    return NULL;
  return usual != NULL &&
             (g_strcmp0 (usual->shared_sign, "$") == 0 || g_str_equal (usual->row.symbol, "EUR"))
           ? usual
           : glass_currency_find ("USD");
}

/* Makes the whole number before "cents" or "p" into a price: 50 cents is $0.50. */
static gboolean
scan_hundredths (Scanner *self)
{
  GlassTokens *tokens = self->tokens;
  GlassToken *number = follows (self, GLASS_TOKEN_NUMBER) ? find_unpriced (self) : NULL;
  gunichar initial = glass_char_to_ascii_lower (self->next->c);

  if (number == NULL || number->literal != GLASS_LITERAL_NUMERAL ||
      (initial != 'c' && initial != 'p'))
    return FALSE;

  GlassSpan word = { self->next, glass_lexicon_skip_name (self->next) };
  const GlassCurrency *currency = find_whole_of (self, word);
  const char *digits = glass_tokens_get_text (tokens, number);
  if (currency == NULL || digits[strspn (digits, "0123456789")] != '\0')
    return FALSE;

  g_autoptr (GString) price = g_string_new (digits);
  while (price->len < 3)
    g_string_prepend_c (price, '0');
  g_string_insert_c (price, (gssize) price->len - 2, GLASS_NUMERAL_DECIMAL);

  number->text = tokens->texts->len;
  number->end = word.end->position;
  g_string_append_len (tokens->texts, price->str, (gssize) price->len + 1);
  set_price (number, GLASS_PRICE_BEFORE, (GlassCurrencyMatch){ currency, GLASS_CURRENCY_BY_SIGN });
  note_currency (self, currency, word.end);
  self->next = word.end;
  return TRUE;
}

gboolean
glass_price_scan (Scanner *self)
{
  GlassTokens *tokens = self->tokens;
  GlassCurrencyMatch match;
  const GlassGlyph *end = glass_currency_match (self->next, tokens->local_currency, &match);

  if (end == NULL || !is_meant_as_currency (self, match, end))
    return scan_hundredths (self);
  if (clarify_price (self, match)) {
    self->next = end;
    return TRUE;
  }

  end = skip_own_sign (self, match, end);
  if (tokens->named_currency != NULL && !tokens->wants_unit &&
      is_sign_for (match, tokens->named_currency))
    match.currency = tokens->named_currency;
  note_currency (self, match.currency, end);

  GlassToken *unpriced = find_unpriced (self);
  if (unpriced != NULL) {
    set_price (unpriced, GLASS_PRICE_AFTER, match);
    unpriced->end = follows (self, GLASS_TOKEN_NUMBER) ? end->position : unpriced->end;
  } else if (!follows_operand (self) && !tokens->wants_unit && leads_to_number (end) &&
             !(follows (self, GLASS_TOKEN_PRODUCT) && end->c == ' ' && is_sign (end[1].c))) {
    self->price = self->next;
    self->price_currency = match;
  } else if (may_be_unit (self, end)) {
    glass_tokens_add (tokens, GLASS_TOKEN_UNIT, self->next->position, match.currency->row.symbol);
    tokens->has_units = TRUE;
  } else {
    gboolean is_second = follows (self, GLASS_TOKEN_NUMBER) &&
                         get_price (get_previous (self)).currency != match.currency;

    refuse (self, end, is_second ? GLASS_ERROR_DIMENSION : GLASS_ERROR_SYNTAX,
            _ ("“%s” has no amount of its own"));
  }
  self->next = end;
  return TRUE;
}

static void
ask_about_crowns (GlassTokens *tokens)
{
  static const char *const codes[] = { "SEK", "NOK", "DKK" };
  GlassTextEdit edit = tokens->crowns;
  GError *error = glass_tokens_fail (tokens, GLASS_ERROR_AMBIGUOUS, edit.start,
                                     _ ("Several countries have crowns: write the code"));

  for (gsize i = 0; i < G_N_ELEMENTS (codes); i++) {
    edit.text = codes[i];
    glass_error_add_reading (error, edit);
  }
  tokens->crowns.text = NULL;
}

static void
read_accounts (Scanner *self)
{
  GlassRange all = { self->first, self->tokens->array->len };
  GlassRange amount = glass_tokens_find_bracketed_amount (self->tokens, all);

  if (amount.end == all.end)
    return;

  GlassToken *open = glass_tokens_get (self->tokens, all.first);
  if (self->source != GLASS_SOURCE_CELL && open[1].price == GLASS_PRICE_NONE)
    return;

  open->kind = GLASS_TOKEN_SIGN;
  open->word = glass_word_for_sign ('-');
  g_array_set_size (self->tokens->array, amount.end);
}

void
glass_price_finish (Scanner *self)
{
  read_accounts (self);
  if (self->tokens->crowns.text != NULL && self->tokens->has_coded_currency)
    ask_about_crowns (self->tokens);
}
