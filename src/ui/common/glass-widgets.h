#pragma once

#include <gtk/gtk.h>

/* Helpers shared by the widgets. Font sizes are in pixels, and text is set with tabular digits. */

/* The size of the font of @widget, with the desktop's text scaling applied. */
float glass_get_font_size (gpointer widget);

void glass_label_set_size (GtkLabel *label, float size);

/* Both set the largest font size from @least to @most at which the text fits in @width. */
void glass_label_fit (GtkLabel *label, float width, float least, float most);
float glass_text_fit (PangoLayout *layout, float width, float least, float most);

void glass_snapshot_text (GtkSnapshot *snapshot, PangoLayout *layout, float left, float baseline,
                          const GdkRGBA *color);

/* The desktop's text scaling, such as 1.25 for Large Text. */
float glass_get_text_scale (gpointer widget);

void glass_set_css_class (gpointer widget, const char *name, gboolean wanted);

/* Allocates @box to @child, enlarged if necessary to the child's minimum size. */
void glass_place_child (gpointer child, GtkAllocation box);

/* Like glass_place_child(), but the child is drawn scaled by @scale, and then transformed by @pose
 * if that is not NULL. */
void glass_place_scaled (gpointer child, GskTransform *pose, const graphene_rect_t *bounds,
                         float scale);

/* Like gtk_widget_set_child_visible(), but hides @child from screen readers too. */
void glass_set_child_shown (gpointer child, gboolean shown);

void glass_set_spoken_name (gpointer widget, const char *name);

/* Focuses the nearest widget above @widget that can take the focus itself. */
void glass_focus_ancestor (gpointer widget);

void glass_unparent_children (gpointer widget);
