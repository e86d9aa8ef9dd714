/* Downloads the European Central Bank's exchange rates into the cache. It prints one message for
 * the user on standard output, and exits with 0 if the cache now has the download. */

#include "config.h"

#include "glass-fetch.h"
#include "glass-install.h"
#include "glass-rates-cache.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>

#define BANK_ADDRESS "https://www.ecb.europa.eu/stats/eurofxref/eurofxref-daily.xml"
#define TIMEOUT_MS "20000"

static char *
update (GError **error)
{
  const char *address = g_getenv ("GLASS_CALC_RATES_URL") ?: BANK_ADDRESS;
  guint64 timeout = 0;

  if (!g_ascii_string_to_unsigned (g_getenv ("GLASS_CALC_RATES_TIMEOUT_MS") ?: TIMEOUT_MS, 10, 1,
                                   G_MAXUINT, &timeout, error))
    return NULL;

  /* One byte over the limit shows that the file is too large. */
  g_autoptr (GBytes) file = glass_fetch (address, GLASS_RATES_MAX_SIZE + 1, timeout, error);
  return file != NULL ? glass_rates_cache_replace (file, error) : NULL;
}

int
main (void)
{
  g_autoptr (GError) error = NULL;

  prctl (PR_SET_PDEATHSIG, SIGTERM);
  setlocale (LC_ALL, "");
  glass_install_bind_translations ();
  textdomain (GETTEXT_PACKAGE);

  /* The message is UTF-8 in every locale, so it does not go through g_print(). */
  g_autofree char *news = update (&error);
  if (news != NULL)
    fputs (news, stdout);
  else
    /* Translators: %s is a sentence that says why. */
    printf (_ ("Could not get new rates. %s."), error->message);
  return news != NULL ? EXIT_SUCCESS : EXIT_FAILURE;
}
