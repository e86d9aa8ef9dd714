#include "config.h"

#include "glass-display.h"

#include <math.h>

#include "glass-display-keys.h"
#include "glass-expression-line.h"
#include "glass-math-label.h"
#include "glass-remarks.h"
#include "glass-tape-view.h"
#include "glass-widgets.h"

/* From the top: the tape, the expression, the number and a row of remarks. The number's size
 * follows the display's, the other sizes follow the number's, and the tape takes what is left. */

#define SIDE_MARGIN 0.3f /* of a key's side */

/* In multiples of the number's font size. */
#define NUMBER_HEIGHT 1.12f
#define SUM_SIZE 0.36f
#define NOTE_SIZE 0.27f
#define TAPE_SIZE 0.25f
#define TAPE_GAP 0.1f

#define SOLUTION_PITCH 1.35f /* in multiples of the expression's font size */

#define TAPE_WIDTH 27 /* at most, in multiples of its font size */

#define LEAST_SUM_SHARE 0.8f     /* of its size, before it wraps */
#define LEAST_NUMBER_SHARE 0.62f /* of its height, when a long expression needs the rest */
#define LEAST_ZOOM 0.75f         /* of the reading buttons */

/* In pixels, at the usual text size. */
#define USUAL_TEXT 14.67f
#define SMALLEST_TEXT 12.0f
#define ZOOM_FROM_SIZE 68.0f /* buttons keep their normal size until the number is this large */
#define GAP 4
#define SWIPE_LENGTH 30

struct _GlassDisplay {
  GtkWidget parent_instance;

  GlassTapeView *tape;
  GlassExpressionLine *sum;
  GlassMathLabel *number;
  GtkLabel *reason;              /* an error message, shown instead of the number */
  GlassReadingButtons *readings; /* likewise */
  GlassRemarks *remarks;
  GMenuModel *menu;
  GtkWidget *popover; /* NULL until the menu is first shown */

  GlassCalculator *calculator;
  float key_side;
  gboolean is_formula; /* the expression is shown instead of the number */
  guint n_solutions;
  gboolean remarks_repeat; /* they have only the solutions' buttons */
};

G_DEFINE_FINAL_TYPE (GlassDisplay, glass_display, GTK_TYPE_WIDGET)

/* Layout */

typedef struct {
  GtkAllocation free; /* the room that is left; rows are taken from its bottom */
  float smallest_size;
  float number_size;
  float sum_size;
  float zoom;
} Plan;

static Plan
make_plan (GlassDisplay *self, int width, int height)
{
  int margin = roundf (SIDE_MARGIN * self->key_side);
  float text_scale = glass_get_font_size (self) / USUAL_TEXT;
  Plan plan = { { margin, 0, MAX (width - 2 * margin, 1), height } };

  plan.smallest_size = roundf (SMALLEST_TEXT * text_scale);
  plan.number_size = MIN (0.165f * width, 15 + 0.24f * height);
  plan.sum_size =
    roundf (MAX (SUM_SIZE * plan.number_size,
                 CLAMP (0.18f * height, plan.smallest_size, 1.35f * plan.smallest_size)));
  plan.zoom = MAX (plan.number_size / ZOOM_FROM_SIZE / text_scale, 1);
  return plan;
}

static GtkAllocation
take_row (Plan *plan, int height)
{
  plan->free.height -= height;
  return (GtkAllocation){ plan->free.x, plan->free.height, plan->free.width, height };
}

static void
place_zoomed (gpointer child, GtkAllocation box, float zoom)
{
  glass_place_scaled (child, NULL, &GRAPHENE_RECT_INIT (box.x, box.y, box.width, box.height), zoom);
}

static int
get_sum_height (const Plan *plan)
{
  return ceilf (GLASS_EXPRESSION_LINE_HEIGHT * plan->sum_size);
}

static int
get_number_height (const Plan *plan)
{
  return roundf (NUMBER_HEIGHT * plan->number_size);
}

/* The height below the number, when the expression is @sum_height high. Where there is room, an
 * empty row of remarks keeps its place, so that the number does not jump. */
static int
measure_foot (GlassDisplay *self, const Plan *plan, int wanted, int sum_height)
{
  int spare = plan->free.height - sum_height - get_number_height (plan);
  int usual = ceilf (plan->zoom * (glass_remarks_get_row_height (self->remarks) + GAP));
  int most = spare + (1 - LEAST_NUMBER_SHARE) * get_number_height (plan);

  return MAX (MIN (wanted > 0 ? wanted + GAP : 0, MAX (most, 0)), CLAMP (spare, 0, usual));
}

static int
measure_remarks (GlassDisplay *self, const Plan *plan)
{
  return ceilf (plan->zoom * glass_remarks_measure (self->remarks, plan->free.width / plan->zoom));
}

/* The readings of an ambiguous expression are stacked under their note. Short of room they shrink
 * a little, then do without the note, and then go side by side. */
