/* Long use of the real window, and much longer with `-m slow`. Any warning is fatal. */

#include <malloc.h>

#include "popups.h"

#define PICK(random, array) (array)[g_rand_int_range (random, 0, G_N_ELEMENTS (array))]

#define HALF_THE_USES 100
#define MAX_GROWTH_PER_USE 4096

static const struct {
  const char *name, *target;
} actions[] = {
  { "app.undo" },
  { "app.redo" },
  { "app.clear" },
  { "app.copy" },
  { "app.paste" },
  { "app.history" },
  { "app.expr", "Total\n1.234,50\n(20)" },
  { "app.expr", "<b>&" },
  { "app.mode", "basic" },
  { "app.mode", "scientific" },
  { "app.mode", "sheet" },
  { "app.tone", "prism" },
  { "app.tone", "graphite" },
  { "app.material", "solid" },
  { "app.material", "bubble" },
  { "win.select-all" },
  { "win.cut" },
  { "history.search" },
  { "history.leave" },
  { "history.undo-removal" },
};

static const int sizes[][2] = {
  { 420, 720 }, { 360, 294 }, { 720, 360 }, { 360, 648 }, { 800, 560 }
};

static gsize
count_allocated (void)
{
#ifdef __SANITIZE_ADDRESS__
  extern size_t __sanitizer_get_current_allocated_bytes (void);

  return __sanitizer_get_current_allocated_bytes ();
#else
  return mallinfo2 ().uordblks + mallinfo2 ().hblkhd;
#endif
}

static void
use_a_row (GlassCalculator *calculator, GlassHistory *history, GRand *random)
{
  g_autoptr (GlassRow) row =
    g_list_model_get_item (G_LIST_MODEL (history), g_rand_int_range (random, 0, 9));
  int use = g_rand_int_range (random, 0, 3);

  if (row != NULL && use == 0)
    glass_calculator_reuse_result (calculator, row);
  else if (row != NULL && use == 1)
    glass_calculator_reuse_expression (calculator, row);
  else if (row != NULL)
    glass_history_remove (history, row);
}

static void
take_step (Fixture *fixture, GRand *random, guint n_keys)
{
  static const char *const texts[] = { "1", "25", "7", "0.", "+", "-",   "*", "/",
                                       "=", "=",  ",", " ",  "x", "sin", "é" };
  GlassCalculator *calculator =
    glass_workspace_get_calculator (glass_application_get_workspace (fixture->application));
  int roll = g_rand_int_range (random, 0, 1000);

  if (roll < 550) {
    glass_calculator_type (calculator, PICK (random, texts));
  } else if (roll < 780) {
    activate (fixture, "press", glass_key_get_nth (g_rand_int_range (random, 0, n_keys))->name);
  } else if (roll < 850) {
    glass_calculator_move (calculator, g_rand_int_range (random, 0, GLASS_MOVE_END + 1),
                           roll % 4 == 0);
  } else if (roll < 910) {
    activate (fixture, "clear", NULL);
  } else if (roll < 930) {
    use_a_row (calculator,
               glass_workspace_get_history (glass_application_get_workspace (fixture->application)),
               random);
  } else if (roll < 995) {
    int i = g_rand_int_range (random, 0, G_N_ELEMENTS (actions));

    g_assert_true (gtk_widget_activate_action (GTK_WIDGET (fixture->window), actions[i].name,
                                               actions[i].target ? "s" : NULL, actions[i].target));
  } else {
    const int *size = PICK (random, sizes);

    gtk_window_set_default_size (fixture->window, size[0], size[1]);
  }
}

/* Returns the bytes that are in use afterwards, with the window as it was before. */
static gsize
soak (Fixture *fixture, GRand *random, int steps)
{
  GlassHistory *history =
    glass_workspace_get_history (glass_application_get_workspace (fixture->application));
  guint n_keys = 0, next_popup = 0;
  int steps_per_popup = g_test_slow () ? 500 : 100;

  while (glass_key_get_nth (n_keys) != NULL)
    n_keys++;
  for (int i = 0; i < steps; i++) {
    take_step (fixture, random, n_keys);
    if (i % 16 == 0)
      run_frame (fixture);
    /* In turn, so that even the short run opens each one. */
    if (i % steps_per_popup == 0) {
      popup_open_and_close (fixture, popup_get_nth (next_popup++));
      if (popup_get_nth (next_popup) == NULL)
        next_popup = 0;
    }
  }

  /* Each removal lets go of the rows that the one before it kept for undoing. */
  for (int i = 0; i < 2; i++) {
    activate (fixture, "mode", "basic");
    gtk_widget_activate_action (GTK_WIDGET (fixture->window), "history.close", NULL);
    RUN_UNTIL ((activate (fixture, "clear", NULL), g_str_equal (get_number (fixture), "0")));
    activate (fixture, "type", i == 0 ? "6*7=" : "7*6=");
    RUN_UNTIL (g_str_equal (get_number (fixture), "42"));
    glass_history_remove_all (history);
  }
  resize (fixture, 420, 720);
  return count_allocated ();
}

static void
test_soak (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  int half = g_test_slow () ? 50000 : 1000;
  /* The first half fills the caches of fonts and shaders, and the room for undoing. */
  gssize before = soak (fixture, random, half);
  gssize after = soak (fixture, random, half);

  g_test_message ("%" G_GSSIZE_FORMAT " bytes in use, then %" G_GSSIZE_FORMAT, before, after);
  if (g_test_slow ())
    g_assert_cmpint (after - before, <, before / 20);
}

static gsize
repeat (Fixture *fixture, const Popup *popup, int times)
{
  for (int i = 0; i < times; i++)
    popup_open_and_close (fixture, popup);

  /* A mode may have widened the window, and the pictures of the glass with it. */
  resize (fixture, 420, 720);
  return count_allocated ();
}

typedef struct {
  GlassApplication *application;
  const Popup *popup;
} Case;

/* test-lifetime.c is the short form of this: it needs only a few rounds, but sees only objects. */
static void
test_memory_levels_off (gconstpointer data)
{
  const Case *test = data;
  Fixture fixture;

  set_up (&fixture, test->application);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);

  gssize before = repeat (&fixture, test->popup, HALF_THE_USES);
  gssize growth = ((gssize) repeat (&fixture, test->popup, HALF_THE_USES) - before) / HALF_THE_USES;

  g_test_message ("%" G_GSSIZE_FORMAT " bytes more for each use", growth);
  if (growth > MAX_GROWTH_PER_USE)
    g_test_fail ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  tear_down (&fixture, test->application);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_autoptr (GlassApplication) application = start_application ();

  /* So that there is something to paste. */
  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), "1+2");

  g_test_add ("/soak/random-use", Fixture, application, set_up, test_soak, tear_down);
  for (guint i = 0; g_test_slow () && popup_get_nth (i) != NULL; i++) {
    g_autofree char *path = g_strconcat ("/soak/memory-levels-off/", popup_get_nth (i)->name, NULL);
    Case test = { application, popup_get_nth (i) };

    g_test_add_data_func_full (path, g_memdup2 (&test, sizeof test), test_memory_levels_off,
                               g_free);
  }
  return g_test_run ();
}
