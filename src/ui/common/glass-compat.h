#pragma once

#include <adwaita.h>

/* Wrappers for everything that differs between GTK 4.8 and the newest GTK. */

void glass_compat_load_css (GtkCssProvider *provider, const char *css);

GdkRGBA glass_compat_get_color (GtkWidget *widget);

/* Returns FALSE if the desktop has no accent colour. */
gboolean glass_compat_get_accent (GdkRGBA *accent);

/* Has a screen reader speak @text. */
void glass_compat_announce (GtkWindow *window, const char *text);

/* Shows @toast, which it takes, and has a screen reader speak @text once. */
void glass_compat_add_toast (AdwToastOverlay *overlay, AdwToast *toast, const char *text);

/* The name of GTK's current GL renderer, as GSK_RENDERER takes it. */
const char *glass_compat_get_gl_renderer (void);

gboolean glass_compat_get_reduced_motion (GtkSettings *settings);

/* Calls @callback with @object whenever that setting may have changed, until @object
 * is finalized. */
void glass_compat_watch_reduced_motion (GtkSettings *settings, GCallback callback, gpointer object);

/* After a layout change, makes GTK recheck which widget is under a stationary pointer. */
void glass_compat_follow_pointer (GtkWidget *widget);

/* @list must not be empty. */
void glass_compat_focus_first_item (GtkListView *list);

typedef void (*GlassFileChosenFunc) (GtkWidget *asker, GFile *file);

/* Both call @chosen only if the user picks a file while the window of @asker still exists. */
void glass_compat_choose_file (GtkWidget *asker, const char *title, GtkFileFilter *filter,
                               GlassFileChosenFunc chosen);
void glass_compat_choose_new_file (GtkWidget *asker, const char *title, const char *name,
                                   GlassFileChosenFunc chosen);
