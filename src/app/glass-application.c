#include "config.h"

#include "glass-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "glass-actions.h"
#include "glass-clipboard.h"
#include "glass-compositing.h"
#include "glass-install.h"
#include "glass-search-provider.h"
#include "glass-service.h"

/* In milliseconds: how long a service without a window waits for the next call. */
#define SERVICE_TIMEOUT 20000

/* From opening the window to reading the history, so that a long one does not slow the start. */
#define HISTORY_DELAY 1000

/* How long quitting waits for an = that is still being worked out. */
#define QUIT_TIMEOUT 1000

static const int quit_signals[] = { SIGHUP, SIGINT, SIGTERM };

static const struct {
  const char *path;
  GDBusInterfaceSkeleton *(*create) (GlassApplication *application);
} interfaces[] = {
  { APP_PATH, glass_service_new },
  { APP_PATH "/SearchProvider", glass_search_provider_new },
};

struct _GlassApplication {
  AdwApplication parent_instance;

  GSettings *settings;
  GlassCalculator *calculator;
  GlassHistory *history;
  GlassAppearance *appearance;
  GDBusInterfaceSkeleton *skeletons[G_N_ELEMENTS (interfaces)];
  GlassWindow *window; /* weak */
  gboolean has_had_window;
  gboolean is_called_over_bus;
  char *notice;
  guint history_source;
  guint signal_sources[G_N_ELEMENTS (quit_signals)];
};

G_DEFINE_FINAL_TYPE (GlassApplication, glass_application, ADW_TYPE_APPLICATION)

