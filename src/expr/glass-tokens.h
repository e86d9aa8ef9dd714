#pragma once

#include "glass-currency.h"
#include "glass-error.h"
#include "glass-locale.h"
#include "glass-word.h"

typedef enum {
  GLASS_PRICE_NONE,
  GLASS_PRICE_BEFORE, /* $5 */
  GLASS_PRICE_AFTER,  /* 5 € */
} GlassPrice;

typedef struct {
  GlassTokenKind kind;
  guint position; /* these two count characters */
  guint end;
  const GlassWord
    *word;    /* NULL for numbers, held values, units, superscripts, heads and invalid text */
  guint text; /* those have an offset into the texts instead */
  GlassPrice price : 8;
  guint bare_mark : 1;        /* a number that ends on its decimal mark */
  guint is_open_question : 1; /* a ^ that may yet be a power or an exclusive or */
  guint is_letter_x : 1;      /* a × that was written as the letter */
  guint in_phrase : 1;        /* it is part of a unit, as the ÷ of km/h is */
} GlassToken;

/* The tokens from @first up to, but without, @end. */
typedef struct {
  guint first;
  guint end;
} GlassRange;

typedef struct _GlassName GlassName;
typedef struct _GlassNames GlassNames;

/* A text cut into tokens. Scanning does not stop at an error, so that a sum which makes no sense
 * can still be shown and edited: the text that is at fault becomes an invalid token. */
typedef struct {
  GArray *array;          /* of GlassToken */
  GString *texts;         /* NUL-terminated, one after another */
  GlassCurrency currency; /* the one that the prices are in */
  guint n_held;           /* how many tokens are held values */
  GError *error;          /* the one that comes first in the text, or NULL */
  gboolean is_ambiguous;  /* so is that error; only for typed text, which is shown all the same */
  GlassName *defined;     /* the name in the head, if there is one; owned */
  GHashTable *bound;      /* the GlassName of each variable of a binding, by spelling; or NULL */

  /* For the scanner. The first two may be set before it starts. */
  const GlassNames *names;
  const GlassName *function; /* the one that this is the body of */
  GlassRegion region;
  gboolean has_units;
  gboolean has_radix;            /* some number is in another base */
  gboolean names_currency_twice; /* as in "$5 USD": the code's sign then stands for it */
  gboolean wants_unit;           /* a "to" has come, and no closing bracket since */
} GlassTokens;

#define GLASS_MAX_PARAMETERS 16
#define GLASS_MAX_NAME_LENGTH 32 /* in characters */

/* A variable, a function, a parameter of one, or a physical constant. A token whose word has
 * GLASS_OP_CALL stands for one. */
struct _GlassName {
  GlassWord word;
  const char *formula;     /* of a physical constant */
  const char *description; /* of the same; untranslated */
  gpointer value;          /* of a variable */
  GlassTokens *body;       /* of a function */
  GlassName *parameters;   /* of the same; as many as it takes arguments */
  gboolean is_bound;       /* it is the k of sum(k; k = 1..9) */
};

#define GLASS_NAME_WORD(spelling, written)                                                         \
  {                                                                                                \
    spelling, GLASS_TOKEN_CONSTANT, GLASS_OP_CALL, written                                         \
  }

/* A name with no value yet. It has its own copy of @spelling. */
GlassName glass_name_make (const char *spelling);

/* A function that is still without its body. */
GlassName *glass_name_new_function (const char *spelling, const char *const *parameters);
void glass_name_free (GlassName *self);

/* Frees the parameters and the body of a function, which leaves a name with no value. */
void glass_name_clear_function (GlassName *self);

GlassTokens *glass_tokens_new (void);
void glass_tokens_free (GlassTokens *self);

void glass_tokens_add_word (GlassTokens *self, const GlassWord *word, guint position);

/* Adds a token whose text is the next one appended to the texts, or else @text. */
GlassToken *glass_tokens_add (GlassTokens *self, GlassTokenKind kind, guint position,
                              const char *text);

/* Returns the new error, to add readings to; or NULL if an earlier one stays. */
GError *glass_tokens_fail (GlassTokens *self, GlassError code, guint position, const char *format,
                           ...) G_GNUC_PRINTF (4, 5);

/* Whether the token before @index ends an operand, so that a sign at @index adds or subtracts. */
gboolean glass_tokens_follows_operand (const GlassTokens *self, guint index);

/* Where the last operand in @range begins, with its brackets, its function and its postfixes but
 * without its sign. The end of the range if that does not end on an operand. */
guint glass_tokens_find_last_operand (const GlassTokens *self, GlassRange range);

/* Where the last operation outside brackets begins, or the end of @range if there is none. A power
 * or a postfix counts only if nothing looser does: 3 + 2² repeats + 2². */
guint glass_tokens_find_last_operation (const GlassTokens *self, GlassRange range);

/* If @range is only a number or a percentage in brackets, open or closed, the range of that.
 * Otherwise an empty one. */
GlassRange glass_tokens_find_bracketed_amount (const GlassTokens *self, GlassRange range);

/* The bracket that closes the one at @open, or the last token of @range if none does. */
guint glass_tokens_find_close (const GlassTokens *self, guint open, GlassRange range);

/* Whether the ^ at @index has a number in another base beside it, or a bracket that may hold one.
 */
gboolean glass_tokens_may_be_xor (const GlassTokens *self, guint index);

/* Whether the token at @index multiplies an exponent that has no brackets, as the π of e^iπ does.
 */
gboolean glass_tokens_follows_exponent (const GlassTokens *self, guint index);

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

static inline GlassEdit
glass_token_replace (const GlassToken *self, const char *text)
{
  return (GlassEdit){ self->position, self->end, text };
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

/* √ or ∛, as against a function with a name. */
static inline gboolean
glass_token_is_radical (const GlassToken *self)
{
  return self->kind == GLASS_TOKEN_FUNCTION &&
         !g_unichar_isalpha (g_utf8_get_char (self->word->spelling));
}

/* A variable, a parameter or a physical constant. */
static inline gboolean
glass_token_is_name (const GlassToken *self)
{
  return glass_token_is (self, GLASS_TOKEN_CONSTANT, GLASS_OP_CALL);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassName, glass_name_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassTokens, glass_tokens_free)
