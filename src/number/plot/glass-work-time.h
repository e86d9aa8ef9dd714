#pragma once

#include <glib.h>
#include <time.h>

/* The clock of a graph's deadlines, in seconds. It is mostly this thread's processor time, so that
 * a busy machine gives much the same picture. Real time counts too, since the client limits that.
 */
static inline double
glass_get_work_time (void)
{
  struct timespec time;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);
  return 0.7 * (time.tv_sec + 1e-9 * time.tv_nsec) + 0.3e-6 * g_get_monotonic_time ();
}
