#include "config.h"

#include "glass-window.h"

#include <glib/gi18n.h>

#include "glass-catalogue-window.h"
#include "glass-compat.h"
#include "glass-details-window.h"
#include "glass-help.h"
#include "glass-history-actions.h"
#include "glass-keyboard.h"
#include "glass-preferences.h"
#include "glass-sheet-actions.h"
#include "glass-tilt-sensor.h"
#include "glass-toaster.h"
#include "glass-widgets.h"

/* A monitor narrower than this is assumed to be a phone's, where the window is never widened. */
#define DESKTOP_WIDTH 720

/* A window of this width has room for the functions as it is. */
#define WIDE_ENOUGH 700

/* The values of the mode setting. All but the first are also the names of toggle actions. */
static const char *const mode_names[] = { "basic", "scientific", "programmer", "sheet" };

struct _GlassWindow {
  AdwApplicationWindow parent_instance;

  GtkOverlay *overlay;
  AdwToastOverlay *toasts;
  GlassStage *stage;
  GlassSheetPage *page; /* NULL until sheet mode is first shown */
  GlassToaster toaster;
  GtkWindow *preferences; /* weak */
  GtkWindow *catalogue;   /* weak */

  GSettings *settings;
  GlassCalculator *calculator;
  GlassAppearance *appearance;
  GlassTiltSensor *sensor;
  GlassStorage *storage;
  GlassMode keypad_mode; /* the last mode that had keys */
  char *offered_rows;    /* a paste that the user may open as a sheet */

  /* The width before and after the window was widened for more keys; 0 if it was not. */
  int narrow_width, widened_width;
};

G_DEFINE_FINAL_TYPE (GlassWindow, glass_window, ADW_TYPE_APPLICATION_WINDOW)

/* The width to which the window may grow, or 0 if it is maximized, tiled or on a phone. */
static int
get_widest (GlassWindow *self)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (self));
  GdkToplevelState fixed =
    GDK_TOPLEVEL_STATE_MAXIMIZED | GDK_TOPLEVEL_STATE_FULLSCREEN | GDK_TOPLEVEL_STATE_TILED;
  GdkRectangle geometry = { 0 };

  if (surface == NULL || (gdk_toplevel_get_state (GDK_TOPLEVEL (surface)) & fixed) != 0)
    return 0;

  GdkMonitor *monitor =
    gdk_display_get_monitor_at_surface (gdk_surface_get_display (surface), surface);

  if (monitor != NULL)
    gdk_monitor_get_geometry (monitor, &geometry);
  return geometry.width >= DESKTOP_WIDTH ? geometry.width : 0;
}

/* Widens the window for a mode with more keys, so that the digits stay where they are. Returning to
 * basic mode restores the width, unless the user has resized the window since. */
static void
make_room (GlassWindow *self, GlassMode mode)
{
  graphene_size_t size = glass_stage_get_scene (self->stage)->size;
  gboolean extended = mode != GLASS_MODE_BASIC;
  int widest = get_widest (self);
  int width = 0, height = 0;
  GlassLayout before;

  if (widest == 0 || size.width == 0)
    return;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  glass_layout_init (&before, &(GlassLayoutRequest){ size, self->keypad_mode });

  int frame = MAX (width - size.width, 0);
  int wanted = MIN (glass_layout_get_extended_width (size) + frame, widest);

  if (extended && before.kind == GLASS_LAYOUT_BASIC && size.width < WIDE_ENOUGH && wanted > width) {
    self->narrow_width = width;
    self->widened_width = wanted;
    gtk_window_set_default_size (GTK_WINDOW (self), wanted, height);
  } else if (!extended && width == self->widened_width) {
    gtk_window_set_default_size (GTK_WINDOW (self), self->narrow_width, height);
  }
}

/* The toasts' overlay is only as large as the toast that it shows. */
static gboolean
place_toasts_cb (GlassWindow *self, GtkWidget *toasts, GtkAllocation *box)
{
  const GlassScene *scene = glass_stage_get_scene (self->stage);
  int least = 0, width = 0, height = 0;

  gtk_widget_measure (toasts, GTK_ORIENTATION_HORIZONTAL, -1, &least, &width, NULL, NULL);
  width = MAX (MIN (width, scene->size.width), least);
  gtk_widget_measure (toasts, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);

  graphene_rect_t bounds =
    glass_layout_place_toast (&scene->layout_to, GRAPHENE_SIZE_INIT (width, height));

  *box = (GtkAllocation){ bounds.origin.x, bounds.origin.y, width, height };
  return TRUE;
}

