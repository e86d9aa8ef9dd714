#include "config.h"

#include "glass-install.h"

#include <libintl.h>

char *
glass_install_find (const char *const *paths)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = program != NULL ? g_path_get_dirname (program) : NULL;

  for (; folder != NULL && *paths != NULL; paths++) {
    g_autofree char *path = g_canonicalize_filename (*paths, folder);

    if (g_file_test (path, G_FILE_TEST_EXISTS))
      return g_steal_pointer (&path);
  }
  return NULL;
}

void
glass_install_bind_translations (void)
{
  static const char *const places[] = { "../share/locale", "../../po", NULL };
  g_autofree char *folder = glass_install_find (places);

  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
}
