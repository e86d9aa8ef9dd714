#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

#include "glass-application.h"
#include "glass-install.h"

int
main (int argc, char **argv)
{
  /* A limit on file size is then a failed write, like a full disk, and not the end. */
  signal (SIGXFSZ, SIG_IGN);

  setlocale (LC_ALL, "");
  glass_install_bind_translations ();
  textdomain (GETTEXT_PACKAGE);

  g_autoptr (GlassApplication) application = glass_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
