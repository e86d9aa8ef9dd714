/* whole    = bits { "to" (phrase | base) }
 * bits     = sum { ("<<" | ">>" | "and" | "xor" | "or") sum }, each looser than the one before
 * sum      = product { ("+" | "−") product }
 * product  = signed { ("×" | "÷" | "mod" | "of" | "off") signed | quantity }
 * signed   = { "+" | "−" } quantity
 * quantity = power [ phrase { number phrase } ] | phrase
 * power    = postfix [ "^" { "+" | "−" } power ]
 * postfix  = primary { "!" | "%" | "°" | superscript }
 * primary  = number | constant | "(" whole ")" | function "(" whole { ";" whole } ")"
 *          | function { "+" | "−" } postfix
 *          | function "(" whole ";" name "=" whole [ ".." whole ] ")"
 */

#include "config.h"

#include "glass-parser.h"

#include <glib/gi18n-lib.h>

#include "glass-arguments.h"
#include "glass-name-expansion.h"
#include "glass-parse-ambiguity.h"
#include "glass-syntax-error.h"
#include "glass-unit-meaning.h"
#include "glass-unit-phrase.h"

/* A bound variable that is in scope, like k in the body of sum(k²; k = 1..9). */
typedef struct _Scope {
  const GlassWord *variable;
  guint place; /* its index on the operand stack */
  const struct _Scope *outer;
} Scope;

typedef struct {
  GlassParse *parse;
  const GlassTokens *tokens;
  guint first;
  guint next;
  guint end;
  GlassTree *tree;
  guint n_brackets;
  guint n_powers;
  GlassCall *call; /* the innermost call being inlined, or NULL */
  const Scope *scope;
  GError **error;
} Parser;

/* How an operand is written. That can rule a share out, as the brackets of 50 + (10%) do; whether
 * one is taken otherwise depends on the values, and is for the engine to decide. */
typedef enum {
  FAILED,
  PLAIN,
  CARRIED,     /* a name, an earlier result, change() or the user's function: of any kind */
  PERCENTAGE,  /* 10% or −10% */
  PERCENTAGES, /* (10%) or 10% + 5%: added as a plain number, on either side */
} Shape;

typedef Shape (*Rule) (Parser *self);

static Shape parse_whole (Parser *self);
static Shape parse_postfix (Parser *self);
static Shape parse_power (Parser *self);
static Shape parse_quantity (Parser *self);

static inline const GlassToken *
peek (const Parser *self)
{
  return self->next < self->end ? glass_tokens_get (self->tokens, self->next) : NULL;
}

static inline const GlassToken *
accept (Parser *self, GlassTokenKind kind)
{
  const GlassToken *token = peek (self);

  if (token == NULL || token->kind != kind)
    return NULL;
  self->next++;
  return token;
}

static inline gboolean
is_written_as_percentage (Shape shape)
{
  return shape == PERCENTAGE || shape == PERCENTAGES;
}

static guint
get_position (const Parser *self)
{
  return peek (self) != NULL ? peek (self)->position : self->parse->end_position;
}

static Shape
emit (Parser *self, GlassOp op, guint n_operands, const GlassToken *token)
{
  glass_tree_append (self->tree, op, n_operands, token->position, NULL);
  return PLAIN;
}

static Shape
fail (Parser *self, GlassError code, const char *message)
{
  glass_set_error (self->error, code, get_position (self), "%s", message);
  return FAILED;
}

static Shape
fail_for_operand (Parser *self)
{
  const GlassToken *before =
    self->next > self->first ? glass_tokens_get (self->tokens, self->next - 1) : NULL;

  glass_syntax_error_missing_operand (self->tokens, before, peek (self), get_position (self),
                                      self->error);
  return FAILED;
}

static Shape
fail_after_sum (Parser *self)
{
  return fail (self, GLASS_ERROR_SYNTAX, glass_syntax_error_describe_leftover (peek (self)));
}

static Shape
nest (Parser *self, guint *depth, Rule rule)
{
  if (*depth == GLASS_MAX_NESTING)
    return fail (self, GLASS_ERROR_LIMIT, _ ("The sum is nested more than 1,000 deep"));

  ++*depth;
  Shape shape = rule (self);
  --*depth;
  return shape;
}

static gboolean
close_bracket (Parser *self)
{
  if (accept (self, GLASS_TOKEN_CLOSE) || (peek (self) == NULL && self->parse->closes_brackets))
    return TRUE;
  fail_after_sum (self);
  return FALSE;
}

