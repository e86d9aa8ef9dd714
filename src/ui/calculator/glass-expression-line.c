#include "glass-expression-line.h"

#include <math.h>

#include "glass-compat.h"
#include "glass-widgets.h"

/* In bytes. Only the block that contains the cursor, and one block on either side, are laid out. */
#define BLOCK 256

/* In multiples of the font size. */
#define BASELINE_DROP 0.38f /* from the middle of the widget */
#define CURSOR_HEIGHT 1.16f
#define CURSOR_LEAD 2.5f /* how much stays in view beyond the cursor */
#define ELLIPSIS_WIDTH 1.0f

#define CURSOR_WIDTH 2
#define MARK_THICKNESS 2

struct _GlassExpressionLine {
  GtkWidget parent_instance;

  char *excerpt; /* part of the expression, then its missing closing brackets */
  int start;     /* the excerpt's offset; the indices below are relative to it */
  int closing;
  int cursor, anchor;
  int mark_start, mark_end;
  gboolean goes_on; /* the expression continues past the excerpt */

  float least, most;
  PangoLayout *layout; /* NULL until it is needed */
  float size;
  float scroll; /* how far the text's end lies beyond the right edge */
};

G_DEFINE_FINAL_TYPE (GlassExpressionLine, glass_expression_line, GTK_TYPE_WIDGET)

static float
get_text_width (GlassExpressionLine *self)
{
  int width = 0;

  pango_layout_get_pixel_size (self->layout, &width, NULL);
  return width;
}

static float
get_left (GlassExpressionLine *self)
{
  return gtk_widget_get_width (GTK_WIDGET (self)) - get_text_width (self) + self->scroll;
}

static float
get_x (GlassExpressionLine *self, int index)
{
  PangoRectangle place;

  pango_layout_get_cursor_pos (self->layout, index, &place, NULL);
  return get_left (self) + PANGO_PIXELS (place.x);
}

static void
scroll_to (GlassExpressionLine *self, float x)
{
  float width = gtk_widget_get_width (GTK_WIDGET (self));
  float lead = roundf (CURSOR_LEAD * self->size);

  self->scroll += CLAMP (x, lead, width - lead) - x;
  self->scroll = CLAMP (self->scroll, 0, MAX (get_text_width (self) - width, 0));
}

/* Shows the cursor, or else centres the mark, or else shows the end. */
static void
scroll_into_view (GlassExpressionLine *self)
{
  if (self->cursor < 0 && self->mark_start < self->mark_end) {
    float middle = (get_x (self, self->mark_start) + get_x (self, self->mark_end)) / 2;

    self->scroll += gtk_widget_get_width (GTK_WIDGET (self)) / 2.0f - middle;
    scroll_to (self, get_x (self, self->mark_start));
  } else {
    scroll_to (self, self->cursor >= 0 ? get_x (self, self->cursor) : G_MAXINT);
  }
}

static void
ensure_layout (GlassExpressionLine *self)
{
  if (self->layout != NULL)
    return;

  self->layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), self->excerpt);
  pango_layout_set_auto_dir (self->layout, FALSE);
  pango_layout_set_single_paragraph_mode (self->layout, TRUE);
  self->size = glass_text_fit (self->layout, gtk_widget_get_width (GTK_WIDGET (self)), self->least,
                               self->most);

  g_autoptr (PangoAttrList) attributes =
    pango_attr_list_copy (pango_layout_get_attributes (self->layout));
  PangoAttribute *faint = pango_attr_foreground_alpha_new (0.45 * G_MAXUINT16);

  faint->start_index = self->closing;
  pango_attr_list_insert (attributes, faint);
  pango_layout_set_attributes (self->layout, attributes);
  scroll_into_view (self);
}

static void
drop_layout (GlassExpressionLine *self)
{
  g_clear_object (&self->layout);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
append_bar (GlassExpressionLine *self, GtkSnapshot *snapshot, float from, float to,
            const GdkRGBA *color)
{
  float height = roundf (CURSOR_HEIGHT * self->size);
  float top = roundf ((gtk_widget_get_height (GTK_WIDGET (self)) - height) / 2);

  gtk_snapshot_append_color (snapshot, color, &GRAPHENE_RECT_INIT (from, top, to - from, height));
}

/* The underline is in the ink's colour, so that it shows on every tone and without colour vision.
 */
static void
append_mark (GlassExpressionLine *self, GtkSnapshot *snapshot, const GdkRGBA *ink)
{
  float from = get_x (self, self->mark_start) - 1, to = get_x (self, self->mark_end) + 1;
  float bottom =
    roundf ((gtk_widget_get_height (GTK_WIDGET (self)) + CURSOR_HEIGHT * self->size) / 2);

  append_bar (self, snapshot, from, to, &(GdkRGBA){ 0.93, 0.2, 0.23, 0.4 });
  gtk_snapshot_append_color (snapshot, ink,
                             &GRAPHENE_RECT_INIT (from, bottom - 1, to - from, MARK_THICKNESS));
}

static void
glass_expression_line_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GlassExpressionLine *self = GLASS_EXPRESSION_LINE (widget);
  GdkRGBA ink = glass_compat_get_color (widget);
  float width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);

  ensure_layout (self);

  float baseline = roundf (height / 2 + BASELINE_DROP * self->size);
  float cut_left = get_left (self) < 0 ? ceilf (ELLIPSIS_WIDTH * self->size) : 0;
  float cut_right = self->scroll > 0 || self->goes_on ? ceilf (ELLIPSIS_WIDTH * self->size) : 0;

  gtk_snapshot_push_clip (snapshot,
                          &GRAPHENE_RECT_INIT (cut_left, 0, width - cut_left - cut_right, height));
  if (self->mark_start < self->mark_end)
    append_mark (self, snapshot, &ink);
  if (self->anchor != self->cursor)
    append_bar (self, snapshot, get_x (self, MIN (self->anchor, self->cursor)),
                get_x (self, MAX (self->anchor, self->cursor)),
                &(GdkRGBA){ 0.21, 0.52, 0.89, 0.33 });
  glass_snapshot_text (snapshot, self->layout, get_left (self), baseline, &ink);
  gtk_snapshot_pop (snapshot);

  if (cut_left > 0 || cut_right > 0) {
    g_autoptr (PangoLayout) ellipsis = gtk_widget_create_pango_layout (widget, "…");

    glass_text_fit (ellipsis, width, self->size, self->size);
    if (cut_left > 0)
      glass_snapshot_text (snapshot, ellipsis, 0, baseline, &ink);
    if (cut_right > 0)
      glass_snapshot_text (snapshot, ellipsis, width - cut_right, baseline, &ink);
  }

  /* The cursor does not blink, so that an idle calculator draws no frames. */
  if (self->cursor >= 0 && self->anchor == self->cursor && *self->excerpt != '\0') {
    float x = get_x (self, self->cursor);
    gboolean last = self->excerpt[self->cursor] == '\0';

    x += last ? CURSOR_WIDTH : -CURSOR_WIDTH / 2.0f;
    ink.alpha = last ? 0.4f : 0.9f;
    append_bar (self, snapshot, x, x + CURSOR_WIDTH, &ink);
  }
}

