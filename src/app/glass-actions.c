#include "glass-actions.h"

#include <math.h>

#include "glass-clipboard.h"

#define MAX_SLOSH 600

/* Whatever a script does to the sum is done in view. */
static GlassCalculator *
get_calculator (gpointer application)
{
  glass_application_ensure_window (application);
  return glass_application_get_calculator (application);
}

static GlassStage *
get_stage (gpointer application)
{
  return glass_window_get_stage (glass_application_ensure_window (application));
}

static void
press_cb (GSimpleAction *action, GVariant *name, gpointer application)
{
  const GlassKey *key = glass_key_find (g_variant_get_string (name, NULL));

  if (key != NULL)
    glass_calculator_press (get_calculator (application), key);
  else
    g_message ("There is no key named “%s”", g_variant_get_string (name, NULL));
}

static void
type_cb (GSimpleAction *action, GVariant *text, gpointer application)
{
  GlassCalculator *calculator = get_calculator (application);

  /* A script cannot know what the last run left behind. */
  glass_calculator_drop_restored (calculator);
  glass_calculator_type (calculator, g_variant_get_string (text, NULL));
}

static void
expr_cb (GSimpleAction *action, GVariant *text, gpointer application)
{
  glass_replace_sum (glass_application_ensure_window (application),
                     g_variant_get_string (text, NULL));
}

static void
clear_cb (GSimpleAction *action, GVariant *unused, gpointer application)
{
  glass_calculator_press (get_calculator (application), glass_key_find ("clear"));
}

static void
copy_cb (GSimpleAction *action, GVariant *unused, gpointer application)
{
  glass_copy (glass_application_ensure_window (application));
}

static void
paste_cb (GSimpleAction *action, GVariant *unused, gpointer application)
{
  GlassWindow *window = glass_application_ensure_window (application);

  if (glass_application_is_called_over_bus (application))
    glass_paste_for_script (window);
  else
    glass_paste (window);
}

static void
undo_cb (GSimpleAction *action, GVariant *unused, gpointer application)
{
  glass_calculator_undo (get_calculator (application));
}

static void
redo_cb (GSimpleAction *action, GVariant *unused, gpointer application)
{
  glass_calculator_redo (get_calculator (application));
}

static void
history_cb (GSimpleAction *action, GVariant *unused, gpointer application)
{
  gtk_widget_activate_action (GTK_WIDGET (glass_application_ensure_window (application)),
                              "history.open", NULL);
}

static void
slosh_cb (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  double amount = g_variant_get_double (parameter);

  if (isfinite (amount))
    glass_stage_splash (get_stage (application),
                        &(GlassSplash){ .slosh = CLAMP (amount, -MAX_SLOSH, MAX_SLOSH) });
}

static void
tilt_cb (GSimpleAction *action, GVariant *radians, gpointer application)
{
  glass_stage_tilt (get_stage (application), g_variant_get_double (radians));
}

/* The schema cannot vet this one, as the tones are a table in the code. */
static void
change_tone_cb (GSimpleAction *action, GVariant *name, gpointer application)
{
  if (glass_appearance_knows_tone (g_variant_get_string (name, NULL)))
    g_settings_set_value (glass_application_get_settings (application), "tone", name);
}

static void
appearance_changed_cb (GSimpleAction *tone_action, GlassAppearance *appearance)
{
  g_simple_action_set_state (tone_action,
                             g_variant_new_string (glass_appearance_get_tone_name (appearance)));
}

/* For the desktop file, whose actions cannot have a parameter. */
static void
open_in_mode_cb (GSimpleAction *action, GVariant *unused, gpointer application)
{
  g_settings_set_string (glass_application_get_settings (application), "mode",
                         g_action_get_name (G_ACTION (action)));
  g_application_activate (application);
}

static void
preferences_cb (GSimpleAction *action, GVariant *unused, gpointer application)
{
  glass_window_show_preferences (glass_application_ensure_window (application));
}

/* By closing, so that the window saves its size. */
static void
quit_cb (GSimpleAction *action, GVariant *unused, gpointer application)
{
  g_autolist (GtkWindow) windows = g_list_copy_deep (gtk_application_get_windows (application),
                                                     (GCopyFunc) (GCallback) g_object_ref, NULL);

  for (GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
  g_application_quit (application);
}

void
glass_actions_add (GlassApplication *application)
{
  static const GActionEntry entries[] = {
    { "press", press_cb, "s" },
    { "type", type_cb, "s" },
    { "expr", expr_cb, "s" },
    { "clear", clear_cb },
    { "copy", copy_cb },
    { "paste", paste_cb },
    { "undo", undo_cb },
    { "redo", redo_cb },
    { "history", history_cb },
    { "slosh", slosh_cb, "d" },
    { "tilt", tilt_cb, "d" },
    { "tone", NULL, "s", "''", change_tone_cb },
    { "basic", open_in_mode_cb },
    { "scientific", open_in_mode_cb },
    { "programmer", open_in_mode_cb },
    { "preferences", preferences_cb },
    { "quit", quit_cb },
  };
  static const char *const setting_keys[] = { "mode", "angle", "material" };
  GActionMap *map = G_ACTION_MAP (application);
  GlassAppearance *appearance = glass_application_get_appearance (application);

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), application);
  for (guint i = 0; i < G_N_ELEMENTS (setting_keys); i++) {
    g_autoptr (GAction) action =
      g_settings_create_action (glass_application_get_settings (application), setting_keys[i]);

    g_action_map_add_action (map, action);
  }

  GSimpleAction *tone_action = G_SIMPLE_ACTION (g_action_map_lookup_action (map, "tone"));

  g_signal_connect_object (appearance, "changed", G_CALLBACK (appearance_changed_cb), tone_action,
                           G_CONNECT_SWAPPED);
  appearance_changed_cb (tone_action, appearance);
}
