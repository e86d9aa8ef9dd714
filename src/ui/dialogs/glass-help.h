#pragma once

#include <gtk/gtk.h>

/* The Keyboard Shortcuts and About windows. */

void glass_show_shortcuts (GtkWindow *parent);
void glass_show_about (GtkWindow *parent);
