#include "config.h"

#include "glass-display.h"

#include <math.h>

#include "glass-expression-line.h"
#include "glass-offers.h"
#include "glass-reading-buttons.h"
#include "glass-widgets.h"

/* In multiples of a key's side length. */
#define NUMBER_SIZE 1.02f
#define SUM_SIZE 0.29f
#define NOTE_SIZE 0.19f
#define SIDE_MARGIN 0.38f

/* A binary number of 33 to 64 digits is broken before its last 32, as the bit panel is. */
#define BITS_IN_LINE 32

/* In characters. A longer line of solutions is broken in two. */
#define SOLUTIONS_IN_LINE 24

#define LEAST_ZOOM 0.75f    /* of the reading buttons */
#define FIGURE_HEIGHT 0.73f /* of a digit, as a fraction of the font size */

/* In pixels. */
#define SMALLEST_TEXT 12.0f
#define REMARKS_HEIGHT 24
#define REMARKS_GAP 10
#define FOOT_GAP 4
#define ZOOM_FROM_SIDE 84.0f
#define SWIPE_LENGTH 30

struct _GlassDisplay {
  GtkWidget parent_instance;

  GtkLabel *note;
  GlassOffers *offers;
  GlassReadingButtons *readings; /* shown instead of the number */
  GlassExpressionLine *sum;
  GtkLabel *reason; /* an error message, shown instead of the number */
  GtkLabel *number;
  GMenuModel *menu;
  GtkWidget *popover; /* NULL until the menu is first shown */

  GlassCalculator *calculator;
  float key_side;
  gboolean is_number_broken; /* into two lines */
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

/* Buttons keep their normal size, and scale with the keys only once those are large. */
static float
get_zoom (GlassDisplay *self)
{
  return MAX (self->key_side / ZOOM_FROM_SIDE, 1);
}

static graphene_size_t
measure_buttons (GlassDisplay *self, gpointer buttons)
{
  GtkRequisition size;

  gtk_widget_get_preferred_size (buttons, NULL, &size);
  return GRAPHENE_SIZE_INIT (size.width * get_zoom (self), size.height * get_zoom (self));
}

/* The note and the offer buttons share a row. The note has priority, because it may say how the
 * expression was interpreted. */
static void
place_remarks (GlassDisplay *self, int left, int right, float middle, float note_size)
{
  graphene_size_t offers = measure_buttons (self, self->offers);
  GtkRequisition least, note;

  gtk_widget_get_preferred_size (GTK_WIDGET (self->note), &least, &note);
  offers.width =
    CLAMP (right - left - note.width - (note.width > 0 ? REMARKS_GAP : 0), 0, offers.width);
  glass_place_scaled (
    self->offers, NULL,
    &(graphene_rect_t){ { right - offers.width, roundf (middle - offers.height / 2) }, offers },
    get_zoom (self));

  right -= offers.width > 0 ? offers.width + REMARKS_GAP : 0;
  gtk_widget_set_child_visible (GTK_WIDGET (self->note),
                                right - left > MIN (note.width - 1, self->key_side));

  /* If the note wraps, shift it up so that it stays clear of the expression. */
  int height = 0;

  gtk_widget_measure (GTK_WIDGET (self->note), GTK_ORIENTATION_VERTICAL,
                      MAX (right - left, least.width), NULL, &height, NULL, NULL);
  place_label (self->note, left, right, middle + 0.36f * note_size + 0.3f * (height - note.height));
}

/* Places the readings of an ambiguous expression above @bottom, and returns their top. To stay
 * below @highest they shrink a little, or failing that go side by side. */
static int
place_readings (GlassDisplay *self, int left, int right, int bottom, int highest)
{
  int stacked, in_a_row;

  glass_reading_buttons_measure (self->readings, &stacked, &in_a_row);

  float zoom = MIN (get_zoom (self), (float) (bottom - highest) / stacked);
  gboolean is_stacked = zoom >= LEAST_ZOOM;
  zoom = MAX (zoom, LEAST_ZOOM);

  float height = ceilf (zoom * (is_stacked ? stacked : in_a_row));
  glass_place_scaled (self->readings, NULL,
                      &GRAPHENE_RECT_INIT (left, bottom - height, right - left, height), zoom);
  return bottom - height;
}

/* Centres the error message in @box, at the largest size up to @size at which it fits. */
static void
place_reason (GlassDisplay *self, GtkAllocation box, float size)
{
  int height = 0;

  for (int step = roundf (size); step >= SMALLEST_TEXT - 2; step--) {
    glass_label_set_size (self->reason, step);
    gtk_widget_measure (GTK_WIDGET (self->reason), GTK_ORIENTATION_VERTICAL, box.width, NULL,
                        &height, NULL, NULL);
    if (height <= box.height)
      break;
  }
  gtk_widget_size_allocate (
    GTK_WIDGET (self->reason),
    &(GtkAllocation){ box.x, box.y + MAX (box.height - height, 0) / 2, box.width, height }, -1);
}

/* Returns the number's width. */
static int
place_number (GlassDisplay *self, int left, int right, int baseline, float size)
{
  int width = 0, height = 0;

  glass_label_fit (self->number, right - left, 1, self->is_number_broken ? 0.4f * size : size);
  gtk_widget_measure (GTK_WIDGET (self->number), GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL,
                      NULL);
  gtk_widget_measure (GTK_WIDGET (self->number), GTK_ORIENTATION_VERTICAL, -1, NULL, &height, NULL,
                      NULL);

  /* The label is just wide enough to swipe on. Dragging the rest of its line moves the slab. */
  place_label (self->number, right - MAX (width, 2 * self->key_side), right,
               self->is_number_broken ? baseline - 0.35f * height : baseline);
  return width;
}

static void
glass_display_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GlassDisplay *self = GLASS_DISPLAY (widget);
  float side = self->key_side;
  int left = roundf (SIDE_MARGIN * side);
  int right = width - left;
  int remarks_height = roundf (REMARKS_HEIGHT * get_zoom (self));

