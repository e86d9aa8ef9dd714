#include "window-support.h"

#include <math.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* GLib 2.74 abandons its first table of quarks, on purpose, once there are 2,048 of them. A test
 * that opens every dialog has that many. leaks.supp cannot name the table, since its stack trace
 * ends at g_malloc(), so the leak check is off while the libraries load, which is when GLib makes
 * it. */
static void (*const before_libraries) (void)
  __attribute__ ((section (".preinit_array"), used)) = __lsan_disable;

__attribute__ ((constructor)) static void
after_libraries (void)
{
  __lsan_enable ();
}
#endif

void
activate (Fixture *fixture, const char *action, const char *target)
{
  g_action_group_activate_action (G_ACTION_GROUP (fixture->application), action,
                                  target != NULL ? g_variant_new_string (target) : NULL);
}

static void
settled_cb (GObject *calculator, GAsyncResult *result, gpointer is_settled)
{
  glass_calculator_settle_finish (GLASS_CALCULATOR (calculator), result);
  *(gboolean *) is_settled = TRUE;
}

void
settle (Fixture *fixture)
{
  g_autofree gboolean *is_settled = g_new0 (gboolean, 1);

  glass_calculator_settle_async (
    glass_workspace_get_calculator (glass_application_get_workspace (fixture->application)),
    settled_cb, is_settled);
  RUN_UNTIL (*is_settled);
}

const char *
get_number (Fixture *fixture)
{
  return glass_calculator_get_readout (
           glass_workspace_get_calculator (glass_application_get_workspace (fixture->application)))
    ->number;
}

void
run_frame (Fixture *fixture)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (fixture->window));
  gint64 before = gdk_frame_clock_get_frame_counter (clock);

  gtk_widget_queue_draw (GTK_WIDGET (fixture->window));
  RUN_UNTIL (gdk_frame_clock_get_frame_counter (clock) > before);
}

static gboolean
is_any_lens_moving (Fixture *fixture)
{
  for (int i = 0; i < GLASS_N_KEYS; i++)
    if (fixture->scene->lenses[i].tap_steps > 0 ||
        glass_spring_is_moving (&fixture->scene->lenses[i].press))
      return TRUE;
  return FALSE;
}

void
run_until_in_place (Fixture *fixture)
{
  do
    run_frame (fixture);
  while (glass_spring_is_moving (&fixture->scene->morph) || is_any_lens_moving (fixture));
  run_frame (fixture);
}

void
resize (Fixture *fixture, int width, int height)
{
  gtk_window_set_default_size (fixture->window, width, height);
  RUN_UNTIL (fabsf (fixture->scene->size.width - width) <= 10 &&
             fabsf (fixture->scene->size.height - height) <= 10);
  run_until_in_place (fixture);
}

void
set_up (Fixture *fixture, gconstpointer application)
{
  fixture->application = GLASS_APPLICATION ((gpointer) application);
  settle (fixture);
  activate (fixture, "mode", "basic");
  activate (fixture, "clear", NULL);

  GlassWindow *window =
    glass_workspace_ensure_window (glass_application_get_workspace (fixture->application));

  fixture->window = GTK_WINDOW (window);
  fixture->stage = glass_window_get_stage (window);
  fixture->scene = glass_stage_get_scene (fixture->stage);
  settle (fixture);
  resize (fixture, 420, 720);
}

void
tear_down (Fixture *fixture, gconstpointer application)
{
  gtk_window_destroy (fixture->window);
}

GlassApplication *
start_application (void)
{
  GlassApplication *application = glass_application_new ();

  if (g_getenv ("GLASS_HEADLESS") == NULL)
    g_error ("This changes the history and the settings. Run it through build-aux/headless.");
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  return application;
}
