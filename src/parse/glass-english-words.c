#include "config.h"

#include "glass-english-words.h"

#include <glib/gi18n-lib.h>

#include "glass-lexicon.h"
#include "glass-phrase.h"

static const struct {
  const char *spelling;
  const char *power;
} powers[] = { { "squared", "2" }, { "cubed", "3" } };

/* Letters that scale the number that they are joined to. Most are also units, and so do that only
 * after a price: $5m. */
static const struct {
  GlassWord word;
  gboolean needs_price;
} letters[] = {
  { { "k", GLASS_TOKEN_POSTFIX, GLASS_OP_MULTIPLY, .number = "1e3" } },
  { { "M", GLASS_TOKEN_POSTFIX, GLASS_OP_MULTIPLY, .number = "1e6" } },
  { { "K", GLASS_TOKEN_POSTFIX, GLASS_OP_MULTIPLY, "k", .number = "1e3" }, TRUE },
  { { "m", GLASS_TOKEN_POSTFIX, GLASS_OP_MULTIPLY, "M", .number = "1e6" }, TRUE },
  { { "B", GLASS_TOKEN_POSTFIX, GLASS_OP_MULTIPLY, "bn", .number = "1e9" }, TRUE },
  { { "b", GLASS_TOKEN_POSTFIX, GLASS_OP_MULTIPLY, "bn", .number = "1e9" }, TRUE },
  { { "T", GLASS_TOKEN_POSTFIX, GLASS_OP_MULTIPLY, "tn", .number = "1e12" }, TRUE },
};

static const struct {
  const char *spelling;
  const char *character;
  const char *fields;
} fractions[] = {
  { "half an", "½", "0 1 2" },        { "half a", "½", "0 1 2" },
  { "half", "½", "0 1 2" },           { "a half", "½", "0 1 2" },
  { "a third", "⅓", "0 1 3" },        { "a quarter", "¼", "0 1 4" },
  { "one half", "½", "0 1 2" },       { "one third", "⅓", "0 1 3" },
  { "one quarter", "¼", "0 1 4" },    { "two thirds", "⅔", "0 2 3" },
  { "three quarters", "¾", "0 3 4" },
};

