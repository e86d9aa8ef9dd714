#pragma once

#include <gtk/gtk.h>

/* Sets the height of a label's font, in pixels, if it is not that already. */
void glass_label_set_size (GtkLabel *label, float size);

/* Gives a one-line label the largest font from @least to @most in which it fits @width. */
void glass_label_fit (GtkLabel *label, float width, float least, float most);
