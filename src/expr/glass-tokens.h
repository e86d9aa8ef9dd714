#pragma once

#include "glass-error.h"
#include "glass-locale.h"
#include "glass-unit.h"
#include "glass-word.h"

/* The token list that the scanner produces, and queries on it that the parser, the writer and the
 * editor share. A "head" token is the "f(x) =" of a definition. */

typedef enum {
  GLASS_PRICE_NONE,
  GLASS_PRICE_BEFORE, /* $5 */
  GLASS_PRICE_AFTER,  /* 5 € */
} GlassPrice;

/* What else the spelling of a unit may mean. The rest of the text decides. */
typedef enum {
  GLASS_UNIT_IS_CLEAR,
  GLASS_UNIT_MAY_BE_KILOBYTES, /* kb, read as kilobits */
  GLASS_UNIT_MAY_BE_STERLING,  /* pounds, read as a mass */
  GLASS_UNIT_MAY_BE_BITS,      /* mb, gb and tb, read as bytes */
  GLASS_UNIT_MAY_BE_MINUTES,   /* the m of 25m, read as metres */
  GLASS_UNIT_MAY_BE_MILLI,     /* ML, Mg and Mm, read as mega */
  GLASS_UNIT_MAY_BE_FOOD,      /* calories, read as small ones */
} GlassUnitDoubt;

/* What a number token is, if not a plain numeral. Its text is then as it is written in any locale,
 * and is followed by a second text with its fields: plain numbers with spaces between them. */
typedef enum {
  GLASS_LITERAL_NUMERAL,
  GLASS_LITERAL_FRACTION, /* 3 5/8 or 1½: the whole number, the numerator and the denominator */
  GLASS_LITERAL_CLOCK,    /* 9:15 or 1:02:03: each of its parts */
  GLASS_LITERAL_TIME,     /* 5:40 pm: the same, with the hour up to 23 */
  GLASS_LITERAL_DATE,     /* 2027-12-25: the number of a GLASS_KIND_DATE */
  GLASS_LITERAL_MOMENT,   /* 2027-12-25 14:30: the number of a GLASS_KIND_MOMENT */
} GlassLiteral;

typedef struct {
  GlassTokenKind kind;
  guint position; /* @position and @end count characters */
  guint end;
  const GlassWord
    *word;    /* NULL for numbers, held values, units, superscripts, heads and invalid text */
  guint text; /* for those kinds, an offset into GlassTokens.texts */
  GlassPrice price : 2;
  GlassCurrencyForm currency_form : 3; /* of a price */
  guint currency : 8;                  /* of a price: an index into glass_currencies */
  GlassUnitDoubt doubt : 3;
  GlassLiteral literal : 3;
  guint bare_mark : 1;      /* a number that ends with its decimal mark, as "5." does */
  guint may_be_xor : 1;     /* a ^ not yet decided between power and exclusive or */
  guint is_letter_x : 1;    /* a × that was written as the letter x */
  guint may_be_unknown : 1; /* such a letter that is the unknown, if the text has that */
  guint in_phrase : 1;      /* part of a unit phrase, as the ÷ of km/h is */
} GlassToken;

/* The tokens from @first up to, but not including, @end. */
typedef struct {
  guint first;
  guint end;
} GlassRange;

typedef struct _GlassName GlassName;
typedef struct _GlassNames GlassNames;

/* A scanned text. Scanning continues after an error, so that an invalid expression can still be
 * shown and edited: the offending text becomes an invalid token. */
typedef struct {
  GArray *array;                 /* of GlassToken */
  GString *texts;                /* NUL-terminated, one after another */
  const GlassCurrency *currency; /* the first in the text, or NULL */
  guint n_held;                  /* how many tokens are held values */
  GError *error;                 /* the earliest error in the text, or NULL */
  gboolean is_ambiguous; /* @error is an ambiguity in typed text, which is still displayed */
  GlassName *defined;    /* the name being defined, or NULL; owned */
  gboolean has_unknown;  /* x stands outside any binder, and has no value */
  gboolean has_equals;   /* some token is a GLASS_TOKEN_EQUALS */
  GHashTable *bound;     /* bound variables, from spelling to GlassName; or NULL */

  /* Scanner state. @names and @function may be set before scanning. */
  const GlassNames *names;
  const GlassName *function; /* the function whose body is being scanned */
  gboolean has_head;         /* the text is the body of a definition */
  GlassRegion region;
  gboolean has_units;
  gboolean has_scales;                 /* some word is one such as "million" */
  gboolean has_times;                  /* some literal is a date or a time */
  gboolean has_radix;                  /* some number is in another base */
  char local_currency[4];              /* the code of the locale's */
  const GlassCurrency *named_currency; /* the CAD of "$5 CAD", which "$" then stands for */
  gboolean defines_rate;               /* the text is the body of "1 EUR =" */
  gboolean has_coded_currency;         /* there is one other than such crowns */
  GlassTextEdit crowns; /* where the first "kr" of no country is; its text is NULL if nowhere */
  gboolean wants_unit;  /* there was a "to", and no closing bracket since */
} GlassTokens;

