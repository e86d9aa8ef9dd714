#include "config.h"

#include "glass-rate-words.h"

#include <glib/gi18n-lib.h>

#include "glass-lexicon.h"
#include "glass-unit-spelling.h"

static gboolean
begins_duration (const Scanner *self, const GlassGlyph *glyph)
{
  const GlassGlyph *start = glass_glyph_skip_spaces (glyph);
  GlassUnitMatch match;

  glyph = glass_glyph_skip_number (start);
  return glyph > start &&
         (glyph->c == ':' ||
          (glass_unit_match (glass_glyph_skip_spaces (glyph), GLASS_REGION_NONE, &match) != NULL &&
           glass_unit_has_dimension (&match.unit, GLASS_DIMENSION_OF (SECOND))));
}

/* Whether the tokens end with an amount that is not itself a duration. */
static gboolean
follows_amount (const Scanner *self)
{
  const GlassToken *previous = get_previous (self);

  if (previous->kind == GLASS_TOKEN_UNIT)
    return !glass_tokens_is_unit_of (self->tokens, previous, GLASS_DIMENSION_OF (SECOND));
  return previous->price != GLASS_PRICE_NONE || glass_token_is_noun (previous) ||
         glass_token_is_scale (previous);
}

/* Whether the tokens end with "/h" or a speed. After another amount, "for" may divide. */
static gboolean
follows_rate (const Scanner *self)
{
  static const GlassDimension speed = { .powers[GLASS_BASE_METRE] = 1,
                                        .powers[GLASS_BASE_SECOND] = -1 };
  const GlassToken *previous = get_previous (self), *slash = get_earlier (self, 1);

  return glass_tokens_is_unit_of (self->tokens, previous, &speed) ||
         (slash != NULL && glass_token_is (slash, GLASS_TOKEN_PRODUCT, GLASS_OP_DIVIDE) &&
          glass_tokens_is_unit_of (self->tokens, previous, GLASS_DIMENSION_OF (SECOND)));
}

static gboolean
follows_noun (const Scanner *self)
{
  return glass_token_is_noun (get_previous (self));
}

/* "100 USD @ 1.25" has an exchange rate. */
static gboolean
follows_count (const Scanner *self)
{
  const GlassToken *previous = get_previous (self);

  if (previous->kind == GLASS_TOKEN_UNIT)
    return !glass_tokens_is_unit_of (self->tokens, previous, GLASS_DIMENSION_OF (MONEY));
  return follows_noun (self) ||
         (previous->kind == GLASS_TOKEN_NUMBER && previous->price == GLASS_PRICE_NONE &&
          !glass_token_is_time (previous));
}

static gboolean
begins_money (const Scanner *self, const GlassGlyph *glyph)
{
  return glass_glyph_is_currency_sign (
    glass_glyph_skip_spaces (glass_glyph_skip_number (glass_glyph_skip_spaces (glyph))));
}

/* Whether the price of one begins at @glyph. In "5000 @ 5.25%" and "4 @ 8" it does not, and
 * "3 cups @ 2.50" would come out in cups. */
static gboolean
begins_price (const Scanner *self, const GlassGlyph *glyph)
{
  const GlassGlyph *start = glass_glyph_skip_spaces (glyph), *end = glass_glyph_skip_number (start);
  gunichar next = glass_glyph_skip_spaces (end)->c;

  return begins_money (self, glyph) ||
         (!follows (self, GLASS_TOKEN_UNIT) && end > start + 3 &&
          glass_glyph_starts_cents (end - 3) && next != '%' && !glass_char_is_letter (next));
}

static gboolean
follows_unit (const Scanner *self)
{
  return follows (self, GLASS_TOKEN_UNIT);
}

/* Whether a rate for the last unit begins at @glyph, as "5:15/km" and "8 min/mi" do after a
 * distance. */
