#pragma once

#include <gtk/gtk.h>

/* Type for sums: figures of one width, in sizes of pixels. */

void glass_label_set_size (GtkLabel *label, float size);

/* Both set the largest size from @least to @most at which the text is no wider than @width. */
void glass_label_fit (GtkLabel *label, float width, float least, float most);
float glass_text_fit (PangoLayout *layout, float width, float least, float most);

void glass_snapshot_text (GtkSnapshot *snapshot, PangoLayout *layout, float left, float baseline,
                          const GdkRGBA *color);
