#include "glass-graph-input.h"

#include <math.h>

#include "glass-compat.h"
#include "glass-plot-words.h"

/* In logical pixels. */
#define SNAP_REACH 9
#define DRAG_THRESHOLD 4
#define PIXELS_PER_NOTCH 12.0 /* of a touchpad's scrolling */

#define KEY_PAN 0.1 /* a share of the view */
#define KEY_ZOOM 1.5
#define NOTCH_ZOOM 1.2

typedef struct {
  GtkWidget *widget;
  GlassGraph *graph;
  graphene_point_t pointer; /* in device pixels */
  graphene_point_t dragged; /* so far */
  gboolean is_dragging;
  double pinched; /* the scale so far */
} Input;

static double
to_device (const Input *self, double length)
{
  return length * gtk_widget_get_scale_factor (self->widget);
}

static void
trace (Input *self, double x, double y)
{
  self->pointer = GRAPHENE_POINT_INIT (to_device (self, x), to_device (self, y));
  glass_graph_trace (self->graph, self->pointer.x, self->pointer.y, to_device (self, SNAP_REACH));
}

static void
pointer_moved_cb (Input *self, double x, double y)
{
  /* GTK repeats the last motion event whenever a widget moves. */
  if (self->is_dragging ||
      graphene_point_equal (&self->pointer,
                            &GRAPHENE_POINT_INIT (to_device (self, x), to_device (self, y))))
    return;

  if (gtk_widget_pick (self->widget, x, y, GTK_PICK_DEFAULT) == self->widget)
    trace (self, x, y);
  else
    glass_graph_stop_tracing (self->graph);
}

static void
left_cb (Input *self)
{
  glass_graph_stop_tracing (self->graph);
}

static void
drag_update_cb (Input *self, double x, double y)
{
  if (!self->is_dragging && hypot (x, y) < DRAG_THRESHOLD)
    return;

  self->is_dragging = TRUE;
  gtk_widget_set_cursor_from_name (self->widget, "grabbing");
  glass_graph_stop_tracing (self->graph);
  glass_graph_pan (self->graph, to_device (self, x - self->dragged.x),
                   to_device (self, y - self->dragged.y));
  self->dragged = GRAPHENE_POINT_INIT (x, y);
}

/* A tap puts the lens there, since a finger cannot hover. */
static void
drag_end_cb (Input *self, double right, double down, GtkGestureDrag *gesture)
{
  double x = 0, y = 0;

  if (!self->is_dragging && gtk_gesture_drag_get_start_point (gesture, &x, &y))
    trace (self, x, y);
  self->is_dragging = FALSE;
  self->dragged = GRAPHENE_POINT_INIT (0, 0);
  gtk_widget_set_cursor (self->widget, NULL);
}

static void
pinch_begin_cb (Input *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  self->pinched = 1;

  /* This ends the first finger's drag, which may count as a tap and so place the lens. */
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  glass_graph_stop_tracing (self->graph);
}

static void
pinch_cb (Input *self, double scale, GtkGesture *gesture)
{
  double x = 0, y = 0, factor = scale / self->pinched;

  if (gtk_gesture_get_bounding_box_center (gesture, &x, &y))
    glass_graph_zoom (self->graph, factor, factor, to_device (self, x), to_device (self, y));
  self->pinched = scale;
}

/* With Shift the wheel zooms only x, and with Ctrl only y. */
static gboolean
scroll_cb (Input *self, double right, double down, GtkEventControllerScroll *controller)
{
  GdkModifierType keys =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  gboolean is_wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;
  double factor = pow (NOTCH_ZOOM, -CLAMP (down / (is_wheel ? 1 : PIXELS_PER_NOTCH), -4, 4));

  glass_graph_zoom (self->graph, keys & GDK_CONTROL_MASK ? 1 : factor,
                    keys & GDK_SHIFT_MASK ? 1 : factor, self->pointer.x, self->pointer.y);
  return GDK_EVENT_STOP;
}

/* The keyboard. Each shortcut has two numbers as its arguments. */

static gboolean
pan_cb (GtkWidget *widget, GVariant *arguments, gpointer graph)
{
  const GlassChart *chart = glass_graph_get_chart (graph);
  double right = 0, down = 0;

  g_variant_get (arguments, "(dd)", &right, &down);
  glass_graph_pan (graph, round (-KEY_PAN * right * chart->width),
                   round (-KEY_PAN * down * chart->height));
  return TRUE;
}

