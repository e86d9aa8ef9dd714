#pragma once

#include "glass-currency.h"

/* Exchange rates as an expression carries them. The worker knows no rates of its own, so a saved
 * expression always has the same value. */

/* Where the rates behind a value came from. Each member is the Julian day of the oldest such rate,
 * as GDate counts, or 0 if none was used. */
typedef struct {
  guint32 bank_day;
  guint32 own_day;
} GlassRateOrigin;

static inline gboolean
glass_rate_origin_is_set (GlassRateOrigin self)
{
  return self.bank_day != 0 || self.own_day != 0;
}

/* Adds the rates of @other to @self. */
void glass_rate_origin_merge (GlassRateOrigin *self, GlassRateOrigin other);

/* Appends "bank=2026-07-06", "own=2027-01-04", or both with a comma between them. */
void glass_rate_origin_write (GString *out, GlassRateOrigin self);

/* Reads that, and returns where it ends; NULL if it is damaged. */
const char *glass_rate_origin_read (GlassRateOrigin *self, const char *text);

/* Days as ISO 8601 writes them. The second reads the first 10 bytes, and gives 0 for no date. */
char *glass_day_to_string (guint32 day);
guint32 glass_day_read (const char *text);

/* Appends to @rates, the text of a GLASS_OP_RATES node, that one @from is @factor of @to. A factor
 * is positive decimals with * and / between them: "USD>GBP=1/1.1415*0.85538,bank=2026-07-06;". */
void glass_exchange_write (GString *rates, const GlassCurrency *from, const GlassCurrency *to,
                           const char *factor, GlassRateOrigin origin);

/* The factor from @from to @to in @rates, or NULL. */
char *glass_exchange_find (const char *rates, const GlassCurrency *from, const GlassCurrency *to,
                           GlassRateOrigin *origin);

/* Whether @text is such a factor. */
gboolean glass_exchange_is_factor (const char *text);
