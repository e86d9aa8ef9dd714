#pragma once

#include <gtk/gtk.h>

/* Small things that widgets share. Type has figures of one width, and sizes in pixels. */

void glass_label_set_size (GtkLabel *label, float size);

/* Both set the largest size from @least to @most at which the text is no wider than @width. */
void glass_label_fit (GtkLabel *label, float width, float least, float most);
float glass_text_fit (PangoLayout *layout, float width, float least, float most);

void glass_snapshot_text (GtkSnapshot *snapshot, PangoLayout *layout, float left, float baseline,
                          const GdkRGBA *color);

void glass_set_css_class (gpointer widget, const char *name, gboolean wanted);

/* For a child whose place does not depend on its size: it gets @box, or more if it must. */
void glass_place_child (gpointer child, GtkAllocation box);

/* The same, drawn @scale times its size, and then moved by @pose if that is not NULL. */
void glass_place_scaled (gpointer child, GskTransform *pose, const graphene_rect_t *bounds,
                         float scale);

void glass_set_spoken_name (gpointer widget, const char *name);

void glass_unparent_children (gpointer widget);
