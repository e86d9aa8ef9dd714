#include "config.h"

#include "glass-fraction.h"

#include <glib/gi18n-lib.h>

#include "glass-phrase.h"

/* "3 per 100 km" is never a fraction, so its "per" must not be written as ÷. */
static const GlassWord per = { "per", GLASS_TOKEN_PRODUCT, GLASS_OP_DIVIDE };

/* All of these are indexes of tokens. */
typedef struct {
  guint first; /* of the numerator */
  guint slash; /* the last one */
  guint unit;
  guint end; /* of the unit */
} Fraction;

/* The factors between two of +, −, ";" and "to". */
typedef struct {
  guint end;
  guint first_quantity; /* its first token that is more than a plain number */
  gboolean has_target;
  GlassDimension missing; /* that of the target, less its own if all its slashes divide */
} Product;

typedef struct {
  GlassTokens *tokens;
  GlassRange range;
  Product product;
  guint convert;    /* the first "to" after that product, or the end of the range */
  GArray *brackets; /* of GlassRange, in order */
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

/* Whether @token could bring a unit or a currency with it. */
static gboolean
is_quantity (const GlassToken *token)
{
  return token->in_phrase || token->price != GLASS_PRICE_NONE || token->kind == GLASS_TOKEN_HELD ||
         token->kind == GLASS_TOKEN_INVALID || token->kind == GLASS_TOKEN_POSTFIX ||
         (token->word != NULL && (token->word->op == GLASS_OP_CALL ||
                                  glass_token_is (token, GLASS_TOKEN_CONSTANT, GLASS_OP_HELD)));
}

static gboolean
ends_product (const Search *self, guint index)
{
  const GlassToken *token = get_token (self, index);

  return token->kind == GLASS_TOKEN_SEPARATOR || token->kind == GLASS_TOKEN_BINDS ||
         token->kind == GLASS_TOKEN_RANGE || token->kind == GLASS_TOKEN_CONVERT ||
         token->kind == GLASS_TOKEN_BITWISE || token->kind == GLASS_TOKEN_HEAD ||
         (token->kind == GLASS_TOKEN_SIGN && follows_operand (self, index));
}

/* Goes back from the unit over plain numbers, and says whether there is a fraction among them. */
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

    /* In "1/2 π rad" the unit goes with the π, and so is above the line already. */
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

  /* In "10 km / 2 h" and "f(3)/4 h", what stands above the first slash is not plain. */
  const GlassToken *first = get_token (self, fraction->first);
  if (follows_operand (self, fraction->first) ||
      (fraction->first > self->range.first && first[-1].kind == GLASS_TOKEN_FUNCTION))
    fraction->first = first_slash + 1;
  while (get_token (self, fraction->first)->kind == GLASS_TOKEN_SIGN)
    fraction->first++;
  return fraction->first < fraction->slash;
}

/* Adds @sign times the dimension of the unit at @index to @total. Returns where the unit ends. */
static guint
add_dimension (const Search *self, guint index, int sign, GlassDimension *total)
{
  GlassRange rest = { index, self->range.end };
  GlassUnit unit;

  glass_phrase_read (self->tokens, &rest, &unit, NULL);

  GlassDimension dimension = glass_unit_get_dimension (&unit);
  for (guint i = 0; i < GLASS_N_BASE_UNITS; i++)
    total->powers[i] += sign * dimension.powers[i];
  return rest.first;
}

/* A rough guess is enough, as the engine checks the dimensions of the reading that is taken. */
static void
measure_product (Search *self, guint first)
{
  Product *product = &self->product;
  int sign = 1;

  *product = (Product){ first, G_MAXUINT };
  while (product->end < self->range.end && !ends_product (self, product->end)) {
    const GlassToken *token = get_token (self, product->end);

    if (is_quantity (token))
      product->first_quantity = MIN (product->first_quantity, product->end);
    if (token->kind == GLASS_TOKEN_PRODUCT)
      sign = is_slash (token) ? -1 : 1;
    product->end = token->kind == GLASS_TOKEN_UNIT
                     ? add_dimension (self, product->end, -sign, &product->missing)
                     : product->end + 1;
  }

  self->convert = MAX (self->convert, product->end);
  while (self->convert < self->range.end &&
         get_token (self, self->convert)->kind != GLASS_TOKEN_CONVERT)
    self->convert++;
  product->has_target = self->convert + 1 < self->range.end &&
                        get_token (self, self->convert + 1)->kind == GLASS_TOKEN_UNIT;
  if (product->has_target)
    add_dimension (self, self->convert + 1, 1, &product->missing);
}

