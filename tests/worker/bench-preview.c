/* Prints the median time, in microseconds, from a text of 100 tokens to its previewed answer. */

#include "../read-tree.h"
#include "glass-client.h"

#include <stdlib.h>
#include <string.h>

#define N_ROUNDS 2001

static const char sum[] = "1250.75*12+sin(37)*480-(19.99+4.5)*3/7+sqrt(2)*150-2^10/3+ln(10)*42+"
                          "(86.4-12.25)/(3+4)*1.07-15%+cos(12.5)*99+7*8*9-1000/3+pi*2.5^2-"
                          "(1+0.045/12)^360+18*24-5.5+6*2";

static void
answer_cb (GlassAnswer *answer, const GError *error, gpointer user_data)
{
  g_assert_no_error (error);
}

static int
compare_times (const void *a, const void *b)
{
  return (int) (*(const gint64 *) a - *(const gint64 *) b);
}

int
main (void)
{
  g_autoptr (GlassClient) client = glass_client_new ();
  gint64 times[N_ROUNDS];

  for (guint i = 0; i < N_ROUNDS; i++) {
    /* Between keys the worker sleeps, and waking it is part of the cost. */
    g_usleep (500);

    gint64 start = g_get_monotonic_time ();
    g_autoptr (GlassTree) tree = read_tree (sum, strlen (sum), &GLASS_LOCALE_PLAIN, FALSE, NULL);
    GlassRequest request = {
      tree,
      GLASS_ANGLE_DEGREES,
      GLASS_FORMAT_DEFAULT,
      GLASS_EFFORT_PREVIEW,
    };

    glass_client_wait (client, glass_client_submit (client, &request, answer_cb, NULL), -1);
    times[i] = g_get_monotonic_time () - start;
  }

  qsort (times, N_ROUNDS, sizeof *times, compare_times);
  g_print ("%" G_GINT64_FORMAT "\n", times[N_ROUNDS / 2]);
  return EXIT_SUCCESS;
}