static void
glass_expression_line_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  drop_layout (GLASS_EXPRESSION_LINE (widget));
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

  ensure_layout (self);
  return *self->excerpt != '\0' && x >= MAX (get_left (self), 0) - self->size &&
         x < gtk_widget_get_width (widget) + self->size && y >= 0 &&
         y < gtk_widget_get_height (widget);
}

static void
point_at (GlassExpressionLine *self, double x, gboolean extend)
{
  int index = 0, characters = 0;

  ensure_layout (self);
  pango_layout_xy_to_index (self->layout, (x - get_left (self)) * PANGO_SCALE, 0, &index,
                            &characters);
  index = g_utf8_offset_to_pointer (self->excerpt + index, characters) - self->excerpt;
  g_signal_emit_by_name (self, "pointed", self->start + MIN (index, self->closing), extend);
}

static void
drag_begin_cb (GlassExpressionLine *self, double x, double y, GtkGesture *gesture)
{
  GdkModifierType modifiers =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  point_at (self, x, (modifiers & GDK_SHIFT_MASK) != 0);
}

static void
drag_update_cb (GlassExpressionLine *self, double offset_x, double offset_y,
                GtkGestureDrag *gesture)
{
  double x = 0;

  /* A click can reopen the expression for editing and so shift the text. Select only once the
   * pointer has really been dragged. */
  gtk_gesture_drag_get_start_point (gesture, &x, NULL);
  if (self->anchor != self->cursor ||
      gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, offset_x, 0))
    point_at (self, x + offset_x, TRUE);
}

static void
glass_expression_line_finalize (GObject *object)
{
  GlassExpressionLine *self = GLASS_EXPRESSION_LINE (object);

  g_clear_object (&self->layout);
  g_free (self->excerpt);

  G_OBJECT_CLASS (glass_expression_line_parent_class)->finalize (object);
}

static void
glass_expression_line_class_init (GlassExpressionLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = glass_expression_line_finalize;
  widget_class->snapshot = glass_expression_line_snapshot;
  widget_class->size_allocate = glass_expression_line_size_allocate;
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

  self->excerpt = g_strdup ("");
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "text");
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}

static int
find_character_start (const char *text, int index)
{
  return index > 0 && text[index] != '\0' ? g_utf8_find_prev_char (text, text + index + 1) - text
                                          : index;
}

void
glass_expression_line_show (GlassExpressionLine *self, const GlassReadout *readout)
{
  const char *sum = glass_readout_get_line (readout);
  int length = strlen (sum);
  int block = (readout->cursor >= 0                      ? readout->cursor
               : readout->mark_start < readout->mark_end ? readout->mark_start
                                                         : length) /
              BLOCK;
  int start = find_character_start (sum, MAX (block - 1, 0) * BLOCK);
  int end = find_character_start (sum, MIN ((block + 2) * BLOCK, length));

  g_free (self->excerpt);
  self->goes_on = end < length;
  self->excerpt = g_strdup_printf ("%.*s%.*s", end - start, sum + start, self->goes_on ? 0 : BLOCK,
                                   readout->closing);
  self->start = start;
  self->closing = end - start;
  self->cursor = readout->cursor >= 0 ? readout->cursor - start : -1;
  self->anchor = readout->cursor >= 0 ? CLAMP (readout->anchor, start, end) - start : -1;
  self->mark_start = CLAMP (readout->mark_start, start, end) - start;
  self->mark_end = CLAMP (readout->mark_end, start, end) - start;
  drop_layout (self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  readout->error != NULL ? sum : readout->spoken, -1);
}

void
glass_expression_line_set_sizes (GlassExpressionLine *self, float least, float most)
{
  if (least == self->least && most == self->most)
    return;

  self->least = least;
  self->most = most;
  drop_layout (self);
}
