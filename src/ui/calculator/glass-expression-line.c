#include "glass-expression-line.h"

#include <math.h>

#include "glass-compat.h"
#include "glass-math-layout.h"

/* In multiples of the font size: from the last baseline to the bottom of the widget. */
#define DESCENT 0.33f

/* In pixels. */
#define CURSOR_WIDTH 2
#define MARK_THICKNESS 2
#define SCROLL_BAR_GAP 7

struct _GlassExpressionLine {
  GtkWidget parent_instance;

  GlassMath *math;
  int cursor, anchor;
  int mark_start, mark_end;

  GlassTextRoom room;
  GlassMathLayout *layout; /* NULL until it is needed */
  int n_shown;             /* how many of its lines there is room for */
  int first_shown;
};

G_DEFINE_FINAL_TYPE (GlassExpressionLine, glass_expression_line, GTK_TYPE_WIDGET)

static gboolean
has_mark (GlassExpressionLine *self)
{
  return self->mark_start < self->mark_end;
}

/* The font size that the first line has room for. One line keeps its baseline as it shrinks. */
static float
get_line_size (GlassExpressionLine *self)
{
  return self->n_shown > 1 ? glass_math_layout_get_font_size (self->layout) : self->room.most_size;
}

static void
set_text (GlassExpressionLine *self)
{
  GlassTextRoom room = self->room;

  self->layout = glass_math_layout_new (GTK_WIDGET (self), self->math);
  if (!glass_math_layout_fit (self->layout, room.width, room.least_size, room.most_size))
    glass_math_layout_wrap (self->layout, room.width, PANGO_WRAP_WORD_CHAR);
}

/* Scrolls to the cursor, or else to the mark, or else to the end. */
static GlassMathLayout *
get_layout (GlassExpressionLine *self)
{
  if (self->layout == NULL)
    set_text (self);

  int n_lines = glass_math_layout_count_lines (self->layout);
  float pitch = glass_math_layout_get_pitch (self->layout);
  float first_height = GLASS_EXPRESSION_LINE_HEIGHT * self->room.least_size;
  int line = glass_math_layout_find_line (self->layout, self->cursor >= 0 ? self->cursor
                                                        : has_mark (self) ? self->mark_start
                                                                          : G_MAXINT);

  self->n_shown = CLAMP (1 + (int) ((self->room.height - first_height) / pitch), 1, n_lines);
  self->first_shown = CLAMP (self->first_shown, line + 1 - self->n_shown, line);
  self->first_shown = CLAMP (self->first_shown, 0, n_lines - self->n_shown);
  glass_math_layout_place (self->layout, self->room.width,
                           (GLASS_EXPRESSION_LINE_HEIGHT - DESCENT) * get_line_size (self) -
                             self->first_shown * pitch);
  return self->layout;
}

static void
drop_layout (GlassExpressionLine *self)
{
  g_clear_pointer (&self->layout, glass_math_layout_free);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* @underline may be NULL. */
static void
append_highlight (GlassExpressionLine *self, GtkSnapshot *snapshot, int start, int end,
                  const GdkRGBA *color, const GdkRGBA *underline)
{
  g_autoptr (GArray) boxes = glass_math_layout_find_boxes (self->layout, start, end);

  for (guint i = 0; i < boxes->len; i++) {
    graphene_rect_t box = g_array_index (boxes, graphene_rect_t, i);

    gtk_snapshot_append_color (snapshot, color, graphene_rect_inset (&box, -1, 0));
    box.origin.y += box.size.height - 1;
    box.size.height = MARK_THICKNESS;
    if (underline != NULL)
      gtk_snapshot_append_color (snapshot, underline, &box);
  }
}

/* The cursor does not blink, so that an idle calculator draws no frames. */
static void
append_cursor (GlassExpressionLine *self, GtkSnapshot *snapshot, GdkRGBA ink)
{
  graphene_rect_t box = glass_math_layout_find_cursor (self->layout, self->cursor);
  gboolean is_last = self->math->text->str[self->cursor] == '\0';

  box.origin.x += is_last ? CURSOR_WIDTH : -CURSOR_WIDTH / 2.0f;
  box.size.width = CURSOR_WIDTH;
  ink.alpha = is_last ? 0.4f : 0.9f;
  gtk_snapshot_append_color (snapshot, &ink, &box);
}

/* Shows in the margin which part of the lines is in view. */
static void
append_scroll_bar (GlassExpressionLine *self, GtkSnapshot *snapshot, GdkRGBA ink)
{
  float x = self->room.width + SCROLL_BAR_GAP, height = gtk_widget_get_height (GTK_WIDGET (self));
  float share = height / glass_math_layout_count_lines (self->layout);

  ink.alpha = 0.15f;
  gtk_snapshot_append_color (snapshot, &ink, &GRAPHENE_RECT_INIT (x, 0, CURSOR_WIDTH, height));
  ink.alpha = 0.7f;
  gtk_snapshot_append_color (
    snapshot, &ink,
    &GRAPHENE_RECT_INIT (x, self->first_shown * share, CURSOR_WIDTH, self->n_shown * share));
}

static void
glass_expression_line_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GlassExpressionLine *self = GLASS_EXPRESSION_LINE (widget);
  GdkRGBA ink = glass_compat_get_color (widget);

  if (self->math->text->len == 0)
    return;

  int n_lines = glass_math_layout_count_lines (get_layout (self));
  gboolean scrolls = n_lines > self->n_shown;
  if (scrolls) {
    append_scroll_bar (self, snapshot, ink);
    gtk_snapshot_push_clip (snapshot, &GRAPHENE_RECT_INIT (-1, 0, self->room.width + SCROLL_BAR_GAP,
                                                           gtk_widget_get_height (widget)));
  }

  /* The underline is in the ink's colour, so that it shows on every tone and without colour vision.
   */
  if (has_mark (self))
    append_highlight (self, snapshot, self->mark_start, self->mark_end,
                      &(GdkRGBA){ 0.93, 0.2, 0.23, 0.4 }, &ink);
  if (self->anchor != self->cursor)
    append_highlight (self, snapshot, MIN (self->anchor, self->cursor),
                      MAX (self->anchor, self->cursor), &(GdkRGBA){ 0.21, 0.52, 0.89, 0.33 }, NULL);
  glass_math_layout_draw (self->layout, snapshot, &ink);
  if (self->cursor >= 0 && self->anchor == self->cursor)
    append_cursor (self, snapshot, ink);

  if (scrolls)
    gtk_snapshot_pop (snapshot);
}

