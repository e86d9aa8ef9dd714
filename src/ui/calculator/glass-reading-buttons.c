#include "config.h"

#include "glass-reading-buttons.h"

#include <glib/gi18n.h>

#include "glass-widgets.h"

/* In pixels. */
#define GAP 4
/* In characters. A reading can be as long as a whole pasted column. */
#define MAX_SHOWN 120
/* The minimum width of the value labels, in characters, divided among the buttons. */
#define SHARED_VALUE_WIDTH 16

typedef struct {
  GtkWidget *button; /* NULL until it is first needed */
  GtkLabel *expression;
  GtkLabel *value;
} Row;

struct _GlassReadingButtons {
  GtkWidget parent_instance;

  GlassCalculator *calculator;
  Row rows[GLASS_MAX_READINGS];
  int count;
};

G_DEFINE_FINAL_TYPE (GlassReadingButtons, glass_reading_buttons, GTK_TYPE_WIDGET)

void
glass_reading_buttons_measure (GlassReadingButtons *self, int *stacked, int *in_a_row)
{
  gtk_widget_measure (self->rows[0].button, GTK_ORIENTATION_VERTICAL, -1, NULL, in_a_row, NULL,
                      NULL);
  *stacked = self->count * (*in_a_row + GAP) - GAP;
}

static void
glass_reading_buttons_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GlassReadingButtons *self = GLASS_READING_BUTTONS (widget);
  int stacked, row_height;

  glass_reading_buttons_measure (self, &stacked, &row_height);

  int column_width = (width + GAP) / self->count - GAP;
  for (int i = 0; i < self->count; i++)
    glass_place_child (
      self->rows[i].button,
      height >= stacked ? (GtkAllocation){ 0, i * (row_height + GAP), width, row_height }
                        : (GtkAllocation){ i * (column_width + GAP), 0, column_width, row_height });
}

static void
glass_reading_buttons_dispose (GObject *object)
{
  glass_unparent_children (object);

  G_OBJECT_CLASS (glass_reading_buttons_parent_class)->dispose (object);
}

static void
glass_reading_buttons_class_init (GlassReadingButtonsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = glass_reading_buttons_dispose;
  widget_class->size_allocate = glass_reading_buttons_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "readings");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
glass_reading_buttons_init (GlassReadingButtons *self)
{
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
}

GlassReadingButtons *
glass_reading_buttons_new (GlassCalculator *calculator)
{
  GlassReadingButtons *self = g_object_new (GLASS_TYPE_READING_BUTTONS, "visible", FALSE, NULL);

  self->calculator = calculator;
  return self;
}

void
glass_reading_buttons_take (GlassReadingButtons *self, int index)
{
  const char *pair = glass_calculator_get_readout (self->calculator)->wanted_rate;

  if (*pair == '\0')
    glass_calculator_take_reading (self->calculator, index);
  else if (index == 0)
    gtk_widget_activate_action (GTK_WIDGET (self), "rates.enter", NULL);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "rates.get", "s", pair);
}

static void
clicked_cb (GlassReadingButtons *self, GtkWidget *button)
{
  /* The button is about to be hidden. Focus the display, so that Enter means Equals again. */
  glass_focus_ancestor (self);
  for (int i = 0; i < self->count; i++)
    if (self->rows[i].button == button)
      glass_reading_buttons_take (self, i);
}

static GtkLabel *
add_label (GtkWidget *box, PangoEllipsizeMode ellipsize)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", ellipsize, "xalign", 0.0, NULL);

  gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

static void
make_row (GlassReadingButtons *self, Row *row)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2 * GAP);

  gtk_widget_set_direction (box, GTK_TEXT_DIR_LTR);
  row->expression = add_label (box, PANGO_ELLIPSIZE_MIDDLE);
  row->value = add_label (box, PANGO_ELLIPSIZE_END);
  gtk_widget_set_hexpand (GTK_WIDGET (row->expression), TRUE);
  gtk_label_set_xalign (row->value, 1);
  gtk_widget_add_css_class (GTK_WIDGET (row->value), "value");

  row->button = g_object_new (GTK_TYPE_BUTTON, "child", box, "focus-on-click", FALSE, NULL);
  /* Highlight the reading that Tab accepts. */
  glass_set_css_class (row->button, "first", row == self->rows);
  gtk_widget_set_parent (row->button, GTK_WIDGET (self));
  g_signal_connect_swapped (row->button, "clicked", G_CALLBACK (clicked_cb), self);
}

static void
show_row (Row *row, const GlassReading *reading, int n_readings, gboolean is_command)
{
  gboolean is_long = g_utf8_strlen (reading->expression, -1) > MAX_SHOWN;
  g_autofree char *start = is_long ? g_utf8_substring (reading->expression, 0, MAX_SHOWN) : NULL;
  g_autofree char *expression =
    is_long ? g_strconcat (start, "…", NULL) : g_strdup (reading->expression);
  g_autofree char *both = g_strjoin (" ", expression, reading->value, NULL);

  gtk_label_set_text (row->expression, expression);
  gtk_label_set_text (row->value, reading->value);
  /* A narrow button keeps a reading's value in view, but a command's name. */
  gtk_label_set_ellipsize (row->expression,
                           is_command ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_MIDDLE);
  gtk_label_set_width_chars (
    row->value,
    is_command ? -1 : MIN (g_utf8_strlen (reading->value, -1), SHARED_VALUE_WIDTH / n_readings));
  gtk_widget_set_tooltip_text (row->button, both);
  glass_set_spoken_name (row->button, both);
}

void
glass_reading_buttons_show (GlassReadingButtons *self, const GlassReadout *readout)
{
  const char *pair = readout->wanted_rate;
  g_autofree char *form = g_strdup_printf ("1 %.3s = … %s", pair, pair + strlen ("USD "));
  const GlassReading remedies[] = {
    { _ ("Enter a rate"), form },
    /* Translators: this stands beside "Get rates", and says from where. */
    { _ ("Get rates"), _ ("European Central Bank") },
    { NULL },
  };
  const GlassReading *readings = *pair != '\0' ? remedies : readout->readings;

  for (self->count = 0; readings[self->count].expression != NULL;)
    self->count++;
  if (self->count > 0)
    /* Translators: "Readings" are the things that an ambiguous sum may mean. */
    glass_set_spoken_name (self, *pair != '\0' ? _ ("Exchange rate") : _ ("Readings"));

  for (int i = 0; i < GLASS_MAX_READINGS; i++) {
    Row *row = &self->rows[i];
    gboolean is_shown = i < self->count;

    if (is_shown && row->button == NULL)
      make_row (self, row);
    if (is_shown)
      show_row (row, &readings[i], self->count, readings == remedies);
    if (row->button != NULL)
      gtk_widget_set_visible (row->button, is_shown);
  }
  gtk_widget_set_visible (GTK_WIDGET (self), self->count > 0);
}
