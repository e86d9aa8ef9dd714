#pragma once

#include <glib.h>

/* The first of @paths that exists, or NULL. Each is taken from the running program's folder, so
 * that an install can be moved and a build needs none. */
char *glass_install_find (const char *const *paths);

void glass_install_bind_translations (void);