static void
glass_expression_line_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (glass_expression_line_parent_class)->css_changed (widget, change);

  drop_layout (GLASS_EXPRESSION_LINE (widget));
}

/* Only the text takes pointer input. Dragging beside it moves the slab. */
static gboolean
glass_expression_line_contains (GtkWidget *widget, double x, double y)
{
  GlassExpressionLine *self = GLASS_EXPRESSION_LINE (widget);
  float right = self->room.width, reach = self->room.least_size;

  return self->math->text->len > 0 && y >= 0 && y < gtk_widget_get_height (widget) &&
         x < right + reach && x >= right - glass_math_layout_get_width (get_layout (self)) - reach;
}

/* A point above or below the widget is on a line that is out of view, which then scrolls in. */
static void
point_at (GlassExpressionLine *self, double x, double y, gboolean extend)
{
  g_signal_emit_by_name (self, "pointed", glass_math_layout_find_index (get_layout (self), x, y),
                         extend);
}

static void
drag_begin_cb (GlassExpressionLine *self, double x, double y, GtkGesture *gesture)
{
  GdkModifierType modifiers =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  point_at (self, x, y, (modifiers & GDK_SHIFT_MASK) != 0);
}

static void
drag_update_cb (GlassExpressionLine *self, double offset_x, double offset_y,
                GtkGestureDrag *gesture)
{
  double x = 0, y = 0;

  /* A click can reopen the expression for editing and so shift the text. Select only once the
   * pointer has really been dragged. */
  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  if (self->anchor != self->cursor ||
      gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, offset_x, offset_y))
    point_at (self, x + offset_x, y + offset_y, TRUE);
}

static void
glass_expression_line_finalize (GObject *object)
{
  GlassExpressionLine *self = GLASS_EXPRESSION_LINE (object);

  g_clear_pointer (&self->layout, glass_math_layout_free);
  glass_math_free (self->math);

  G_OBJECT_CLASS (glass_expression_line_parent_class)->finalize (object);
}

static void
glass_expression_line_class_init (GlassExpressionLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = glass_expression_line_finalize;
  widget_class->snapshot = glass_expression_line_snapshot;
  widget_class->css_changed = glass_expression_line_css_changed;
  widget_class->contains = glass_expression_line_contains;

  g_signal_new ("pointed", GLASS_TYPE_EXPRESSION_LINE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_BOOLEAN);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
glass_expression_line_init (GlassExpressionLine *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->math = glass_math_new ("");
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "text");
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}

void
glass_expression_line_show (GlassExpressionLine *self, const GlassReadout *readout)
{
  if (!glass_math_equal (self->math, readout->sum)) {
    glass_math_free (self->math);
    self->math = glass_math_copy (readout->sum);
    drop_layout (self);
  }

  self->cursor = readout->cursor;
  self->anchor = readout->anchor;
  self->mark_start = readout->mark_start;
  self->mark_end = readout->mark_end;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  gtk_accessible_update_property (
    GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
    readout->error != NULL ? glass_readout_get_line (readout) : readout->spoken, -1);
}

int
glass_expression_line_fit (GlassExpressionLine *self, GlassTextRoom room)
{
  if (room.width != self->room.width || room.least_size != self->room.least_size ||
      room.most_size != self->room.most_size)
    drop_layout (self);
  self->room = room;

  float pitch = glass_math_layout_get_pitch (get_layout (self));
  return ceilf (GLASS_EXPRESSION_LINE_HEIGHT * get_line_size (self) + (self->n_shown - 1) * pitch);
}
