#include "config.h"

#include "glass-workspace.h"

#include "glass-clipboard.h"
#include "glass-compositing.h"
#include "glass-install.h"
#include "glass-rate-actions.h"

/* From opening the window to reading the history, so that a long one does not slow the start. */
#define HISTORY_DELAY 1000

/* How long quitting waits for an = that is still being worked out. */
#define QUIT_TIMEOUT 1000

struct _GlassWorkspace {
  GObject parent_instance;

  GtkApplication *application; /* not owned */
  GSettings *settings;
  GlassCalculator *calculator;
  GlassStorage *storage;
  GlassHistory *history;
  GlassAppearance *appearance;
  GlassWindow *window; /* weak */
  gboolean has_had_window;
  gboolean is_called_over_bus;
  char *notice;
  guint history_source;
};

G_DEFINE_FINAL_TYPE (GlassWorkspace, glass_workspace, G_TYPE_OBJECT)

GlassFormat
glass_workspace_get_format (GlassWorkspace *self)
{
  return (GlassFormat){
    .notation = g_settings_get_enum (self->settings, "notation"),
    .digits = g_settings_get_uint (self->settings, "digits"),
    .decimals = g_settings_get_uint (self->settings, "decimals"),
  };
}

static void
apply_format (GlassWorkspace *self)
{
  GlassFormat format = glass_workspace_get_format (self);

  glass_calculator_set_format (self->calculator, &format);
}

/* The schema is found from the program's own place, so that it runs from the build folder, and from
 * a prefix that is not in XDG_DATA_DIRS. */
static GSettings *
open_settings (void)
{
  static const char *const places[] = { "../share/glib-2.0/schemas", "../../data", NULL };
  g_autofree char *folder = glass_install_find (places);
  g_autoptr (GSettingsSchemaSource) source =
    folder != NULL ? g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL) : NULL;
  g_autoptr (GSettingsSchema) schema =
    source != NULL ? g_settings_schema_source_lookup (source, APP_ID, FALSE) : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (APP_ID);
}

/* A window shows notices itself. One from before there was a window waits for it. */
static void
notice_cb (GlassWorkspace *self, const char *text)
{
  if (self->window == NULL) {
    g_free (self->notice);
    self->notice = g_strdup (text);
  }
}

static gboolean
map_mode_cb (GValue *programmer, GVariant *mode, gpointer user_data)
{
  g_value_set_boolean (programmer, g_str_equal (g_variant_get_string (mode, NULL), "programmer"));
  return TRUE;
}

static void
bind_modes (GlassWorkspace *self)
{
  static const char *const keys[] = { "angle", "base", "word-size", "signed", "complex" };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    g_settings_bind (self->settings, keys[i], self->calculator, keys[i], G_SETTINGS_BIND_DEFAULT);
  g_settings_bind_with_mapping (self->settings, "mode", self->calculator, "programmer",
                                G_SETTINGS_BIND_GET, map_mode_cb, NULL, NULL, NULL);
}

void
glass_workspace_start_calculator (GlassWorkspace *self)
{
  GlassLocale locale = glass_locale_get_current ();

  self->calculator = glass_calculator_new (&locale);
}

void
glass_workspace_open (GlassWorkspace *self)
{
  static const char *const format_signals[] = { "changed::notation", "changed::digits",
                                                "changed::decimals" };
  GlassLocale locale = glass_locale_get_current ();
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "glass-calc", NULL);

  self->storage = glass_storage_new (folder);
  self->settings = open_settings ();
  self->appearance = glass_appearance_new (self->settings);
  self->history = glass_history_new (self->storage, &locale);
  g_settings_bind (self->settings, "keep-history", self->history, "enabled",
                   G_SETTINGS_BIND_DEFAULT);
  bind_modes (self);
  for (guint i = 0; i < G_N_ELEMENTS (format_signals); i++)
    g_signal_connect_object (self->settings, format_signals[i], G_CALLBACK (apply_format), self,
                             G_CONNECT_SWAPPED);
  apply_format (self);
  g_signal_connect_object (self->calculator, "notice", G_CALLBACK (notice_cb), self,
                           G_CONNECT_SWAPPED);
  glass_calculator_enter (self->calculator, (GlassInput){ GLASS_INPUT_RATES });
  glass_calculator_set_history (self->calculator, self->history);
  glass_calculator_restore (self->calculator, self->storage);
}

