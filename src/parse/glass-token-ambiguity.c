#include "config.h"

#include "glass-token-ambiguity.h"

#include <glib/gi18n-lib.h>

#include "glass-radix.h"
#include "glass-unit-power.h"

static const GlassWord percent_mod = { "mod", GLASS_TOKEN_PRODUCT, GLASS_OP_MOD };
static const GlassWord caret_xor = { "xor", GLASS_TOKEN_LOOSE, GLASS_OP_XOR };

typedef struct {
  GlassTokens *tokens;
  const GlassToken *first;
  const GlassToken *end;
  GlassSource source;
} Text;

static gboolean
is_kind (const Text *self, const GlassToken *token, GlassTokenKind kind)
{
  return token >= self->first && token < self->end && token->kind == kind;
}

static gboolean
is_percent (const Text *self, const GlassToken *token)
{
  return token < self->end && glass_token_is (token, GLASS_TOKEN_POSTFIX, GLASS_OP_PERCENT);
}

static guint
get_index (const Text *self, const GlassToken *token)
{
  return token - glass_tokens_get (self->tokens, 0);
}

static GError *
ask (const Text *self, const GlassToken *token, const char *message)
{
  return glass_tokens_fail (self->tokens, GLASS_ERROR_AMBIGUOUS, token->position, "%s", message);
}

static gboolean
is_year (const Text *self, const GlassToken *token)
{
  const char *digits =
    is_kind (self, token, GLASS_TOKEN_NUMBER) ? glass_tokens_get_text (self->tokens, token) : "";

  return strlen (digits) == 4 &&
         (g_str_has_prefix (digits, "19") || g_str_has_prefix (digits, "20"));
}

static double
estimate (const Text *self, const GlassToken *number)
{
  g_autofree char *digits = g_strdup (glass_tokens_get_text (self->tokens, number));

  return g_ascii_strtod (g_strdelimit (digits, ",", '.'), NULL);
}

/* Whether the number @low begins a range of years, as in 2023/24, or a range around the number
 * before the bracket, as in 120 (80-160). 2(1-3) is ordinary arithmetic. */
static gboolean
begins_span (const Text *self, const GlassToken *low)
{
  const GlassToken *middle = low - 2, *dash = low + 1, *high = low + 2;

  if (!is_kind (self, high, GLASS_TOKEN_NUMBER) || glass_token_is_spaced (dash))
    return FALSE;
  if (!glass_token_is (dash, GLASS_TOKEN_SIGN, GLASS_OP_SUBTRACT))
    return is_year (self, low) && glass_token_is (dash, GLASS_TOKEN_PRODUCT, GLASS_OP_DIVIDE);
  return is_year (self, low) ||
         (is_kind (self, middle, GLASS_TOKEN_NUMBER) && high->end - high->position > 1 &&
          estimate (self, low) < estimate (self, middle) &&
          estimate (self, middle) < estimate (self, high));
}

/* Whether the brackets at @open contain just one amount, such as (−15%) or (11 lb), or a range. */
static gboolean
holds_amount (const Text *self, const GlassToken *open)
{
  const GlassToken *token = open + 1 + is_kind (self, open + 1, GLASS_TOKEN_SIGN);

  if (!is_kind (self, token, GLASS_TOKEN_NUMBER))
    return FALSE;

  token += begins_span (self, token) ? 3 : 1;
  while (token < self->end && (token->in_phrase || is_percent (self, token)))
    token++;

  /* Brackets that are raised to a power, as in 1000(1.05)^10, are not a remark. */
  return token == self->end ||
         (token->kind == GLASS_TOKEN_CLOSE && !is_kind (self, token + 1, GLASS_TOKEN_POWER) &&
          !is_kind (self, token + 1, GLASS_TOKEN_SUPERSCRIPT));
}

/* Whether the bracket at @open looks detached from the number before it: there is a space, or the
 * text looks like a report's $1,200(15%) or 1,200(2023), or like the footnote of 8,848[1]. */
static gboolean
is_set_apart (const Text *self, const GlassToken *open)
{
  const GlassToken *number = open - 1;

  return glass_token_is_spaced (open) || *open->word->spelling == '[' ||
         (number->kind == GLASS_TOKEN_NUMBER &&
          (is_year (self, open + 1) || is_percent (self, open + 2)) &&
          (number->price != GLASS_PRICE_NONE ||
           strpbrk (glass_tokens_get_text (self->tokens, number), ",.") != NULL));
}

/* Reports brackets that may be a remark rather than a factor, as in 1,200 (2023). It takes two
 * of three clues: the brackets are detached, they contain one amount, or the text is a
 * spreadsheet cell. */
