/* Types into the first line of a long sheet in the real window. For each length it prints, in
 * milliseconds: the median from the edit to the results in view, and of the whole frame that shows
 * them; the longest stall of the main loop while typing and until the last line has followed; and
 * how long opening the sheet held the window up. */

#include "window-support.h"

#define N_EDITS 21

typedef struct {
  gint64 update, updated, painted;
} Times;

static void
note_time_cb (gint64 *time)
{
  *time = g_get_monotonic_time ();
}

/* Nearly half of the lines follow from the first. */
static GString *
make_sheet (guint n_lines)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_lines / 10; i++)
    g_string_append_printf (text,
                            "%s\nFlat: rent + %u\nFood: 85 * 4\nBus pass  %u.50\nPhone 30\n"
                            "Tax: rent * 8%%\nCoffee 3.5 * 20\ntotal\nans * 12  // a year\n\n",
                            i == 0 ? "rent = 1400" : "# Month", i, i % 90);
  return text;
}

/* Runs the main loop once, and keeps the longest time that this has taken in @stall. */
static void
iterate (gint64 *stall)
{
  gint64 before = g_get_monotonic_time ();

  if (g_main_context_iteration (NULL, FALSE))
    *stall = MAX (*stall, g_get_monotonic_time () - before);
  else
    g_usleep (200);
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

static double
get_median (gint64 *times)
{
  qsort (times, N_EDITS, sizeof *times, compare_times);

  gint64 median = times[N_EDITS / 2];
  return median / 1000.0;
}

static void
measure (Fixture *fixture, GlassSheetPage *page, Times *times, guint n_lines)
{
  GlassSheetStore *store = glass_sheet_page_get_store (page);
  GlassSheet *sheet = glass_sheet_store_get_sheet (store);
  GlassSheetBuffer *buffer = glass_sheet_view_get_buffer (glass_sheet_page_get_view (page));
  g_autoptr (GString) text = make_sheet (n_lines);
  gint64 start = g_get_monotonic_time (), stall = 0, results[N_EDITS], frames[N_EDITS];

  glass_sheet_store_create (store, NULL, text->str, text->len);
  gint64 opening = g_get_monotonic_time () - start;

  glass_sheet_buffer_replace_line (buffer, 0, "rent = 1");
  gtk_text_view_scroll_mark_onscreen (GTK_TEXT_VIEW (glass_sheet_page_get_view (page)),
                                      gtk_text_buffer_get_insert (GTK_TEXT_BUFFER (buffer)));
  RUN_UNTIL (!glass_sheet_get_result (sheet, n_lines - 2).is_pending);

  for (guint i = 0; i < N_EDITS; i++) {
    g_autofree char *line = g_strdup_printf ("rent = %u", 1400 + i);

    /* About as fast as people type. */
    for (gint64 next = g_get_monotonic_time () + 100000; g_get_monotonic_time () < next;)
      iterate (&stall);

    start = g_get_monotonic_time ();
    glass_sheet_buffer_replace_line (buffer, 0, line);
    results[i] = frames[i] = g_get_monotonic_time () - start;
    do {
      *times = (Times){ 0 };
      while (times->updated == 0 || times->painted < times->updated)
        iterate (&stall);
      results[i] += times->updated - times->update;
      frames[i] += times->painted - times->update;
    } while (glass_sheet_get_result (sheet, 18).is_pending);
  }
  while (glass_sheet_get_result (sheet, n_lines - 2).is_pending)
    iterate (&stall);

  g_print ("%u\t%.1f\t%.1f\t%.0f\t%.0f\n", n_lines, get_median (results), get_median (frames),
           stall / 1000.0, opening / 1000.0);
}

int
main (void)
{
  g_autoptr (GlassApplication) application = start_application ();
  Fixture fixture;
  Times times;

  set_up (&fixture, application);
  activate (&fixture, "mode", "sheet");
  run_until_in_place (&fixture);

  GlassSheetPage *page = glass_window_get_sheet (GLASS_WINDOW (fixture.window));
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (page));
  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (note_time_cb), &times.update);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (note_time_cb), &times.painted);
  g_signal_connect_swapped (glass_sheet_page_get_view (page), "updated", G_CALLBACK (note_time_cb),
                            &times.updated);
  measure (&fixture, page, &times, 1000);
  measure (&fixture, page, &times, 100000);
  tear_down (&fixture, application);
  return 0;
}
