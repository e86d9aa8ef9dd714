#pragma once

#include <gtk/gtk.h>

void glass_show_shortcuts (GtkWindow *parent);
void glass_show_about (GtkWindow *parent);