static void
tell_with_undo (GlassWindow *self, const char *text, const char *undo_action)
{
  glass_toaster_show_toast (&self->toaster, self->toasts, text, undo_action);
}

/* The sheet */

static void
sheet_changed_cb (GlassWindow *self, GlassSheetStore *store)
{
  g_autofree char *name = g_settings_get_string (self->settings, "sheet");

  if (!g_str_equal (name, glass_sheet_store_get_name (store)))
    g_settings_set_string (self->settings, "sheet", glass_sheet_store_get_name (store));
}

static void
update_sheet (GlassWindow *self)
{
  if (glass_window_get_sheet (self) != NULL)
    glass_sheet_store_follow_keypad (glass_sheet_page_get_store (self->page));
}

static void
ensure_page (GlassWindow *self)
{
  if (self->page != NULL)
    return;

  g_autofree char *name = g_settings_get_string (self->settings, "sheet");
  g_autoptr (GlassSheetStore) store =
    glass_sheet_store_new (self->storage, glass_calculator_get_session (self->calculator));

  self->page = glass_sheet_page_new (store, self->stage);
  glass_slab_set_page (glass_stage_get_slab (self->stage), GTK_WIDGET (self->page));

  g_autoptr (GlassSheetActions) actions = glass_sheet_actions_new (
    GTK_WIDGET (self->page), store, glass_calculator_get_locale (self->calculator));

  gtk_widget_insert_action_group (GTK_WIDGET (self), "sheets", G_ACTION_GROUP (actions));
  g_signal_connect_object (actions, "notice", G_CALLBACK (tell_with_undo), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (store, "changed", G_CALLBACK (sheet_changed_cb), self,
                           G_CONNECT_SWAPPED);

  /* A number format may change nothing that the keypad shows. */
  g_signal_connect_object (self->settings, "changed", G_CALLBACK (update_sheet), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->calculator, "changed", G_CALLBACK (update_sheet), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->calculator, "names-changed", G_CALLBACK (update_sheet), self,
                           G_CONNECT_SWAPPED);
  glass_sheet_store_start (store, name);
}

static void
open_rows_cb (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  GlassWindow *self = user_data;
  g_autofree char *rows = g_steal_pointer (&self->offered_rows);

  g_settings_set_string (self->settings, "mode", "sheet");
  if (rows != NULL && self->page != NULL)
    glass_sheet_store_create (glass_sheet_page_get_store (self->page), NULL, rows, strlen (rows));
}

/* For Functions and Units. */
static void
insert_cb (GSimpleAction *action, GVariant *target, gpointer user_data)
{
  GlassWindow *self = user_data;
  const char *text = NULL;
  guint entry = 0;

  g_variant_get (target, "(u&s)", &entry, &text);
  if (glass_window_get_sheet (self) != NULL)
    g_signal_emit_by_name (glass_sheet_page_get_view (self->page), "insert-at-cursor", text);
  else
    glass_calculator_insert (self->calculator, entry, text);
}

/* The history is the keypad's. */
static void
history_toggled_cb (GlassWindow *self, const char *name, GVariant *is_open)
{
  if (g_variant_get_boolean (is_open))
    glass_window_show_keypad (self);
}

static void
mode_changed_cb (GlassWindow *self)
{
  g_autofree char *name = g_settings_get_string (self->settings, "mode");
  GlassMode mode = GLASS_MODE_BASIC;

  for (GlassMode other = GLASS_MODE_SCIENTIFIC; other < G_N_ELEMENTS (mode_names); other++) {
    GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), mode_names[other]);

    mode = g_str_equal (name, mode_names[other]) ? other : mode;
    g_simple_action_set_state (G_SIMPLE_ACTION (action), g_variant_new_boolean (mode == other));
  }

  gboolean is_sheet = mode == GLASS_MODE_SHEET, was_sheet = glass_window_get_sheet (self) != NULL;
  if (is_sheet) {
    ensure_page (self);
    gtk_widget_activate_action (GTK_WIDGET (self), "history.close", NULL);
  } else {
    make_room (self, mode);
    self->keypad_mode = mode;
  }

  glass_stage_set_mode (self->stage, mode);
  g_simple_action_set_enabled (
    G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "details")), !is_sheet);
  update_sheet (self);
  if (is_sheet != was_sheet)
    gtk_widget_grab_focus (glass_slab_get_display (glass_stage_get_slab (self->stage)));
}

