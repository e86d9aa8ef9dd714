#include "config.h"

#include "glass-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "glass-actions.h"
#include "glass-compositing.h"
#include "glass-search-provider.h"
#include "glass-service.h"

/* In milliseconds: how long a service without a window waits for the next call. */
#define SERVICE_TIMEOUT 20000

static const int quit_signals[] = { SIGHUP, SIGINT, SIGTERM };

static const struct {
  const char *path;
  GDBusInterfaceSkeleton *(*create) (GlassWorkspace *workspace);
} interfaces[] = {
  { APP_PATH, glass_service_new },
  { APP_PATH "/SearchProvider", glass_search_provider_new },
};

struct _GlassApplication {
  AdwApplication parent_instance;

  GlassWorkspace *workspace;
  GThread *gl_loader;
  GDBusInterfaceSkeleton *skeletons[G_N_ELEMENTS (interfaces)];
  guint signal_sources[G_N_ELEMENTS (quit_signals)];
};

G_DEFINE_FINAL_TYPE (GlassApplication, glass_application, ADW_TYPE_APPLICATION)

/* Each is the action of the same name. */
static const GOptionEntry mode_options[] = {
  { "basic", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Show the basic keys") },
  { "scientific", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Show the scientific keys") },
  { "programmer", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Show the programmer keys") },
  { "sheet", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Show the sheet") },
  { NULL },
};

static gboolean
quit_signalled_cb (gpointer application)
{
  g_action_group_activate_action (application, "quit", NULL);
  return G_SOURCE_CONTINUE;
}

static gboolean
display_opened_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer self)
{
  GLASS_APPLICATION (self)->gl_loader = glass_start_loading_gl (g_value_get_object (&values[1]));
  return FALSE;
}

/* The display opens in the middle of GTK's start, and newer GTK gives out no manager to connect to
 * before then. A service does this too: that is how the desktop launches the window. */
static void
load_gl_once_display_opens (GlassApplication *self)
{
  G_GNUC_UNUSED g_autoptr (GTypeClass) manager_class = g_type_class_ref (GDK_TYPE_DISPLAY_MANAGER);

  g_signal_add_emission_hook (g_signal_lookup ("display-opened", GDK_TYPE_DISPLAY_MANAGER), 0,
                              display_opened_cb, self, NULL);
}

static void
glass_application_startup (GApplication *application)
{
  GlassApplication *self = GLASS_APPLICATION (application);

  glass_workspace_start_calculator (self->workspace);
  load_gl_once_display_opens (self);
  G_APPLICATION_CLASS (glass_application_parent_class)->startup (application);
  glass_workspace_open (self->workspace);
  glass_actions_add (self->workspace);

  for (guint i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    self->signal_sources[i] = g_unix_signal_add (quit_signals[i], quit_signalled_cb, self);
  if (g_application_get_flags (application) & G_APPLICATION_IS_SERVICE)
    g_application_set_inactivity_timeout (application, SERVICE_TIMEOUT);
}

static void
glass_application_shutdown (GApplication *application)
{
  GlassApplication *self = GLASS_APPLICATION (application);

  glass_workspace_close (self->workspace);
  g_clear_pointer (&self->gl_loader, g_thread_join);
  for (guint i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    g_clear_handle_id (&self->signal_sources[i], g_source_remove);

  G_APPLICATION_CLASS (glass_application_parent_class)->shutdown (application);
}

static void
glass_application_activate (GApplication *application)
{
  gtk_window_present (
    GTK_WINDOW (glass_workspace_ensure_window (GLASS_APPLICATION (application)->workspace)));
}

/* GApplication calls these two around each action that arrives over D-Bus. */
static void
glass_application_before_emit (GApplication *application, GVariant *platform_data)
{
  glass_workspace_set_called_over_bus (GLASS_APPLICATION (application)->workspace, TRUE);
  G_APPLICATION_CLASS (glass_application_parent_class)->before_emit (application, platform_data);
}

static void
glass_application_after_emit (GApplication *application, GVariant *platform_data)
{
  G_APPLICATION_CLASS (glass_application_parent_class)->after_emit (application, platform_data);
  glass_workspace_set_called_over_bus (GLASS_APPLICATION (application)->workspace, FALSE);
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
    self->skeletons[i] = interfaces[i].create (self->workspace);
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
  g_clear_object (&GLASS_APPLICATION (object)->workspace);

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
  self->workspace = glass_workspace_new (GTK_APPLICATION (self));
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

GlassWorkspace *
glass_application_get_workspace (GlassApplication *self)
{
  return self->workspace;
}