static void
place_readings (GlassDisplay *self, Plan *plan)
{
  int usual = measure_foot (self, plan, 0, get_sum_height (plan)) + get_number_height (plan);
  int room = plan->free.height - get_sum_height (plan) - GAP;
  int note = measure_remarks (self, plan), stacked, in_a_row;

  glass_reading_buttons_measure (self->readings, &stacked, &in_a_row);

  int natural = room >= LEAST_ZOOM * stacked ? stacked : in_a_row;
  gboolean has_note = room - note >= LEAST_ZOOM * natural;
  float zoom = CLAMP ((float) (room - has_note * note) / natural, LEAST_ZOOM, plan->zoom);
  int height = ceilf (zoom * natural);

  take_row (plan, GAP);
  place_zoomed (self->readings, take_row (plan, height), zoom);
  gtk_widget_set_child_visible (GTK_WIDGET (self->remarks), has_note);
  if (has_note)
    place_zoomed (self->remarks, take_row (plan, MAX (note, MIN (usual - GAP, room) - height)),
                  plan->zoom);
}

/* Sets the error message at the largest size at which it fits in @box. */
static void
place_reason (GlassDisplay *self, const Plan *plan, GtkAllocation box)
{
  int height = 0;

  for (int size = plan->sum_size; size >= SMALLEST_TEXT - 2; size--) {
    glass_label_set_size (self->reason, size);
    gtk_widget_measure (GTK_WIDGET (self->reason), GTK_ORIENTATION_VERTICAL, box.width, NULL,
                        &height, NULL, NULL);
    if (height <= box.height)
      break;
  }

  box.y += CLAMP ((get_number_height (plan) - height) / 2, 0, MAX (box.height - height, 0));
  box.height = height;
  gtk_widget_size_allocate (GTK_WIDGET (self->reason), &box, -1);
}

static float
get_least_sum_size (GlassDisplay *self, const Plan *plan)
{
  return self->is_formula ? plan->sum_size
                          : MAX (roundf (LEAST_SUM_SHARE * plan->sum_size), plan->smallest_size);
}

static int
fit_sum (GlassDisplay *self, const Plan *plan, int height)
{
  float least = get_least_sum_size (self, plan);
  float large = floorf (MIN (plan->number_size, height / GLASS_EXPRESSION_LINE_HEIGHT));

  return glass_expression_line_fit (
    self->sum, (GlassTextRoom){ plan->free.width, height, least,
                                self->is_formula ? MAX (large, least) : plan->sum_size });
}

/* A long expression takes the room of the tape. For a second line it also takes that of an empty
 * row of remarks, and some of the number's. */
static int
measure_sum_room (GlassDisplay *self, const Plan *plan, int remarks, int number_height)
{
  int two_lines = ceilf (2 * GLASS_EXPRESSION_LINE_HEIGHT * get_least_sum_size (self, plan));
  int usual =
    plan->free.height - measure_foot (self, plan, remarks, get_sum_height (plan)) - number_height;
  int most = plan->free.height - remarks - GAP - LEAST_NUMBER_SHARE * number_height;

  return MAX (usual, MIN (two_lines, most));
}

/* Solutions that are too long to share a line get one each. */
static int
count_number_lines (GlassDisplay *self, const Plan *plan)
{
  if (self->n_solutions < 2)
    return 1;

  glass_math_label_set_size (self->number, plan->sum_size);
  return glass_math_label_measure (self->number) > plan->free.width ? self->n_solutions : 1;
}

/* Places the remarks, and the number or the reason. Returns the height of the expression. */
static int
place_value (GlassDisplay *self, Plan *plan)
{
  int lines = count_number_lines (self, plan), remarks = measure_remarks (self, plan);
  int number_height = self->is_formula ? 0 : get_number_height (plan);
  int sum_height = fit_sum (self, plan, measure_sum_room (self, plan, remarks, number_height));

  /* A click on a solution does what its button does, so the buttons give way to readable digits. */
  gboolean has_foot = lines == 1 || !self->remarks_repeat ||
                      plan->free.height - sum_height - remarks >= lines * plan->smallest_size;
  GtkAllocation foot =
    take_row (plan, has_foot ? measure_foot (self, plan, remarks,
                                             self->is_formula ? get_sum_height (plan) : sum_height)
                             : 0);
  int wanted =
    lines > 1 ? MAX (lines * SOLUTION_PITCH * plan->sum_size, number_height) : number_height;
  GtkAllocation box = take_row (plan, CLAMP (plan->free.height - sum_height, 0, wanted));

  gtk_widget_set_child_visible (GTK_WIDGET (self->remarks), has_foot);
  place_zoomed (self->remarks, foot, plan->zoom);
  glass_math_label_set_size (self->number, MIN (box.height, number_height) / NUMBER_HEIGHT);
  glass_place_child (self->number, box);

  box.height += foot.height;
  if (gtk_widget_get_visible (GTK_WIDGET (self->reason)))
    place_reason (self, plan, box);
  return sum_height;
}