static gboolean
begins_rate (const Scanner *self, const GlassGlyph *glyph)
{
  const GlassGlyph *start = glass_glyph_skip_spaces (glyph);
  GlassUnitMatch match;

  glyph = glass_glyph_skip_number (start + glass_glyph_is_currency_sign (start));
  if (glyph == start)
    return FALSE;
  if (glyph->c == ':')
    glyph = glass_glyph_skip_digits (glyph + 1);
  glyph = glass_glyph_skip_spaces (glyph);
  glyph = glass_glyph_is_currency_sign (glyph) ? glyph + 1 : glass_lexicon_skip_name (glyph);
  if (glyph->c != '/' || glass_unit_match (glyph + 1, GLASS_REGION_NONE, &match) == NULL)
    return FALSE;

  GlassDimension dimension = glass_unit_get_dimension (&match.unit);
  return glass_tokens_is_unit_of (self->tokens, get_previous (self), &dimension);
}

static const struct {
  GlassWord word;
  gboolean (*follows) (const Scanner *self);
  gboolean (*precedes) (const Scanner *self, const GlassGlyph *glyph);
} words[] = {
  { { "in", GLASS_TOKEN_PRODUCT, GLASS_OP_DIVIDE, "÷" }, follows_amount, begins_duration },
  { { "for", GLASS_TOKEN_PRODUCT, GLASS_OP_MULTIPLY, "×" }, follows_rate, begins_duration },
  { { "at", GLASS_TOKEN_PRODUCT, GLASS_OP_MULTIPLY, "×" }, follows_noun, begins_money },
  { { "@", GLASS_TOKEN_PRODUCT, GLASS_OP_MULTIPLY, "×" }, follows_count, begins_price },
  { { "at", GLASS_TOKEN_PRODUCT, GLASS_OP_MULTIPLY, "×" }, follows_unit, begins_rate },
  { { "@", GLASS_TOKEN_PRODUCT, GLASS_OP_MULTIPLY, "×" }, follows_unit, begins_rate },
  { { "à", GLASS_TOKEN_PRODUCT, GLASS_OP_MULTIPLY, "×" }, follows_count, begins_price },
};

gboolean
glass_rate_words_scan (Scanner *self)
{
  if (get_previous (self) == NULL || self->tokens->wants_unit ||
      self->source == GLASS_SOURCE_CELL || self->source == GLASS_SOURCE_VERSION_1)
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++) {
    const GlassGlyph *end = glass_spelling_match (words[i].word.spelling, self->next);

    if (end != NULL && words[i].follows (self) && words[i].precedes (self, end)) {
      add_word (self, &words[i].word, end);
      return TRUE;
    }
  }
  return FALSE;
}

void
glass_rate_words_finish (Scanner *self)
{
  static const char *const imperial[] = { "mi", "yd", "ft", NULL };
  static const char *const targets[][2] = { { " to min/km", " to km/h" },
                                            { " to min/mi", " to mph" } };
  GlassTokens *tokens = self->tokens;

  if (tokens->array->len < self->first + 4)
    return;

  const GlassToken *unit = glass_tokens_get (tokens, self->first + 1), *in = unit + 1;
  const GlassToken *last = get_previous (self);
  if (in->kind != GLASS_TOKEN_PRODUCT || !g_str_equal (in->word->spelling, "in") ||
      !glass_tokens_is_unit_of (tokens, unit, GLASS_DIMENSION_OF (METRE)))
    return;
  for (const GlassToken *token = in + 1; token <= last; token++)
    if (token->kind != GLASS_TOKEN_NUMBER && token->kind != GLASS_TOKEN_UNIT)
      return;

  /* At the end, so that a question about the time in "5 km in 22:30" comes first. */
  GError *error = glass_tokens_fail (tokens, GLASS_ERROR_AMBIGUOUS, last->end,
                                     _ ("This may be a pace or a speed: add “to” and a unit"));
  gboolean is_imperial = g_strv_contains (imperial, glass_tokens_get_text (tokens, unit));
  for (gsize i = 0; i < G_N_ELEMENTS (*targets); i++)
    glass_error_add_reading (error, glass_text_edit_insert (last->end, targets[is_imperial][i]));
}
