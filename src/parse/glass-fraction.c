#include "config.h"

#include "glass-fraction.h"

#include <glib/gi18n-lib.h>

#include "glass-dimension-guess.h"

/* "3 per 100 km" is never a fraction, so its "per" must not be written as ÷. */
static const GlassWord per = { "per", GLASS_TOKEN_PRODUCT, GLASS_OP_DIVIDE };

/* The first four fields are token indices. */
typedef struct {
  guint first; /* the start of the numerator */
  guint slash; /* the last slash */
  guint unit;
  guint end;                 /* the end of the unit */
  gboolean follows_quantity; /* an earlier factor of this product may have a unit */
  gboolean divides;          /* the chosen reading: the unit is in the denominator */
} Fraction;

typedef struct {
  GlassTokens *tokens;
  GlassRange range;
  GArray *fractions; /* of Fraction, in order */
} Search;

static GlassToken *
get_token (const Search *self, guint index)
{
  return glass_tokens_get (self->tokens, index);
}

static gboolean
follows_operand (const Search *self, guint index)
{
  return index > self->range.first && glass_tokens_follows_operand (self->tokens, index);
}

static gboolean
is_slash (const GlassToken *token)
{
  return glass_token_is (token, GLASS_TOKEN_PRODUCT, GLASS_OP_DIVIDE);
}

/* Whether @token may have a unit or a currency. */
static gboolean
is_quantity (const GlassToken *token)
{
  return token->in_phrase || token->price != GLASS_PRICE_NONE || token->kind == GLASS_TOKEN_HELD ||
         token->kind == GLASS_TOKEN_INVALID || token->kind == GLASS_TOKEN_POSTFIX ||
         glass_token_is_time (token) ||
         (token->word != NULL && (token->word->op == GLASS_OP_CALL ||
                                  glass_token_is (token, GLASS_TOKEN_CONSTANT, GLASS_OP_HELD)));
}

static gboolean
ends_product (const Search *self, guint index)
{
  const GlassToken *token = get_token (self, index);

  return token->kind == GLASS_TOKEN_SEPARATOR || token->kind == GLASS_TOKEN_BINDS ||
         token->kind == GLASS_TOKEN_EQUALS || token->kind == GLASS_TOKEN_RANGE ||
         token->kind == GLASS_TOKEN_CONVERT || token->kind == GLASS_TOKEN_LOOSE ||
         token->kind == GLASS_TOKEN_HEAD ||
         (token->kind == GLASS_TOKEN_SIGN && follows_operand (self, index));
}

/* Looks back from the unit over plain numbers. Returns TRUE if they form a fraction. */
static gboolean
find_fraction (const Search *self, Fraction *fraction)
{
  guint depth = 0, first_slash = 0;

  fraction->first = fraction->unit;
  for (guint i = fraction->unit; i-- > self->range.first;) {
    const GlassToken *token = get_token (self, i);

    if (is_quantity (token) ||
        (depth == 0 && (token->kind == GLASS_TOKEN_OPEN || ends_product (self, i) ||
                        (token->kind == GLASS_TOKEN_PRODUCT && !is_slash (token)))))
      break;

    depth += (token->kind == GLASS_TOKEN_CLOSE) - (token->kind == GLASS_TOKEN_OPEN);
    if (depth > 0)
      continue;

    /* In "1/2 π rad" the unit belongs to the π, so it is already in the numerator. */
    if (first_slash == 0 && glass_token_starts_operand (token) && follows_operand (self, i))
      return FALSE;
    if (is_slash (token)) {
      fraction->slash = first_slash == 0 ? i : fraction->slash;
      first_slash = i;
    }
    fraction->first = i;
  }
  if (first_slash == 0)
    return FALSE;

  /* In "10 km / 2 h" and "f(3)/4 h", the first numerator is not a plain number: skip it. */
  const GlassToken *first = get_token (self, fraction->first);
  if ((follows_operand (self, fraction->first) && first->kind != GLASS_TOKEN_CONSTANT) ||
      (fraction->first > self->range.first && first[-1].kind == GLASS_TOKEN_FUNCTION))
    fraction->first = first_slash + 1;
  while (get_token (self, fraction->first)->kind == GLASS_TOKEN_SIGN)
    fraction->first++;
  return fraction->first < fraction->slash;
}

