#include "config.h"

#include "glass-rates.h"

#include "glass-exchange.h"
#include "glass-process.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <stdio.h>

#define FIRST_DAY "1999-01-04"
#define RATE_SIZE 24

struct _GlassRates {
  guint32 day;
  char rates[GLASS_N_CURRENCIES][RATE_SIZE]; /* "" for none */
};

typedef struct {
  GlassRates *rates;
  gboolean has_envelope;
  guint n_rates;
} Reader;

G_DEFINE_QUARK (glass - rates - error - quark, glass_rates_error)

static void
fail (GError **error, GlassRatesError code, const char *message)
{
  g_set_error_literal (error, GLASS_RATES_ERROR, (int) code, message);
}

static const char *
find_attribute (const char **names, const char **values, const char *name)
{
  for (guint i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], name))
      return values[i];
  return NULL;
}

static void
read_day (Reader *self, const char *text, GError **error)
{
  guint32 day = strlen (text) == strlen (FIRST_DAY) ? glass_day_read (text) : 0;

  if (self->rates->day != 0)
    fail (error, GLASS_RATES_ERROR_BAD_DATE, _ ("The file has the rates of more than one day"));
  else if (day < glass_day_read (FIRST_DAY))
    fail (error, GLASS_RATES_ERROR_BAD_DATE, _ ("The rates have no valid date"));
  self->rates->day = day;
}

static void
read_rate (Reader *self, const char *code, const char *rate, GError **error)
{
  const GlassCurrency *currency = glass_currency_find (code);

  if (currency == NULL || !glass_currency_has_code (currency))
    return;

  char *place = self->rates->rates[glass_currency_get_index (currency)];
  if (self->rates->day == 0)
    fail (error, GLASS_RATES_ERROR_BAD_DATE, _ ("The rates have no valid date"));
  else if (*place != '\0' || g_str_equal (code, "EUR"))
    g_set_error (error, GLASS_RATES_ERROR, GLASS_RATES_ERROR_BAD_RATE,
                 _ ("The file has a second rate for %s"), code);
  else if (rate == NULL || strpbrk (rate, "*/") != NULL || !glass_exchange_is_factor (rate) ||
           g_strlcpy (place, rate, RATE_SIZE) >= RATE_SIZE)
    g_set_error (error, GLASS_RATES_ERROR, GLASS_RATES_ERROR_BAD_RATE,
                 _ ("The rate for %s is not a number above zero"), code);
  self->n_rates++;
}

static void
start_element_cb (GMarkupParseContext *context, const char *element, const char **names,
                  const char **values, gpointer user_data, GError **error)
{
  Reader *self = user_data;
  const char *time = find_attribute (names, values, "time");
  const char *code = find_attribute (names, values, "currency");

  if (g_markup_parse_context_get_element_stack (context)->next == NULL) {
    self->has_envelope = !self->has_envelope && g_str_equal (element, "gesmes:Envelope");
    if (!self->has_envelope)
      g_set_error_literal (error, G_MARKUP_ERROR, G_MARKUP_ERROR_UNKNOWN_ELEMENT, element);
  } else if (g_str_equal (element, "Cube") && time != NULL) {
    read_day (self, time, error);
  } else if (g_str_equal (element, "Cube") && code != NULL) {
    read_rate (self, code, find_attribute (names, values, "rate"), error);
  }
}

GlassRates *
glass_rates_new_from_xml (const char *xml, gsize length, GError **error)
{
  static const GMarkupParser parser = { start_element_cb };
  g_autoptr (GlassRates) rates = g_rc_box_new0 (GlassRates);
  Reader reader = { rates };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, &reader, NULL);
  g_autoptr (GError) reason = NULL;

  if (length == 0)
    fail (error, GLASS_RATES_ERROR_EMPTY, _ ("The file is empty"));
  else if (length > GLASS_RATES_MAX_SIZE)
    fail (error, GLASS_RATES_ERROR_TOO_LARGE, _ ("The file is too large to be one day’s rates"));
  else if (g_markup_parse_context_parse (context, xml, (gssize) length, &reason) &&
           g_markup_parse_context_end_parse (context, &reason) && reader.n_rates > 0)
    return g_steal_pointer (&rates);
  else if (reason != NULL && reason->domain == GLASS_RATES_ERROR)
    g_propagate_error (error, g_steal_pointer (&reason));
  else if (reason != NULL && reader.has_envelope)
    fail (error, GLASS_RATES_ERROR_DAMAGED, _ ("The file is cut off or damaged"));
  else
    fail (error, GLASS_RATES_ERROR_NOT_RATES, _ ("The file has no exchange rates"));
  return NULL;
}

GlassRates *
glass_rates_new_from_file (const char *path, GError **error)
{
  g_autofree char *xml = g_malloc (GLASS_RATES_MAX_SIZE + 1);

  /* g_file_get_contents() would read a file of any size. */
  FILE *file = fopen (path, "re");
  gsize length = file != NULL ? fread (xml, 1, GLASS_RATES_MAX_SIZE + 1, file) : 0;
  int reason = file == NULL || ferror (file) ? errno : 0;

  if (file != NULL)
    fclose (file);
  if (reason == 0)
    return glass_rates_new_from_xml (xml, length, error);

  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (reason), g_strerror (reason));
  return NULL;
}

GlassRates *
glass_rates_ref (GlassRates *self)
{
  return g_rc_box_acquire (self);
}

void
glass_rates_unref (GlassRates *self)
{
  g_rc_box_release (self);
}

guint32
glass_rates_get_day (const GlassRates *self)
{
  return self->day;
}

const char *
glass_rates_lookup (const GlassRates *self, const GlassCurrency *currency)
{
  const char *rate = self->rates[glass_currency_get_index (currency)];

  return *rate != '\0' ? rate : NULL;
}

char *
glass_rates_dup_cache_path (void)
{
  return g_build_filename (g_get_user_cache_dir (), "glass-calc", "rates.xml", NULL);
}

char *
glass_rates_find_downloader (void)
{
  return glass_process_find_program ("glass-calc-download", "download");
}
