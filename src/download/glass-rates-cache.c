#include "config.h"

#include "glass-rates-cache.h"

#include "glass-money-text.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* The bank publishes in the afternoon, so its date is never ahead of the date in UTC. */
static guint32
get_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *date = g_date_time_format (now, "%F");

  return glass_day_read (date);
}

/* A date in the future got there while the clock was wrong, and must not block every download. */
static GlassRates *
load (const char *path)
{
  g_autoptr (GlassRates) rates = glass_rates_new_from_file (path, NULL);

  return rates != NULL && glass_rates_get_day (rates) <= get_today () ? g_steal_pointer (&rates)
                                                                      : NULL;
}

static gboolean
save (const char *path, GBytes *file, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  /* If this fails, so does the next call, which says why. */
  g_mkdir_with_parents (folder, 0700);
  return g_file_set_contents (path, g_bytes_get_data (file, NULL), (gssize) g_bytes_get_size (file),
                              error);
}

static gboolean
check_day (const GlassRates *rates, const GlassRates *old, GError **error)
{
  g_autofree char *day = glass_day_to_string (glass_rates_get_day (rates));

  if (glass_rates_get_day (rates) > get_today ())
    g_set_error (error, GLASS_RATES_ERROR, GLASS_RATES_ERROR_BAD_DATE,
                 _ ("The file’s date, %s, is in the future. Check your clock"), day);
  else if (old != NULL && glass_rates_get_day (rates) < glass_rates_get_day (old))
    g_set_error (error, GLASS_RATES_ERROR, GLASS_RATES_ERROR_BAD_DATE,
                 _ ("The file’s date, %s, is before that of the rates you have"), day);
  else
    return TRUE;
  return FALSE;
}

/* The codes that @old has and @rates lacks, with commas between them; or NULL. */
static char *
list_gone (const GlassRates *rates, const GlassRates *old)
{
  GString *codes = g_string_new (NULL);

  for (guint i = 0; old != NULL && i < GLASS_N_CURRENCIES; i++) {
    const GlassCurrency *currency = &glass_currencies[i];

    if (glass_rates_lookup (old, currency) != NULL && glass_rates_lookup (rates, currency) == NULL)
      g_string_append_printf (codes, "%s%s", codes->len > 0 ? ", " : "", currency->row.symbol);
  }
  return g_string_free (codes, codes->len == 0);
}

/* A missing currency may be a fault in one day's file, but the bank also drops currencies for good.
 * So the first file without it is only set aside, and counts as a witness for a later day's. */
static gboolean
is_loss_confirmed (const GlassRates *rates, const GlassRates *old, const char *witness_path)
{
  g_autoptr (GlassRates) witness = load (witness_path);
  g_autofree char *gone = list_gone (rates, old);
  g_autofree char *gone_before = witness != NULL ? list_gone (witness, old) : NULL;

  return g_strcmp0 (gone, gone_before) == 0 &&
         glass_rates_get_day (witness) < glass_rates_get_day (rates);
}

char *
glass_rates_cache_replace (GBytes *file, GError **error)
{
  g_autofree char *path = glass_rates_dup_cache_path ();
  g_autofree char *witness_path = g_strconcat (path, ".refused", NULL);
  g_autoptr (GlassRates) old = load (path);
  g_autoptr (GlassRates) rates =
    glass_rates_new_from_xml (g_bytes_get_data (file, NULL), g_bytes_get_size (file), error);

  if (rates == NULL || !check_day (rates, old, error))
    return NULL;

  g_autofree char *gone = list_gone (rates, old);
  if (gone != NULL && !is_loss_confirmed (rates, old, witness_path)) {
    if (save (witness_path, file, error))
      g_set_error (
        error, GLASS_RATES_ERROR, GLASS_RATES_ERROR_BAD_RATE,
        /* Translators: %s is one or more codes of currencies. */
        _ ("The bank’s file has no rate for %s, so your rates are unchanged. They will be "
           "updated if a later day’s file leaves out the same currencies"),
        gone);
    return NULL;
  }

  if (!save (path, file, error))
    return NULL;
  g_unlink (witness_path);

  g_autofree char *origin =
    glass_rate_origin_describe ((GlassRateOrigin){ .bank_day = glass_rates_get_day (rates) });
  if (gone != NULL)
    /* Translators: a source and a date, then one or more codes of currencies. */
    return g_strdup_printf (_ ("Got rates: %s. They no longer have %s."), origin, gone);
  /* Translators: %s is a source and a date. */
  return g_strdup_printf (_ ("Got rates: %s"), origin);
}
