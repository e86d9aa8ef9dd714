#include "config.h"

#include "glass-application.h"

#include <glib/gi18n.h>

#include "glass-actions.h"
#include "glass-compositing.h"
#include "glass-install.h"
#include "glass-service.h"

struct _GlassApplication {
  AdwApplication parent_instance;

  GSettings *settings;
  GlassCalculator *calculator;
  GlassHistory *history;
  GlassAppearance *appearance;
  GDBusInterfaceSkeleton *service;
  GlassWindow *window; /* weak */
};

G_DEFINE_FINAL_TYPE (GlassApplication, glass_application, ADW_TYPE_APPLICATION)

/* Each is the action of the same name. */
static const GOptionEntry mode_options[] = {
  { "basic", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Show the basic keys") },
  { "scientific", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Show the scientific keys") },
  { NULL },
};

static void
apply_format (GlassApplication *self)
{
  GlassFormat format = {
    .notation = g_settings_get_enum (self->settings, "notation"),
    .digits = g_settings_get_uint (self->settings, "digits"),
    .decimals = g_settings_get_uint (self->settings, "decimals"),
  };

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

static void
glass_application_startup (GApplication *application)
{
  static const char *const format_signals[] = { "changed::notation", "changed::digits",
                                                "changed::decimals" };
  GlassApplication *self = GLASS_APPLICATION (application);
  GlassLocale locale = glass_locale_get_current ();
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "glass-calc", NULL);

  /* First, so that its worker starts while GTK does. */
  self->calculator = glass_calculator_new (&locale);

  G_APPLICATION_CLASS (glass_application_parent_class)->startup (application);

  glass_choose_compositing (gdk_display_get_default ());
  self->settings = open_settings ();
  self->appearance = glass_appearance_new (self->settings);
  self->history = glass_history_new (folder, &locale);
  g_settings_bind (self->settings, "keep-history", self->history, "enabled",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "angle", self->calculator, "angle", G_SETTINGS_BIND_DEFAULT);
  for (guint i = 0; i < G_N_ELEMENTS (format_signals); i++)
    g_signal_connect_object (self->settings, format_signals[i], G_CALLBACK (apply_format), self,
                             G_CONNECT_SWAPPED);
  apply_format (self);
  glass_actions_add (self);
}

static void
glass_application_activate (GApplication *application)
{
  gtk_window_present (
    GTK_WINDOW (glass_application_ensure_window (GLASS_APPLICATION (application))));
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

  self->service = glass_service_new (self);
  return G_APPLICATION_CLASS (glass_application_parent_class)
           ->dbus_register (application, connection, path, error) &&
         g_dbus_interface_skeleton_export (self->service, connection, path, error);
}

static void
glass_application_dbus_unregister (GApplication *application, GDBusConnection *connection,
                                   const char *path)
{
  GlassApplication *self = GLASS_APPLICATION (application);

  if (self->service != NULL && g_dbus_interface_skeleton_get_connection (self->service) != NULL)
    g_dbus_interface_skeleton_unexport (self->service);
  g_clear_object (&self->service);

  G_APPLICATION_CLASS (glass_application_parent_class)
    ->dbus_unregister (application, connection, path);
}

static void
glass_application_dispose (GObject *object)
{
  GlassApplication *self = GLASS_APPLICATION (object);

  g_clear_weak_pointer (&self->window);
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
  application_class->activate = glass_application_activate;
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

GlassWindow *
glass_application_ensure_window (GlassApplication *self)
{
  if (self->window == NULL) {
    g_set_weak_pointer (&self->window, glass_window_new (GTK_APPLICATION (self), self->settings,
                                                         self->calculator, self->appearance));
    gtk_widget_set_visible (GTK_WIDGET (self->window), TRUE);
  }
  return self->window;
}
