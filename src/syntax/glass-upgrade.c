#include "glass-upgrade.h"

char *
glass_upgrade_text (const char *text, const GlassLocale *locale, const GlassNames *names)
{
  /* No reading has changed since version 1. */
  return g_strdup (text);
}
