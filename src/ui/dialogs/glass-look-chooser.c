#include "config.h"

#include "glass-look-chooser.h"

#include <glib/gi18n.h>

#include "glass-thumbnail.h"

#define TONE_COLUMNS 3
#define LEAST_PICTURE 54 /* pixels wide, so that four fit in the narrowest window */

static const struct {
  const char *name; /* a value of the scenery setting */
  const char *title;
} sceneries[GLASS_N_SCENERIES] = {
  [GLASS_BACKDROP_WAVES] = { "waves", N_ ("Waves") },
  [GLASS_BACKDROP_ORBS] = { "orbs", N_ ("Orbs") },
  [GLASS_BACKDROP_PEAKS] = { "peaks", N_ ("Peaks") },
  [GLASS_BACKDROP_STUDIO] = { "studio", N_ ("Studio") },
};

struct _GlassLookChooser {
  GtkBox parent_instance;

  GSettings *settings;
  GlassAppearance *appearance;
  GPtrArray *pictures; /* the sceneries, then Automatic, then the tones */
  GlassPalette shown;  /* what the window had when they were last drawn */
  GlassThumbnailer *thumbnailer;
  guint n_drawn;
  guint drawing;
};

G_DEFINE_FINAL_TYPE (GlassLookChooser, glass_look_chooser, GTK_TYPE_BOX)

static GdkPaintable *
draw_choice (GlassLookChooser *self, guint index)
{
  GlassBackdropKind scenery = g_settings_get_enum (self->settings, "scenery");
  const GlassTone *tone = glass_tone_find (glass_appearance_get_tone_name (self->appearance));
  GlassPalette palette;

  if (index < GLASS_N_SCENERIES) {
    palette = glass_appearance_make_palette (tone, index);
    return glass_thumbnailer_draw_scenery (self->thumbnailer, &palette);
  }

  if (index == GLASS_N_SCENERIES) {
    GlassPalette dark = glass_tone_get_palette (glass_tone_get_default (TRUE), scenery);

    palette = glass_tone_get_palette (glass_tone_get_default (FALSE), scenery);
    return glass_thumbnailer_draw (self->thumbnailer, &palette, &dark);
  }

  palette =
    glass_appearance_make_palette (glass_tone_get_nth (index - GLASS_N_SCENERIES - 1), scenery);
  return glass_thumbnailer_draw (self->thumbnailer, &palette, NULL);
}

static gboolean
draw_next_cb (gpointer user_data)
{
  GlassLookChooser *self = user_data;
  guint index = self->n_drawn++;

  if (self->thumbnailer == NULL)
    self->thumbnailer = glass_thumbnailer_new (gtk_widget_get_display (GTK_WIDGET (self)));

  g_autoptr (GdkPaintable) thumbnail = draw_choice (self, index);

  gtk_picture_set_paintable (self->pictures->pdata[index], thumbnail);
  if (self->n_drawn < self->pictures->len)
    return G_SOURCE_CONTINUE;

  g_clear_pointer (&self->thumbnailer, glass_thumbnailer_free);
  self->drawing = 0;
  return G_SOURCE_REMOVE;
}

static void
appearance_changed_cb (GlassLookChooser *self)
{
  GlassPalette palette = glass_appearance_get_palette (self->appearance);

  if (glass_same (&palette, &self->shown, sizeof palette))
    return;

  self->shown = palette;
  self->n_drawn = 0;
  /* A timeout rather than an idle, which would be starved while the glass is animating. */
  if (self->drawing == 0)
    self->drawing = g_timeout_add (20, draw_next_cb, self);
}

/* A picture would hide the scenery that was just chosen. */
static void
scenery_clicked_cb (GlassLookChooser *self)
{
  g_settings_reset (self->settings, "backdrop");
}

static GtkGrid *
add_group (GlassLookChooser *self, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 12, NULL);

  adw_preferences_group_add (group, GTK_WIDGET (grid));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (group));
  return grid;
}

/* Returns the choice's button. */
static GtkWidget *
add_choice (GlassLookChooser *self, GtkGrid *grid, int column, int row, const char *action,
            const char *name, const char *title)
{
  GtkWidget *picture = gtk_picture_new ();
  GtkWidget *button = gtk_toggle_button_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *label = gtk_label_new (title);

  gtk_widget_set_size_request (picture, LEAST_PICTURE,
                               LEAST_PICTURE * GLASS_THUMBNAIL_HEIGHT / GLASS_THUMBNAIL_WIDTH);
  gtk_widget_set_overflow (picture, GTK_OVERFLOW_HIDDEN);
  g_ptr_array_add (self->pictures, picture);

  gtk_button_set_child (GTK_BUTTON (button), picture);
  gtk_widget_set_halign (button, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (button, "thumbnail");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);

  gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_END);
  gtk_box_append (GTK_BOX (box), button);
  gtk_box_append (GTK_BOX (box), label);
  gtk_grid_attach (grid, box, column, row, 1, 1);
  return button;
}

static void
glass_look_chooser_dispose (GObject *object)
{
  GlassLookChooser *self = GLASS_LOOK_CHOOSER (object);

  g_clear_handle_id (&self->drawing, g_source_remove);
  g_clear_pointer (&self->thumbnailer, glass_thumbnailer_free);
  g_clear_pointer (&self->pictures, g_ptr_array_unref);
  g_clear_object (&self->settings);
  g_clear_object (&self->appearance);

  G_OBJECT_CLASS (glass_look_chooser_parent_class)->dispose (object);
}

static void
glass_look_chooser_class_init (GlassLookChooserClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = glass_look_chooser_dispose;
}

static void
glass_look_chooser_init (GlassLookChooser *self)
{
  GtkGrid *grid = add_group (self, _ ("Scenery"));
  const GlassTone *tone;

  self->pictures = g_ptr_array_new ();
  for (int i = 0; i < GLASS_N_SCENERIES; i++)
    g_signal_connect_swapped (
      add_choice (self, grid, i, 0, "app.scenery", sceneries[i].name, _ (sceneries[i].title)),
      "clicked", G_CALLBACK (scenery_clicked_cb), self);

  grid = add_group (self, _ ("Tone"));
  add_choice (self, grid, 0, 0, "app.tone", GLASS_TONE_AUTO, _ ("Automatic"));
  for (int i = 1; (tone = glass_tone_get_nth (i - 1)) != NULL; i++)
    add_choice (self, grid, i % TONE_COLUMNS, i / TONE_COLUMNS, "app.tone", tone->name,
                _ (tone->title));
}

GtkWidget *
glass_look_chooser_new (GSettings *settings, GlassAppearance *appearance)
{
  GlassLookChooser *self = g_object_new (GLASS_TYPE_LOOK_CHOOSER, "orientation",
                                         GTK_ORIENTATION_VERTICAL, "spacing", 18, NULL);

  self->settings = g_object_ref (settings);
  self->appearance = g_object_ref (appearance);
  g_signal_connect_object (appearance, "changed", G_CALLBACK (appearance_changed_cb), self,
                           G_CONNECT_SWAPPED);
  appearance_changed_cb (self);
  return GTK_WIDGET (self);
}