static Shape
parse_signs_and (Parser *self, Rule rule)
{
  const GlassToken *minus = NULL;

  for (const GlassToken *sign; (sign = accept (self, GLASS_TOKEN_SIGN)) != NULL;)
    if (sign->word->op == GLASS_OP_SUBTRACT)
      minus = minus == NULL ? sign : NULL;

  Shape shape = rule (self);
  if (shape != FAILED && minus != NULL)
    emit (self, GLASS_OP_NEGATE, 1, minus);
  return shape;
}

static Shape
parse_signed (Parser *self)
{
  return parse_signs_and (self, parse_quantity);
}

static Shape
parse_exponent (Parser *self)
{
  return parse_signs_and (self, parse_power);
}

static Shape
parse_bare_argument (Parser *self)
{
  return parse_signs_and (self, parse_postfix);
}

/* Appends the value or body of the name @token. Any arguments are already in the tree. */
static Shape
parse_name (Parser *self, const GlassToken *token)
{
  GlassCall call = { self->call, self->parse, self->tokens, token, self->tree };

  for (const Scope *scope = self->scope; scope != NULL; scope = scope->outer) {
    if (scope->variable == token->word) {
      glass_tree_append_place (self->tree, GLASS_OP_ARGUMENT, token->position, scope->place);
      return PLAIN;
    }
  }

  if (!glass_call_begin (&call, self->error))
    return FAILED;
  if (call.body == NULL)
    return CARRIED;

  Parser inner = *self;
  inner.tokens = call.body;
  inner.first = inner.next = 0;
  inner.end = call.body->array->len;
  inner.call = &call;

  gboolean is_read = nest (&inner, &inner.n_brackets, parse_whole) != FAILED;
  glass_call_end (&call, is_read, self->error);
  return is_read ? CARRIED : FAILED;
}

/* The bounds follow the body in the text but precede it in the tree, so they are parsed first. */
static Shape
parse_binder (Parser *self, GlassOp binder, const GlassToken *variable)
{
  guint n_operands = glass_op_get_info (binder)->min_operands;
  guint body = self->next, binding = variable - glass_tokens_get (self->tokens, 0);

  self->next = binding + 2;
  for (guint i = 0; i < n_operands - 2; i++) {
    if (i > 0 && !accept (self, GLASS_TOKEN_RANGE)) {
      glass_arguments_fail_for_binding (binder, get_position (self), self->error);
      return FAILED;
    }
    if (!nest (self, &self->n_brackets, parse_whole))
      return FAILED;
  }
  if (!close_bracket (self))
    return FAILED;

  Parser inner = *self;
  Scope scope = { variable->word, self->tree->depth, self->scope };

  inner.next = body;
  inner.scope = &scope;
  emit (self, GLASS_OP_VARIABLE, 0, variable);
  if (!nest (&inner, &inner.n_brackets, parse_whole))
    return FAILED;
  return inner.next == binding - 1 ? emit (self, binder, n_operands, variable)
                                   : fail_after_sum (&inner);
}

static Shape
parse_call (Parser *self, const GlassToken *function)
{
  const GlassWord *word = function->word;
  gboolean bracketed = accept (self, GLASS_TOKEN_OPEN) != NULL;
  const GlassOpInfo *info = glass_op_get_info (word->op);
  const GlassToken *variable =
    bracketed && info->with_variable != GLASS_OP_NONE
      ? glass_arguments_find_binding (self->tokens, (GlassRange){ self->next, self->end })
      : NULL;
  guint first = self->next, n_arguments = 0;

  if (variable != NULL)
    return parse_binder (self, info->with_variable, variable);

  do {
    if (!nest (self, &self->n_brackets, bracketed ? parse_whole : parse_bare_argument))
      return FAILED;
    n_arguments++;
  } while (bracketed && accept (self, GLASS_TOKEN_SEPARATOR));

  if (word->kind == GLASS_TOKEN_FUNCTION &&
      !glass_arguments_check_count (word, n_arguments, get_position (self), self->error))
    return FAILED;
  if (bracketed && !close_bracket (self))
    return FAILED;
  if (!bracketed && !glass_parse_ambiguity_check_bare_argument (self->tokens, function,
                                                                (GlassRange){ first, self->next },
                                                                self->end, self->error))
    return FAILED;

  if (word->op == GLASS_OP_CALL)
    return parse_name (self, function);

  emit (self, n_arguments < info->min_operands ? info->with_one_argument : word->op, n_arguments,
        function);
  if (word->power == NULL)
    return word->op == GLASS_OP_CHANGE ? CARRIED : PLAIN;

  glass_tree_append (self->tree, GLASS_OP_NUMBER, 0, function->position, word->power);
  return emit (self, GLASS_OP_POWER, 2, function);
}