static void
check_remark (const Text *self, const GlassToken *open)
{
  gboolean is_cell = self->source == GLASS_SOURCE_CELL;

  if (self->source == GLASS_SOURCE_FORMULA ||
      !(is_kind (self, open - 1, GLASS_TOKEN_NUMBER) ||
        (is_cell && is_kind (self, open - 1, GLASS_TOKEN_CLOSE))) ||
      is_set_apart (self, open) + holds_amount (self, open) + is_cell < 2)
    return;

  GError *error = ask (self, open, _ ("These brackets may hold a remark: take it out, or add “×”"));
  if (error == NULL)
    return;

  GlassRange all = { get_index (self, self->first), get_index (self, self->end) };
  guint close = glass_tokens_find_close (self->tokens, get_index (self, open), all);
  glass_error_add_reading (error,
                           { open->position, glass_tokens_get (self->tokens, close)->end, "" });
  glass_error_add_reading (error, glass_text_edit_insert (open->position, "× "));
}

/* "10 % -3" and "10%-3" may be remainders, but "50 + 10% - 3" and "200*10%-3" are not. */
static void
check_remainder (const Text *self, const GlassToken *percent)
{
  const GlassToken *minus = percent + 1;

  if (percent == self->first || !is_kind (self, minus + 1, GLASS_TOKEN_NUMBER) ||
      !glass_token_is (minus, GLASS_TOKEN_SIGN, GLASS_OP_SUBTRACT) ||
      glass_token_is_spaced (minus + 1) || is_percent (self, minus + 2))
    return;

  const GlassToken *before =
    percent - 2 - (percent - 2 == self->first && self->first->kind == GLASS_TOKEN_SIGN);
  gboolean begins_sum = before < self->first || before->kind == GLASS_TOKEN_OPEN;
  if (!begins_sum && !(glass_token_is_spaced (percent) && glass_token_is_spaced (minus)))
    return;

  GError *error =
    ask (self, percent, _ ("This “%” may be a remainder: write “mod”, or a space after the minus"));
  glass_error_add_reading (error, { percent[-1].end, minus->position, " mod " });
  glass_error_add_reading (error, { percent[-1].end, minus->end, "% - " });
}

/* Before an operand, a % with a space on each side is a remainder, as in C. */
static void
check_percent (const Text *self, GlassToken *percent)
{
  const GlassToken *next = percent + 1;

  if (next == self->end || !glass_token_starts_operand (next) || next->kind == GLASS_TOKEN_UNIT ||
      self->source == GLASS_SOURCE_CELL) {
    check_remainder (self, percent);
    return;
  }

  if (glass_token_is_spaced (percent) && glass_token_is_spaced (next) &&
      percent->end == percent->position + 1 && next->price == GLASS_PRICE_NONE) {
    percent->kind = percent_mod.kind;
    percent->word = &percent_mod;
    return;
  }

  GError *error =
    ask (self, percent, _ ("This “%” may be a remainder or a percentage: write “mod” or “% of”"));
  glass_error_add_reading (error, { percent[-1].end, next->position, " mod " });
  glass_error_add_reading (error, { percent[-1].end, next->position, "% of " });
}

static gboolean
is_tight_sign (const Text *self, const GlassToken *sign)
{
  return sign > self->first && is_kind (self, sign, GLASS_TOKEN_SIGN) && sign + 1 < self->end &&
         !glass_token_is_spaced (sign) && !glass_token_is_spaced (sign + 1) &&
         glass_tokens_follows_operand (self->tokens, get_index (self, sign));
}

/* "choose" binds more tightly than +, but the spaces of "n-1 choose k-1" say otherwise. */
static void
check_choose (const Text *self, const GlassToken *choose)
{
  gboolean joins_left = choose - self->first > 2 && is_tight_sign (self, choose - 2);
  gboolean joins_right = is_tight_sign (self, choose + 2);

  if (!joins_left && !joins_right)
    return;

  GError *error = ask (self, choose, _ ("Put brackets round each side of “choose”"));
  const GlassToken *first = choose - (joins_left ? 3 : 1), *last = choose + (joins_right ? 3 : 1);
  if (last >= self->end)
    return;
  glass_error_add_reading (error, glass_text_edit_insert (first->position, "("),
                           glass_text_edit_insert (choose[-1].end, ")"),
                           glass_text_edit_insert (choose[1].position, "("),
                           glass_text_edit_insert (last->end, ")"));
  glass_error_add_reading (error, glass_text_edit_insert (choose[-1].position, "("),
                           glass_text_edit_insert (choose[1].end, ")"));
}

/* Engineers write 100 Ω // 200 Ω and 10k // 4.7k for resistors in parallel. */
static void
check_two_slashes (const Text *self, const GlassToken *slashes)
{
  if (*slashes->word->spelling == '/' &&
      (glass_token_is_scale (slashes - 1) ||
       (slashes[-1].kind == GLASS_TOKEN_UNIT &&
        g_str_has_suffix (glass_tokens_get_text (self->tokens, slashes - 1), "Ω"))))
    glass_error_add_reading (
      ask (self, slashes,
           _ ("“//” divides and rounds down; for resistors in parallel, write 1/(1/a + 1/b)")),
      { slashes[-1].end, slashes->end, " div " });
}