/* In a wide display the tape keeps to the right, so that each result stays near its expression. */
static void
place_tape (GlassDisplay *self, Plan *plan)
{
  float size = MAX (TAPE_SIZE * plan->number_size, plan->smallest_size + 1);
  int width = MIN (plan->free.width, TAPE_WIDTH * size);

  take_row (plan, TAPE_GAP * plan->number_size);
  glass_tape_view_set_size (self->tape, size);
  glass_place_child (self->tape, (GtkAllocation){ plan->free.x + plan->free.width - width, 0, width,
                                                  MAX (plan->free.height, 0) });
}

static void
glass_display_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GlassDisplay *self = GLASS_DISPLAY (widget);
  Plan plan = make_plan (self, width, height);
  int sum_height;

  glass_remarks_set_sizes (
    self->remarks,
    roundf (CLAMP (NOTE_SIZE * plan.number_size, plan.smallest_size, 1.17f * plan.smallest_size)),
    plan.sum_size / plan.zoom);
  if (gtk_widget_get_visible (GTK_WIDGET (self->readings))) {
    place_readings (self, &plan);
    sum_height = fit_sum (self, &plan, plan.free.height);
  } else {
    sum_height = place_value (self, &plan);
  }
  glass_place_child (self->sum, take_row (&plan, sum_height));

  place_tape (self, &plan);

  if (self->popover != NULL)
    gtk_popover_present (GTK_POPOVER (self->popover));
}

/* Input */

static void
pointed_cb (GlassDisplay *self, int index, gboolean extend)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  glass_calculator_place_cursor (self->calculator, index, extend);
}

static void
take_solution_under (GlassDisplay *self, GtkGestureDrag *gesture)
{
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  glass_calculator_take_solution (self->calculator,
                                  glass_math_label_find_solution (self->number, x, y));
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
swap_cb (GtkWidget *widget, GVariant *unused, gpointer user_data)
{
  glass_calculator_swap_forms (GLASS_DISPLAY (widget)->calculator);
  return TRUE;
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
  g_type_ensure (GLASS_TYPE_MATH_LABEL);
  gtk_widget_class_set_css_name (widget_class, "display");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/glass-display.ui");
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
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  /* Expressions end at the right in every locale, and the message stands under them. */
  gtk_widget_set_direction (GTK_WIDGET (self->reason), GTK_TEXT_DIR_LTR);

  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (shortcuts),
                                     GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (shortcuts),
    gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_e, GDK_CONTROL_MASK),
                      gtk_callback_action_new (swap_cb, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), shortcuts);
}

GlassDisplay *
glass_display_new (GlassCalculator *calculator)
{
  GlassDisplay *self = g_object_new (GLASS_TYPE_DISPLAY, NULL);
  GtkWidget *widget = GTK_WIDGET (self);

  self->calculator = calculator;
  self->tape = glass_tape_view_new (calculator);
  self->remarks = glass_remarks_new (calculator);
  self->readings = glass_reading_buttons_new (calculator);
  gtk_widget_insert_after (GTK_WIDGET (self->tape), widget, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->remarks), widget);
  gtk_widget_set_parent (GTK_WIDGET (self->readings), widget);
  glass_display_keys_attach (widget, calculator, self->readings);
  return self;
}

void
glass_display_show (GlassDisplay *self, const GlassReadout *readout)
{
  glass_reading_buttons_show (self->readings, readout);

  /* An error message takes the place of the number. If the readings or a formula have that place,
   * the message is a remark. */
  gboolean asks = gtk_widget_get_visible (GTK_WIDGET (self->readings));
  gboolean has_reason = readout->error != NULL && !asks && !readout->is_formula;
  const char *note = readout->error == NULL ? readout->note
                     : has_reason           ? ""
                                            : readout->error->message;

  self->is_formula = readout->is_formula && !asks;
  self->n_solutions = glass_math_count_spans (readout->value, GLASS_SPAN_SOLUTION, G_MAXUINT);
  self->remarks_repeat =
    *note == '\0' && readout->offer_kind == GLASS_OFFER_SOLUTION && readout->committed;
  glass_set_css_class (self->sum, "number", self->is_formula);
  gtk_widget_set_visible (GTK_WIDGET (self->number), !asks && !has_reason && !self->is_formula);
  gtk_widget_set_visible (GTK_WIDGET (self->reason), has_reason);
  if (has_reason)
    gtk_label_set_text (self->reason, readout->error->message);

  gtk_widget_set_visible (GTK_WIDGET (self->tape), !self->is_formula);
  glass_tape_view_show (self->tape, readout->tape);
  glass_expression_line_show (self->sum, readout);
  glass_math_label_set_math (self->number, readout->value);
  glass_remarks_show (self->remarks, readout, note);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
glass_display_set_key_side (GlassDisplay *self, float side)
{
  if (side == self->key_side)
    return;

  self->key_side = side;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}
