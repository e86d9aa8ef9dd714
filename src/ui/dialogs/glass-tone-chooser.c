#include "config.h"

#include "glass-tone-chooser.h"

#include <glib/gi18n.h>

#include "glass-appearance.h"
#include "glass-tone-preview.h"

#define COLUMNS 3

struct _GlassToneChooser {
  GtkWidget parent_instance;

  GtkWidget *grid;
  GPtrArray *pictures; /* Automatic first, then the tones in order */
  GlassTonePreviewer *previewer;
  guint n_drawn;
  guint drawing;
};

G_DEFINE_FINAL_TYPE (GlassToneChooser, glass_tone_chooser, GTK_TYPE_WIDGET)

static gboolean
draw_next_cb (gpointer user_data)
{
  GlassToneChooser *self = user_data;
  guint index = self->n_drawn++;

  if (self->previewer == NULL)
    self->previewer = glass_tone_previewer_new (gtk_widget_get_display (GTK_WIDGET (self)));

  g_autoptr (GdkPaintable) preview =
    index == 0 ? glass_tone_previewer_draw (self->previewer, glass_tone_get_default (FALSE),
                                            glass_tone_get_default (TRUE))
               : glass_tone_previewer_draw (self->previewer, glass_tone_get_nth (index - 1), NULL);

  gtk_picture_set_paintable (self->pictures->pdata[index], preview);
  if (self->n_drawn < self->pictures->len)
    return G_SOURCE_CONTINUE;

  g_clear_pointer (&self->previewer, glass_tone_previewer_free);
  self->drawing = 0;
  return G_SOURCE_REMOVE;
}

static void
add_choice (GlassToneChooser *self, const char *name, const char *title)
{
  int index = self->pictures->len;
  GtkWidget *picture = gtk_picture_new ();
  GtkWidget *button = gtk_toggle_button_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *label = gtk_label_new (title);

  gtk_widget_set_size_request (picture, GLASS_PREVIEW_WIDTH, GLASS_PREVIEW_HEIGHT);
  gtk_widget_set_overflow (picture, GTK_OVERFLOW_HIDDEN);
  g_ptr_array_add (self->pictures, picture);

  gtk_button_set_child (GTK_BUTTON (button), picture);
  gtk_widget_set_halign (button, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (button, "tone");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "app.tone");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);

  gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_END);
  gtk_box_append (GTK_BOX (box), button);
  gtk_box_append (GTK_BOX (box), label);
  gtk_grid_attach (GTK_GRID (self->grid), box, index % COLUMNS, index / COLUMNS, 1, 1);
}

static void
glass_tone_chooser_dispose (GObject *object)
{
  GlassToneChooser *self = GLASS_TONE_CHOOSER (object);

  g_clear_handle_id (&self->drawing, g_source_remove);
  g_clear_pointer (&self->previewer, glass_tone_previewer_free);
  g_clear_pointer (&self->pictures, g_ptr_array_unref);
  g_clear_pointer (&self->grid, gtk_widget_unparent);

  G_OBJECT_CLASS (glass_tone_chooser_parent_class)->dispose (object);
}

static void
glass_tone_chooser_class_init (GlassToneChooserClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = glass_tone_chooser_dispose;

  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), GTK_TYPE_BIN_LAYOUT);
}

static void
glass_tone_chooser_init (GlassToneChooser *self)
{
  const GlassTone *tone;

  self->pictures = g_ptr_array_new ();
  self->grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 12, NULL);
  gtk_widget_set_parent (self->grid, GTK_WIDGET (self));

  add_choice (self, GLASS_TONE_AUTO, _ ("Automatic"));
  for (guint i = 0; (tone = glass_tone_get_nth (i)) != NULL; i++)
    add_choice (self, tone->name, _ (tone->title));

  /* A timeout rather than an idle, which would be starved while the glass is animating. */
  self->drawing = g_timeout_add (20, draw_next_cb, self);
}