/* Turning the sheet off returns to the keys that were there before it. */
static void
toggle_mode_cb (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  GlassWindow *self = user_data;
  GlassMode off = glass_window_get_sheet (self) != NULL ? self->keypad_mode : GLASS_MODE_BASIC;

  g_settings_set_string (self->settings, "mode",
                         g_variant_get_boolean (state) ? g_action_get_name (G_ACTION (action))
                                                       : mode_names[off]);
}

static void
select_all_cb (GSimpleAction *action, GVariant *unused, gpointer self)
{
  glass_calculator_select_all (GLASS_WINDOW (self)->calculator);
}

static void
details_cb (GSimpleAction *action, GVariant *unused, gpointer self)
{
  gtk_window_present (glass_details_window_new (self, GLASS_WINDOW (self)->calculator));
}

static void
catalogue_cb (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  GlassWindow *self = user_data;

  if (self->catalogue == NULL)
    g_set_weak_pointer (&self->catalogue, glass_catalogue_window_new (user_data, self->calculator));
  gtk_window_present (self->catalogue);
}

static void
shortcuts_cb (GSimpleAction *action, GVariant *unused, gpointer self)
{
  glass_show_shortcuts (self);
}

static void
about_cb (GSimpleAction *action, GVariant *unused, gpointer self)
{
  glass_show_about (self);
}

static void
active_changed_cb (GlassWindow *self)
{
  gboolean active = gtk_window_is_active (GTK_WINDOW (self));

  if (self->sensor == NULL)
    return;

  glass_stage_set_active (self->stage, active);
  glass_tilt_sensor_set_wanted (self->sensor, active);
  if (self->page != NULL)
    glass_sheet_store_refresh (glass_sheet_page_get_store (self->page));
  update_sheet (self);
}

static void
contrast_changed_cb (GlassWindow *self)
{
  glass_set_css_class (self, "high-contrast",
                       adw_style_manager_get_high_contrast (adw_style_manager_get_default ()));
}

static gboolean
drop_cb (GlassWindow *self, const GValue *value)
{
  glass_appearance_choose_backdrop (self->appearance, g_value_get_object (value));
  return TRUE;
}

/* The backdrop was chosen in Preferences, which may cover this window, so show the error there. */
static void
backdrop_refused_cb (GlassWindow *self, const char *text)
{
  if (self->preferences != NULL)
    glass_preferences_show_toast (GLASS_PREFERENCES (self->preferences), text);
  else
    glass_window_show_toast (self, text);
}

static gboolean
glass_window_close_request (GtkWindow *window)
{
  GlassWindow *self = GLASS_WINDOW (window);
  int width = 0, height = 0;

  if (self->page != NULL)
    glass_sheet_store_flush (glass_sheet_page_get_store (self->page));

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (self->settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (self->settings, "window-maximized", gtk_window_is_maximized (window));

  return GTK_WINDOW_CLASS (glass_window_parent_class)->close_request (window);
}

static void
glass_window_dispose (GObject *object)
{
  GlassWindow *self = GLASS_WINDOW (object);

  glass_toaster_clear (&self->toaster);
  g_clear_weak_pointer (&self->preferences);
  g_clear_weak_pointer (&self->catalogue);
  if (self->page != NULL)
    g_signal_handlers_disconnect_by_data (glass_sheet_page_get_store (self->page), self);
  self->page = NULL;
  g_clear_pointer (&self->offered_rows, g_free);
  g_clear_object (&self->storage);
  g_clear_object (&self->sensor);
  g_clear_object (&self->settings);
  g_clear_object (&self->calculator);
  g_clear_object (&self->appearance);

  G_OBJECT_CLASS (glass_window_parent_class)->dispose (object);
}

static void
glass_window_class_init (GlassWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = glass_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = glass_window_close_request;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/glass-window.ui");
  gtk_widget_class_bind_template_child (widget_class, GlassWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, GlassWindow, overlay);
  gtk_widget_class_bind_template_callback (widget_class, active_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, place_toasts_cb);
}

static void
glass_window_init (GlassWindow *self)
{
  static const GActionEntry actions[] = {
    { "scientific", .state = "false", .change_state = toggle_mode_cb },
    { "programmer", .state = "false", .change_state = toggle_mode_cb },
    { "sheet", .state = "false", .change_state = toggle_mode_cb },
    { "open-rows", open_rows_cb },
    { "insert", insert_cb, "(us)" },
    { "select-all", select_all_cb },
    { "details", details_cb },
    { "catalogue", catalogue_cb },
    { "shortcuts", shortcuts_cb },
    { "about", about_cb },
  };
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_size_request (GTK_WIDGET (self), GLASS_MIN_WIDTH, GLASS_MIN_HEIGHT);

  g_signal_connect_swapped (drop, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self->overlay), GTK_EVENT_CONTROLLER (drop));

  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast",
                           G_CALLBACK (contrast_changed_cb), self, G_CONNECT_SWAPPED);
  contrast_changed_cb (self);
}

