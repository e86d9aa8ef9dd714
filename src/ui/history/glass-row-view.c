#include "config.h"

#include "glass-row-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "glass-compat.h"
#include "glass-math-layout.h"
#include "glass-widgets.h"

/* In multiples of the desktop's font size. */
#define HEIGHT 4.0f
#define SUM_SIZE 0.92f
#define SUM_BASELINE 1.55f
#define RESULT_SIZE 1.5f
#define RESULT_BASELINE 3.25f
#define TIME_SIZE 0.78f

/* In pixels. */
#define MARGIN 12
#define MENU_WIDTH 36
#define ICON_SIZE 16

#define DIM 0.74f

struct _GlassRowView {
  GtkWidget parent_instance;

  GlassRow *row;
};

G_DEFINE_FINAL_TYPE (GlassRowView, glass_row_view, GTK_TYPE_WIDGET)

static void
glass_row_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = roundf (HEIGHT * glass_get_font_size (widget));
}

static char *
describe_time (gint64 seconds)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) then = g_date_time_new_from_unix_local (seconds);

  if (then == NULL)
    return g_strdup ("");
  if (g_date_time_get_year (then) != g_date_time_get_year (now))
    return g_date_time_format (then, "%x");
  if (g_date_time_get_day_of_year (then) != g_date_time_get_day_of_year (now))
    /* Translators: a day of this year, as g_date_time_format() takes it. */
    return g_date_time_format (then, _ ("%b %-e"));
  return g_date_time_format (then, "%R");
}

char *
glass_row_view_describe_expression (GlassRow *row)
{
  g_autofree char *sum = glass_row_dup_expression (row);
  const char *angle = glass_row_get_angle (row);

  if (angle == NULL)
    return g_steal_pointer (&sum);
  /* Translators: a sum in the history and its angle unit, as in "sin(1) (rad)". */
  return g_strdup_printf (g_str_equal (angle, "rad") ? _ ("%s (rad)") : _ ("%s (deg)"), sum);
}

/* Draws @math so that it ends at @right or, with @at_left, begins at @left. Returns its width. */
static float
append_text (GtkWidget *widget, GtkSnapshot *snapshot, const GlassMath *math, float size,
             float baseline, float left, float right, gboolean at_left, float opacity)
{
  g_autoptr (GlassMathLayout) layout = glass_math_layout_new (widget, math);
  float em = glass_get_font_size (widget);
  GdkRGBA ink = glass_compat_get_color (widget);

  if (!glass_math_layout_fit (layout, right - left, roundf (MIN (size, SUM_SIZE) * em),
                              roundf (size * em)))
    glass_math_layout_ellipsize (layout, right - left);

  float width = glass_math_layout_get_width (layout);
  ink.alpha *= opacity;
  glass_math_layout_place (layout, at_left ? left + width : right, baseline * em);
  glass_math_layout_draw (layout, snapshot, &ink);
  return width;
}

/* The expression with its angle unit. */
static GlassMath *
typeset_expression (GlassRow *row)
{
  GlassLocale locale = glass_locale_get_current ();
  g_autofree char *text = glass_row_view_describe_expression (row);
  g_autoptr (GlassMath) math = glass_row_typeset_expression (row, &locale);

  if (!g_str_has_prefix (text, math->text->str))
    return glass_math_new (text);
  g_string_assign (math->text, text);
  return g_steal_pointer (&math);
}

static void
append_menu_icon (GtkWidget *widget, GtkSnapshot *snapshot)
{
  g_autoptr (GtkIconPaintable) icon = gtk_icon_theme_lookup_icon (
    gtk_icon_theme_get_for_display (gtk_widget_get_display (widget)), "view-more-symbolic", NULL,
    ICON_SIZE, gtk_widget_get_scale_factor (widget), GTK_TEXT_DIR_LTR, 0);
  GdkRGBA ink = glass_compat_get_color (widget);
  int left = gtk_widget_get_width (widget) - (MENU_WIDTH + ICON_SIZE) / 2;
  int top = (gtk_widget_get_height (widget) - ICON_SIZE) / 2;

  ink.alpha *= 0.5f;
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (left, top));
  gtk_symbolic_paintable_snapshot_symbolic (GTK_SYMBOLIC_PAINTABLE (icon), snapshot, ICON_SIZE,
                                            ICON_SIZE, &ink, 1);
}

static void
glass_row_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GlassRow *row = GLASS_ROW_VIEW (widget)->row;

  if (row == NULL)
    return;

  g_autofree char *when = describe_time (glass_row_get_time (row));
  g_autoptr (GlassMath) time = glass_math_new (when);
  g_autoptr (GlassMath) sum = typeset_expression (row);
  g_autoptr (GlassMath) result = glass_row_typeset_result (row);
  g_autoptr (GlassMath) rate = glass_math_new (glass_row_get_rate (row));
  float right = gtk_widget_get_width (widget) - MENU_WIDTH;
  float time_width =
    append_text (widget, snapshot, time, TIME_SIZE, SUM_BASELINE, MARGIN, right, TRUE, DIM);

  append_text (widget, snapshot, sum, SUM_SIZE, SUM_BASELINE, time_width + 2 * MARGIN, right, FALSE,
               DIM);
  float result_width =
    append_text (widget, snapshot, result, RESULT_SIZE, RESULT_BASELINE, MARGIN, right, FALSE, 1);
  if (glass_row_get_rate (row) != NULL)
    append_text (widget, snapshot, rate, TIME_SIZE, RESULT_BASELINE, MARGIN,
                 right - result_width - MARGIN, TRUE, DIM);
  append_menu_icon (widget, snapshot);
}

static void
pressed_cb (GlassRowView *self, int count, double x, double y, GtkGesture *gesture)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));

  if (!gdk_event_triggers_context_menu (event))
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  g_signal_emit_by_name (self, "menu", x, y);
}

static void
released_cb (GlassRowView *self, int count, double x, double y, GtkGesture *gesture)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));
  gboolean primary = gdk_event_get_event_type (event) == GDK_TOUCH_END ||
                     gdk_button_event_get_button (event) == GDK_BUTTON_PRIMARY;

  if (!primary || x < gtk_widget_get_width (GTK_WIDGET (self)) - MENU_WIDTH)
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  g_signal_emit_by_name (self, "menu", x, y);
}

static void
long_pressed_cb (GlassRowView *self, double x, double y, GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  g_signal_emit_by_name (self, "held");
}

static void
glass_row_view_dispose (GObject *object)
{
  g_clear_object (&GLASS_ROW_VIEW (object)->row);

  G_OBJECT_CLASS (glass_row_view_parent_class)->dispose (object);
}

static void
glass_row_view_class_init (GlassRowViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = glass_row_view_dispose;
  widget_class->measure = glass_row_view_measure;
  widget_class->snapshot = glass_row_view_snapshot;

  g_signal_new ("held", GLASS_TYPE_ROW_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("menu", GLASS_TYPE_ROW_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_DOUBLE, G_TYPE_DOUBLE);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
glass_row_view_init (GlassRowView *self)
{
  GtkGesture *click = gtk_gesture_click_new ();
  GtkGesture *hold = gtk_gesture_long_press_new ();

  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (pressed_cb), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (released_cb), self);
  g_signal_connect_swapped (hold, "pressed", G_CALLBACK (long_pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (hold));
}

GlassRow *
glass_row_view_get_row (GlassRowView *self)
{
  return self->row;
}

void
glass_row_view_set_row (GlassRowView *self, GlassRow *row)
{
  if (g_set_object (&self->row, row))
    gtk_widget_queue_draw (GTK_WIDGET (self));
}