static void
settled_cb (GObject *calculator, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GMainLoop) loop = user_data;

  glass_calculator_settle_finish (GLASS_CALCULATOR (calculator), result);
  g_main_loop_quit (loop);
}

static gboolean
gave_up_cb (gpointer loop)
{
  g_main_loop_quit (loop);
  return G_SOURCE_CONTINUE;
}

/* A script can send "quit" straight after a sum, which still belongs in the history. */
static void
finish_work (GlassWorkspace *self)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  guint timeout = g_timeout_add (QUIT_TIMEOUT, gave_up_cb, loop);

  glass_calculator_settle_async (self->calculator, settled_cb, g_main_loop_ref (loop));
  g_main_loop_run (loop);
  g_source_remove (timeout);
}

void
glass_workspace_close (GlassWorkspace *self)
{
  finish_work (self);
  glass_calculator_flush (self->calculator);
  glass_history_save (self->history);
  g_clear_handle_id (&self->history_source, g_source_remove);
}

static void
glass_workspace_dispose (GObject *object)
{
  GlassWorkspace *self = GLASS_WORKSPACE (object);

  g_clear_weak_pointer (&self->window);
  g_clear_pointer (&self->notice, g_free);
  g_clear_object (&self->appearance);
  g_clear_object (&self->calculator);
  g_clear_object (&self->history);
  g_clear_object (&self->storage);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (glass_workspace_parent_class)->dispose (object);
}

static void
glass_workspace_class_init (GlassWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = glass_workspace_dispose;
}

static void
glass_workspace_init (GlassWorkspace *self)
{
}

GlassWorkspace *
glass_workspace_new (GtkApplication *application)
{
  GlassWorkspace *self = g_object_new (GLASS_TYPE_WORKSPACE, NULL);

  self->application = application;
  return self;
}

GApplication *
glass_workspace_get_application (GlassWorkspace *self)
{
  return G_APPLICATION (self->application);
}

gboolean
glass_workspace_is_called_over_bus (GlassWorkspace *self)
{
  return self->is_called_over_bus;
}

void
glass_workspace_set_called_over_bus (GlassWorkspace *self, gboolean is_called_over_bus)
{
  self->is_called_over_bus = is_called_over_bus;
}

GSettings *
glass_workspace_get_settings (GlassWorkspace *self)
{
  return self->settings;
}

GlassCalculator *
glass_workspace_get_calculator (GlassWorkspace *self)
{
  return self->calculator;
}

GlassHistory *
glass_workspace_get_history (GlassWorkspace *self)
{
  return self->history;
}

GlassAppearance *
glass_workspace_get_appearance (GlassWorkspace *self)
{
  return self->appearance;
}

GlassSheetPage *
glass_workspace_get_sheet (GlassWorkspace *self)
{
  return self->window != NULL ? glass_window_get_sheet (self->window) : NULL;
}

static void
load_history_cb (gpointer user_data)
{
  GlassWorkspace *self = user_data;

  self->history_source = 0;
  glass_history_load (self->history);
}

static void
load_icons (GTask *task, gpointer theme, gpointer unused, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, APP_ID));
}

/* GTK would read the icon theme's indexes only once the window, fully built, asks for an icon. */
static void
start_loading_icons (GdkDisplay *display)
{
  g_autoptr (GTask) task = g_task_new (gtk_icon_theme_get_for_display (display), NULL, NULL, NULL);

  g_task_run_in_thread (task, load_icons);
}

GlassWindow *
glass_workspace_ensure_window (GlassWorkspace *self)
{
  gboolean is_first = !self->has_had_window;

  self->has_had_window = TRUE;
  if (is_first) {
    start_loading_icons (gdk_display_get_default ());
    self->history_source = g_timeout_add_once (HISTORY_DELAY, load_history_cb, self);
  }

  if (self->window == NULL) {
    g_set_weak_pointer (&self->window,
                        glass_window_new (self->application, self->settings, self->calculator,
                                          self->history, self->storage, self->appearance));
    glass_clipboard_add_actions (self->window);
    glass_rate_actions_add (self->window, self->settings);
    /* As late as possible, since it waits for the GL driver. */
    if (is_first)
      glass_choose_compositing (gdk_display_get_default ());
    gtk_widget_set_visible (GTK_WIDGET (self->window), TRUE);
    if (self->notice != NULL)
      glass_window_show_toast (self->window, self->notice);
    g_clear_pointer (&self->notice, g_free);
  }
  return self->window;
}