GlassWindow *
glass_window_new (GtkApplication *application, GSettings *settings, GlassCalculator *calculator,
                  GlassHistory *history, GlassStorage *storage, GlassAppearance *appearance)
{
  GlassWindow *self = g_object_new (GLASS_TYPE_WINDOW, "application", application, NULL);
  int width = 0, height = 0;

  self->settings = g_object_ref (settings);
  self->calculator = g_object_ref (calculator);
  self->appearance = g_object_ref (appearance);
  self->storage = g_object_ref (storage);
  self->sensor = g_object_new (GLASS_TYPE_TILT_SENSOR, NULL);
  self->stage = glass_stage_new (calculator, appearance);
  gtk_overlay_set_child (self->overlay, GTK_WIDGET (self->stage));

  g_autoptr (GlassHistoryActions) drawer =
    glass_history_actions_new (self->stage, settings, calculator, history);

  gtk_widget_insert_action_group (GTK_WIDGET (self), "history", G_ACTION_GROUP (drawer));

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), MAX (width, 1), MAX (height, 1));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));

  g_signal_connect_object (settings, "changed::mode", G_CALLBACK (mode_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (calculator, "notice", G_CALLBACK (glass_window_show_toast), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (calculator, "committed", G_CALLBACK (glass_compat_announce), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (history, "notice", G_CALLBACK (glass_window_show_toast), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->stage, "notice", G_CALLBACK (glass_window_show_toast), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (drawer, "notice", G_CALLBACK (tell_with_undo), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (drawer, "action-state-changed::open", G_CALLBACK (history_toggled_cb),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (appearance, "notice", G_CALLBACK (backdrop_refused_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->sensor, "tilted", G_CALLBACK (glass_stage_tilt), self->stage,
                           G_CONNECT_SWAPPED);
  mode_changed_cb (self);
  gtk_widget_grab_focus (glass_slab_get_display (glass_stage_get_slab (self->stage)));
  glass_keyboard_attach (GTK_WINDOW (self), calculator);
  active_changed_cb (self);
  return self;
}

GlassStage *
glass_window_get_stage (GlassWindow *self)
{
  return self->stage;
}

GlassCalculator *
glass_window_get_calculator (GlassWindow *self)
{
  return self->calculator;
}

GlassSheetPage *
glass_window_get_sheet (GlassWindow *self)
{
  return self->page != NULL && glass_stage_get_scene (self->stage)->mode == GLASS_MODE_SHEET
           ? self->page
           : NULL;
}

void
glass_window_show_keypad (GlassWindow *self)
{
  if (glass_window_get_sheet (self) != NULL)
    g_settings_set_string (self->settings, "mode", mode_names[self->keypad_mode]);
}

void
glass_window_offer_sheet (GlassWindow *self, const char *rows)
{
  g_free (self->offered_rows);
  self->offered_rows = g_strdup (rows);
  glass_toaster_offer (&self->toaster, self->toasts, _ ("These rows have labels"),
                       _ ("_Open as Sheet"), "win.open-rows");
}

void
glass_window_show_toast (GlassWindow *self, const char *text)
{
  tell_with_undo (self, text, NULL);
}

void
glass_window_show_preferences (GlassWindow *self)
{
  if (self->preferences == NULL)
    g_set_weak_pointer (&self->preferences, glass_preferences_new (
                                              GTK_WINDOW (self), self->settings, self->appearance));
  gtk_window_present (self->preferences);
}