static Shape
parse_answer (Parser *self, const GlassToken *token)
{
  if (!self->parse->has_answer) {
    glass_set_error (self->error, GLASS_ERROR_SYNTAX, token->position,
                     _ ("There is no earlier result for “ans”"));
    return FAILED;
  }

  self->parse->uses_answer = TRUE;
  glass_tree_append_place (self->tree, GLASS_OP_HELD, token->position, self->parse->n_held);
  return CARRIED;
}

static void
emit_currency (Parser *self, const GlassToken *token)
{
  if (token->price != GLASS_PRICE_NONE)
    glass_tree_append (self->tree, GLASS_OP_UNIT, 1, token->position,
                       glass_currencies[token->currency].row.symbol);
}

static Shape
parse_primary (Parser *self)
{
  const GlassToken *token = peek (self);

  if (token == NULL || !glass_token_starts_operand (token) || token->kind == GLASS_TOKEN_UNIT)
    return fail_for_operand (self);
  self->next++;

  switch (token->kind) {
  case GLASS_TOKEN_FUNCTION:
    return parse_call (self, token);
  case GLASS_TOKEN_CONSTANT:
    if (token->word->op == GLASS_OP_CALL)
      return parse_name (self, token);
    return token->word->op == GLASS_OP_HELD ? parse_answer (self, token)
                                            : emit (self, token->word->op, 0, token);
  case GLASS_TOKEN_OPEN: {
    Shape shape = nest (self, &self->n_brackets, parse_whole);

    if (shape == FAILED || !close_bracket (self))
      return FAILED;
    return is_written_as_percentage (shape) ? PERCENTAGES : PLAIN;
  }
  default:
    glass_tree_append (self->tree,
                       token->kind == GLASS_TOKEN_HELD ? GLASS_OP_HELD : GLASS_OP_NUMBER, 0,
                       token->position, glass_tokens_get_text (self->tokens, token));
    if (peek (self) == NULL || peek (self)->kind != GLASS_TOKEN_POWER)
      emit_currency (self, token);
    return token->kind == GLASS_TOKEN_HELD ? CARRIED : PLAIN;
  }
}

static Shape
emit_superscript (Parser *self, const GlassToken *token)
{
  const char *text = glass_tokens_get_text (self->tokens, token);
  gboolean negative = *text == '-';

  glass_tree_append (self->tree, GLASS_OP_NUMBER, 0, token->position, text + negative);
  if (negative)
    emit (self, GLASS_OP_NEGATE, 1, token);
  return emit (self, GLASS_OP_POWER, 2, token);
}

static Shape
parse_postfix (Parser *self)
{
  Shape shape = parse_primary (self);
  const GlassToken *token = shape == CARRIED ? peek (self) : NULL;

  if (token != NULL && token->kind == GLASS_TOKEN_PRODUCT && token->word->takes_share) {
    emit (self, GLASS_OP_AS_PERCENTAGE, 1, token);
    return PERCENTAGE;
  }

  while (shape != FAILED) {
    if ((token = accept (self, GLASS_TOKEN_POSTFIX)) != NULL) {
      emit (self, token->word->op, 1, token);
      shape = token->word->op == GLASS_OP_PERCENT ? PERCENTAGE : PLAIN;
    } else if ((token = accept (self, GLASS_TOKEN_SUPERSCRIPT)) == NULL) {
      break;
    } else if (peek (self) != NULL && peek (self)->kind == GLASS_TOKEN_SUPERSCRIPT) {
      /* 2³⁺¹ is not (2³)¹. */
      shape =
        fail (self, GLASS_ERROR_SYNTAX, _ ("Write a sum in an exponent with “^” and brackets"));
    } else {
      shape = emit_superscript (self, token);
    }
  }
  return shape;
}

