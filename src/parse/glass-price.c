#include "config.h"

#include "glass-price.h"

#include <glib/gi18n-lib.h>

/* The number that a currency sign after it would belong to: 5 € or (5) €. */
static GlassToken *
find_unpriced (const Scanner *self)
{
  GlassToken *token = get_previous (self);

  if (follows (self, GLASS_TOKEN_CLOSE) && self->tokens->array->len > self->first + 1)
    token--;
  return token != NULL && token->kind == GLASS_TOKEN_NUMBER && token->price == GLASS_PRICE_NONE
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

/* Whether @code only clarifies the sign of the price before it, like the USD of "$5 USD". */
static gboolean
names_sign (Scanner *self, const GlassCurrency *code)
{
  GlassTokens *tokens = self->tokens;

  if (!follows (self, GLASS_TOKEN_NUMBER) || get_previous (self)->price == GLASS_PRICE_NONE)
    return FALSE;
  if (tokens->names_currency_twice)
    return g_str_equal (tokens->currency.sign, code->sign);
  if (!glass_currency_is_code_for (code, &tokens->currency))
    return FALSE;

  tokens->currency = *code;
  tokens->names_currency_twice = TRUE;
  return TRUE;
}

/* Skips the $ of "USD $5", unless the code belongs to an earlier amount. */
static const GlassGlyph *
skip_own_sign (Scanner *self, const GlassCurrency *code, const GlassGlyph *end)
{
  GlassCurrency sign;
  const GlassGlyph *after = glass_currency_match (glass_glyph_skip_spaces (end), &sign);

  if (after == NULL || follows_operand (self) || !glass_currency_is_code_for (code, &sign))
    return end;
  self->tokens->names_currency_twice = TRUE;
  return after;
}

gboolean
glass_price_scan (Scanner *self)
{
  GlassCurrency currency;
  GlassCurrency *shared = &self->tokens->currency;
  const GlassGlyph *end = glass_currency_match (self->next, &currency);
  GlassToken *unpriced = find_unpriced (self);

  if (end == NULL)
    return FALSE;
  if (names_sign (self, &currency)) {
    self->next = end;
    return TRUE;
  }

  end = skip_own_sign (self, &currency, end);
  if (self->tokens->names_currency_twice && glass_currency_is_code_for (shared, &currency))
    currency = *shared;

  if (*shared->sign != '\0' && !g_str_equal (shared->sign, currency.sign)) {
    refuse (self, end, GLASS_ERROR_DIMENSION, _ ("One sum cannot mix two currencies"));
  } else if (unpriced == NULL && (follows_operand (self) || !leads_to_number (end))) {
    refuse (self, end, GLASS_ERROR_SYNTAX, _ ("“%s” has no amount of its own"));
  } else {
    if (unpriced != NULL)
      unpriced->price = GLASS_PRICE_AFTER;
    else
      self->price = self->next;
    *shared = currency;
    self->next = end;
  }
  return TRUE;
}

void
glass_price_read_accounts (Scanner *self)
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