/* Each is the action of the same name. */
static const GOptionEntry mode_options[] = {
  { "basic", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Show the basic keys") },
  { "scientific", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Show the scientific keys") },
  { "programmer", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Show the programmer keys") },
  { NULL },
};

GlassFormat
glass_application_get_format (GlassApplication *self)
{
  return (GlassFormat){
    .notation = g_settings_get_enum (self->settings, "notation"),
    .digits = g_settings_get_uint (self->settings, "digits"),
    .decimals = g_settings_get_uint (self->settings, "decimals"),
  };
}

static void
apply_format (GlassApplication *self)
{
  GlassFormat format = glass_application_get_format (self);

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
notice_cb (GlassApplication *self, const char *text)
{
  if (self->window == NULL) {
    g_free (self->notice);
    self->notice = g_strdup (text);
  }
}

static gboolean
quit_signalled_cb (gpointer application)
{
  g_action_group_activate_action (application, "quit", NULL);
  return G_SOURCE_CONTINUE;
}

static gboolean
map_mode_cb (GValue *programmer, GVariant *mode, gpointer user_data)
{
  g_value_set_boolean (programmer, g_str_equal (g_variant_get_string (mode, NULL), "programmer"));
  return TRUE;
}

static void
bind_modes (GlassApplication *self)
{
  static const char *const keys[] = { "angle", "word-size", "signed", "complex" };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    g_settings_bind (self->settings, keys[i], self->calculator, keys[i], G_SETTINGS_BIND_DEFAULT);
  g_settings_bind_with_mapping (self->settings, "mode", self->calculator, "programmer",
                                G_SETTINGS_BIND_GET, map_mode_cb, NULL, NULL, NULL);
}

static void
glass_application_startup (GApplication *application)
{
  static const char *const format_signals[] = { "changed::notation", "changed::digits",
                                                "changed::decimals" };
  GlassApplication *self = GLASS_APPLICATION (application);
  GlassLocale locale = glass_locale_get_current ();
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "glass-calc", NULL);
  g_autoptr (GlassStorage) storage = glass_storage_new (folder);

  /* First, so that its worker starts while GTK does. */
  self->calculator = glass_calculator_new (&locale);

  G_APPLICATION_CLASS (glass_application_parent_class)->startup (application);

  self->settings = open_settings ();
  self->appearance = glass_appearance_new (self->settings);
  self->history = glass_history_new (storage, &locale);
  g_settings_bind (self->settings, "keep-history", self->history, "enabled",
                   G_SETTINGS_BIND_DEFAULT);
  bind_modes (self);
  for (guint i = 0; i < G_N_ELEMENTS (format_signals); i++)
    g_signal_connect_object (self->settings, format_signals[i], G_CALLBACK (apply_format), self,
                             G_CONNECT_SWAPPED);
  apply_format (self);
  g_signal_connect_object (self->calculator, "notice", G_CALLBACK (notice_cb), self,
                           G_CONNECT_SWAPPED);
  glass_calculator_set_history (self->calculator, self->history);
  glass_calculator_restore (self->calculator, storage);
  glass_actions_add (self);

  for (guint i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    self->signal_sources[i] = g_unix_signal_add (quit_signals[i], quit_signalled_cb, self);
  if (g_application_get_flags (application) & G_APPLICATION_IS_SERVICE)
    g_application_set_inactivity_timeout (application, SERVICE_TIMEOUT);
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
finish_work (GlassApplication *self)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  guint timeout = g_timeout_add (QUIT_TIMEOUT, gave_up_cb, loop);

  glass_calculator_settle_async (self->calculator, settled_cb, g_main_loop_ref (loop));
  g_main_loop_run (loop);
  g_source_remove (timeout);
}

static void
glass_application_shutdown (GApplication *application)
{
  GlassApplication *self = GLASS_APPLICATION (application);

  finish_work (self);
  glass_calculator_flush (self->calculator);
  glass_history_flush (self->history);

  g_clear_handle_id (&self->history_source, g_source_remove);
  for (guint i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    g_clear_handle_id (&self->signal_sources[i], g_source_remove);

  G_APPLICATION_CLASS (glass_application_parent_class)->shutdown (application);
}

static void
glass_application_activate (GApplication *application)
{
  gtk_window_present (
    GTK_WINDOW (glass_application_ensure_window (GLASS_APPLICATION (application))));
}

/* GApplication calls these two around each action that arrives over D-Bus. */
static void
glass_application_before_emit (GApplication *application, GVariant *platform_data)
{
  GLASS_APPLICATION (application)->is_called_over_bus = TRUE;
  G_APPLICATION_CLASS (glass_application_parent_class)->before_emit (application, platform_data);
}

static void
glass_application_after_emit (GApplication *application, GVariant *platform_data)
{
  G_APPLICATION_CLASS (glass_application_parent_class)->after_emit (application, platform_data);
  GLASS_APPLICATION (application)->is_called_over_bus = FALSE;
}

gboolean
glass_application_is_called_over_bus (GlassApplication *self)
{
  return self->is_called_over_bus;
}

static int
glass_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (g_variant_dict_contains (options, "version")) {
    g_print ("%s %s\n", g_get_prgname (), VERSION);
    return EXIT_SUCCESS;
  }

  /* If it cannot register, GApplication tries again and says why. */
  for (const GOptionEntry *option = mode_options; option->long_name != NULL; option++)
    if (g_variant_dict_contains (options, option->long_name) &&
        g_application_register (application, NULL, NULL))
      g_action_group_activate_action (G_ACTION_GROUP (application), option->long_name, NULL);
  return -1;
}

static gboolean
glass_application_dbus_register (GApplication *application, GDBusConnection *connection,
                                 const char *path, GError **error)
{
  GlassApplication *self = GLASS_APPLICATION (application);

  for (guint i = 0; i < G_N_ELEMENTS (interfaces); i++) {
    self->skeletons[i] = interfaces[i].create (self);
    if (!g_dbus_interface_skeleton_export (self->skeletons[i], connection, interfaces[i].path,
                                           error))
      return FALSE;
  }
  return G_APPLICATION_CLASS (glass_application_parent_class)
    ->dbus_register (application, connection, path, error);
}

static void
glass_application_dbus_unregister (GApplication *application, GDBusConnection *connection,
                                   const char *path)
{
  GlassApplication *self = GLASS_APPLICATION (application);

  for (guint i = 0; i < G_N_ELEMENTS (interfaces); i++) {
    g_autoptr (GDBusInterfaceSkeleton) skeleton = g_steal_pointer (&self->skeletons[i]);

    if (skeleton != NULL && g_dbus_interface_skeleton_get_connection (skeleton) != NULL)
      g_dbus_interface_skeleton_unexport (skeleton);
  }

  G_APPLICATION_CLASS (glass_application_parent_class)
    ->dbus_unregister (application, connection, path);
}

static void
glass_application_dispose (GObject *object)
{
  GlassApplication *self = GLASS_APPLICATION (object);

  g_clear_weak_pointer (&self->window);
  g_clear_pointer (&self->notice, g_free);
  g_clear_object (&self->appearance);
  g_clear_object (&self->calculator);
  g_clear_object (&self->history);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (glass_application_parent_class)->dispose (object);
}

static void
glass_application_class_init (GlassApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = glass_application_dispose;
  application_class->startup = glass_application_startup;
  application_class->shutdown = glass_application_shutdown;
  application_class->activate = glass_application_activate;
  application_class->before_emit = glass_application_before_emit;
  application_class->after_emit = glass_application_after_emit;
  application_class->handle_local_options = glass_application_handle_local_options;
  application_class->dbus_register = glass_application_dbus_register;
  application_class->dbus_unregister = glass_application_dbus_unregister;
}

static void
glass_application_init (GlassApplication *self)
{
  g_set_application_name (_ ("Glass Calculator"));
  g_application_add_main_option_entries (G_APPLICATION (self), mode_options);
  g_application_add_main_option (G_APPLICATION (self), "version", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Show the version"), NULL);
}

GlassApplication *
glass_application_new (void)
{
  return g_object_new (GLASS_TYPE_APPLICATION, "application-id", APP_ID, NULL);
}

GSettings *
glass_application_get_settings (GlassApplication *self)
{
  return self->settings;
}

GlassCalculator *
glass_application_get_calculator (GlassApplication *self)
{
  return self->calculator;
}

GlassHistory *
glass_application_get_history (GlassApplication *self)
{
  return self->history;
}

GlassAppearance *
glass_application_get_appearance (GlassApplication *self)
{
  return self->appearance;
}

static void
load_history_cb (gpointer user_data)
{
  GlassApplication *self = user_data;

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
glass_application_ensure_window (GlassApplication *self)
{
  /* Not at start-up: it needs GL, which a service that only answers calls does without. */
  if (!self->has_had_window) {
    self->has_had_window = TRUE;
    start_loading_icons (gdk_display_get_default ());
    glass_choose_compositing (gdk_display_get_default ());
    self->history_source = g_timeout_add_once (HISTORY_DELAY, load_history_cb, self);
  }

  if (self->window == NULL) {
    g_set_weak_pointer (&self->window,
                        glass_window_new (GTK_APPLICATION (self), self->settings, self->calculator,
                                          self->history, self->appearance));
    glass_clipboard_add_actions (self->window);
    gtk_widget_set_visible (GTK_WIDGET (self->window), TRUE);
    if (self->notice != NULL)
      glass_window_tell (self->window, self->notice);
    g_clear_pointer (&self->notice, g_free);
  }
  return self->window;
}
