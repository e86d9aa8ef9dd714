#pragma once

#include <glib.h>

/* Dates as numbers and as ISO text. A day counts from 1970-01-01 and has no time zone. A moment
 * counts seconds from 1970-01-01 00:00 UTC, and is written in the local time zone. */

#define GLASS_SECONDS_PER_DAY 86400

/* Midnight of @day in UTC, or NULL outside the years 1 to 9999. */
GDateTime *glass_day_to_date_time (gint64 day);

/* The day that @time is in, by its own time zone. */
gint64 glass_day_of (GDateTime *time);

/* The moments at which local clocks show what @wall does. Returns how many there are: 0 in the hour
 * that a change of clock skips, and 2 in the hour that it repeats. */
guint glass_moments_find (GDateTime *wall, gint64 moments[2]);

/* "2027-12-25" */
char *glass_day_to_iso (gint64 day);

/* "2027-12-25 14:30", with seconds unless they are 0. A time that a change of clock repeats has its
 * offset: "2027-10-31T02:30+01:00". Both return NULL outside the years 1 to 9999. */
char *glass_moment_to_iso (gint64 moment);
