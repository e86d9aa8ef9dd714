#include "glass-compat.h"

/* Each newer call is guarded by the version that it needs. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

void
glass_compat_load_css (GtkCssProvider *provider, const char *css)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_css_provider_load_from_string (provider, css);
#else
  gtk_css_provider_load_from_data (provider, css, -1);
#endif
}

gboolean
glass_compat_get_reduced_motion (GtkSettings *settings)
{
  gboolean animations = TRUE;
  int reduced = 0;

  g_object_get (settings, "gtk-enable-animations", &animations, NULL);
#if GTK_CHECK_VERSION(4, 22, 0)
  g_object_get (settings, "gtk-interface-reduced-motion", &reduced, NULL);
#endif
  return reduced != 0 || !animations;
}

void
glass_compat_watch_reduced_motion (GtkSettings *settings, GCallback callback, gpointer object)
{
  g_signal_connect_object (settings, "notify::gtk-enable-animations", callback, object,
                           G_CONNECT_SWAPPED);
#if GTK_CHECK_VERSION(4, 22, 0)
  g_signal_connect_object (settings, "notify::gtk-interface-reduced-motion", callback, object,
                           G_CONNECT_SWAPPED);
#endif
}

static void
chooser_response_cb (GtkNativeDialog *chooser, int response, GlassFileChosenFunc chosen)
{
  GtkWindow *parent = gtk_native_dialog_get_transient_for (chooser);
  g_autoptr (GFile) file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser));

  if (response == GTK_RESPONSE_ACCEPT && parent != NULL && file != NULL)
    chosen (parent, file);
  g_object_unref (chooser);
}

/* Deprecated in 4.10, but its replacement is missing from 4.8, and both use the portal. */
void
glass_compat_choose_file (GtkWindow *parent, const char *title, GtkFileFilter *filter,
                          GlassFileChosenFunc chosen)
{
  GtkFileChooserNative *chooser =
    gtk_file_chooser_native_new (title, parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (chooser_response_cb), chosen);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

G_GNUC_END_IGNORE_DEPRECATIONS
