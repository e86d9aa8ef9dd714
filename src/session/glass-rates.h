#pragma once

#include "glass-currency.h"

/* The European Central Bank's exchange rates of one day. Immutable and reference-counted. */
typedef struct _GlassRates GlassRates;

/* In bytes. The bank's file has about 1,500. */
#define GLASS_RATES_MAX_SIZE 65536

#define GLASS_RATES_ERROR (glass_rates_error_quark ())

typedef enum {
  GLASS_RATES_ERROR_EMPTY,
  GLASS_RATES_ERROR_TOO_LARGE,
  GLASS_RATES_ERROR_NOT_RATES, /* such as an error page */
  GLASS_RATES_ERROR_DAMAGED,   /* such as a file that was cut off */
  GLASS_RATES_ERROR_BAD_DATE,
  GLASS_RATES_ERROR_BAD_RATE,
} GlassRatesError;

GQuark glass_rates_error_quark (void);

/* Parses the bank's daily file. @xml may be any bytes. Currencies that the table lacks are ignored,
 * but anything else that is amiss is an error. */
GlassRates *glass_rates_new_from_xml (const char *xml, gsize length, GError **error);

/* The same for the file at @path. An error can also be in G_FILE_ERROR. */
GlassRates *glass_rates_new_from_file (const char *path, GError **error);

GlassRates *glass_rates_ref (GlassRates *self);
void glass_rates_unref (GlassRates *self);

/* The day for which the bank set them, as g_date_get_julian() counts. */
guint32 glass_rates_get_day (const GlassRates *self);

/* How much of @currency one euro buys, as a decimal; NULL if there is no such rate. */
const char *glass_rates_lookup (const GlassRates *self, const GlassCurrency *currency);

/* Where the last download is kept. */
char *glass_rates_dup_cache_path (void);

/* The path of the program that downloads to there; src/download/main.c describes it. */
char *glass_rates_find_downloader (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassRates, glass_rates_unref)
