#include "glass-dimension-guess.h"

#include "glass-unit-phrase.h"

typedef struct {
  GlassDimension dimension;
  gboolean is_unknown;
} Operand;

/* The state of one level of brackets. */
typedef struct {
  guint open; /* the index of the opening bracket */
  Operand sum;
  guint n_terms;
  Operand product;
  int sign; /* of the next factor's exponents: −1 after a division */
} Level;

typedef struct {
  const GlassTokens *tokens;
  GlassRange rest;
  Level level;
  GArray *outer; /* of Level */
  GlassDimensionGuess guess;
} Guesser;

static const Level new_level = { .sum.is_unknown = TRUE, .sign = 1 };

static gboolean
comes (const Guesser *self, guint offset, GlassTokenKind kind)
{
  return self->rest.first + offset < self->rest.end &&
         glass_tokens_get (self->tokens, self->rest.first + offset)->kind == kind;
}

static void
multiply (Guesser *self, Operand factor, int power)
{
  Operand *product = &self->level.product;

  product->is_unknown |= factor.is_unknown;
  for (guint i = 0; i < GLASS_N_BASE_UNITS; i++)
    product->dimension.powers[i] += self->level.sign * power * factor.dimension.powers[i];
}

/* A term may leave out the currency that the other has, as in "$5 + 3" and "$5/g to /kg". */
static gboolean
fit (GlassDimension a, GlassDimension b)
{
  a.powers[GLASS_BASE_MONEY] = b.powers[GLASS_BASE_MONEY] = 0;
  return memcmp (&a, &b, sizeof a) == 0;
}

static void
end_term (Guesser *self)
{
  Level *level = &self->level;

  if (level->sum.is_unknown)
    level->sum = level->product;
  else if (!level->product.is_unknown)
    self->guess.has_clash |= !fit (level->sum.dimension, level->product.dimension);
  *level = (Level){ level->open, level->sum, level->n_terms + 1, .sign = 1 };
}

/* The exponent that comes next: 1 if there is none, and 0 if it is not a single digit. */
static int
peek_power (const Guesser *self)
{
  const GlassToken *next = glass_tokens_get (self->tokens, self->rest.first);
  gboolean has_sign = comes (self, 1, GLASS_TOKEN_SIGN);
  gint64 power = 0;

  if (comes (self, 0, GLASS_TOKEN_POWER) && comes (self, 1 + has_sign, GLASS_TOKEN_NUMBER))
    next += 1 + has_sign;
  else if (!comes (self, 0, GLASS_TOKEN_SUPERSCRIPT))
    return !comes (self, 0, GLASS_TOKEN_POWER);

  g_ascii_string_to_signed (glass_tokens_get_text (self->tokens, next), 10, -9, 9, &power, NULL);
  return glass_token_is (next - 1, GLASS_TOKEN_SIGN, GLASS_OP_SUBTRACT) ? -power : power;
}

static void
close_level (Guesser *self)
{
  end_term (self);

  Level inner = self->level;
  const GlassToken *open = glass_tokens_get (self->tokens, inner.open);
  int power = peek_power (self);

  self->level = g_array_index (self->outer, Level, self->outer->len - 1);
  g_array_set_size (self->outer, self->outer->len - 1);

  gboolean divides_one = self->level.sign < 0 && inner.open >= 2 &&
                         open[-2].kind == GLASS_TOKEN_NUMBER &&
                         g_str_equal (glass_tokens_get_text (self->tokens, open - 2), "1");
  self->guess.inverts_sum |= inner.n_terms > 1 && (power == -1 || divides_one);
  inner.sum.is_unknown |= power == 0;
  multiply (self, inner.sum, power);
}

static void
read_unit (Guesser *self)
{
  guint index = self->rest.first;
  const GlassToken *token = glass_tokens_get (self->tokens, index);
  GlassUnit unit;

  if (!glass_unit_phrase_read (self->tokens, &self->rest, &unit, NULL)) {
    self->rest.first = index + 1;
    self->level.product.is_unknown = TRUE;
    return;
  }

  if (index > 0 && token[-1].kind == GLASS_TOKEN_CONVERT && glass_unit_is_series (&unit))
    unit.n_parts = 1;

  /* The inches of "5 ft 11 in" are added to the feet, so they do not change the dimension. */
  if (index < 2 || token[-1].kind != GLASS_TOKEN_NUMBER || !token[-2].in_phrase)
    multiply (self, (Operand){ glass_unit_get_dimension (&unit) }, 1);
}

static void
read_token (Guesser *self)
{
  guint index = self->rest.first++;
  const GlassToken *token = glass_tokens_get (self->tokens, index);
  gboolean follows_operand = glass_tokens_follows_operand (self->tokens, index);

  if (token->kind == GLASS_TOKEN_PRODUCT)
    self->level.sign = token->word->op == GLASS_OP_DIVIDE ? -1 : 1;
  else if (follows_operand && glass_token_starts_operand (token) && !token[-1].in_phrase)
    self->level.sign = 1;

  if (token->kind == GLASS_TOKEN_OPEN) {
    g_array_append_val (self->outer, self->level);
    self->level = new_level;
    self->level.open = index;
  } else if (token->kind == GLASS_TOKEN_CLOSE && self->outer->len > 0) {
    close_level (self);
  } else if (token->kind == GLASS_TOKEN_SIGN && follows_operand) {
    end_term (self);
  } else if (token->kind == GLASS_TOKEN_CONVERT) {
    /* The target must have the same dimension, so treat it as another term. */
    end_term (self);
    self->level.n_terms = 0;
    self->level.product.is_unknown = !glass_unit_phrase_begins (self->tokens, self->rest);
    self->guess.has_target |= !self->level.product.is_unknown;
  } else if (token->kind == GLASS_TOKEN_SEPARATOR) {
    end_term (self);
    self->level.sum.is_unknown = TRUE;
  } else if (token->price != GLASS_PRICE_NONE) {
    multiply (self, (Operand){ { .powers[GLASS_BASE_MONEY] = 1 } }, 1);
  } else if (glass_token_is_time (token)) {
    if (!comes (self, 0, GLASS_TOKEN_UNIT))
      multiply (self, (Operand){ *GLASS_DIMENSION_OF (SECOND) }, 1);
  } else {
    self->level.product.is_unknown |= token->kind == GLASS_TOKEN_HELD ||
                                      token->kind == GLASS_TOKEN_FUNCTION ||
                                      token->kind == GLASS_TOKEN_INVALID ||
                                      glass_token_is (token, GLASS_TOKEN_CONSTANT, GLASS_OP_CALL) ||
                                      glass_token_is (token, GLASS_TOKEN_CONSTANT, GLASS_OP_HELD);
  }
}

GlassDimensionGuess
glass_dimension_guess (const GlassTokens *tokens, GlassRange range)
{
  g_autoptr (GArray) outer = g_array_new (FALSE, FALSE, sizeof (Level));
  Guesser self = { tokens, range, new_level, outer };

  while (self.rest.first < range.end)
    (glass_unit_phrase_begins (tokens, self.rest) ? read_unit : read_token) (&self);
  while (outer->len > 0)
    close_level (&self);
  end_term (&self);

  self.guess.dimension = self.level.sum.dimension;
  self.guess.is_unknown = self.level.sum.is_unknown;
  return self.guess;
}
