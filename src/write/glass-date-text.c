#include "glass-date-text.h"

#include <string.h>

#define DATE_LENGTH strlen ("2027-12-25")

char *
glass_date_text_show (const char *iso, const GlassLocale *locale, gboolean in_full)
{
  g_autofree char *midnight = g_strdup_printf ("%.*sT00:00:00Z", (int) DATE_LENGTH, iso);
  g_autoptr (GDateTime) date = g_date_time_new_from_iso8601 (midnight, NULL);

  /* Only the ISO form has room for the offset of a time that comes twice. */
  if (date == NULL || strchr (iso, 'T') != NULL)
    return g_strdup (iso);

  g_autofree char *weekday = g_date_time_format (date, in_full ? "%A" : "%a");
  g_autofree char *month = g_date_time_format (date, in_full ? "%B" : "%b");
  int day = g_date_time_get_day_of_month (date), year = g_date_time_get_year (date);

  /* Some languages put the number of the month in its name. */
  if (weekday == NULL || month == NULL || strpbrk (month, "0123456789") != NULL)
    return g_strdup (iso);
  if (locale->date_order == GLASS_DATE_ORDER_MONTH)
    return g_strdup_printf ("%s, %s %d, %04d%s", weekday, month, day, year, iso + DATE_LENGTH);
  return g_strdup_printf ("%s %d %s %04d%s", weekday, day, month, year, iso + DATE_LENGTH);
}
