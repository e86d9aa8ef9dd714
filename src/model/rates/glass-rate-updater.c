#include "config.h"

#include "glass-rate-updater.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <signal.h>

#include "glass-rates.h"

#define MAX_AGE G_TIME_SPAN_DAY
#define REST_AFTER_FAILURE G_TIME_SPAN_HOUR

struct _GlassRateUpdater {
  GObject parent_instance;

  GSettings *settings;
  char *cache_path;
  gint64 fetch_time; /* of the cache when it was last looked at; 0 if there was none */

  /* NULL unless a download is running. */
  GSubprocess *process;
  GCancellable *cancellable;
  char *pair; /* also NULL if the user did not ask for this download */
};

G_DEFINE_FINAL_TYPE (GlassRateUpdater, glass_rate_updater, G_TYPE_OBJECT)

enum { CHANGED, NOTICE, N_SIGNALS };

static guint signals[N_SIGNALS];

static void
tell (GlassRateUpdater *self, const char *text)
{
  g_signal_emit (self, signals[NOTICE], 0, text);
}

static gint64
read_fetch_time (GlassRateUpdater *self)
{
  GStatBuf status;

  if (g_stat (self->cache_path, &status) != 0)
    return 0;
  return status.st_mtim.tv_sec * G_TIME_SPAN_SECOND + status.st_mtim.tv_nsec / 1000;
}

/* Returns the rates, or NULL if the cache has none. */
static GlassRates *
load_cache (GlassRateUpdater *self)
{
  self->fetch_time = read_fetch_time (self);

  GlassRates *rates = glass_rates_new_from_file (self->cache_path, NULL);
  if (rates != NULL)
    g_signal_emit (self, signals[CHANGED], 0, rates);
  return rates;
}

static void
stop (GlassRateUpdater *self)
{
  if (self->process != NULL) {
    g_cancellable_cancel (self->cancellable);
    g_subprocess_send_signal (self->process, SIGTERM);
  }
  g_clear_object (&self->process);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->pair, g_free);
}

/* @message is NULL if the program could not run, or died. */
static void
fail (GlassRateUpdater *self, const char *message)
{
  stop (self);
  g_settings_set_int64 (self->settings, "rates-failed-at", g_get_real_time () / G_USEC_PER_SEC);
  tell (self, message != NULL && *message != '\0' ? message : _ ("Could not get new rates."));
}

/* Says that @rates lack a currency of @pair, if they do; otherwise NULL. */
static char *
explain_lack (const GlassRates *rates, const char *pair)
{
  g_auto (GStrv) codes = g_strsplit (pair, " ", 2);

  for (char **code = codes; *code != NULL; code++) {
    const GlassCurrency *currency = glass_currency_find (*code);

    if (currency != NULL && !g_str_equal (*code, "EUR") &&
        glass_rates_lookup (rates, currency) == NULL)
      /* Translators: %s is the code of a currency. */
      return g_strdup_printf (_ ("The European Central Bank has no rate for %s"), *code);
  }
  return NULL;
}

static void
succeed (GlassRateUpdater *self, const char *message)
{
  g_autofree char *pair = g_steal_pointer (&self->pair);

  stop (self);
  g_settings_reset (self->settings, "rates-failed-at");

  g_autoptr (GlassRates) rates = load_cache (self);
  g_autofree char *lack = rates != NULL && pair != NULL ? explain_lack (rates, pair) : NULL;
  if (pair != NULL)
    tell (self, lack != NULL ? lack : message);
}

static void
finished_cb (GObject *source, GAsyncResult *result, gpointer self)
{
  GSubprocess *process = G_SUBPROCESS (source);
  g_autofree char *message = NULL;
  g_autoptr (GError) error = NULL;

  g_subprocess_communicate_utf8_finish (process, result, &message, NULL, &error);

  /* After cancelling, @self may be gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (error == NULL && g_subprocess_get_successful (process))
    succeed (self, message);
  else
    fail (self, message);
}

static void
start (GlassRateUpdater *self)
{
  g_autofree char *program = glass_rates_find_downloader ();

  /* With inherited descriptors GLib uses posix_spawn(), which does not copy the window's memory. */
  self->process = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_INHERIT_FDS,
                                    NULL, program, NULL);
  if (self->process == NULL) {
    fail (self, NULL);
    return;
  }

  self->cancellable = g_cancellable_new ();
  g_subprocess_communicate_utf8_async (self->process, NULL, self->cancellable, finished_cb, self);
}

void
glass_rate_updater_get (GlassRateUpdater *self, const char *pair)
{
  g_free (self->pair);
  self->pair = g_strdup (pair);
  tell (self, _ ("Getting rates from the European Central Bank…"));
  if (self->process == NULL)
    start (self);
  g_settings_set_boolean (self->settings, "download-rates", TRUE);
}

/* A time far in the future was recorded by a wrong clock, and says nothing. */
static gboolean
is_within (gint64 time, GTimeSpan span)
{
  return ABS (g_get_real_time () - time) < span;
}

void
glass_rate_updater_refresh (GlassRateUpdater *self)
{
  if (self->process != NULL)
    return;

  if (read_fetch_time (self) != self->fetch_time) {
    G_GNUC_UNUSED g_autoptr (GlassRates) rates = load_cache (self);
  }

  if (self->process == NULL && g_settings_get_boolean (self->settings, "download-rates") &&
      !is_within (self->fetch_time, MAX_AGE) &&
      !is_within (g_settings_get_int64 (self->settings, "rates-failed-at") * G_TIME_SPAN_SECOND,
                  REST_AFTER_FAILURE))
    start (self);
}

static void
consent_changed_cb (GlassRateUpdater *self)
{
  if (!g_settings_get_boolean (self->settings, "download-rates"))
    stop (self);
}

static void
glass_rate_updater_finalize (GObject *object)
{
  GlassRateUpdater *self = GLASS_RATE_UPDATER (object);

  stop (self);
  g_object_unref (self->settings);
  g_free (self->cache_path);

  G_OBJECT_CLASS (glass_rate_updater_parent_class)->finalize (object);
}

static void
glass_rate_updater_class_init (GlassRateUpdaterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = glass_rate_updater_finalize;

  signals[CHANGED] = g_signal_new ("changed", GLASS_TYPE_RATE_UPDATER, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[NOTICE] = g_signal_new ("notice", GLASS_TYPE_RATE_UPDATER, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
glass_rate_updater_init (GlassRateUpdater *self)
{
  self->cache_path = glass_rates_dup_cache_path ();
  self->fetch_time = read_fetch_time (self);
}

GlassRateUpdater *
glass_rate_updater_new (GSettings *settings)
{
  GlassRateUpdater *self = g_object_new (GLASS_TYPE_RATE_UPDATER, NULL);

  self->settings = g_object_ref (settings);
  g_signal_connect_object (settings, "changed::download-rates", G_CALLBACK (consent_changed_cb),
                           self, G_CONNECT_SWAPPED);
  return self;
}