static Shape
parse_power (Parser *self)
{
  Shape shape = parse_postfix (self);
  const GlassToken *power = shape != FAILED ? accept (self, GLASS_TOKEN_POWER) : NULL;

  if (power == NULL)
    return shape;
  if (!nest (self, &self->n_powers, parse_exponent))
    return FAILED;
  emit (self, power->word->op, 2, power);

  /* $10^6 is a million dollars. */
  emit_currency (self, power - 1);
  return PLAIN;
}

static gboolean
comes (const Parser *self, guint index, GlassTokenKind kind)
{
  return index < self->end && glass_tokens_get (self->tokens, index)->kind == kind;
}

static Shape
parse_phrase (Parser *self, GlassOp op, guint position)
{
  GlassRange rest = { self->next, self->end };
  GlassUnit unit;

  if (!glass_unit_phrase_read (self->tokens, &rest, &unit, self->error))
    return FAILED;

  /* Only the engine knows whether the value in "ans to oz" is a mass or a volume. */
  const char *second = op == GLASS_OP_CONVERT && rest.first == self->next + 1
                         ? glass_unit_meaning_get_second (self->tokens, peek (self))
                         : NULL;

  int n_open = 0;
  for (; self->next < rest.first; self->next++)
    n_open +=
      comes (self, self->next, GLASS_TOKEN_OPEN) - comes (self, self->next, GLASS_TOKEN_CLOSE);
  if (n_open > 0 && !close_bracket (self))
    return FAILED;

  g_autofree char *symbol = glass_unit_to_string (&unit);
  g_autofree char *text = g_strjoin ("|", symbol, second, NULL);
  glass_tree_append (self->tree, op, 1, position, text);
  return PLAIN;
}

/* A unit with no number means one of that unit in "60/h" and "km to mi". Elsewhere it is
 * an error. */
static Shape
parse_bare_unit (Parser *self)
{
  const GlassToken *token = peek (self);
  guint after = self->next;

  while (after < self->end && glass_tokens_get (self->tokens, after)->in_phrase)
    after++;
  if (!comes (self, after, GLASS_TOKEN_CONVERT) &&
      !comes (self, self->next - 1, GLASS_TOKEN_PRODUCT) &&
      !comes (self, self->next - 1, GLASS_TOKEN_CONVERT))
    return fail_for_operand (self);

  glass_tree_append (self->tree, GLASS_OP_NUMBER, 0, token->position, "1");
  return parse_phrase (self, GLASS_OP_UNIT, token->position);
}

static Shape
parse_units (Parser *self)
{
  if (!parse_phrase (self, GLASS_OP_UNIT, get_position (self)))
    return FAILED;

  /* Further parts of the same amount, as in 5 ft 11 in. */
  while (comes (self, self->next, GLASS_TOKEN_NUMBER)) {
    const GlassToken *number = peek (self);

    if (!glass_parse_ambiguity_check_part (
          self->tokens, number, comes (self, self->next + 1, GLASS_TOKEN_UNIT), self->error) ||
        !parse_primary (self) || !parse_phrase (self, GLASS_OP_UNIT, number[1].position))
      return FAILED;
    emit (self, GLASS_OP_ADD, 2, number);
  }
  return PLAIN;
}

static Shape
parse_quantity (Parser *self)
{
  if (!self->tokens->has_units)
    return parse_power (self);
  if (comes (self, self->next, GLASS_TOKEN_UNIT))
    return parse_bare_unit (self);

  Shape shape = parse_power (self);
  if (shape == FAILED || is_written_as_percentage (shape) ||
      !glass_unit_phrase_begins (self->tokens, (GlassRange){ self->next, self->end }) ||
      glass_token_is (peek (self) - 1, GLASS_TOKEN_POSTFIX, GLASS_OP_DEGREES))
    return shape;
  return parse_units (self);
}

/* Parses the "of 80" or "off 80" after a percentage. */
static Shape
parse_share (Parser *self, const GlassToken *token)
{
  if (token->word->op == GLASS_OP_SUBTRACT_SHARE) {
    emit (self, GLASS_OP_NEGATE, 1, token);
    glass_tree_append (self->tree, GLASS_OP_NUMBER, 0, token->position, "1");
    emit (self, GLASS_OP_ADD, 2, token);
  }
  return parse_signed (self) ? emit (self, GLASS_OP_MULTIPLY, 2, token) : FAILED;
}