  float number_size = MIN (NUMBER_SIZE * side, 0.46f * height);
  float sum_size = MAX (SUM_SIZE * side, SMALLEST_TEXT + 1);
  float least_sum_size = MAX (0.66f * sum_size, SMALLEST_TEXT);
  float note_size = MAX (NOTE_SIZE * side, SMALLEST_TEXT - 1);
  int number_baseline = roundf (0.87f * height);
  float line_gap = MAX (0.11f * height, 7);
  float room = (number_baseline - line_gap - sum_size - remarks_height) / FIGURE_HEIGHT;

  /* The number shrinks by up to a quarter so that three rows fit. If that is not enough, the
   * note goes beside the number. */
  gboolean low = room < 0.75f * number_size;

  number_size = low ? number_size : MIN (number_size, room);
  int sum_baseline = roundf (number_baseline - FIGURE_HEIGHT * number_size - line_gap);

  gboolean asks = gtk_widget_get_visible (GTK_WIDGET (self->readings));
  if (asks) {
    int top =
      place_readings (self, left, right, number_baseline + 0.05f * height, sum_size + line_gap);

    sum_baseline = top - MAX (0.4f * sum_size, 7);
    low = sum_baseline - sum_size < remarks_height;
  }

  int number_width = place_number (self, left, right, number_baseline, number_size);
  gboolean has_failed = gtk_widget_get_visible (GTK_WIDGET (self->reason));
  GtkAllocation line = { left, roundf (sum_baseline - 1.18f * sum_size), right - left,
                         roundf (1.6f * sum_size) };

  glass_expression_line_set_sizes (self->sum, least_sum_size, sum_size);
  glass_place_child (self->sum, line);
  gtk_widget_set_child_visible (GTK_WIDGET (self->number), !has_failed && !asks);
  if (has_failed) {
    int top = line.y + line.height;

    place_reason (self, (GtkAllocation){ left, top, right - left, height - top - FOOT_GAP },
                  MAX (0.8f * sum_size, SMALLEST_TEXT + 2));
  }

  if (self->popover != NULL)
    gtk_popover_present (GTK_POPOVER (self->popover));

  glass_label_set_size (self->note, note_size);
  gtk_label_set_xalign (self->note, !low);
  gtk_label_set_justify (self->note, low ? GTK_JUSTIFY_LEFT : GTK_JUSTIFY_RIGHT);
  if (low && asks)
    gtk_widget_set_child_visible (GTK_WIDGET (self->note), FALSE);
  else if (low)
    place_remarks (self, left, right - number_width - REMARKS_GAP,
                   number_baseline - 0.36f * number_size, note_size);
  else
    place_remarks (self, left, right, remarks_height / 2.0f, note_size);
}

static void
pointed_cb (GlassDisplay *self, int index, gboolean extend)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  glass_calculator_place_cursor (self->calculator, index, extend);
}

/* Where each solution begins in a line such as "x = 2 or x ≈ 3.1", as offsets. */
static GArray *
find_solutions (const char *line)
{
  GArray *starts = g_array_new (FALSE, FALSE, sizeof (int));
  int word = 0;

  for (int i = 0; line[i] != '\0'; i++) {
    if (g_str_has_prefix (line + i, " = ") || g_str_has_prefix (line + i, " ≈ "))
      g_array_append_val (starts, word);
    if (g_ascii_isspace (line[i]))
      word = i + 1;
  }
  return starts;
}