#define GLASS_MAX_PARAMETERS 16
#define GLASS_MAX_NAME_LENGTH 32 /* in characters */

/* A variable, a user-defined function, a parameter or a physical constant. If a token's word has
 * the operation GLASS_OP_CALL, that word is the first member of a GlassName. */
struct _GlassName {
  GlassWord word;
  const char *formula;     /* of a physical constant */
  const char *description; /* of a physical constant; untranslated */
  gpointer value;          /* of a variable */
  GlassTokens *body;       /* of a function */
  GlassName *parameters;   /* of a function, one for each argument */
  gboolean is_bound;       /* a bound variable, like the k of sum(k; k = 1..9) */
};

#define GLASS_NAME_WORD(spelling, written)                                                         \
  {                                                                                                \
    spelling, GLASS_TOKEN_CONSTANT, GLASS_OP_CALL, written                                         \
  }

/* Returns a name with no value yet. Copies @spelling. */
GlassName glass_name_make (const char *spelling);

/* Returns a function with no body yet. */
GlassName *glass_name_new_function (const char *spelling, const char *const *parameters);
void glass_name_free (GlassName *self);

/* Frees the parameters and the body of a function, which leaves a name with no value. */
void glass_name_clear_function (GlassName *self);

GlassTokens *glass_tokens_new (void);
void glass_tokens_free (GlassTokens *self);

/* Makes @self as if it were new, and keeps its memory. */
void glass_tokens_reset (GlassTokens *self);

void glass_tokens_add_word (GlassTokens *self, const GlassWord *word, guint position);

/* Adds a token with @text. If @text is NULL, the token gets whatever is next appended to
 * the texts. */
GlassToken *glass_tokens_add (GlassTokens *self, GlassTokenKind kind, guint position,
                              const char *text);

/* Adds a number that is not a plain numeral. */
GlassToken *glass_tokens_add_literal (GlassTokens *self, GlassLiteral literal, guint position,
                                      const char *text, const char *fields);

/* Whether the token is a unit that measures @dimension. */
gboolean glass_tokens_is_unit_of (const GlassTokens *self, const GlassToken *token,
                                  const GlassDimension *dimension);

/* Records an error and returns it, so that readings can be added. Returns NULL if an error earlier
 * in the text takes priority. */
GError *glass_tokens_fail (GlassTokens *self, GlassError code, guint position, const char *format,
                           ...) G_GNUC_PRINTF (4, 5);

/* Whether the token before @index ends an operand, so that a sign at @index adds or subtracts. */
gboolean glass_tokens_follows_operand (const GlassTokens *self, guint index);

/* Returns the index at which the last operand in @range begins. The operand includes its brackets,
 * function and postfix operators, but not its sign. Returns range.end if @range does not end with
 * an operand. */
guint glass_tokens_find_last_operand (const GlassTokens *self, GlassRange range);

/* Returns the index of the last operator outside brackets, or range.end. A power or a postfix
 * operator counts only if there is none of lower precedence: in 3 + 2², the last operation is
 * + 2². */
guint glass_tokens_find_last_operation (const GlassTokens *self, GlassRange range);

/* If @range is just a number or a percentage in brackets, as in "(5)" or "(5%", returns the range
 * inside the brackets. Otherwise returns an empty range. */
GlassRange glass_tokens_find_bracketed_amount (const GlassTokens *self, GlassRange range);

/* The bracket that closes the one at @open, or the last token of @range if none does. */
guint glass_tokens_find_close (const GlassTokens *self, guint open, GlassRange range);

/* Whether the ^ at @index could mean exclusive or: a number in another base is next to it, or a
 * bracket that may contain such a number. */
gboolean glass_tokens_may_be_xor (const GlassTokens *self, guint index);

/* Whether the token at @index multiplies an exponent that has no brackets, as the π of e^iπ does.
 */
gboolean glass_tokens_follows_exponent (const GlassTokens *self, guint index);

/* Whether the token at @index is a "to" that converts, unlike that of "9:00 to 17:00". */
gboolean glass_tokens_begins_target (const GlassTokens *self, guint index);

/* How many tokens begin before the character at @position. */
guint glass_tokens_count_before (const GlassTokens *self, guint position);

/* How many of the brackets in @range are open at its end. */
guint glass_tokens_count_open (const GlassTokens *self, GlassRange range);