static Shape
parse_product (Parser *self)
{
  guint first = self->next;
  Shape shape = parse_signed (self);
  const GlassToken *factor = glass_tokens_get (self->tokens, first);
  gboolean divided = FALSE;

  while (shape != FAILED) {
    guint middle = self->next;
    const GlassToken *token = accept (self, GLASS_TOKEN_PRODUCT);

    if (token != NULL && token->word->takes_share) {
      /* Two cases are ambiguous: some people evaluate "of" before ÷, and "−20% off" states the
       * reduction twice. */
      gboolean is_clear = token->word->op == GLASS_OP_MULTIPLY
                            ? !divided
                            : shape == PERCENTAGE && factor->kind != GLASS_TOKEN_SIGN;

      shape = parse_share (self, token);
      if (shape != FAILED && !is_clear) {
        glass_parse_ambiguity_ask_about_share (self->tokens, (GlassRange){ first, self->next },
                                               factor, token, self->error);
        return FAILED;
      }
      factor = token + 1;
      continue;
    }
    if (token != NULL) {
      divided = token->word->op != GLASS_OP_MULTIPLY;
      factor = token + 1;
      shape = parse_signed (self) ? emit (self, token->word->op, 2, token) : FAILED;
      continue;
    }

    token = peek (self);
    if (token == NULL || !glass_token_starts_operand (token))
      break;
    if (!glass_parse_ambiguity_check_side_by_side (
          self->tokens, (GlassRange){ self->first, self->end }, self->next, self->error) ||
        !parse_quantity (self))
      return FAILED;
    if (divided || (glass_token_is_radical (factor) && factor[1].kind != GLASS_TOKEN_OPEN))
      self->parse->doubtful_product = (GlassOperands){ { first, middle }, { middle, self->next } };
    divided = FALSE;
    factor = token;
    shape = emit (self, GLASS_OP_MULTIPLY, 2, token);
  }
  return shape;
}

static Shape
parse_sum (Parser *self)
{
  Shape shape = parse_product (self);
  const GlassToken *sign;

  while (shape != FAILED && (sign = accept (self, GLASS_TOKEN_SIGN)) != NULL) {
    Shape term = parse_product (self);
    GlassOp op = sign->word->op;

    if (term == FAILED)
      return FAILED;
    if ((term == PERCENTAGE || term == CARRIED) && !is_written_as_percentage (shape))
      op = op == GLASS_OP_ADD ? GLASS_OP_ADD_SHARE : GLASS_OP_SUBTRACT_SHARE;
    emit (self, op, 2, sign);
    shape =
      is_written_as_percentage (shape) && is_written_as_percentage (term) ? PERCENTAGES : PLAIN;
  }
  return shape;
}

/* Parses any bitwise operators that bind more tightly than @level; the left operand is parsed. */
static Shape
parse_bits (Parser *self, guint level)
{
  while (glass_token_get_bit_precedence (peek (self)) > level) {
    const GlassToken *token = accept (self, GLASS_TOKEN_BITWISE);

    if (!parse_sum (self) || !parse_bits (self, glass_token_get_bit_precedence (token)))
      return FAILED;
    emit (self, token->word->op, 2, token);
  }
  return PLAIN;
}

static Shape
parse_target (Parser *self, const GlassToken *convert)
{
  const GlassToken *base = accept (self, GLASS_TOKEN_BASE);

  if (base != NULL)
    return emit (self, base->word->op, 1, convert);
  if (glass_unit_phrase_begins (self->tokens, (GlassRange){ self->next, self->end }))
    return parse_phrase (self, GLASS_OP_CONVERT, convert->position);
  return fail (self, GLASS_ERROR_SYNTAX, _ ("A unit or a base has to follow “to”"));
}

static Shape
parse_whole (Parser *self)
{
  Shape shape = parse_sum (self);
  const GlassToken *convert;

  if (shape != FAILED && comes (self, self->next, GLASS_TOKEN_BITWISE))
    shape = parse_bits (self, 0);
  while (shape != FAILED && (convert = accept (self, GLASS_TOKEN_CONVERT)) != NULL)
    shape = parse_target (self, convert);
  return shape;
}

gboolean
glass_parse (GlassParse *parse, const GlassTokens *tokens, GlassRange range, GlassTree *tree,
             GError **error)
{
  Parser self = { parse, tokens, range.first, range.first, range.end, tree, .error = error };

  parse->n_held = tokens->n_held;
  return parse_whole (&self) && (peek (&self) == NULL || fail_after_sum (&self));
}
