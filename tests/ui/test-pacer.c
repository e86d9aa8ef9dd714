/* The pacer takes every step that an animation asks for, and no other. */

#include "glass-pacer.h"
#include "window-support.h"

#define ANIMATION_KEY "animation"

typedef struct {
  GtkWidget *window;
  GlassPacer *pacer;
  guint n_steps;
  guint n_first_steps; /* those that were told that no time had passed */
  guint last_step;     /* the step that returns @last_interval; the others ask for the next frame */
  gint64 last_interval;
  gulong cost; /* of each step, in microseconds */
} Animation;

static gint64
step_cb (GtkWidget *window, gint64 elapsed)
{
  Animation *self = g_object_get_data (G_OBJECT (window), ANIMATION_KEY);

  g_usleep (self->cost);
  gtk_widget_queue_draw (window);
  self->n_first_steps += elapsed == 0;
  return ++self->n_steps == self->last_step ? self->last_interval : 0;
}

static void
open_window (Animation *self, gconstpointer unused)
{
  self->window = gtk_window_new ();
  self->pacer = glass_pacer_new (self->window, step_cb);
  self->last_interval = GLASS_PACER_STOP;
  g_object_set_data (G_OBJECT (self->window), ANIMATION_KEY, self);
  gtk_window_present (GTK_WINDOW (self->window));
  RUN_UNTIL (gtk_widget_get_mapped (self->window));
}

static void
close_window (Animation *self, gconstpointer unused)
{
  glass_pacer_free (self->pacer);
  gtk_window_destroy (GTK_WINDOW (self->window));
}

static void
run_to_step (Animation *self, guint step)
{
  self->last_step = step;
  glass_pacer_wake (self->pacer);
  RUN_UNTIL (self->n_steps >= step);
}

/* Draws some frames, in which a pacer that was still running would take steps. */
static void
assert_takes_no_step (Animation *self)
{
  Fixture fixture = { .window = GTK_WINDOW (self->window) };
  guint n_steps = self->n_steps;

  for (int i = 0; i < 5; i++)
    run_frame (&fixture);
  g_assert_cmpuint (self->n_steps, ==, n_steps);
}

static void
test_runs_until_told_to_stop (Animation *self, gconstpointer unused)
{
  run_to_step (self, 20);
  assert_takes_no_step (self);
  g_assert_cmpuint (self->n_first_steps, ==, 1);

  /* The time at rest does not count. */
  run_to_step (self, 25);
  g_assert_cmpuint (self->n_first_steps, ==, 2);
}

static void
test_goes_on_with_slow_steps (Animation *self, gconstpointer unused)
{
  self->cost = 30 * G_TIME_SPAN_MILLISECOND;
  run_to_step (self, 10);
  assert_takes_no_step (self);
}

static void
test_wake_ends_a_long_interval (Animation *self, gconstpointer unused)
{
  self->last_interval = G_TIME_SPAN_HOUR;
  run_to_step (self, 3);
  assert_takes_no_step (self);
  run_to_step (self, 6);
  g_assert_cmpuint (self->n_first_steps, ==, 1);
}

static void
test_stop_ends_a_wait (Animation *self, gconstpointer unused)
{
  glass_pacer_wake (self->pacer);
  RUN_UNTIL (self->n_steps >= 5);
  glass_pacer_stop (self->pacer);
  assert_takes_no_step (self);
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *path;
    void (*test) (Animation *self, gconstpointer unused);
  } tests[] = {
    { "/pacer/runs-until-told-to-stop", test_runs_until_told_to_stop },
    { "/pacer/goes-on-with-slow-steps", test_goes_on_with_slow_steps },
    { "/pacer/wake-ends-a-long-interval", test_wake_ends_a_long_interval },
    { "/pacer/stop-ends-a-wait", test_stop_ends_a_wait },
  };

  g_test_init (&argc, &argv, NULL);
  g_setenv ("GSK_RENDERER", "cairo", TRUE);
  gtk_init ();
  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Animation, NULL, open_window, tests[i].test, close_window);
  return g_test_run ();
}
