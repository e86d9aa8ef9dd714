#include "config.h"

#include "glass-help.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* Not as GTK's help overlay, which is built with every window and would slow the start. */
void
glass_show_shortcuts (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (APP_PATH "/glass-shortcuts.ui");
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));

  gtk_window_set_transient_for (window, parent);
  gtk_window_present (window);
}

void
glass_show_about (GtkWindow *parent)
{
  /* clang-format off */
  adw_show_about_window (parent,
                         "application-name", g_get_application_name (),
                         "application-icon", APP_ID,
                         "version", VERSION,
                         "comments", _ ("Every digit shown is right, and nothing typed or pasted is silently misread."),
                         "license-type", GTK_LICENSE_MIT_X11,
                         NULL);
  /* clang-format on */
}
