/* Does one thing after another in the real window, and prints a line for each: its name, the
 * longest that it held up the main loop in milliseconds, and the frames a second that followed.
 * Before those comes a line with only the milliseconds that the first new row took to be saved. */

#include <glib/gstdio.h>

#include "window-support.h"

#define WATCH_FOR (600 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  const char *name;
  const char *action, *target; /* or, with no action: */
  void (*run) (Fixture *fixture, const char *target);
} Step;

static GtkWidget *
find_child (GtkWidget *widget, GType type)
{
  GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE (widget, type) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); found == NULL && child != NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_child (child, type);
  return found;
}

static void
search (Fixture *fixture, const char *query)
{
  gtk_editable_set_text (
    GTK_EDITABLE (find_child (GTK_WIDGET (fixture->stage), GTK_TYPE_SEARCH_ENTRY)), query);
}

static void
search_and_enter (Fixture *fixture, const char *query)
{
  search (fixture, query);
  g_signal_emit_by_name (find_child (GTK_WIDGET (fixture->stage), GTK_TYPE_SEARCH_ENTRY),
                         "activate");
}

static gboolean
scroll_cb (GtkWidget *list, GdkFrameClock *clock, gpointer end)
{
  GtkAdjustment *place = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (list));

  gtk_adjustment_set_value (place, gtk_adjustment_get_value (place) + 60);
  return g_get_monotonic_time () < *(gint64 *) end;
}

static void
scroll (Fixture *fixture, const char *unused)
{
  gint64 end = g_get_monotonic_time () + WATCH_FOR * 9 / 10;

  gtk_widget_add_tick_callback (find_child (GTK_WIDGET (fixture->stage), GTK_TYPE_LIST_VIEW),
                                scroll_cb, g_memdup2 (&end, sizeof end), g_free);
}

static void
paste_column (Fixture *fixture, const char *count)
{
  g_autoptr (GString) column = g_string_new ("Amount\n");

  for (guint64 i = g_ascii_strtoull (count, NULL, 10); i > 0; i--)
    g_string_append_printf (column, "$1,%03u.50\n", (guint) (i % 1000));
  activate (fixture, "expr", column->str);
}

static void
enlarge (Fixture *fixture, const char *unused)
{
  gtk_window_set_default_size (fixture->window, 1440, 900);
}

static const Step steps[] = {
  { "Type a digit", "app.press", "8" },
  { "Work out a sum", "app.type", "*1234=" },
  { "Open the history", "history.open" },
  { "Scroll it", .run = scroll },
  { "Search it", .run = search, .target = "3" },
  { "Search in vain, with Enter", .run = search_and_enter, .target = "777777" },
  { "Close it", "history.close" },
  { "Open it again", "history.open" },
  { "Close it again", "history.close" },
  { "Paste a column of 1,000", .run = paste_column, .target = "1000" },
  { "Paste a column of 10,000", .run = paste_column, .target = "10000" },
  { "Change the tone to prism", "app.tone", "prism" },
  { "Change to solid glass", "app.material", "solid" },
  { "Change back", "app.material", "bubble" },
  { "Change the tone to classic", "app.tone", "classic" },
  { "Morph to scientific", "app.mode", "scientific" },
  { "Resize to 1440 × 900", .run = enlarge },
  { "Type a digit there", "app.press", "8" },
  { "Open the preferences", "app.preferences" },
};

typedef struct {
  GdkFrameClock *clock;
  gint64 first_frame;
  gint64 start, now, longest;
} Watch;

static Watch
watch_start (Fixture *fixture)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (fixture->window));
  gint64 now = g_get_monotonic_time ();

  return (Watch){ clock, gdk_frame_clock_get_frame_counter (clock), now, now };
}

/* Runs the main loop once. All the time since the last call counts as one stall. */
static void
watch_iterate (Watch *self)
{
  gint64 before = self->now;

  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (200);
  self->now = g_get_monotonic_time ();
  self->longest = MAX (self->longest, self->now - before);
}

static void
watch_print (const Watch *self, const char *name)
{
  gint64 n_frames = gdk_frame_clock_get_frame_counter (self->clock) - self->first_frame;

  g_print ("%s\t%" G_GINT64_FORMAT "\t%" G_GINT64_FORMAT "\n", name, (self->longest + 500) / 1000,
           n_frames * G_USEC_PER_SEC / MAX (self->now - self->start, 1));
}

static void
measure (Fixture *fixture, const Step *step)
{
  Watch watch = watch_start (fixture);

  if (step->action != NULL)
    gtk_widget_activate_action (GTK_WIDGET (fixture->window), step->action,
                                step->target ? "s" : NULL, step->target);
  else
    step->run (fixture, step->target);

  watch.now = g_get_monotonic_time ();
  watch.longest = watch.now - watch.start;
  while (watch.now < watch.start + WATCH_FOR)
    watch_iterate (&watch);
  watch_print (&watch, step->name);
}

static goffset
get_size (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 ? status.st_size : 0;
}

static void
measure_loading (Fixture *fixture, GlassHistory *history)
{
  g_autofree char *path =
    g_build_filename (g_get_user_data_dir (), "glass-calc", "history.jsonl", NULL);
  goffset size = get_size (path);
  Watch watch = watch_start (fixture);

  activate (fixture, "type", "6*7=");
  while (get_size (path) == size)
    watch_iterate (&watch);
  g_print ("%" G_GINT64_FORMAT "\n", (g_get_monotonic_time () - watch.start + 500) / 1000);

  watch = watch_start (fixture);
  while (!glass_history_is_complete (history) || watch.now < watch.start + WATCH_FOR)
    watch_iterate (&watch);
  watch_print (&watch, "Load the history");
}

int
main (void)
{
  g_autoptr (GlassApplication) application = start_application ();
  Fixture fixture;

  set_up (&fixture, application);
  measure_loading (&fixture,
                   glass_workspace_get_history (glass_application_get_workspace (application)));
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    measure (&fixture, &steps[i]);
  tear_down (&fixture, application);
  return 0;
}
