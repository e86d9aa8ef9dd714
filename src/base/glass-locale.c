#include "glass-locale.h"

#include <langinfo.h>
#include <limits.h>
#include <locale.h>

/* Returns the first character of @text, which is in the locale's encoding, or 0. */
static gunichar
get_mark (const char *text)
{
  g_autofree char *utf8 = g_locale_to_utf8 (text, -1, NULL, NULL, NULL);

  return utf8 != NULL ? g_utf8_get_char (utf8) : 0;
}

static gboolean
is_group_size (char size)
{
  return size > 0 && size != CHAR_MAX;
}

static GlassRegion
get_region (void)
{
  static const char *const imperial[] = { "_GB", "_IE", "_AU", "_NZ" };
  const char *name = setlocale (LC_MEASUREMENT, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (imperial); i++)
    if (strstr (name, imperial[i]) != NULL)
      return GLASS_REGION_IMPERIAL;
  return GLASS_REGION_US;
}

static GlassDateOrder
get_date_order (void)
{
  const char *field = strchr (nl_langinfo (D_FMT), '%');
  char first = field != NULL ? field[1 + strspn (field + 1, "-_0EO")] : '\0';

  if (first == 'd' || first == 'e')
    return GLASS_DATE_ORDER_DAY;
  return first == 'm' || first == 'D' ? GLASS_DATE_ORDER_MONTH : GLASS_DATE_ORDER_UNKNOWN;
}

GlassLocale
glass_locale_get_current (void)
{
  const struct lconv *conventions = localeconv ();
  const char *sizes = conventions->grouping;
  const char *name = setlocale (LC_NUMERIC, NULL);
  GlassLocale locale = GLASS_LOCALE_PLAIN;
  gunichar decimal_mark = get_mark (conventions->decimal_point);

  locale.region = get_region ();
  g_strlcpy (locale.currency, conventions->int_curr_symbol, sizeof locale.currency);
  locale.puts_currency_last = conventions->p_cs_precedes == 0;
  locale.puts_space_in_price = conventions->p_sep_by_space == 1;
  locale.date_order = get_date_order ();
  if (decimal_mark != 0)
    locale.decimal_mark = decimal_mark;

  if (g_str_equal (name, "C") || g_str_has_prefix (name, "C.") || g_str_equal (name, "POSIX")) {
    locale.group_mark = ',';
  } else if (is_group_size (sizes[0])) {
    locale.group_mark = get_mark (conventions->thousands_sep);
    locale.first_group = sizes[0];
    locale.other_groups = is_group_size (sizes[1]) ? sizes[1] : sizes[0];
  }
  return locale;
}