static gboolean
scan_scale_letter (Scanner *self)
{
  const GlassToken *number = get_previous (self);
  const GlassGlyph *end = self->next + 1;

  if (!follows (self, GLASS_TOKEN_NUMBER) || glass_token_is_time (number) ||
      (self->next[-1].c == ' ' && (number->price != GLASS_PRICE_BEFORE || self->next->c == 'm')) ||
      glass_glyph_is_digit (end) || end->c == '_' ||
      (glass_char_is_letter (end->c) && !(end->c == 'x' && glass_glyph_is_digit (end + 1))))
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (letters); i++) {
    if (self->next->c == (gunichar) *letters[i].word.spelling &&
        (!letters[i].needs_price || number->price == GLASS_PRICE_BEFORE)) {
      add_word (self, &letters[i].word, end);
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
begins_word (const GlassGlyph *glyph)
{
  return glass_char_is_letter (glass_glyph_skip_spaces (glyph)->c);
}

/* Skips words that add nothing, as in "1 hour and 30 minutes", "to feet and inches", "what is 2 +
 * 2" and "from 9:00 to 17:00". */
static gboolean
skip_filler (Scanner *self)
{
  const GlassGlyph *end = NULL;

  if (get_previous (self) == NULL) {
    end = glass_spelling_match ("what is ", self->next);
    end = end != NULL ? end : glass_spelling_match ("from ", self->next);
    end = end != NULL && end < self->end ? end : NULL;
  } else if (follows (self, GLASS_TOKEN_UNIT)) {
    /* "&" is written out as "and", so it has to mean the same. */
    end = self->next->c == '&' ? self->next + 1 : glass_spelling_match ("and", self->next);
    if (end != NULL && !glass_glyph_is_digit (glass_glyph_skip_spaces (end)) &&
        !(self->tokens->wants_unit && begins_word (end)))
      end = NULL;
  }

  self->next = end != NULL ? end : self->next;
  return end != NULL;
}

static gboolean
may_be_percentage (const GlassToken *token)
{
  return glass_token_is (token, GLASS_TOKEN_POSTFIX, GLASS_OP_PERCENT) ||
         token->kind == GLASS_TOKEN_HELD || glass_token_is_name (token) ||
         glass_token_is (token, GLASS_TOKEN_CONSTANT, GLASS_OP_HELD);
}

/* The places of glass-phrase.h that the next word is in. */
static GlassPlace
find_places (const Scanner *self)
{
  const GlassToken *previous = get_previous (self), *earlier = get_earlier (self, 1);

  if (!follows_operand (self))
    return GLASS_PLACE_OPERAND |
           (glass_glyph_skip_spaces (glass_lexicon_skip_name (self->next))->c == '('
              ? GLASS_PLACE_CALL
              : 0);

  GlassPlace places = GLASS_PLACE_AFTER_OPERAND;
  if (previous->literal == GLASS_LITERAL_FRACTION ||
      (previous->kind == GLASS_TOKEN_NUMBER && earlier != NULL &&
       !glass_token_is_spaced (previous) &&
       glass_token_is (earlier, GLASS_TOKEN_PRODUCT, GLASS_OP_DIVIDE)))
    places |= GLASS_PLACE_AFTER_FRACTION;
  if (may_be_percentage (previous))
    places |= GLASS_PLACE_AFTER_PERCENTAGE;
  if (earlier != NULL && previous->kind == GLASS_TOKEN_NUMBER &&
      glass_token_is (earlier, GLASS_TOKEN_CONVERT, GLASS_OP_CONVERT))
    places |= GLASS_PLACE_PRECISION;
  if (previous->kind == GLASS_TOKEN_NUMBER || previous->kind == GLASS_TOKEN_CLOSE ||
      previous->kind == GLASS_TOKEN_HELD || glass_token_is_scale (previous))
    places |= GLASS_PLACE_AFTER_AMOUNT;

  /* "2 m s" is no duration. */
  if (glass_tokens_is_unit_of (self->tokens, previous, GLASS_DIMENSION_OF (SECOND)) &&
      (earlier == NULL || earlier->kind != GLASS_TOKEN_UNIT))
    places |=
      earlier == NULL || !glass_tokens_follows_operand (self->tokens, self->tokens->array->len - 1)
        ? GLASS_PLACE_AFTER_FIRST_UNIT
        : GLASS_PLACE_AFTER_DURATION;
  return places;
}

static gboolean
scan_phrase (Scanner *self, GlassPlace places)
{
  const GlassGlyph *end;
  const GlassWord *word = places != 0 ? glass_phrase_match (self->next, places, &end) : NULL;

  /* 5 ncr(4; 2) is a product. */
  if (word == NULL || (word->kind == GLASS_TOKEN_POWER && word->written != NULL &&
                       glass_glyph_skip_spaces (end)->c == '('))
    return FALSE;

  /* 5 NPR is Nepalese rupees. */
  if (word->op == GLASS_OP_NPR && self->next->c == 'N' && self->next[2].c == 'R' &&
      !glass_glyph_is_digit (glass_glyph_skip_spaces (end)))
    return FALSE;

  /* Where the decimal mark is a comma, a billion is mostly a million millions. */
  if (word->kind == GLASS_TOKEN_POSTFIX && word->number != NULL && word->written != NULL &&
      self->mark == ',') {
    GlassSpan span = { self->next, end };
    GError *error = refuse (self, end, GLASS_ERROR_AMBIGUOUS,
                            _ ("“%s” is larger in some languages than in English"));

    glass_error_add_reading (error, glass_glyphs_replace (span.start, span.end, word->written));
    glass_error_add_reading (
      error,
      glass_glyphs_replace (span.start, span.end, *word->spelling == 'b' ? "tn" : "million tn"));
    return TRUE;
  }

  /* "to nearest 1/16 in" is shown as "to 1/16 in" is. */
  const GlassGlyph *next = glass_glyph_skip_spaces (end);
  if (word->op == GLASS_OP_TO_MULTIPLE && next->c == '1' && next[1].c == '/') {
    self->next = end;
    return TRUE;
  }

  /* No unit follows the "to" of "9:00 to noon" or "to nearest 5". */
  self->tokens->wants_unit &=
    word->kind != GLASS_TOKEN_CONSTANT && word->op != GLASS_OP_TO_MULTIPLE;
  add_word (self, word, end);
  return TRUE;
}

/* Skips the commas of "to h, min, s". */
static gboolean
skip_comma_in_series (Scanner *self)
{
  GlassSpan word = { glass_glyph_skip_spaces (self->next + 1) };

  word.end = glass_lexicon_skip_name (word.start);
  if (!follows (self, GLASS_TOKEN_UNIT) || self->brackets.innermost.takes_list ||
      word.end == word.start)
    return FALSE;
  self->next = word.start;
  return TRUE;
}

gboolean
glass_english_words_scan_target (Scanner *self)
{
  if (self->next->c == ',' && self->tokens->wants_unit)
    return skip_comma_in_series (self);
  return follows (self, GLASS_TOKEN_CONVERT) && self->tokens->wants_unit &&
         scan_phrase (self, GLASS_PLACE_TARGET);
}

static gboolean
scan_power_word (Scanner *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (powers); i++) {
    const GlassGlyph *end = glass_spelling_match (powers[i].spelling, self->next);

    if (end != NULL) {
      glass_tokens_add (self->tokens, GLASS_TOKEN_SUPERSCRIPT, self->next->position,
                        powers[i].power);
      self->next = end;
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
scan_fraction_word (Scanner *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (fractions); i++) {
    const GlassGlyph *end = glass_spelling_match (fractions[i].spelling, self->next);

    if (end != NULL) {
      glass_tokens_add_literal (self->tokens, GLASS_LITERAL_FRACTION, self->next->position,
                                fractions[i].character, fractions[i].fields);
      self->next = end;
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
glass_english_words_may_become_fraction (const char *text)
{
  for (gsize i = 0; i < G_N_ELEMENTS (fractions); i++)
    if (g_ascii_strncasecmp (fractions[i].spelling, text, strlen (text)) == 0)
      return TRUE;
  return FALSE;
}

gboolean
glass_english_words_scan (Scanner *self)
{
  if (scan_scale_letter (self))
    return TRUE;

  /* Finding the places takes longer than finding that a word is no phrase at all. */
  const GlassGlyph *end;
  GlassPlace places =
    glass_phrase_match (self->next, ~GLASS_PLACE_TARGET, &end) != NULL ? find_places (self) : 0;
  if (self->source == GLASS_SOURCE_CELL)
    return scan_phrase (self, places & (GLASS_PLACE_AFTER_AMOUNT | GLASS_PLACE_CALL));
  return scan_phrase (self, places) || skip_filler (self) ||
         (follows_operand (self) ? scan_power_word (self) : scan_fraction_word (self));
}

/* Whether @token, which is not the last, is the "to" of "to 2 dp" or "to nearest 5". */
static gboolean
begins_rounding (const GlassToken *token)
{
  return glass_token_is (token, GLASS_TOKEN_CONVERT, GLASS_OP_CONVERT) &&
         (token[1].kind == GLASS_TOKEN_NUMBER ||
          glass_token_is (token + 1, GLASS_TOKEN_PRODUCT, GLASS_OP_TO_MULTIPLE));
}

void
glass_english_words_finish (Scanner *self)
{
  const GlassToken *verb = NULL;
  int depth = 0; /* of the brackets opened since @verb */
  gboolean begins_with_verb = FALSE;

  for (guint i = self->first; i + 1 < self->tokens->array->len; i++) {
    const GlassToken *token = glass_tokens_get (self->tokens, i);

    depth += (token->kind == GLASS_TOKEN_OPEN) - (token->kind == GLASS_TOKEN_CLOSE);
    if (glass_token_is (token, GLASS_TOKEN_FUNCTION, GLASS_OP_ROUND) &&
        (token[1].kind != GLASS_TOKEN_OPEN || glass_token_is_spaced (token + 1))) {
      verb = token;
      depth = 0;
    } else if (depth < 0 || (depth == 0 && token->kind == GLASS_TOKEN_SEPARATOR)) {
      verb = NULL;
    } else if (verb != NULL && depth == 0 && begins_rounding (token)) {
      if (verb == glass_tokens_get (self->tokens, self->first))
        begins_with_verb = TRUE;
      else
        glass_tokens_fail (self->tokens, GLASS_ERROR_AMBIGUOUS, verb->position,
                           _ ("Write it as in %s"), "round(π; 2)");
    }
  }
  if (begins_with_verb)
    g_array_remove_index (self->tokens->array, self->first);
}
