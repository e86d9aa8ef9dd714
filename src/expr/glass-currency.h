#pragma once

#include "glass-glyph.h"

/* Recognizes the currency signs and codes that may accompany a number, as in "$5" or "5 EUR". */

typedef struct {
  char sign[8]; /* "" for none */
  char habit;   /* the decimal mark that its amounts are mostly written with, or 0 if either */
} GlassCurrency;

/* If a currency sign or code begins at @start, sets @currency and returns its end;
 * otherwise NULL. */
const GlassGlyph *glass_currency_match (const GlassGlyph *start, GlassCurrency *currency);

/* Whether amounts in @code are written with @sign, as those in USD and in CAD are with $. */
gboolean glass_currency_is_code_for (const GlassCurrency *code, const GlassCurrency *sign);

/* Whether all of @word is the code, sign or name of some currency, even one that sums cannot use.
 */
gboolean glass_currency_is_named (GlassSpan word);
