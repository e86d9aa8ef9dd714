#pragma once

#include "glass-currency.h"
#include "glass-error.h"
#include "glass-word.h"

typedef enum {
  GLASS_PRICE_NONE,
  GLASS_PRICE_BEFORE, /* $5 */
  GLASS_PRICE_AFTER,  /* 5 € */
} GlassPrice;

typedef struct {
  GlassTokenKind kind;
  guint position;        /* in characters */
  const GlassWord *word; /* NULL for numbers, held values, superscripts and invalid text */
  guint text;            /* those have an offset into the texts instead */
  GlassPrice price : 8;
  guint bare_mark : 1; /* a number that ends on its decimal mark */
} GlassToken;

/* The tokens from @first up to, but without, @end. */
typedef struct {
  guint first;
  guint end;
} GlassRange;

/* A text cut into tokens. Scanning does not stop at an error, so that a sum which makes no sense
 * can still be shown and edited: the text that is at fault becomes an invalid token. */
typedef struct {
  GArray *array;          /* of GlassToken */
  GString *texts;         /* NUL-terminated, one after another */
  GlassCurrency currency; /* the one that the prices are in */
  guint n_held;           /* how many tokens are held values */
  GError *error;          /* the one that comes first in the text, or NULL */
} GlassTokens;

GlassTokens *glass_tokens_new (void);
void glass_tokens_free (GlassTokens *self);

void glass_tokens_add_word (GlassTokens *self, const GlassWord *word, guint position);

/* Adds a token whose text is the next one appended to the texts, or else @text. */
GlassToken *glass_tokens_add (GlassTokens *self, GlassTokenKind kind, guint position,
                              const char *text);

void glass_tokens_fail (GlassTokens *self, GlassError code, guint position, const char *format, ...)
  G_GNUC_PRINTF (4, 5);

/* Whether the token before @index ends an operand, so that a sign at @index adds or subtracts. */
gboolean glass_tokens_follows_operand (const GlassTokens *self, guint index);

static inline GlassToken *
glass_tokens_get (const GlassTokens *self, guint index)
{
  return (GlassToken *) (gpointer) self->array->data + index;
}

static inline char *
glass_tokens_get_text (const GlassTokens *self, const GlassToken *token)
{
  return self->texts->str + token->text;
}

static inline gboolean
glass_token_is (const GlassToken *self, GlassTokenKind kind, GlassOp op)
{
  return self->kind == kind && self->word->op == op;
}

static inline gboolean
glass_token_is_operator (const GlassToken *self)
{
  return self->kind == GLASS_TOKEN_SIGN || self->kind == GLASS_TOKEN_PRODUCT ||
         self->kind == GLASS_TOKEN_POWER;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassTokens, glass_tokens_free)
