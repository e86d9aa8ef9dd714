#include "config.h"

#include "glass-display.h"

#include <math.h>

#include "glass-text.h"

/* In key sides. */
#define NUMBER_SIZE 1.02f
#define SUM_SIZE 0.29f
#define NOTE_SIZE 0.19f
#define SIDE_MARGIN 0.38f

/* In pixels. */
#define SMALLEST_TEXT 12.0f
#define SIGNS_GAP 10

struct _GlassDisplay {
  GtkWidget parent_instance;

  GtkWidget *signs;
  GtkLabel *angle;
  GtkWidget *memory;
  GtkWidget *spinner;
  GtkLabel *note;
  GtkLabel *sum;
  GtkLabel *number;

  float key_side;
  gboolean shows_error;
};

G_DEFINE_FINAL_TYPE (GlassDisplay, glass_display, GTK_TYPE_WIDGET)

/* Puts a label between @left and @right with the baseline of its last line at @baseline, and
 * returns its top. */
static int
place_label (GtkLabel *label, int left, int right, int baseline)
{
  GtkWidget *widget = GTK_WIDGET (label);
  int least_width = 0, height = 0, line = 0, first_baseline = 0;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  int width = MAX (right - left, least_width);

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, -1, NULL, &line, NULL, &first_baseline);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  int top = baseline - first_baseline - (height - line);

  gtk_widget_size_allocate (widget, &(GtkAllocation){ right - width, top, width, height }, -1);
  return top;
}

static GtkAllocation
place_signs (GlassDisplay *self, int left, int top)
{
  GtkRequisition size;

  gtk_widget_get_preferred_size (self->signs, NULL, &size);
  GtkAllocation box = { left, top, size.width, size.height };

  gtk_widget_size_allocate (self->signs, &box, -1);
  return box;
}

static void
glass_display_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GlassDisplay *self = GLASS_DISPLAY (widget);
  float side = self->key_side;
  int left = roundf (SIDE_MARGIN * side);
  int right = width - left;
  GtkAllocation signs = place_signs (self, left, MAX (MIN (left, 0.15f * height), 11));
  int beside_signs = signs.x + signs.width + SIGNS_GAP;

  /* A reason needs the room more than the word "Error" does. */
  float number_size = MIN (NUMBER_SIZE * side, 0.46f * height) * (self->shows_error ? 0.55f : 1);
  float sum_size = MAX (SUM_SIZE * side * (self->shows_error ? 0.75f : 1), SMALLEST_TEXT + 1);
  float note_size = MAX (NOTE_SIZE * side, SMALLEST_TEXT - 1);
  int number_baseline = roundf (0.87f * height);
  int sum_baseline = roundf (number_baseline - 0.73f * number_size - MAX (0.11f * height, 7));

  /* In a low display the sum shares the signs' row, and the note goes beside the number. */
  gboolean low = sum_baseline - sum_size < signs.y + signs.height;
  int sum_left = low ? beside_signs : left;

  glass_label_fit (self->number, right - left, 1, number_size);
  place_label (self->number, left, right, number_baseline);

  glass_label_fit (self->sum, right - sum_left, MAX (0.66f * sum_size, SMALLEST_TEXT), sum_size);
  place_label (self->sum, sum_left, right, sum_baseline);

  glass_label_set_size (self->note, note_size);
  gtk_label_set_xalign (self->note, !low);
  if (low) {
    int number_width = 0;

    gtk_widget_measure (GTK_WIDGET (self->number), GTK_ORIENTATION_HORIZONTAL, -1, NULL,
                        &number_width, NULL, NULL);
    gtk_widget_set_child_visible (GTK_WIDGET (self->note), right - left - number_width > side);
    place_label (self->note, left, right - number_width - SIGNS_GAP, number_baseline);
  } else {
    gtk_widget_set_child_visible (GTK_WIDGET (self->note), TRUE);
    place_label (self->note, beside_signs, right, signs.y + (signs.height + 0.73f * note_size) / 2);
  }
}

static void
glass_display_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), GLASS_TYPE_DISPLAY);

  G_OBJECT_CLASS (glass_display_parent_class)->dispose (object);
}

static void
glass_display_class_init (GlassDisplayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = glass_display_dispose;
  widget_class->size_allocate = glass_display_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "display");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/glass-display.ui");
  gtk_widget_class_bind_template_child (widget_class, GlassDisplay, signs);
  gtk_widget_class_bind_template_child (widget_class, GlassDisplay, angle);
  gtk_widget_class_bind_template_child (widget_class, GlassDisplay, memory);
  gtk_widget_class_bind_template_child (widget_class, GlassDisplay, spinner);
  gtk_widget_class_bind_template_child (widget_class, GlassDisplay, note);
  gtk_widget_class_bind_template_child (widget_class, GlassDisplay, sum);
  gtk_widget_class_bind_template_child (widget_class, GlassDisplay, number);
}

static void
glass_display_init (GlassDisplay *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* Sums read from left to right on any desktop. */
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_direction (child, GTK_TEXT_DIR_LTR);
}

/* Each change costs a new text layout, so none is made in vain. */
static void
set_markup (GtkLabel *label, const char *markup)
{
  if (!g_str_equal (markup, gtk_label_get_label (label)))
    gtk_label_set_markup (label, markup);
}

void
glass_display_show (GlassDisplay *self, const GlassReadout *readout, const char *angle)
{
  g_autofree char *note = g_markup_escape_text (readout->note, -1);
  g_autofree char *sum =
    g_markup_printf_escaped ("%s<span alpha='45%%'>%s</span>", readout->sum, readout->closing);
  g_autofree char *number = g_markup_printf_escaped (
    "<span size='55%%'>%s</span>%s", readout->approximate ? "≈\u2009" : "", readout->number);

  self->shows_error = readout->error != NULL;
  gtk_label_set_wrap (self->sum, self->shows_error);
  gtk_label_set_ellipsize (self->sum,
                           self->shows_error ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_START);
  gtk_label_set_lines (self->sum, self->shows_error ? 3 : -1);
  set_markup (self->note, note);
  set_markup (self->sum, sum);
  set_markup (self->number, number);

  gtk_widget_set_visible (GTK_WIDGET (self->angle), angle != NULL);
  if (angle != NULL)
    set_markup (self->angle, angle);
  gtk_widget_set_visible (self->memory, readout->has_memory);
  gtk_widget_set_visible (self->spinner, readout->busy);
}

void
glass_display_set_key_side (GlassDisplay *self, float side)
{
  if (side == self->key_side)
    return;

  self->key_side = side;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}
