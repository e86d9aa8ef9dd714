/* Types into a graph of 1,000 columns in the real window. For each function it prints medians in
 * milliseconds: from a key to its samples, the frame that then shows them, and from one frame to
 * the next during a pan. */

#include <stdlib.h>

#include "window-support.h"

#define N_STEPS 21
#define MIDDLE_STEP 10
#define N_COLUMNS 1000

typedef struct {
  gint64 begun, painted; /* the last frame */
} Times;

static void
note_time_cb (gint64 *time)
{
  *time = g_get_monotonic_time ();
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

static double
get_median (gint64 *times)
{
  qsort (times, N_STEPS, sizeof *times, compare_times);
  return (double) times[MIDDLE_STEP] / 1000;
}

static void
wait_for_frame (Times *times)
{
  for (*times = (Times){ 0 }; times->begun == 0 || times->painted < times->begun;)
    g_main_context_iteration (NULL, TRUE);
}

static void
measure (Fixture *fixture, Times *times, const char *function)
{
  GlassCalculator *calculator = glass_window_get_calculator (GLASS_WINDOW (fixture->window));
  GlassGraph *graph = glass_stage_get_graph (fixture->stage);
  gint64 samples[N_STEPS], frames[N_STEPS], pans[N_STEPS];
  g_autofree char *text = g_strconcat (function, "+0.1", NULL);

  activate (fixture, "type", text);
  settle (fixture);
  run_until_in_place (fixture);
  RUN_UNTIL (!glass_graph_is_busy (graph));
  g_assert_nonnull (glass_graph_get_samples (graph));
  g_assert_cmpint (glass_graph_get_chart (graph)->width, >=, N_COLUMNS);

  for (guint i = 0; i < N_STEPS; i++) {
    g_autoptr (GBytes) before = g_bytes_ref (glass_graph_get_samples (graph));
    gint64 start = g_get_monotonic_time ();

    /* Just after a frame, so that no frame falls within the time. */
    if (i % 2 == 0)
      glass_calculator_type (calculator, "5");
    else
      glass_calculator_press (calculator, glass_key_find ("delete"));
    while (glass_graph_get_samples (graph) == before) {
      g_assert_true (glass_graph_is_busy (graph));
      g_main_context_iteration (NULL, TRUE);
    }
    samples[i] = g_get_monotonic_time () - start;

    wait_for_frame (times);
    frames[i] = times->painted - times->begun;
  }

  RUN_UNTIL (fixture->scene->activity == GLASS_ACTIVITY_RESTING);
  for (guint i = 0; i < N_STEPS; i++) {
    gint64 start = g_get_monotonic_time ();

    glass_graph_pan (graph, 7, 0);
    wait_for_frame (times);
    pans[i] = g_get_monotonic_time () - start;
  }

  g_print ("%s\t%.1f\t%.1f\t%.1f\n", function, get_median (samples), get_median (frames),
           get_median (pans));
  activate (fixture, "clear", NULL);
}

int
main (void)
{
  static const char *const functions[] = { "sin(x)", "x^3-2x", "tan(x)", "sin(1/x)" };
  g_autoptr (GlassApplication) application = start_application ();
  Fixture fixture;
  Times times;

  set_up (&fixture, application);
  resize (&fixture, 1610, 700);
  gtk_widget_activate_action (GTK_WIDGET (fixture.window), "history.close", NULL);
  RUN_UNTIL (!glass_spring_is_moving (&fixture.scene->opening));

  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (fixture.stage));
  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (note_time_cb), &times.begun);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (note_time_cb), &times.painted);
  for (guint i = 0; i < G_N_ELEMENTS (functions); i++)
    measure (&fixture, &times, functions[i]);
  tear_down (&fixture, application);
  return 0;
}
