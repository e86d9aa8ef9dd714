#pragma once

#include "glass-glyph.h"
#include "glass-tree.h"

typedef enum {
  GLASS_TOKEN_NUMBER,
  GLASS_TOKEN_HELD,
  GLASS_TOKEN_CONSTANT,
  GLASS_TOKEN_FUNCTION,
  GLASS_TOKEN_OPEN,
  GLASS_TOKEN_CLOSE,
  GLASS_TOKEN_SEPARATOR,
  GLASS_TOKEN_SIGN,    /* + and −, before an operand or between two */
  GLASS_TOKEN_PRODUCT, /* the operators that bind as × does */
  GLASS_TOKEN_POWER,   /* the operators that bind as ^ does */
  GLASS_TOKEN_BITWISE, /* the operators that bind more loosely than + does */
  GLASS_TOKEN_CONVERT, /* to */
  GLASS_TOKEN_UNIT,
  GLASS_TOKEN_BASE, /* the hex of "to hex" */
  GLASS_TOKEN_POSTFIX,
  GLASS_TOKEN_SUPERSCRIPT,
  GLASS_TOKEN_BINDS, /* the = of sum(k; k = 1..9) */
  GLASS_TOKEN_RANGE, /* its .. */
  GLASS_TOKEN_HEAD,  /* the "f(x) =" of a definition that is being typed */
  GLASS_TOKEN_INVALID,
} GlassTokenKind;

/* A sign or a name with a fixed meaning. */
typedef struct {
  const char *spelling; /* folded, in lower case */
  GlassTokenKind kind;
  GlassOp op;          /* GLASS_OP_HELD for ans, and GLASS_OP_CALL for the word of a GlassName */
  const char *written; /* if not as it is spelled */
  guint min_arguments;
  guint max_arguments;
  gboolean takes_share; /* it stands after a percentage, as "of" does */
  const char *power;    /* of the result, for a function such as sin² */
} GlassWord;

/* The word for a folded sign, such as '+' or '('; or NULL. */
const GlassWord *glass_word_for_sign (gunichar c);

/* The longest word that the text at @start begins with, or NULL. Sets @end to where the word ends.
 */
const GlassWord *glass_word_match (const GlassGlyph *start, const GlassGlyph **end);

/* Every word that glass_word_match() knows, and then NULL. */
const GlassWord *glass_word_get_nth (guint index);

/* The function that @self makes with a @power after its name, as in sin² and sin⁻¹; or NULL. */
const GlassWord *glass_word_raise (const GlassWord *self, int power);

/* Whether a cell of a column could have @self as a word of plain English, as "1 or 2" does. */
gboolean glass_word_is_prose (const GlassWord *self);

/* Whether the folded @c is an operator or a postfix, and so needs an operand before it. */
gboolean glass_char_acts_on_operand (gunichar c);

static inline gboolean
glass_token_kind_is_operator (GlassTokenKind kind)
{
  return kind == GLASS_TOKEN_SIGN || kind == GLASS_TOKEN_PRODUCT || kind == GLASS_TOKEN_POWER ||
         kind == GLASS_TOKEN_BITWISE || kind == GLASS_TOKEN_CONVERT;
}

/* As "mean" and "max" do. */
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
