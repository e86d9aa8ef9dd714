#pragma once

/* The scanner's state and helpers, shared by the files that make up the scanner. */

#include "glass-brackets.h"
#include "glass-source.h"
#include "glass-tokens.h"

typedef struct _GlassScopes GlassScopes;

typedef struct {
  GlassTokens *tokens;
  guint first; /* the index of this text's first token */
  GlassSource source;
  char mark; /* the locale's decimal mark */
  GlassDateOrder date_order;
  const GlassGlyph *next;
  const GlassGlyph *end;
  GlassBrackets brackets;
  guint depth;             /* of brackets */
  GArray *closers;         /* for the open brackets that are not round; NULL until there is one */
  GlassScopes *scopes;     /* for bound variables; NULL until a function may bind one */
  const GlassGlyph *price; /* a currency sign whose number has not come yet */
  GlassCurrencyMatch price_currency;
  gboolean is_about_bits;  /* the text is known to have a number in another base */
  gboolean takes_suffixes; /* 1100b and 10h are binary and hexadecimal in this text */
  gboolean has_nouns;      /* some token is a counted noun */
  GError *name_clash;      /* a deferred error, reported only if the text has units */
  enum { LENGTHS_UNKNOWN, LENGTHS_NONE, LENGTHS_FOUND } lengths; /* whether the text has one */
  const GlassWord *question; /* the last word of glass-question.c that was scanned, or NULL */
} Scanner;

static inline gboolean
is_typed (const Scanner *self)
{
  return self->source == GLASS_SOURCE_TYPED || self->source == GLASS_SOURCE_VERSION_1;
}

/* Whether to check for text that only looks like an expression, such as a date. */
static inline gboolean
minds_lookalikes (const Scanner *self)
{
  return self->source != GLASS_SOURCE_FORMULA && self->source != GLASS_SOURCE_VERSION_1;
}

static inline GlassToken *
get_previous (const Scanner *self)
{
  guint length = self->tokens->array->len;

  return length > self->first ? glass_tokens_get (self->tokens, length - 1) : NULL;
}

static inline gboolean
follows (const Scanner *self, GlassTokenKind kind)
{
  const GlassToken *previous = get_previous (self);

  return previous != NULL && previous->kind == kind;
}

static inline gboolean
follows_operand (const Scanner *self)
{
  return get_previous (self) != NULL &&
         glass_tokens_follows_operand (self->tokens, self->tokens->array->len);
}

static inline void
add_word (Scanner *self, const GlassWord *word, const GlassGlyph *end)
{
  glass_tokens_add_word (self->tokens, word, self->next->position);
  self->next = end;
}

/* Turns the text up to @end into an invalid token and records an error. Any “%s” in @reason is
 * replaced by that text. Returns the same as glass_tokens_fail(). */
static inline GError *
refuse (Scanner *self, const GlassGlyph *end, GlassError code, const char *reason)
{
  g_autofree char *text = glass_span_quote ((GlassSpan){ self->next, end });
  GError *error = NULL;

  if (self->tokens->error == NULL ||
      glass_error_get_position (self->tokens->error) > self->next->position) {
    g_autoptr (GString) message = g_string_new (reason);

    g_string_replace (message, "%s", text, 1);
    error = glass_tokens_fail (self->tokens, code, self->next->position, "%s", message->str);
  }
  glass_tokens_add (self->tokens, GLASS_TOKEN_INVALID, self->next->position, text);
  self->next = end;
  return error;
}

/* The token @n_back before the previous one, or NULL. */
static inline const GlassToken *
get_earlier (const Scanner *self, guint n_back)
{
  return self->tokens->array->len > self->first + n_back ? get_previous (self) - n_back : NULL;
}

static inline gboolean
is_decimal_mark (gunichar c)
{
  return c == '.' || c == ',' || c == GLASS_CHAR_DECIMAL;
}

static inline gboolean
is_sign (gunichar c)
{
  return c == '+' || c == '-';
}