/* Whether the product fits its conversion if the unit of @fraction is above the line, or below. */
static gboolean
fits_target (const Search *self, const Fraction *fraction, gboolean is_above)
{
  GlassDimension missing = self->product.missing;

  add_dimension (self, fraction->unit, is_above ? -2 : 0, &missing);
  return self->product.has_target &&
         memcmp (&missing, &(GlassDimension){ { 0 } }, sizeof missing) == 0;
}

/* 3/4, as against 3 / 4 and 3/70. */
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

/* "60 km / 1/2 h" and "500 mg * 3 / 70 kg" may be worked from left to right. */
static gboolean
is_doubtful (const Search *self, const Fraction *fraction)
{
  if (self->product.first_quantity > fraction->first)
    return FALSE;
  return is_slash (get_token (self, fraction->first - 1)) ||
         !(is_common_fraction (self, fraction) || fits_target (self, fraction, TRUE));
}

static void
add_reading (const Search *self, GError *error, GlassRange bracketed)
{
  glass_error_add_reading (error,
                           glass_edit_insert (get_token (self, bracketed.first)->position, "("),
                           glass_edit_insert (get_token (self, bracketed.end - 1)->end, ")"));
}

static void
choose_reading (Search *self, const Fraction *fraction, gboolean always_divides)
{
  GlassToken *slash = get_token (self, fraction->slash);
  GlassRange amount = { fraction->first, fraction->unit };
  GlassRange divisor = { fraction->slash + 1, fraction->end };

  if (g_str_equal (slash->word->spelling, per.spelling)) {
    slash->word = &per;
  } else if (always_divides || fits_target (self, fraction, FALSE)) {
    g_array_append_val (self->brackets, divisor);
  } else if (!is_doubtful (self, fraction)) {
    g_array_append_val (self->brackets, amount);
  } else {
    GError *error = glass_tokens_fail (self->tokens, GLASS_ERROR_AMBIGUOUS, slash->position,
                                       _ ("This may be a fraction or a division: add brackets"));

    add_reading (self, error, amount);
    add_reading (self, error, divisor);
  }
}

/* The brackets have no text of their own, so each has the position of the token after it. */
static void
insert_brackets (Search *self)
{
  g_autoptr (GArray) old = g_array_new (FALSE, FALSE, sizeof (GlassToken));
  GArray *array = self->tokens->array;
  guint first = self->range.first, copied = first;

  g_array_append_vals (old, get_token (self, first), self->range.end - first);
  g_array_set_size (array, first);

  const GlassToken *tokens = (gpointer) old->data;
  for (guint i = 0; i < 2 * self->brackets->len; i++) {
    GlassRange range = g_array_index (self->brackets, GlassRange, i / 2);
    const GlassWord *word = glass_word_for_sign (i % 2 == 0 ? '(' : ')');
    guint next = i % 2 == 0 ? range.first : range.end;
    guint position =
      next < self->range.end ? tokens[next - first].position : tokens[next - first - 1].end;

    g_array_append_vals (array, &tokens[copied - first], next - copied);
    g_array_append_val (array, ((GlassToken){ word->kind, position, position, word }));
    copied = next;
  }
  g_array_append_vals (array, &tokens[copied - first], self->range.end - copied);
}

GlassRange
glass_fractions_bracket (GlassTokens *tokens, GlassRange range, gboolean always_divides)
{
  g_autoptr (GArray) brackets = NULL;
  Search self = { tokens, range };
  guint product_start = range.first;

  for (guint i = range.first; i < range.end; i++) {
    Fraction fraction = { .unit = i, .end = i };

    if (ends_product (&self, i))
      product_start = i + 1;
    if (get_token (&self, i)->kind != GLASS_TOKEN_UNIT || !follows_operand (&self, i) ||
        !find_fraction (&self, &fraction))
      continue;

    /* The 11 in of "5 ft 11 in" is part of the same amount. */
    while (fraction.end < range.end &&
           (get_token (&self, fraction.end)->in_phrase ||
            get_token (&self, fraction.end)->kind == GLASS_TOKEN_NUMBER))
      fraction.end++;
    if (self.product.end <= i)
      measure_product (&self, product_start);
    if (brackets == NULL)
      self.brackets = brackets = g_array_new (FALSE, FALSE, sizeof (GlassRange));
    choose_reading (&self, &fraction, always_divides);
    i = fraction.end - 1;
  }

  if (brackets != NULL)
    insert_brackets (&self);
  return (GlassRange){ range.first, tokens->array->len };
}
