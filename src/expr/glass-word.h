#pragma once

#include "glass-glyph.h"
#include "glass-tree.h"

/* The built-in vocabulary: operators, brackets, and the names of functions and constants. */

typedef enum {
  GLASS_TOKEN_NUMBER,
  GLASS_TOKEN_HELD,
  GLASS_TOKEN_CONSTANT,
  GLASS_TOKEN_FUNCTION,
  GLASS_TOKEN_OPEN,
  GLASS_TOKEN_CLOSE,
  GLASS_TOKEN_SEPARATOR,
  GLASS_TOKEN_SIGN,    /* + and −, before an operand or between two */
  GLASS_TOKEN_PRODUCT, /* operators with the precedence of × */
  GLASS_TOKEN_POWER,   /* operators with the precedence of ^ */
  GLASS_TOKEN_LOOSE,   /* operators with lower precedence than +, such as "xor" and "as % of" */
  GLASS_TOKEN_CONVERT, /* to */
  GLASS_TOKEN_UNIT,
  GLASS_TOKEN_BASE, /* a target that is not a unit: the hex of "to hex" */
  GLASS_TOKEN_POSTFIX,
  GLASS_TOKEN_SUPERSCRIPT,
  GLASS_TOKEN_BINDS,  /* the = of sum(k; k = 1..9) */
  GLASS_TOKEN_RANGE,  /* the .. of sum(k; k = 1..9) */
  GLASS_TOKEN_EQUALS, /* the = of an equation */
  GLASS_TOKEN_HEAD,   /* the "f(x) =" of a definition that is being typed */
  GLASS_TOKEN_INVALID,
} GlassTokenKind;

/* A symbol or a name with a fixed meaning, such as "+", "mod" or "sin". */
typedef struct {
  const char *spelling; /* folded, in lower case */
  GlassTokenKind kind;
  GlassOp op;          /* GLASS_OP_HELD for ans, and GLASS_OP_CALL for the word of a GlassName */
  const char *written; /* how it is displayed, if that differs from @spelling */
  guint min_arguments;
  guint max_arguments;
  gboolean takes_share; /* it follows a percentage, as in "5% of 80" */
  const char *power;    /* the power applied to the result: "2" for sin² */
  const char *number;   /* the factor of "million", the hour of "noon", the days to "tomorrow" */
} GlassWord;

/* The word for a folded one-character symbol, such as '+' or '('; or NULL. */
const GlassWord *glass_word_for_sign (gunichar c);

/* The longest word that the text at @start begins with, or NULL. Sets @end to where the word ends.
 */
const GlassWord *glass_word_match (const GlassGlyph *start, const GlassGlyph **end);

/* Where @spelling ends, if the text at @start is those whole words, in any letter case; or NULL. */
const GlassGlyph *glass_spelling_match (const char *spelling, const GlassGlyph *start);

/* Enumerates the words that glass_word_match() knows. Returns NULL past the last. */
const GlassWord *glass_word_get_nth (guint index);

/* The word for the function @self with @power after its name, as in sin² and sin⁻¹; or NULL. */
const GlassWord *glass_word_raise (const GlassWord *self, int power);

/* Whether @self could be an ordinary English word in a pasted column, like the "or" of "1 or 2". */
gboolean glass_word_is_prose (const GlassWord *self);

/* 1 for an opening bracket of any shape, −1 for a closing one, and otherwise 0. */
static inline int
glass_char_get_bracket_step (gunichar c)
{
  return (c == '(' || c == '[' || c == '{') - (c == ')' || c == ']' || c == '}');
}

/* Whether the folded @c is an operator or a postfix, and so needs an operand before it. */
gboolean glass_char_acts_on_operand (gunichar c);

static inline gboolean
glass_token_kind_is_operator (GlassTokenKind kind)
{
  return kind == GLASS_TOKEN_SIGN || kind == GLASS_TOKEN_PRODUCT || kind == GLASS_TOKEN_POWER ||
         kind == GLASS_TOKEN_LOOSE || kind == GLASS_TOKEN_CONVERT;
}

/* Whether the function takes any number of arguments, as "mean" and "max" do. */
static inline gboolean
glass_word_takes_any_number (const GlassWord *self)
{
  return self->max_arguments == G_MAXUINT;
}

static inline const char *
glass_word_get_written (const GlassWord *self)
{
  return self->written != NULL ? self->written : self->spelling;
}
