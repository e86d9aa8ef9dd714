#pragma once

#include "glass-definitions.h"
#include "glass-rates.h"

/* Works out the exchange rates that an expression needs, from the user's own and the bank's.
 *
 * The user's own rate is a variable: "1 EUR = 1.25 USD" gives the name "1 EUR to USD" the value
 * 1.25 USD. So it is saved, undone, listed and removed as any name is. */

/* The currencies that an expression may have to exchange. */
typedef struct {
  guint8 has[GLASS_N_CURRENCIES];
  guint count;
} GlassCurrencySet;

void glass_currency_set_add_unit (GlassCurrencySet *self, const GlassUnit *unit);

/* Adds any whose code is in @text, the text of a node. */
void glass_currency_set_add_text (GlassCurrencySet *self, const char *text);

/* The text of a GLASS_OP_RATES node, with the rate for each pair in @set that has one. A chain of
 * rates uses as few of the bank's as it can. @bank may be NULL. */
char *glass_exchanges_write (const GlassCurrencySet *set, const GlassDefinitions *definitions,
                             const GlassRates *bank);

/* The name under which the rate @value is kept, if it was defined with @head, such as "1 EUR". */
char *glass_exchanges_make_name (const char *head, const GlassAnswer *value);

/* The name in @definitions of a rate between the same two currencies, either way round; or NULL. */
char *glass_exchanges_find_rival (const GlassDefinitions *definitions, const char *head,
                                  const GlassAnswer *value);
