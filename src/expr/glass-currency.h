#pragma once

#include "glass-glyph.h"
#include "glass-value-type.h"

/* Recognizes the currency signs and codes that may accompany a number, as in "$5" or "5 EUR". */

typedef struct {
  char sign[GLASS_CURRENCY_SIZE]; /* "" for none */
  char habit;                     /* the decimal mark usual for this currency, or 0 if unknown */
} GlassCurrency;

/* If a currency sign or code begins at @start, sets @currency and returns its end;
 * otherwise NULL. */
const GlassGlyph *glass_currency_match (const GlassGlyph *start, GlassCurrency *currency);

/* Whether amounts in @code are written with @sign, as those in USD and in CAD are with $. */
gboolean glass_currency_is_code_for (const GlassCurrency *code, const GlassCurrency *sign);

/* The more precise of two signs or codes that can name one currency, such as USD for "$" and "USD".
 * NULL if they cannot, as "$" and "€" cannot. */
const char *glass_currency_unify (const char *a, const char *b);

/* Whether @word is the code, sign or name of any currency, even one that expressions cannot use. */
gboolean glass_currency_is_named (GlassSpan word);
