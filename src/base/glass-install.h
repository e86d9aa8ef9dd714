#pragma once

#include <glib.h>

/* Finds the program's installed files, such as its translations, at run time. */

/* Returns the first of @paths that exists, or NULL. They are relative to the running executable's
 * folder, so that an installation can be moved and a build runs without being installed. */
char *glass_install_find (const char *const *paths);

void glass_install_bind_translations (void);