static gboolean
zoom_cb (GtkWidget *widget, GVariant *arguments, gpointer graph)
{
  const GlassChart *chart = glass_graph_get_chart (graph);
  double x = 0, y = 0;

  g_variant_get (arguments, "(dd)", &x, &y);
  glass_graph_zoom (graph, pow (KEY_ZOOM, x), pow (KEY_ZOOM, y), chart->width / 2.0,
                    chart->height / 2.0);
  return TRUE;
}

static gboolean
step_cb (GtkWidget *widget, GVariant *arguments, gpointer graph)
{
  double direction = 0;

  g_variant_get (arguments, "(dd)", &direction, NULL);
  glass_graph_trace_next (graph, direction);
  if (glass_graph_get_traced (graph) != NULL) {
    g_autofree char *words = glass_plot_describe_mark (
      glass_graph_get_plot (graph), glass_graph_get_traced (graph), glass_graph_get_locale (graph));

    glass_compat_announce (GTK_WINDOW (gtk_widget_get_root (widget)), words);
  }
  return TRUE;
}

static gboolean
focus_cb (GtkWidget *widget, GVariant *arguments, gpointer graph)
{
  gtk_widget_grab_focus (widget);
  gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (widget)), TRUE);
  return TRUE;
}

static const struct {
  GtkShortcutScope scope; /* a local one needs the focus */
  const char *keys;
  GtkShortcutFunc callback;
  double x, y;
  const char *action; /* in place of the callback */
} shortcuts[] = {
  { GTK_SHORTCUT_SCOPE_LOCAL, "Left|KP_Left", pan_cb, -1, 0 },
  { GTK_SHORTCUT_SCOPE_LOCAL, "Right|KP_Right", pan_cb, 1, 0 },
  { GTK_SHORTCUT_SCOPE_LOCAL, "Up|KP_Up", pan_cb, 0, -1 },
  { GTK_SHORTCUT_SCOPE_LOCAL, "Down|KP_Down", pan_cb, 0, 1 },
  { GTK_SHORTCUT_SCOPE_LOCAL, "<Shift>Left", step_cb, -1 },
  { GTK_SHORTCUT_SCOPE_LOCAL, "<Shift>Right", step_cb, 1 },
  { GTK_SHORTCUT_SCOPE_GLOBAL, "<Control>plus|<Control>equal|<Control>KP_Add", zoom_cb, 1, 1 },
  { GTK_SHORTCUT_SCOPE_GLOBAL, "<Control>minus|<Control>KP_Subtract", zoom_cb, -1, -1 },
  { GTK_SHORTCUT_SCOPE_GLOBAL, "<Control>g", focus_cb },
  { GTK_SHORTCUT_SCOPE_GLOBAL, "<Control>0|<Control>KP_0", .action = "graph.fit" },
  { GTK_SHORTCUT_SCOPE_GLOBAL, "<Control><Shift>g", .action = "graph.copy" },
  { GTK_SHORTCUT_SCOPE_GLOBAL, "<Control>s", .action = "graph.save" },
};

static GtkEventController *
make_shortcuts (GlassGraph *graph, GtkShortcutScope scope)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (controller), scope);
  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++) {
    if (shortcuts[i].scope != scope)
      continue;

    GtkShortcut *shortcut = gtk_shortcut_new (
      gtk_shortcut_trigger_parse_string (shortcuts[i].keys),
      shortcuts[i].action != NULL ? gtk_named_action_new (shortcuts[i].action)
                                  : gtk_callback_action_new (shortcuts[i].callback, graph, NULL));

    if (shortcuts[i].action == NULL)
      gtk_shortcut_set_arguments (shortcut, g_variant_new ("(dd)", shortcuts[i].x, shortcuts[i].y));
    gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
  }
  return controller;
}

void
glass_graph_input_attach (GtkWidget *widget, GlassGraph *graph)
{
  Input *self = g_new (Input, 1);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *scroll =
    gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkGesture *drag = gtk_gesture_drag_new (), *pinch = gtk_gesture_zoom_new ();

  *self = (Input){ widget, graph };
  g_object_set_data_full (G_OBJECT (widget), "graph-input", self, g_free);

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (pointer_moved_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (left_cb), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (left_cb), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (scroll_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (pinch_begin_cb), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (pinch_cb), self);

  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, focus);
  gtk_widget_add_controller (widget, scroll);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (pinch));
  gtk_widget_add_controller (widget, make_shortcuts (graph, GTK_SHORTCUT_SCOPE_LOCAL));
  gtk_widget_add_controller (widget, make_shortcuts (graph, GTK_SHORTCUT_SCOPE_GLOBAL));
}
