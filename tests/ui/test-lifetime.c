/* Whatever is made to show a dialog, a menu or the window is finalised once that has closed. */

#include "census.h"
#include "popups.h"

#define MAX_ROUNDS 12

/* Small objects that the libraries lose, of types that this program never makes itself.
 * libadwaita 1.2 loses a swipe tracker with About, and 1.9 an animation with Preferences. */
#define LOST_BY_LIBADWAITA "AdwSwipeTracker", "AdwTimedAnimation", "AdwCallbackAnimationTarget"

static const char *const lost_with_popup[] = { LOST_BY_LIBADWAITA, NULL };

/* When a window that has shown a menu closes, GTK 4.8 loses the menu's sections and the surface. */
static const char *const lost_with_window[] = { LOST_BY_LIBADWAITA, "GMenu", "GdkX11Toplevel",
                                                NULL };

typedef struct {
  GlassApplication *application;
  void (*use) (Fixture *fixture, const Popup *popup);
  const Popup *popup;
  const char *const *known_leaks;
} Case;

/* This covers what the window keeps for its next use, such as Functions and Units. The other cases
 * have run the animations, which take most of the time. */
static void
use_all_in_new_window (Fixture *fixture, const Popup *unused)
{
  tear_down (fixture, fixture->application);
  set_up (fixture, fixture->application);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  for (guint i = 0; popup_get_nth (i) != NULL; i++)
    popup_open_and_close (fixture, popup_get_nth (i));
}

static gboolean
is_any_round_clean (guint first, guint end, const char *const *known_leaks)
{
  for (guint round = first; round < end; round++) {
    g_autofree char *survivors = census_list_survivors (round, known_leaks);

    if (*survivors == '\0')
      return TRUE;
  }
  return FALSE;
}

static void
test_is_finalised (gconstpointer data)
{
  const Case *test = data;
  Fixture fixture;

  set_up (&fixture, test->application);
  activate (&fixture, "type", "1/7=");
  settle (&fixture);

  /* A leak leaves something behind in every round. A cache that is filling, or an object that is
   * kept until the next use, does not: so one round that leaves nothing is proof enough. */
  guint first = census_begin_round (), last = first;

  for (; !is_any_round_clean (first, last, test->known_leaks); last = census_begin_round ()) {
    if (last - first == MAX_ROUNDS) {
      g_autofree char *survivors =
        census_list_survivors (first + MAX_ROUNDS / 2, test->known_leaks);

      g_error ("Each use leaves objects behind, such as: %s", survivors);
    }
    test->use (&fixture, test->popup);
  }
  tear_down (&fixture, test->application);
}

static void
add_case (const char *name, Case test)
{
  g_autofree char *path = g_strconcat ("/lifetime/", name, NULL);

  g_test_add_data_func_full (path, g_memdup2 (&test, sizeof test), test_is_finalised, g_free);
}

int
main (int argc, char **argv)
{
  census_start ();
  g_test_init (&argc, &argv, NULL);
  g_autoptr (GlassApplication) application = start_application ();

  for (guint i = 0; popup_get_nth (i) != NULL; i++)
    add_case (popup_get_nth (i)->name,
              (Case){ application, popup_open_and_close, popup_get_nth (i), lost_with_popup });
  add_case ("main-window", (Case){ application, use_all_in_new_window, NULL, lost_with_window });
  return g_test_run ();
}
