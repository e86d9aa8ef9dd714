#pragma once

/* The parser's state and helpers. glass-parser.c has the operators, glass-parser-amounts.c has
 * literals, units and what follows "to", and glass-parser-binders.c has variables and equations. */

#include "glass-name-expansion.h"
#include "glass-parse-state.h"
#include "glass-syntax-error.h"

/* A bound variable that is in scope, like k in the body of sum(k²; k = 1..9). */
typedef struct _Scope {
  const GlassWord *variable;
  guint place; /* its index on the operand stack */
  struct _Scope *outer;
  gboolean is_used;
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
  Scope *scope;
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

/* A whole expression, one level deeper in the brackets. */
Shape glass_parser_read_nested (Parser *self);
Shape glass_parser_read_whole (Parser *self);
Shape glass_parser_read_sum (Parser *self);
Shape glass_parser_read_power (Parser *self);
Shape glass_parser_read_quantity (Parser *self);

/* These begin after @token has been accepted. */
Shape glass_parser_read_literal (Parser *self, const GlassToken *token);
Shape glass_parser_read_degrees (Parser *self, const GlassToken *token);
Shape glass_parser_read_target (Parser *self, const GlassToken *token);

/* Whether the arguments that come next are those of @function as a binder, and not a list. */
gboolean glass_parser_begins_binder (const Parser *self, const GlassToken *function);
Shape glass_parser_read_binder (Parser *self, const GlassToken *function);

/* The whole text, which may be an equation, or be wanted for its graph. */
Shape glass_parser_read_statement (Parser *self);

/* "days until 2027-12-25". */
gboolean glass_parser_begins_count (const Parser *self);
Shape glass_parser_read_count (Parser *self);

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
comes (const Parser *self, guint index, GlassTokenKind kind)
{
  return index < self->end && glass_tokens_get (self->tokens, index)->kind == kind;
}

static inline gboolean
is_written_as_percentage (Shape shape)
{
  return shape == PERCENTAGE || shape == PERCENTAGES;
}

static inline guint
get_position (const Parser *self)
{
  return peek (self) != NULL ? peek (self)->position : self->parse->end_position;
}

static inline Shape
emit (Parser *self, GlassOp op, guint n_operands, const GlassToken *token)
{
  glass_tree_append (self->tree, op, n_operands, token->position, NULL);
  return PLAIN;
}

static inline Shape
fail (Parser *self, GlassError code, const char *message)
{
  glass_set_error (self->error, code, get_position (self), "%s", message);
  return FAILED;
}

static inline Shape
fail_for_operand (Parser *self)
{
  const GlassToken *before =
    self->next > self->first ? glass_tokens_get (self->tokens, self->next - 1) : NULL;

  glass_syntax_error_missing_operand (self->tokens, before, peek (self), get_position (self),
                                      self->error);
  return FAILED;
}

static inline Shape
fail_after_sum (Parser *self)
{
  return fail (self, GLASS_ERROR_SYNTAX, glass_syntax_error_describe_leftover (peek (self)));
}

static inline gboolean
close_bracket (Parser *self)
{
  if (accept (self, GLASS_TOKEN_CLOSE) || (peek (self) == NULL && self->parse->closes_brackets))
    return TRUE;
  fail_after_sum (self);
  return FALSE;
}

static inline void
emit_text (Parser *self, GlassOp op, guint n_operands, const GlassToken *token, const char *text)
{
  glass_tree_append (self->tree, op, n_operands, token->position, text);
}

/* Applies @op to the last operand and the plain number @number. */
static inline Shape
emit_with (Parser *self, GlassOp op, const char *number, const GlassToken *token)
{
  emit_text (self, GLASS_OP_NUMBER, 0, token, number);
  return emit (self, op, 2, token);
}

static inline void
emit_currency (Parser *self, const GlassToken *token)
{
  if (token->price != GLASS_PRICE_NONE)
    emit_text (self, GLASS_OP_UNIT, 1, token, glass_currencies[token->currency].row.symbol);
}
