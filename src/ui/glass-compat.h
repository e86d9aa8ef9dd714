#pragma once

#include <adwaita.h>

/* All that differs between GTK 4.8 and the newest GTK. */

void glass_compat_load_css (GtkCssProvider *provider, const char *css);

gboolean glass_compat_get_reduced_motion (GtkSettings *settings);

/* Calls @callback with @object, for as long as it lives, when the above may have changed. */
void glass_compat_watch_reduced_motion (GtkSettings *settings, GCallback callback, gpointer object);

typedef void (*GlassFileChosenFunc) (GtkWindow *parent, GFile *file);

/* Calls @chosen only if the user picks a file while @parent is still there. */
void glass_compat_choose_file (GtkWindow *parent, const char *title, GtkFileFilter *filter,
                               GlassFileChosenFunc chosen);