static inline GlassRange
glass_tokens_get_range (const GlassTokens *self)
{
  return (GlassRange){ 0, self->array->len };
}

static inline GlassToken *
glass_tokens_get (const GlassTokens *self, guint index)
{
  return &g_array_index (self->array, GlassToken, index);
}

static inline char *
glass_tokens_get_text (const GlassTokens *self, const GlassToken *token)
{
  return self->texts->str + token->text;
}

static inline const char *
glass_tokens_get_fields (const GlassTokens *self, const GlassToken *literal)
{
  const char *text = glass_tokens_get_text (self, literal);

  return text + strlen (text) + 1;
}

/* Whether the token is a date or a time, written out or as a word such as "today". */
static inline gboolean
glass_token_is_time (const GlassToken *self)
{
  return self->literal >= GLASS_LITERAL_CLOCK ||
         (self->kind == GLASS_TOKEN_CONSTANT && self->word->number != NULL);
}

/* Whether the token is a word such as "million", or the k of 50k. */
static inline gboolean
glass_token_is_scale (const GlassToken *self)
{
  return self->kind == GLASS_TOKEN_POSTFIX && self->word->number != NULL;
}

/* Whether the token only says what its number counts, as the "eggs" of "3 eggs" does. */
static inline gboolean
glass_token_is_noun (const GlassToken *self)
{
  return self->kind == GLASS_TOKEN_POSTFIX && self->word->op == GLASS_OP_NONE;
}

/* Whether the token is one of a thing that is counted, as the "night" of "$95/night" is. */
static inline gboolean
glass_token_is_each (const GlassToken *self)
{
  return self->kind == GLASS_TOKEN_CONSTANT && self->word->op == GLASS_OP_NONE;
}

static inline gboolean
glass_token_is (const GlassToken *self, GlassTokenKind kind, GlassOp op)
{
  return self->kind == kind && self->word != NULL && self->word->op == op;
}

/* Whether there is a space between @self, which is not the first, and the token before it. */
static inline gboolean
glass_token_is_spaced (const GlassToken *self)
{
  return self[-1].end < self->position;
}

static inline GlassTextEdit
glass_token_replace (const GlassToken *self, const char *text)
{
  return (GlassTextEdit){ self->position, self->end, text };
}

static inline gboolean
glass_token_is_operator (const GlassToken *self)
{
  return glass_token_kind_is_operator (self->kind);
}

static inline gboolean
glass_token_is_postfix (const GlassToken *self)
{
  return self->kind == GLASS_TOKEN_POSTFIX || self->kind == GLASS_TOKEN_SUPERSCRIPT;
}

static inline gboolean
glass_token_starts_operand (const GlassToken *self)
{
  return self->kind == GLASS_TOKEN_NUMBER || self->kind == GLASS_TOKEN_HELD ||
         self->kind == GLASS_TOKEN_CONSTANT || self->kind == GLASS_TOKEN_FUNCTION ||
         self->kind == GLASS_TOKEN_OPEN || self->kind == GLASS_TOKEN_UNIT;
}

/* Whether the token is √ or ∛, rather than a function with a name. */
static inline gboolean
glass_token_is_radical (const GlassToken *self)
{
  return self->kind == GLASS_TOKEN_FUNCTION &&
         !g_unichar_isalpha (g_utf8_get_char (self->word->spelling));
}

/* Whether the token is a variable, a parameter or a physical constant. */
static inline gboolean
glass_token_is_name (const GlassToken *self)
{
  return glass_token_is (self, GLASS_TOKEN_CONSTANT, GLASS_OP_CALL);
}

/* Whether the token is an unknown, or the variable of a binder. */
static inline gboolean
glass_token_is_bound (const GlassToken *self)
{
  return glass_token_is_name (self) && ((const GlassName *) self->word)->is_bound;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassName, glass_name_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassTokens, glass_tokens_free)

/* How tightly an operator that is looser than + binds, from 1 upward. 0 for other tokens and NULL.
 */
static inline guint
glass_token_get_bit_precedence (const GlassToken *self)
{
  static const guint8 levels[GLASS_N_OPS] = {
    [GLASS_OP_PERCENT_OF] = 1, [GLASS_OP_PERCENT_IN] = 1, [GLASS_OP_DIVIDE] = 1,
    [GLASS_OP_WHOLE_OF] = 1,   [GLASS_OP_OR] = 2,         [GLASS_OP_XOR] = 3,
    [GLASS_OP_AND] = 4,        [GLASS_OP_SHIFT_LEFT] = 5, [GLASS_OP_SHIFT_RIGHT] = 5,
  };

  return self != NULL && self->kind == GLASS_TOKEN_LOOSE ? levels[self->word->op] : 0;
}
