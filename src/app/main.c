#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "glass-application.h"
#include "glass-install.h"

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  glass_install_bind_translations ();
  textdomain (GETTEXT_PACKAGE);

  g_autoptr (GlassApplication) application = glass_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