static gboolean
is_in_other_base (const Text *self, const GlassToken *token)
{
  return is_kind (self, token, GLASS_TOKEN_NUMBER) &&
         glass_radix_of (glass_tokens_get_text (self->tokens, token)) != 10;
}

/* Next to a C-style literal such as 0xF0, ^ may mean exclusive or, as it does in C. */
static void
check_caret (const Text *self, GlassToken *caret)
{
  caret->may_be_xor = g_str_equal (caret->word->spelling, "^") &&
                      glass_tokens_may_be_xor (self->tokens, get_index (self, caret));
  if (!caret->may_be_xor || caret + 1 == self->end)
    return;

  if (is_in_other_base (self, caret - 1) && is_in_other_base (self, caret + 1)) {
    caret->kind = caret_xor.kind;
    caret->word = &caret_xor;
    return;
  }

  GError *error =
    ask (self, caret, _ ("This “^” may be an exclusive or: write “xor”, or “**” for a power"));
  glass_error_add_reading (error, { caret[-1].end, caret[1].position, " xor " });
  glass_error_add_reading (error, glass_token_replace (caret, "**"));
}

/* Many people write e^iπ for e^(iπ), and 2^3n for 2^(3n), so report those as ambiguous. x^2y and
 * 5^2π are clear enough to accept. */
static void
check_exponent (const Text *self, const GlassToken *factor)
{
  if (factor - self->first < 3 ||
      !glass_tokens_follows_exponent (self->tokens, get_index (self, factor)))
    return;

  const GlassToken *exponent = factor - (factor[-2].kind == GLASS_TOKEN_SIGN ? 2 : 1);
  const GlassToken *base = exponent - 2;
  if (base < self->first || exponent[-1].in_phrase ||
      !(glass_token_is (base, GLASS_TOKEN_CONSTANT, GLASS_OP_E) ||
        glass_token_is (factor, GLASS_TOKEN_CONSTANT, GLASS_OP_I) ||
        glass_token_is (factor - 1, GLASS_TOKEN_CONSTANT, GLASS_OP_I) ||
        (base->kind == GLASS_TOKEN_NUMBER && glass_token_is_name (factor) &&
         !glass_token_is_spaced (factor))))
    return;

  GError *error = ask (self, factor, _ ("This may be part of the exponent: add brackets, or “×”"));
  const GlassToken *last = factor;
  while (error != NULL && is_kind (self, last + 1, GLASS_TOKEN_CONSTANT))
    last++;
  if (is_kind (self, last + 2, GLASS_TOKEN_NUMBER) &&
      glass_token_is (last + 1, GLASS_TOKEN_PRODUCT, GLASS_OP_DIVIDE))
    glass_error_add_reading (error, glass_text_edit_insert (exponent->position, "("),
                             glass_text_edit_insert (last[2].end, ")"));
  glass_error_add_reading (error, glass_text_edit_insert (exponent->position, "("),
                           glass_text_edit_insert (last->end, ")"));
  glass_error_add_reading (error, { factor[-1].end, factor->position, " × " });
}

/* Bitwise and makes no sense for money, so "$5 and $3" is an addition. */
static void
check_and (const Text *self, GlassToken *and)
{
  if (is_kind (self, and-1, GLASS_TOKEN_NUMBER) && is_kind (self, and+1, GLASS_TOKEN_NUMBER) &&
      (and[-1].price != GLASS_PRICE_NONE || and[1].price != GLASS_PRICE_NONE)) {
    and->word = glass_word_for_sign ('+');
    and->kind = GLASS_TOKEN_SIGN;
  }
}

void
glass_token_ambiguity_check (GlassTokens *tokens, GlassRange range, GlassSource source)
{
  Text self = { tokens, glass_tokens_get (tokens, range.first),
                glass_tokens_get (tokens, range.end), source };

  for (guint i = range.first + 1; i < range.end; i++) {
    GlassToken *token = glass_tokens_get (tokens, i);

    if (token->kind == GLASS_TOKEN_OPEN)
      check_remark (&self, token);
    else if (glass_token_is (token, GLASS_TOKEN_POWER, GLASS_OP_NCR))
      check_choose (&self, token);
    else if (glass_token_is (token, GLASS_TOKEN_PRODUCT, GLASS_OP_QUOTIENT))
      check_two_slashes (&self, token);
    else if (token->kind == GLASS_TOKEN_POWER && token->in_phrase)
      glass_unit_power_check (tokens, i);
    else if (token->kind == GLASS_TOKEN_POWER)
      check_caret (&self, token);
    else if (token->kind == GLASS_TOKEN_CONSTANT)
      check_exponent (&self, token);
    else if (is_percent (&self, token))
      check_percent (&self, token);
    else if (glass_token_is (token, GLASS_TOKEN_LOOSE, GLASS_OP_AND))
      check_and (&self, token);
  }
}