/* True of 3/4, but not of 3 / 4 (spaces) or 3/70 (an unusual denominator). */
static gboolean
is_common_fraction (const Search *self, const Fraction *fraction)
{
  static const char *const denominators[] = { "2",  "3",  "4",  "5",  "6", "8",
                                              "10", "16", "32", "64", NULL };
  const GlassToken *slash = get_token (self, fraction->slash);

  return !glass_token_is_spaced (slash) && !glass_token_is_spaced (slash + 1) &&
         slash[1].kind == GLASS_TOKEN_NUMBER &&
         g_strv_contains (denominators, glass_tokens_get_text (self->tokens, slash + 1));
}

/* "60 km / 1/2 h" and "500 mg * 3 / 70 kg" are ambiguous: they may be meant left to right. */
static gboolean
is_doubtful (const Search *self, const Fraction *fraction, gboolean fits_target)
{
  return fraction->follows_quantity && (is_slash (get_token (self, fraction->first - 1)) ||
                                        !(fits_target || is_common_fraction (self, fraction)));
}

static GlassRange
get_bracketed (const Fraction *fraction, gboolean divides)
{
  return divides ? (GlassRange){ fraction->slash + 1, fraction->end }
                 : (GlassRange){ fraction->first, fraction->unit };
}

static void
add_reading (const Search *self, GError *error, GlassRange bracketed)
{
  glass_error_add_reading (
    error, glass_text_edit_insert (get_token (self, bracketed.first)->position, "("),
    glass_text_edit_insert (get_token (self, bracketed.end - 1)->end, ")"));
}

static void
ask (const Search *self, const Fraction *fraction)
{
  gboolean is_divisor = is_slash (get_token (self, fraction->first - 1));
  GError *error = glass_tokens_fail (self->tokens, GLASS_ERROR_AMBIGUOUS,
                                     get_token (self, fraction->slash)->position,
                                     _ ("This may be a fraction or a division: add brackets"));

  add_reading (self, error, get_bracketed (fraction, !is_divisor));
  add_reading (self, error, get_bracketed (fraction, is_divisor));
}

/* Copies the tokens of the range to @out, adding the brackets of each fraction's reading. These
 * brackets are not in the text, so each takes the position of the token after it. */
static void
append_bracketed (const Search *self, GArray *out)
{
  guint copied = self->range.first;

  for (guint i = 0; i < 2 * self->fractions->len; i++) {
    const Fraction *fraction = &g_array_index (self->fractions, Fraction, i / 2);
    GlassRange range = get_bracketed (fraction, fraction->divides);
    const GlassWord *word = glass_word_for_sign (i % 2 == 0 ? '(' : ')');
    guint next = i % 2 == 0 ? range.first : range.end;
    guint position =
      next < self->range.end ? get_token (self, next)->position : get_token (self, next - 1)->end;

    g_array_append_vals (out, get_token (self, copied), next - copied);
    g_array_append_val (out, ((GlassToken){ word->kind, position, position, word }));
    copied = next;
  }
  g_array_append_vals (out, get_token (self, copied), self->range.end - copied);
}

static void
set_reading (Search *self, gboolean divides)
{
  for (guint i = 0; i < self->fractions->len; i++)
    g_array_index (self->fractions, Fraction, i).divides = divides;
}

