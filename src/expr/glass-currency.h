#pragma once

#include "glass-glyph.h"
#include "glass-locale.h"
#include "glass-unit-table.h"

/* Currencies, and the ways in which they are written: "$", "US$", "usd" and "dollars". Each is a
 * unit of the one dimension, money, but has no fixed size: see glass-exchange.h. */

typedef struct {
  GlassUnitRow row;        /* its symbol is the ISO code */
  guint8 decimals;         /* to which amounts are usually written */
  char habit;              /* the decimal mark usual for this currency, or 0 if unknown */
  guint8 is_word;          /* its code is also an English word, as TRY is */
  const char *signs;       /* those that mean no other currency, each before a bar; may be NULL */
  const char *shared_sign; /* one that means it in its own country, such as "$"; may be NULL */
} GlassCurrency;

#define GLASS_N_CURRENCIES 158
extern const GlassCurrency glass_currencies[];

static inline guint
glass_currency_get_index (const GlassCurrency *self)
{
  return self - glass_currencies;
}

/* False for "kr" and "¢", which can have no exchange rate. */
static inline gboolean
glass_currency_has_code (const GlassCurrency *self)
{
  return g_ascii_isupper (*self->row.symbol);
}

/* The currency whose symbol is exactly @code, or NULL. */
const GlassCurrency *glass_currency_find (const char *code);

typedef enum {
  GLASS_CURRENCY_BY_SIGN,        /* €, US$ */
  GLASS_CURRENCY_BY_SHARED_SIGN, /* $, ¥, kr */
  GLASS_CURRENCY_BY_CODE,        /* EUR */
  GLASS_CURRENCY_BY_LOOSE_CODE,  /* eur */
  GLASS_CURRENCY_BY_NAME,        /* euros */
} GlassCurrencyForm;

typedef struct {
  const GlassCurrency *currency;
  GlassCurrencyForm form;
} GlassCurrencyMatch;

/* If a currency begins at @start, sets @match and returns its end; otherwise NULL. A shared sign
 * or name stands for @local, the code of the user's currency, if that fits. */
const GlassGlyph *glass_currency_match (const GlassGlyph *start, const char *local,
                                        GlassCurrencyMatch *match);

/* Appends the shortest sign that means @self where the currency is @local, or else its code. If
 * @local is NULL, it has to mean that everywhere. */
void glass_currency_write_sign (GString *out, const GlassCurrency *self, const char *local);

/* Whether @word is the code, sign or name of any currency, even one that expressions cannot use. */
gboolean glass_currency_is_named (GlassSpan word);