static void
take_solution_under (GlassDisplay *self, GtkGestureDrag *gesture)
{
  g_autoptr (GArray) starts = find_solutions (gtk_label_get_text (self->number));
  int left, top, offset;
  guint index = 0;
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  gtk_label_get_layout_offsets (self->number, &left, &top);
  pango_layout_xy_to_index (gtk_label_get_layout (self->number), pango_units_from_double (x - left),
                            pango_units_from_double (y - top), &offset, NULL);
  while (index + 1 < starts->len && g_array_index (starts, int, index + 1) <= offset)
    index++;
  glass_calculator_take_solution (self->calculator, index);
}

static void
number_released_cb (GlassDisplay *self, double offset_x, double offset_y, GtkGesture *gesture)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));
  GdkEventType type = event != NULL ? gdk_event_get_event_type (event) : GDK_GRAB_BROKEN;

  /* The gesture also ends when a long press takes over; only a real release counts. */
  if (type != GDK_BUTTON_RELEASE && type != GDK_TOUCH_END)
    return;

  const GlassReadout *readout = glass_calculator_get_readout (self->calculator);
  gboolean is_click = !gtk_drag_check_threshold (widget, 0, 0, offset_x, offset_y);

  if (fabs (offset_x) > SWIPE_LENGTH && fabs (offset_x) > fabs (offset_y))
    gtk_widget_activate_action (widget, "app.press", "s", "delete");
  else if (is_click && readout->has_solutions && readout->committed)
    take_solution_under (self, GTK_GESTURE_DRAG (gesture));
  else if (is_click)
    gtk_widget_activate_action (widget, "win.copy-result", NULL);
}

static void
number_held_cb (GlassDisplay *self, double x, double y, GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.details", NULL);
}

static void
show_menu_cb (GlassDisplay *self, int count, double x, double y)
{
  if (self->popover == NULL) {
    self->popover = gtk_popover_menu_new_from_model (self->menu);
    gtk_widget_set_parent (self->popover, GTK_WIDGET (self));
    g_signal_connect_swapped (self->popover, "closed", G_CALLBACK (gtk_widget_grab_focus), self);
  }
  gtk_popover_set_pointing_to (GTK_POPOVER (self->popover), &(GdkRectangle){ x, y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->popover));
}

static gboolean
move_cb (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  GlassMove move = GLASS_MOVE_END;
  gboolean extend = FALSE;

  g_variant_get (arguments, "(ub)", &move, &extend);
  if (!gtk_widget_is_focus (widget))
    return FALSE;

  glass_calculator_move (GLASS_DISPLAY (widget)->calculator, move, extend);
  return TRUE;
}

/* Tab accepts the first reading, so Down moves the focus into the buttons to reach the others. */
static gboolean
enter_readings_cb (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  return gtk_widget_is_focus (widget) &&
         gtk_widget_child_focus (GTK_WIDGET (GLASS_DISPLAY (widget)->readings),
                                 GTK_DIR_TAB_FORWARD);
}

static gboolean
complete_cb (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  GlassCalculator *calculator = GLASS_DISPLAY (widget)->calculator;
  const GlassReadout *readout = glass_calculator_get_readout (calculator);

  if (!gtk_widget_is_focus (widget))
    return FALSE;

  if (gtk_widget_get_visible (GTK_WIDGET (GLASS_DISPLAY (widget)->readings)))
    glass_reading_buttons_take (GLASS_DISPLAY (widget)->readings, 0);
  else if (readout->offers != NULL && readout->offer_kind == GLASS_OFFER_COMPLETION)
    glass_calculator_take_offer (calculator, 0);
  else
    return FALSE;
  return TRUE;
}

/* The cursor keys are bound on the display only, so that on the keypad they still move
 * the focus. */
static void
bind_moves (GtkWidgetClass *widget_class)
{
  static const guint keys[][2] = {
    [GLASS_MOVE_LEFT] = { GDK_KEY_Left, GDK_KEY_KP_Left },
    [GLASS_MOVE_RIGHT] = { GDK_KEY_Right, GDK_KEY_KP_Right },
    [GLASS_MOVE_HOME] = { GDK_KEY_Home, GDK_KEY_KP_Home },
    [GLASS_MOVE_END] = { GDK_KEY_End, GDK_KEY_KP_End },
  };

  for (guint move = 0; move < G_N_ELEMENTS (keys); move++) {
    for (guint i = 0; i < G_N_ELEMENTS (keys[move]); i++) {
      gtk_widget_class_add_binding (widget_class, keys[move][i], 0, move_cb, "(ub)", move, FALSE);
      gtk_widget_class_add_binding (widget_class, keys[move][i], GDK_SHIFT_MASK, move_cb, "(ub)",
                                    move, TRUE);
    }
  }
}

