#include "config.h"

#include "glass-top-bar.h"

#include <glib/gi18n.h>

#include "glass-widgets.h"

struct _GlassTopBar {
  GtkWidget parent_instance;

  GtkWidget *history, *scientific, *programmer, *sheet;
  GtkWidget *angle, *word, *memory, *spinner;
  GtkWidget *menu_button; /* it and the children after it stand at the far end */

  GlassCalculator *calculator;
  GlassMode mode;
  gboolean is_large;
};

G_DEFINE_FINAL_TYPE (GlassTopBar, glass_top_bar, GTK_TYPE_WIDGET)

static void
show_angle (GlassTopBar *self, gboolean radians)
{
  const char *label = radians ? _ ("rad") : _ ("deg");
  const char *tip = radians ? _ ("Switch to Degrees") : _ ("Switch to Radians");

  if (g_strcmp0 (label, gtk_button_get_label (GTK_BUTTON (self->angle))) == 0)
    return;

  gtk_button_set_label (GTK_BUTTON (self->angle), label);
  gtk_widget_set_tooltip_text (self->angle, tip);
  glass_set_spoken_name (self->angle, tip);
}

static void
show_indicators (GlassTopBar *self)
{
  const GlassReadout *readout = glass_calculator_get_readout (self->calculator);
  gboolean has_keys = self->mode != GLASS_MODE_SHEET;
  g_autofree char *angle = NULL;
  guint word_size = 0;
  gboolean is_signed = TRUE;

  g_object_get (self->calculator, "angle", &angle, "word-size", &word_size, "signed", &is_signed,
                NULL);

  g_autofree char *word = g_strdup_printf ("%sint%u", is_signed ? "" : "u", word_size);

  gtk_widget_set_visible (self->scientific, !self->is_large || self->mode == GLASS_MODE_SCIENTIFIC);
  show_angle (self, g_str_equal (angle, "rad"));
  if (!g_str_equal (word, gtk_label_get_text (GTK_LABEL (self->word))))
    gtk_label_set_text (GTK_LABEL (self->word), word);
  gtk_widget_set_visible (self->angle,
                          self->mode == GLASS_MODE_SCIENTIFIC || (has_keys && readout->uses_angle));
  gtk_widget_set_visible (self->word, self->mode == GLASS_MODE_PROGRAMMER && word_size > 0);
  gtk_widget_set_visible (self->memory, has_keys && readout->has_memory);
  gtk_widget_set_visible (self->spinner, has_keys && readout->busy);
}

static int
get_width (GtkWidget *child)
{
  int width = 0;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
  return width;
}

/* Hides buttons until the rest fit in @width, and returns the room that is left. A button that is
 * switched on goes last, since it is the way back. */
static int
drop_buttons (GlassTopBar *self, int width)
{
  GtkWidget *buttons[] = { self->programmer, self->sheet, self->history, self->scientific };
  gboolean is_dropped[G_N_ELEMENTS (buttons)] = { FALSE };

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    width -= get_width (child);

  for (gboolean active = FALSE; active <= TRUE; active++) {
    for (guint i = 0; i < G_N_ELEMENTS (buttons) && width < 0; i++) {
      if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (buttons[i])) == active) {
        is_dropped[i] = TRUE;
        width += get_width (buttons[i]);
      }
    }
  }
  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    glass_set_child_shown (buttons[i], !is_dropped[i]);
  return width;
}

static void
glass_top_bar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GlassTopBar *self = GLASS_TOP_BAR (widget);
  gboolean is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int spare = drop_buttons (self, width), x = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    if (!gtk_widget_get_visible (child) || !gtk_widget_get_child_visible (child))
      continue;

    GtkRequisition size;

    gtk_widget_get_preferred_size (child, NULL, &size);
    x += child == self->menu_button ? spare : 0;
    glass_place_child (child,
                       (GtkAllocation){ is_mirrored ? width - x - size.width : x,
                                        (height - size.height) / 2, size.width, size.height });
    x += size.width;
  }
}

static void
glass_top_bar_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), GLASS_TYPE_TOP_BAR);
  glass_unparent_children (object);

  G_OBJECT_CLASS (glass_top_bar_parent_class)->dispose (object);
}

static void
glass_top_bar_class_init (GlassTopBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = glass_top_bar_dispose;
  widget_class->size_allocate = glass_top_bar_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "topbar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TOOLBAR);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/glass-top-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, GlassTopBar, history);
  gtk_widget_class_bind_template_child (widget_class, GlassTopBar, scientific);
  gtk_widget_class_bind_template_child (widget_class, GlassTopBar, programmer);
  gtk_widget_class_bind_template_child (widget_class, GlassTopBar, sheet);
  gtk_widget_class_bind_template_child (widget_class, GlassTopBar, angle);
  gtk_widget_class_bind_template_child (widget_class, GlassTopBar, word);
  gtk_widget_class_bind_template_child (widget_class, GlassTopBar, memory);
  gtk_widget_class_bind_template_child (widget_class, GlassTopBar, spinner);
  gtk_widget_class_bind_template_child (widget_class, GlassTopBar, menu_button);
}

static void
glass_top_bar_init (GlassTopBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GlassTopBar *
glass_top_bar_new (GlassCalculator *calculator)
{
  GlassTopBar *self = g_object_new (GLASS_TYPE_TOP_BAR, NULL);

  self->calculator = calculator;
  g_signal_connect_object (calculator, "changed", G_CALLBACK (show_indicators), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (calculator, "notify", G_CALLBACK (show_indicators), self,
                           G_CONNECT_SWAPPED);
  show_indicators (self);
  return self;
}

void
glass_top_bar_set_mode (GlassTopBar *self, GlassMode mode)
{
  self->mode = mode;
  show_indicators (self);
}

void
glass_top_bar_set_large (GlassTopBar *self, gboolean is_large)
{
  if (is_large == self->is_large)
    return;

  self->is_large = is_large;
  show_indicators (self);
}
