/* whole    = ( bits | unit ("until" | "since") sum ) { "to" target | ("to" | "until") sum }
 * bits     = sum { ("<<" | ">>" | "and" | "xor" | "or" | "as % of") sum }, each looser than before
 * sum      = product { ("+" | "−" | "after" | "before") product }
 * product  = factor { ("×" | "÷" | "mod" | "div" | "of" | "off") factor | quantity }
 * factor   = signed [ "∠" signed ]
 * signed   = { "+" | "−" } quantity
 * quantity = power [ phrase { number [ phrase ] } [ "ago" ] ] | phrase
 * power    = postfix [ ("^" | "choose") { "+" | "−" } power ]
 * postfix  = primary { "!" | "%" | "°" [ number "′" ] [ number "″" ] | "million" | noun
 *                    | superscript }
 * primary  = number | time [ "to" time ] | constant | "(" whole ")" | binder
 *          | function "(" whole { ";" whole } ")" | function { "+" | "−" } postfix [ "deg" ]
 */

#include "config.h"

#include "glass-parser.h"

#include <glib/gi18n-lib.h>

#include "glass-arguments.h"
#include "glass-name-expansion.h"
#include "glass-parse-ambiguity.h"
#include "glass-parser-private.h"

typedef Shape (*Rule) (Parser *self);

static Shape parse_postfix (Parser *self);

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
  return parse_signs_and (self, glass_parser_read_quantity);
}

static Shape
parse_exponent (Parser *self)
{
  return parse_signs_and (self, glass_parser_read_power);
}

/* Whether a lone unit of angle comes next, after a function such as sin and one operand. */
static gboolean
takes_angle_unit (const Parser *self)
{
  const GlassToken *unit = peek (self);

  return glass_tokens_is_unit_of (self->tokens, unit, GLASS_DIMENSION_OF (RADIAN)) &&
         unit[-2].kind == GLASS_TOKEN_FUNCTION &&
         glass_op_has_flag (unit[-2].word->op, GLASS_OP_TAKES_ANGLE) &&
         !(self->next + 1 < self->end && unit[1].in_phrase);
}

static Shape
parse_bare_argument (Parser *self)
{
  Shape shape = parse_signs_and (self, parse_postfix);
  const GlassToken *unit = peek (self);

  /* The unit in "sin 30 deg" is the argument's. */
  if (shape == FAILED || unit == NULL || !takes_angle_unit (self))
    return shape;
  emit_text (self, GLASS_OP_UNIT, 1, unit, glass_tokens_get_text (self->tokens, unit));
  self->next++;
  return PLAIN;
}

