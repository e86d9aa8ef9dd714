/* What a history of 100 rows and one of 100,000 cost the main thread. Times are milliseconds of
 * that thread's CPU time, except those named "elapsed". */

#include <malloc.h>
#include <time.h>

#include "history-support.h"

static double
get_cpu_time (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

typedef struct {
  double cpu;
  gint64 clock;
} Start;

static Start
start (void)
{
  return (Start){ get_cpu_time (), g_get_monotonic_time () };
}

/* All that the main thread does until the disk is done counts as one stall. */
static void
report (Desk *desk, const char *name, Start from)
{
  glass_history_flush (desk->history);
  g_print (", \"%s\": %.2f, \"%s_elapsed\": %.0f", name, get_cpu_time () - from.cpu, name,
           (g_get_monotonic_time () - from.clock) / 1e3);
}

static void
fill (Desk *desk, guint n_rows)
{
  for (guint i = 0; i < n_rows; i++) {
    g_autofree char *sum = g_strdup_printf (i % 4 > 0 ? "%u.5+%u*3" : "%u/7+%u", i, i % 97);

    desk_add (desk, sum);
  }
  desk_reopen (desk);
}

static void
measure_search (Desk *desk, guint n_rows)
{
  double first = get_cpu_time ();
  g_auto (GStrv) query = glass_row_search_prepare ("1.5 + 1", desk->locale);
  guint n_found = 0;

  for (guint i = 0; i < n_rows; i++)
    n_found += glass_row_matches (desk_get_row (desk, i), query);
  g_assert_cmpuint (n_found, >, 0);
  g_print (", \"search\": %.2f", get_cpu_time () - first);
}

static void
measure (guint n_rows)
{
  g_autoptr (GAsyncResult) result = NULL;
  Desk desk;

  desk_init (&desk, NULL);
  fill (&desk, n_rows);
  g_print ("{\"rows\": %u", n_rows);

  double allocated = mallinfo2 ().uordblks;
  Start from = start ();
  glass_history_load (desk.history);
  report (&desk, "load", from);
  g_print (", \"bytes_a_row\": %.0f", (mallinfo2 ().uordblks - allocated) / n_rows);
  measure_search (&desk, n_rows);

  from = start ();
  desk_add (&desk, "6*7");
  report (&desk, "add", from);

  from = start ();
  glass_history_remove (desk.history, desk_get_row (&desk, n_rows / 2));
  report (&desk, "delete", from);

  from = start ();
  glass_history_undo_removal (desk.history);
  report (&desk, "undo_delete", from);

  from = start ();
  glass_history_describe_async (desk.history, keep_result_cb, &result);
  await_result (&result);
  g_free (glass_history_describe_finish (desk.history, result));
  report (&desk, "export", from);

  from = start ();
  glass_history_remove_all (desk.history);
  report (&desk, "clear", from);

  from = start ();
  glass_history_undo_removal (desk.history);
  report (&desk, "undo_clear", from);

  glass_history_remove_all (desk.history);
  desk_add (&desk, "6*7");
  glass_history_flush (desk.history);
  from = start ();
  glass_history_remove (desk.history, desk_get_row (&desk, 0));
  report (&desk, "forget_clear", from);

  g_print ("}\n");
  desk_clear (&desk, NULL);
}

int
main (void)
{
  measure (100);
  measure (100000);
  return 0;
}