static void
glass_display_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), GLASS_TYPE_DISPLAY);
  glass_unparent_children (object);

  G_OBJECT_CLASS (glass_display_parent_class)->dispose (object);
}

static void
glass_display_class_init (GlassDisplayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = glass_display_dispose;
  widget_class->size_allocate = glass_display_size_allocate;

  g_type_ensure (GLASS_TYPE_EXPRESSION_LINE);
  bind_moves (widget_class);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Tab, 0, complete_cb, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, enter_readings_cb, NULL);
  gtk_widget_class_set_css_name (widget_class, "display");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/glass-display.ui");
  gtk_widget_class_bind_template_child (widget_class, GlassDisplay, note);
  gtk_widget_class_bind_template_child (widget_class, GlassDisplay, sum);
  gtk_widget_class_bind_template_child (widget_class, GlassDisplay, reason);
  gtk_widget_class_bind_template_child (widget_class, GlassDisplay, number);
  gtk_widget_class_bind_template_child (widget_class, GlassDisplay, menu);
  gtk_widget_class_bind_template_callback (widget_class, show_menu_cb);
  gtk_widget_class_bind_template_callback (widget_class, pointed_cb);
  gtk_widget_class_bind_template_callback (widget_class, number_released_cb);
  gtk_widget_class_bind_template_callback (widget_class, number_held_cb);
}

static void
glass_display_init (GlassDisplay *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* Expressions read from left to right, even in a right-to-left locale. */
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_direction (child, GTK_TEXT_DIR_LTR);
}

GlassDisplay *
glass_display_new (GlassCalculator *calculator)
{
  GlassDisplay *self = g_object_new (GLASS_TYPE_DISPLAY, NULL);

  self->calculator = calculator;
  self->offers = glass_offers_new (calculator);
  gtk_widget_set_parent (GTK_WIDGET (self->offers), GTK_WIDGET (self));
  self->readings = glass_reading_buttons_new (calculator);
  gtk_widget_set_parent (GTK_WIDGET (self->readings), GTK_WIDGET (self));
  return self;
}

/* Setting the markup makes a new text layout, so skip it if nothing changed. */
static void
set_markup (GtkLabel *label, const char *markup)
{
  if (!g_str_equal (markup, gtk_label_get_label (label)))
    gtk_label_set_markup (label, markup);
}

static char *
break_number (const char *number)
{
  int length = strlen (number), n_digits = length - (int) strlen ("0b");

  if (!g_str_has_prefix (number, "0b") || n_digits <= BITS_IN_LINE || n_digits > 2 * BITS_IN_LINE)
    return g_strdup (number);
  return g_strdup_printf ("%.*s\n%s", length - BITS_IN_LINE, number,
                          number + length - BITS_IN_LINE);
}

static char *
break_solutions (const char *line)
{
  g_autoptr (GArray) starts = find_solutions (line);
  char *broken = g_strdup (line);

  if (starts->len > 1 && g_utf8_strlen (line, -1) > SOLUTIONS_IN_LINE)
    broken[g_array_index (starts, int, (starts->len + 1) / 2) - 1] = '\n';
  return broken;
}

void
glass_display_show (GlassDisplay *self, const GlassReadout *readout)
{
  /* An error message takes the place of the number. If the readings need that, it is the note. */
  const char *reason = readout->error != NULL ? readout->error->message : NULL;
  gboolean asks = readout->readings[0].expression != NULL || *readout->wanted_rate != '\0';
  g_autofree char *note = g_markup_escape_text (reason == NULL ? readout->note
                                                : asks         ? reason
                                                               : "",
                                                -1);
  g_autofree char *lines =
    (readout->has_solutions ? break_solutions : break_number) (readout->number);
  g_autofree char *number = g_markup_printf_escaped ("<span size='55%%'>%s</span>%s",
                                                     readout->approximate ? "≈\u2009" : "", lines);

  self->is_number_broken = strchr (lines, '\n') != NULL;
  gtk_widget_set_visible (GTK_WIDGET (self->reason), reason != NULL && !asks);
  if (reason != NULL)
    gtk_label_set_text (self->reason, reason);
  glass_expression_line_show (self->sum, readout);
  set_markup (self->note, note);
  set_markup (self->number, number);

  glass_offers_show (self->offers, readout);
  glass_reading_buttons_show (self->readings, readout);
}

void
glass_display_set_key_side (GlassDisplay *self, float side)
{
  if (side == self->key_side)
    return;

  self->key_side = side;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}
