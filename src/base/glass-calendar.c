#include "glass-calendar.h"

/* More days than the years 1 to 9999 have, and too few to overflow as seconds. */
#define MAX_DAY 4000000

GDateTime *
glass_day_to_date_time (gint64 day)
{
  return ABS (day) < MAX_DAY ? g_date_time_new_from_unix_utc (day * GLASS_SECONDS_PER_DAY) : NULL;
}

/* What the clock of @time shows, as seconds since it showed 1970-01-01 00:00. */
static gint64
get_wall_seconds (GDateTime *time)
{
  return g_date_time_to_unix (time) + g_date_time_get_utc_offset (time) / G_TIME_SPAN_SECOND;
}

gint64
glass_day_of (GDateTime *time)
{
  gint64 seconds = get_wall_seconds (time);

  return seconds / GLASS_SECONDS_PER_DAY - (seconds % GLASS_SECONDS_PER_DAY < 0);
}

static gint32
get_offset (GTimeZone *zone, gint64 moment)
{
  return g_time_zone_get_offset (zone,
                                 g_time_zone_find_interval (zone, G_TIME_TYPE_UNIVERSAL, moment));
}

guint
glass_moments_find (GDateTime *wall, gint64 moments[2])
{
  g_autoptr (GTimeZone) zone = g_time_zone_new_local ();
  gint64 seconds = get_wall_seconds (wall);
  guint count = 0;

  /* Try the offsets of the day before and of the day after. */
  for (int side = -1; side <= 1; side += 2) {
    gint32 offset = get_offset (zone, seconds + (gint64) side * GLASS_SECONDS_PER_DAY);
    gint64 moment = seconds - offset;

    if (get_offset (zone, moment) == offset && (count == 0 || moments[0] != moment))
      moments[count++] = moment;
  }
  return count;
}

char *
glass_day_to_iso (gint64 day)
{
  g_autoptr (GDateTime) time = glass_day_to_date_time (day);

  if (time == NULL)
    return NULL;
  return g_strdup_printf ("%04d-%02d-%02d", g_date_time_get_year (time),
                          g_date_time_get_month (time), g_date_time_get_day_of_month (time));
}

char *
glass_moment_to_iso (gint64 moment)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (moment);
  gint64 moments[2];

  if (time == NULL)
    return NULL;

  gboolean is_repeated = glass_moments_find (time, moments) == 2;
  g_autofree char *day = glass_day_to_iso (glass_day_of (time));
  g_autofree char *clock =
    g_date_time_format (time, g_date_time_get_second (time) != 0 ? "%H:%M:%S" : "%H:%M");
  g_autofree char *offset = is_repeated ? g_date_time_format (time, "%:z") : NULL;
  return g_strconcat (day, is_repeated ? "T" : " ", clock, offset, NULL);
}
