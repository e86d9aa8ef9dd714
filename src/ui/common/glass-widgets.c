#include "glass-widgets.h"

#include <math.h>

/* Sets the font size of @text and returns its resulting width. */
typedef int (*TryFunc) (gpointer text, float size);

static PangoAttrList *
make_attributes (float size)
{
  PangoAttrList *attributes = pango_attr_list_new ();

  /* Round to half pixels, so that resizing the window does not fill the font cache. */
  pango_attr_list_insert (
    attributes, pango_attr_size_new_absolute (MAX (floorf (2 * size), 2) * PANGO_SCALE / 2));
  /* "tnum" gives digits of equal width, and "case" centres the operators on them. */
  /* Contextual alternates would draw 0x10 as 0×10. */
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum, case, calt=0"));
  return attributes;
}

static float
fit (TryFunc try, gpointer text, float width, float least, float most)
{
  float size = most;

  /* Glyph widths are rounded to whole pixels, so scaling in proportion once may not be enough. */
  for (int natural; (natural = try (text, size)) > width && size > least;)
    size = MAX (MIN (size * width / natural, size - 0.5f), least);
  return size;
}

float
glass_get_font_size (gpointer widget)
{
  PangoContext *context = gtk_widget_get_pango_context (widget);

  return (float) pango_font_description_get_size (pango_context_get_font_description (context)) /
         PANGO_SCALE;
}

void
glass_label_set_size (GtkLabel *label, float size)
{
  g_autoptr (PangoAttrList) attributes = make_attributes (size);

  if (!pango_attr_list_equal (attributes, gtk_label_get_attributes (label)))
    gtk_label_set_attributes (label, attributes);
}

static int
try_label (gpointer label, float size)
{
  int width = 0;

  glass_label_set_size (label, size);
  gtk_widget_measure (label, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
  return width;
}

void
glass_label_fit (GtkLabel *label, float width, float least, float most)
{
  fit (try_label, label, width, least, most);
}

static int
try_layout (gpointer layout, float size)
{
  g_autoptr (PangoAttrList) attributes = make_attributes (size);
  int width = 0;

  pango_layout_set_attributes (layout, attributes);
  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

float
glass_text_fit (PangoLayout *layout, float width, float least, float most)
{
  return fit (try_layout, layout, width, least, most);
}

void
glass_snapshot_text (GtkSnapshot *snapshot, PangoLayout *layout, float left, float baseline,
                     const GdkRGBA *color)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
    snapshot,
    &GRAPHENE_POINT_INIT (left, baseline - PANGO_PIXELS (pango_layout_get_baseline (layout))));
  gtk_snapshot_append_layout (snapshot, layout, color);
  gtk_snapshot_restore (snapshot);
}

void
glass_set_css_class (gpointer widget, const char *name, gboolean wanted)
{
  if (wanted)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
glass_place_scaled (gpointer child, GskTransform *pose, const graphene_rect_t *bounds, float scale)
{
  GskTransform *transform = gsk_transform_translate (gsk_transform_ref (pose), &bounds->origin);
  GtkRequisition least;

  gtk_widget_get_preferred_size (child, &least, NULL);
  gtk_widget_allocate (child, MAX (roundf (bounds->size.width / scale), least.width),
                       MAX (roundf (bounds->size.height / scale), least.height), -1,
                       gsk_transform_scale (transform, scale, scale));
}

void
glass_place_child (gpointer child, GtkAllocation box)
{
  glass_place_scaled (child, NULL, &GRAPHENE_RECT_INIT (box.x, box.y, box.width, box.height), 1);
}

void
glass_set_child_shown (gpointer child, gboolean shown)
{
  if (shown == gtk_widget_get_child_visible (child))
    return;

  gtk_widget_set_child_visible (child, shown);
  gtk_accessible_update_state (child, GTK_ACCESSIBLE_STATE_HIDDEN, !shown, -1);
}

void
glass_set_spoken_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  /* Otherwise newer GTK would name a button after its visible text. */
  gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

void
glass_focus_ancestor (gpointer widget)
{
  GtkWidget *ancestor = gtk_widget_get_parent (widget);

  while (!gtk_widget_get_focusable (ancestor))
    ancestor = gtk_widget_get_parent (ancestor);
  gtk_widget_grab_focus (ancestor);
}

void
glass_unparent_children (gpointer widget)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (widget)) != NULL)
    gtk_widget_unparent (child);
}

float
glass_get_text_scale (gpointer widget)
{
  int dpi = 0;

  g_object_get (gtk_widget_get_settings (widget), "gtk-xft-dpi", &dpi, NULL);
  return dpi > 0 ? dpi / (96.0f * 1024) : 1;
}