/* Appends the value or body of the name @token. Any arguments are already in the tree. */
static Shape
parse_name (Parser *self, const GlassToken *token)
{
  GlassCall call = { self->call, self->parse, self->tokens, token, self->tree };

  for (Scope *scope = self->scope; scope != NULL; scope = scope->outer) {
    if (scope->variable == token->word) {
      glass_tree_append_place (self->tree, GLASS_OP_ARGUMENT, token->position, scope->place);
      scope->is_used = TRUE;
      return PLAIN;
    }
  }
  if (glass_token_is_bound (token)) {
    self->parse->lacks_unknown = TRUE;
    glass_set_error (self->error, GLASS_ERROR_SYNTAX, token->position, _ ("“%s” has no value"),
                     token->word->spelling);
    return FAILED;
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

  gboolean is_read = nest (&inner, &inner.n_brackets, glass_parser_read_whole) != FAILED;
  glass_call_end (&call, is_read, self->error);
  return is_read ? CARRIED : FAILED;
}

Shape
glass_parser_read_nested (Parser *self)
{
  return nest (self, &self->n_brackets, glass_parser_read_whole);
}

static Shape
parse_call (Parser *self, const GlassToken *function)
{
  const GlassWord *word = function->word;
  gboolean bracketed = accept (self, GLASS_TOKEN_OPEN) != NULL;
  const GlassOpInfo *info = glass_op_get_info (word->op);
  guint first = self->next, n_arguments = 0;

  if (bracketed && glass_parser_begins_binder (self, function))
    return glass_parser_read_binder (self, function);

  do {
    if (!nest (self, &self->n_brackets, bracketed ? glass_parser_read_whole : parse_bare_argument))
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

  return emit_with (self, GLASS_OP_POWER, word->power, function);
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
    if (token->word->op == GLASS_OP_INFINITY) {
      self->next--;
      return fail (self, GLASS_ERROR_SYNTAX,
                   _ ("Infinity can only be a limit of an integral or a sum"));
    }
    if (glass_token_is_each (token)) {
      emit_text (self, GLASS_OP_NUMBER, 0, token, "1");
      return PLAIN;
    }
    if (glass_token_is_time (token))
      return glass_parser_read_literal (self, token);
    return token->word->op == GLASS_OP_HELD ? parse_answer (self, token)
                                            : emit (self, token->word->op, 0, token);
  case GLASS_TOKEN_OPEN: {
    Shape shape = nest (self, &self->n_brackets, glass_parser_read_whole);

    if (shape == FAILED || !close_bracket (self))
      return FAILED;
    return is_written_as_percentage (shape) ? PERCENTAGES : PLAIN;
  }
  case GLASS_TOKEN_HELD:
    emit_text (self, GLASS_OP_HELD, 0, token, glass_tokens_get_text (self->tokens, token));
    return CARRIED;
  default:
    return glass_parser_read_literal (self, token);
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
emit_postfix (Parser *self, const GlassToken *token)
{
  if (glass_token_is_noun (token))
    return PLAIN;
  if (glass_token_is_scale (token))
    return emit_with (self, GLASS_OP_MULTIPLY, token->word->number, token);
  if (token->word->op == GLASS_OP_DEGREES)
    return glass_parser_read_degrees (self, token);

  emit (self, token->word->op, 1, token);
  return token->word->op == GLASS_OP_PERCENT ? PERCENTAGE : PLAIN;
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
      shape = emit_postfix (self, token);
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

Shape
glass_parser_read_power (Parser *self)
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

/* Parses an operand by @rule, and the angle that may follow it. */
static Shape
parse_factor (Parser *self, Rule rule)
{
  Shape shape = rule (self);
  const GlassToken *angle = peek (self);

  if (shape == FAILED || angle == NULL ||
      !glass_token_is (angle, GLASS_TOKEN_PRODUCT, GLASS_OP_POLAR))
    return shape;

  self->next++;
  if (!parse_signed (self) ||
      !glass_parse_ambiguity_check_polar (self->tokens, angle,
                                          (GlassRange){ self->next, self->end }, self->error))
    return FAILED;
  return emit (self, GLASS_OP_POLAR, 2, angle);
}

/* Parses the "of 80" or "off 80" after a percentage. */
static Shape
parse_share (Parser *self, const GlassToken *token)
{
  if (token->word->op == GLASS_OP_SUBTRACT_SHARE) {
    emit (self, GLASS_OP_NEGATE, 1, token);
    emit_with (self, GLASS_OP_ADD, "1", token);
  }
  return parse_factor (self, parse_signed) ? emit (self, GLASS_OP_MULTIPLY, 2, token) : FAILED;
}

static Shape
parse_product (Parser *self)
{
  guint first = self->next;
  Shape shape = parse_factor (self, parse_signed);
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
      shape = parse_factor (self, parse_signed) ? emit (self, token->word->op, 2, token) : FAILED;
      continue;
    }

    token = peek (self);
    if (token == NULL || !glass_token_starts_operand (token))
      break;
    if (!glass_parse_ambiguity_check_side_by_side (
          self->tokens, (GlassRange){ self->first, self->end }, self->next, self->error) ||
        !parse_factor (self, glass_parser_read_quantity))
      return FAILED;
    if (divided || (glass_token_is_radical (factor) && factor[1].kind != GLASS_TOKEN_OPEN))
      self->parse->doubtful_product = (GlassOperands){ { first, middle }, { middle, self->next } };
    divided = FALSE;
    factor = token;
    shape = emit (self, GLASS_OP_MULTIPLY, 2, token);
  }
  return shape;
}

Shape
glass_parser_read_sum (Parser *self)
{
  Shape shape = parse_product (self);
  const GlassToken *sign;

  while (shape != FAILED && (sign = accept (self, GLASS_TOKEN_SIGN)) != NULL) {
    GlassOp op = sign->word->op;

    /* "3 days before" a date. */
    if (op == GLASS_OP_NEGATE) {
      emit (self, op, 1, sign);
      op = GLASS_OP_ADD;
    }

    Shape term = parse_product (self);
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
    const GlassToken *token = accept (self, GLASS_TOKEN_LOOSE);

    if (!glass_parser_read_sum (self) || !parse_bits (self, glass_token_get_bit_precedence (token)))
      return FAILED;
    emit (self, token->word->op, 2, token);
  }
  return PLAIN;
}

Shape
glass_parser_read_whole (Parser *self)
{
  Shape shape =
    (glass_parser_begins_count (self) ? glass_parser_read_count : glass_parser_read_sum) (self);
  const GlassToken *convert;

  if (shape != FAILED && comes (self, self->next, GLASS_TOKEN_LOOSE))
    shape = parse_bits (self, 0);
  while (shape != FAILED && (convert = accept (self, GLASS_TOKEN_CONVERT)) != NULL)
    shape = glass_parser_read_target (self, convert);
  return shape;
}

/* Parsing stops at an x with no value, and so misses a question after it, as in "x + sin 2x". Such
 * a question replaces @error. */
static void
find_question_in_curve (const GlassParse *parse, const GlassTokens *tokens, GlassRange range,
                        GError **error)
{
  GlassParse plot = { .has_answer = parse->has_answer,
                      .closes_brackets = parse->closes_brackets,
                      .end_position = parse->end_position,
                      .plots = TRUE };
  g_autoptr (GlassTree) tree = glass_tree_new ();
  g_autoptr (GError) question = NULL;

  glass_parse (&plot, tokens, range, tree, &question);
  g_clear_pointer (&plot.values, g_ptr_array_unref);
  if (g_error_matches (question, GLASS_ERROR, GLASS_ERROR_AMBIGUOUS)) {
    g_clear_error (error);
    g_propagate_error (error, g_steal_pointer (&question));
  }
}

gboolean
glass_parse (GlassParse *parse, const GlassTokens *tokens, GlassRange range, GlassTree *tree,
             GError **error)
{
  Parser self = { parse, tokens, range.first, range.first, range.end, tree, .error = error };

  parse->n_held = tokens->n_held;
  if (glass_parser_read_statement (&self))
    return peek (&self) == NULL || fail_after_sum (&self);

  if (parse->lacks_unknown && !parse->plots)
    find_question_in_curve (parse, tokens, range, error);
  return FALSE;
}
