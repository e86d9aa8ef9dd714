#include "glass-actions.h"

#include <math.h>

#include "glass-clipboard.h"

#define MAX_SLOSH 600

/* Whatever a script does to the sum is done in view, and never to the user's sheet. */
static GlassCalculator *
get_calculator (gpointer workspace)
{
  glass_window_show_keypad (glass_workspace_ensure_window (workspace));
  return glass_workspace_get_calculator (workspace);
}

static GlassStage *
get_stage (gpointer workspace)
{
  return glass_window_get_stage (glass_workspace_ensure_window (workspace));
}

static void
press_cb (GSimpleAction *action, GVariant *name, gpointer workspace)
{
  const GlassKey *key = glass_key_find (g_variant_get_string (name, NULL));

  if (key != NULL)
    glass_calculator_press (get_calculator (workspace), key);
  else
    g_message ("There is no key named “%s”", g_variant_get_string (name, NULL));
}

static void
type_cb (GSimpleAction *action, GVariant *text, gpointer workspace)
{
  GlassCalculator *calculator = get_calculator (workspace);

  /* A script cannot know what the last run left behind. */
  glass_calculator_drop_restored (calculator);
  glass_calculator_type (calculator, g_variant_get_string (text, NULL));
}

static void
expr_cb (GSimpleAction *action, GVariant *text, gpointer workspace)
{
  glass_replace_expression (glass_workspace_ensure_window (workspace),
                            g_variant_get_string (text, NULL));
}

static void
clear_cb (GSimpleAction *action, GVariant *unused, gpointer workspace)
{
  glass_calculator_press (get_calculator (workspace), glass_key_find ("clear"));
}

static void
copy_cb (GSimpleAction *action, GVariant *unused, gpointer workspace)
{
  glass_copy (glass_workspace_ensure_window (workspace));
}

static void
paste_cb (GSimpleAction *action, GVariant *unused, gpointer workspace)
{
  GlassWindow *window = glass_workspace_ensure_window (workspace);

  if (glass_workspace_is_called_over_bus (workspace))
    glass_paste_for_script (window);
  else
    glass_paste (window);
}

static void
undo_cb (GSimpleAction *action, GVariant *unused, gpointer workspace)
{
  if (!glass_edit_sheet (glass_workspace_ensure_window (workspace), "text.undo"))
    glass_calculator_undo (get_calculator (workspace));
}

static void
redo_cb (GSimpleAction *action, GVariant *unused, gpointer workspace)
{
  if (!glass_edit_sheet (glass_workspace_ensure_window (workspace), "text.redo"))
    glass_calculator_redo (get_calculator (workspace));
}

static void
history_cb (GSimpleAction *action, GVariant *unused, gpointer workspace)
{
  gtk_widget_activate_action (GTK_WIDGET (glass_workspace_ensure_window (workspace)),
                              "history.open", NULL);
}

static void
slosh_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  double amount = g_variant_get_double (parameter);

  if (isfinite (amount))
    glass_stage_splash (get_stage (workspace),
                        &(GlassSplash){ .slosh = CLAMP (amount, -MAX_SLOSH, MAX_SLOSH) });
}

static void
tilt_cb (GSimpleAction *action, GVariant *radians, gpointer workspace)
{
  glass_stage_tilt (get_stage (workspace), g_variant_get_double (radians));
}

/* The schema cannot vet this one, as the tones are a table in the code. */
static void
change_tone_cb (GSimpleAction *action, GVariant *name, gpointer workspace)
{
  if (glass_appearance_knows_tone (g_variant_get_string (name, NULL)))
    g_settings_set_value (glass_workspace_get_settings (workspace), "tone", name);
}

static void
appearance_changed_cb (GSimpleAction *tone_action, GlassAppearance *appearance)
{
  g_simple_action_set_state (tone_action,
                             g_variant_new_string (glass_appearance_get_tone_name (appearance)));
}

/* For the desktop file, whose actions cannot have a parameter. */
static void
open_in_mode_cb (GSimpleAction *action, GVariant *unused, gpointer workspace)
{
  g_settings_set_string (glass_workspace_get_settings (workspace), "mode",
                         g_action_get_name (G_ACTION (action)));
  g_application_activate (glass_workspace_get_application (workspace));
}

static void
preferences_cb (GSimpleAction *action, GVariant *unused, gpointer workspace)
{
  glass_window_show_preferences (glass_workspace_ensure_window (workspace));
}

/* By closing, so that the window saves its size. */
static void
quit_cb (GSimpleAction *action, GVariant *unused, gpointer workspace)
{
  GApplication *application = glass_workspace_get_application (workspace);
  g_autolist (GtkWindow) windows =
    g_list_copy_deep (gtk_application_get_windows (GTK_APPLICATION (application)),
                      (GCopyFunc) (GCallback) g_object_ref, NULL);

  for (GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
  g_application_quit (application);
}

void
glass_actions_add (GlassWorkspace *workspace)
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
    { "sheet", open_in_mode_cb },
    { "preferences", preferences_cb },
    { "quit", quit_cb },
  };
  static const char *const setting_keys[] = { "mode", "angle", "material", "scenery" };
  GActionMap *map = G_ACTION_MAP (glass_workspace_get_application (workspace));
  GlassAppearance *appearance = glass_workspace_get_appearance (workspace);

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), workspace);
  for (guint i = 0; i < G_N_ELEMENTS (setting_keys); i++) {
    g_autoptr (GAction) action =
      g_settings_create_action (glass_workspace_get_settings (workspace), setting_keys[i]);

    g_action_map_add_action (map, action);
  }

  GSimpleAction *tone_action = G_SIMPLE_ACTION (g_action_map_lookup_action (map, "tone"));

  g_signal_connect_object (appearance, "changed", G_CALLBACK (appearance_changed_cb), tone_action,
                           G_CONNECT_SWAPPED);
  appearance_changed_cb (tone_action, appearance);
}
