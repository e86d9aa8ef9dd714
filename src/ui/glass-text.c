#include "glass-text.h"

#include <math.h>

static int
get_size (GtkLabel *label)
{
  return GPOINTER_TO_INT (g_object_get_data (G_OBJECT (label), "glass-size"));
}

void
glass_label_set_size (GtkLabel *label, float size)
{
  /* In half pixels, so that a resize does not fill the font cache. */
  int units = MAX (floorf (2 * size), 2) * PANGO_SCALE / 2;

  if (units == get_size (label))
    return;

  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_size_new_absolute (units));
  /* Figures of one width, and signs centred on them. */
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum, case"));
  gtk_label_set_attributes (label, attributes);
  g_object_set_data (G_OBJECT (label), "glass-size", GINT_TO_POINTER (units));
}

static int
get_natural_width (GtkLabel *label)
{
  int width = 0;

  gtk_widget_measure (GTK_WIDGET (label), GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
  return width;
}

void
glass_label_fit (GtkLabel *label, float width, float least, float most)
{
  float size = most;

  glass_label_set_size (label, size);

  /* Glyphs are rounded to whole pixels, so one step in proportion may not be quite enough. */
  for (int natural; size > least && (natural = get_natural_width (label)) > width;) {
    size = MAX (MIN (size * width / natural, size - 0.5f), least);
    glass_label_set_size (label, size);
  }
}