static GlassDimensionGuess
try_reading (Search *self, gboolean divides)
{
  g_autoptr (GArray) array = g_array_new (FALSE, FALSE, sizeof (GlassToken));
  GlassTokens trial = *self->tokens;

  set_reading (self, divides);
  append_bracketed (self, array);
  trial.array = array;
  return glass_dimension_guess (&trial, glass_tokens_get_range (&trial));
}

/* Whether @guess is a plain number, or else a power of a length no higher than @max_power. */
static gboolean
is_length_up_to (const GlassDimensionGuess *guess, int max_power)
{
  for (guint i = 0; i < GLASS_BASE_MONEY; i++)
    if (ABS (guess->dimension.powers[i]) > (i == GLASS_BASE_METRE ? max_power : 0))
      return FALSE;
  return !guess->is_unknown;
}

/* The units belong in the denominators if only that reading is consistent (1/20 ms to Hz), if
 * reciprocals are added (1/(1/100 Ω + 1/200 Ω)), or if it cancels a unit that would otherwise be
 * squared (1200/30 d * 7 d). */
static gboolean
are_divisions_meant (const GlassDimensionGuess *amounts, const GlassDimensionGuess *divisions)
{
  if (amounts->has_clash || divisions->has_clash)
    return !divisions->has_clash;
  return divisions->inverts_sum ||
         (is_length_up_to (divisions, 0) && !is_length_up_to (amounts, 3));
}

static void
choose_readings (Search *self)
{
  GlassDimensionGuess amounts = try_reading (self, FALSE), divisions = try_reading (self, TRUE);

  if (are_divisions_meant (&amounts, &divisions))
    return;

  set_reading (self, FALSE);
  for (guint i = 0; i < self->fractions->len; i++) {
    const Fraction *fraction = &g_array_index (self->fractions, Fraction, i);

    if (is_doubtful (self, fraction, amounts.has_target && !amounts.has_clash)) {
      /* Add no brackets from here on, so that ambiguous text is displayed as written. */
      ask (self, fraction);
      g_array_set_size (self->fractions, i);
    }
  }
}

static void
find_fractions (Search *self)
{
  guint first_quantity = G_MAXUINT; /* in the current product */

  for (guint i = self->range.first; i < self->range.end; i++) {
    Fraction fraction = { .unit = i, .end = i };

    if (ends_product (self, i))
      first_quantity = G_MAXUINT;
    else if (is_quantity (get_token (self, i)))
      first_quantity = MIN (first_quantity, i);
    if (get_token (self, i)->kind != GLASS_TOKEN_UNIT || !follows_operand (self, i) ||
        !find_fraction (self, &fraction))
      continue;

    /* The 11 in of "5 ft 11 in" is part of the same amount. */
    while (fraction.end < self->range.end &&
           (get_token (self, fraction.end)->in_phrase ||
            get_token (self, fraction.end)->kind == GLASS_TOKEN_NUMBER))
      fraction.end++;
    fraction.follows_quantity = first_quantity < fraction.first;

    GlassToken *slash = get_token (self, fraction.slash);
    if (g_str_equal (slash->word->spelling, per.spelling))
      slash->word = &per;
    else
      g_array_append_val (self->fractions, fraction);
    i = fraction.end - 1;
  }
}

GlassRange
glass_fractions_bracket (GlassTokens *tokens, GlassRange range, gboolean always_divides)
{
  g_autoptr (GArray) fractions = g_array_new (FALSE, FALSE, sizeof (Fraction));
  Search self = { tokens, range, fractions };

  find_fractions (&self);
  if (fractions->len == 0)
    return range;

  if (always_divides)
    set_reading (&self, TRUE);
  else
    choose_readings (&self);

  g_autoptr (GArray) bracketed = g_array_new (FALSE, FALSE, sizeof (GlassToken));
  append_bracketed (&self, bracketed);
  g_array_set_size (tokens->array, range.first);
  g_array_append_vals (tokens->array, bracketed->data, bracketed->len);
  return (GlassRange){ range.first, tokens->array->len };
}
