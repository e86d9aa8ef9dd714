#include "config.h"

#include "glass-tape-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "glass-compat.h"
#include "glass-math-layout.h"
#include "glass-widgets.h"

/* In multiples of the font size. */
#define PITCH 1.6f
#define BASELINE 1.16f /* from the top of a line */
#define GAP 0.8f
#define PADDING 0.4f

#define RESULT_SHARE 0.62f /* of the width, if the expression needs the rest */
#define LEAST_SLIVER 0.72f /* of a line; less room than this would cut the tops off its digits */
#define LEAST_SHARE 0.8f   /* of the font size, before a long text is shortened */
#define SMALLEST_TEXT 12   /* in pixels */

/* The opacity of a fading line, from its top down. */
#define N_FADE_STEPS 8
#define FAINTEST 0.2f
#define FADE_STEP 0.07f

typedef enum { PART_SUM, PART_RESULT, N_PARTS } Part;

typedef struct {
  GlassRow *row;
  GlassMathLayout *parts[N_PARTS]; /* NULL until the line is first in view */
} Line;

struct _GlassTapeView {
  GtkWidget parent_instance;

  GlassCalculator *calculator;
  GArray *lines; /* of Line, newest first */
  float size;
  int width;   /* that the layouts were made for */
  int hovered; /* see find_part() */
};

G_DEFINE_FINAL_TYPE (GlassTapeView, glass_tape_view, GTK_TYPE_WIDGET)

static Line *
get_line (GlassTapeView *self, guint index)
{
  return &g_array_index (self->lines, Line, index);
}

static void
clear_layouts (Line *line)
{
  for (Part part = 0; part < N_PARTS; part++)
    g_clear_pointer (&line->parts[part], glass_math_layout_free);
}

static void
clear_line (gpointer line)
{
  clear_layouts (line);
  g_clear_object (&((Line *) line)->row);
}

static void
drop_layouts (GlassTapeView *self)
{
  for (guint i = 0; i < self->lines->len; i++)
    clear_layouts (get_line (self, i));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static float
get_pitch (GlassTapeView *self)
{
  return roundf (PITCH * self->size);
}

/* Returns the width that it takes. */
static float
squeeze (GlassTapeView *self, GlassMathLayout *layout, float width)
{
  float least = MIN (MAX (LEAST_SHARE * self->size, SMALLEST_TEXT), self->size);

  if (!glass_math_layout_fit (layout, width, least, self->size))
    glass_math_layout_ellipsize (layout, width);
  return glass_math_layout_get_width (layout);
}

static void
make_layouts (GlassTapeView *self, Line *line)
{
  g_autoptr (GlassMath) sum =
    glass_row_typeset_expression (line->row, glass_calculator_get_locale (self->calculator));
  g_autoptr (GlassMath) result = glass_row_typeset_result (line->row);
  float room = floorf (self->width - GAP * self->size);

  /* sin(1) means nothing without its unit, which may have changed since. */
  if (glass_row_get_angle (line->row) != NULL) {
    g_autofree char *angle = g_strconcat ("  ", glass_row_get_angle (line->row), NULL);

    glass_math_append (sum, angle, GLASS_SPAN_SMALL);
  }

  line->parts[PART_SUM] = glass_math_layout_new (GTK_WIDGET (self), sum);
  line->parts[PART_RESULT] = glass_math_layout_new (GTK_WIDGET (self), result);

  float beside_sum = room - squeeze (self, line->parts[PART_SUM], room);
  room -= squeeze (self, line->parts[PART_RESULT], MAX (beside_sum - 1, RESULT_SHARE * room));
  squeeze (self, line->parts[PART_SUM], room);
}

static graphene_rect_t
get_box (GlassTapeView *self, guint index, Part part)
{
  Line *line = get_line (self, index);

  if (line->parts[part] == NULL)
    make_layouts (self, line);

  float width = glass_math_layout_get_width (line->parts[part]);
  return GRAPHENE_RECT_INIT (part == PART_RESULT ? self->width - width : 0,
                             gtk_widget_get_height (GTK_WIDGET (self)) -
                               (index + 1) * get_pitch (self),
                             width, get_pitch (self));
}

static guint
count_whole_lines (GlassTapeView *self)
{
  return MIN (gtk_widget_get_height (GTK_WIDGET (self)) / get_pitch (self), self->lines->len);
}

/* The line's index times N_PARTS, plus the part; or −1 if there is no text at that point. */
static int
find_part (GlassTapeView *self, double x, double y)
{
  for (guint i = 0; i < count_whole_lines (self) * N_PARTS; i++) {
    graphene_rect_t box = get_box (self, i / N_PARTS, i % N_PARTS);

    if (graphene_rect_contains_point (graphene_rect_inset (&box, -GAP * self->size, 0),
                                      &GRAPHENE_POINT_INIT (x, y)))
      return i;
  }
  return -1;
}

static void
append_line (GlassTapeView *self, GtkSnapshot *snapshot, guint index, const GdkRGBA *ink)
{
  for (Part part = 0; part < N_PARTS; part++) {
    graphene_rect_t box = get_box (self, index, part);
    GlassMathLayout *layout = get_line (self, index)->parts[part];

    glass_math_layout_place (layout, box.origin.x + box.size.width,
                             box.origin.y + BASELINE * self->size);
    glass_math_layout_draw (layout, snapshot, ink);
  }
}

/* The line that has only @height of room fades out, in strips, since GTK 4.8 has no masks. */
static void
append_sliver (GlassTapeView *self, GtkSnapshot *snapshot, guint index, float height, GdkRGBA ink)
{
  float alpha = ink.alpha;

  for (int step = 0; step < N_FADE_STEPS; step++) {
    float top = roundf (height * step / N_FADE_STEPS);
    float bottom = roundf (height * (step + 1) / N_FADE_STEPS);

    ink.alpha = alpha * (FAINTEST + FADE_STEP * step);
    gtk_snapshot_push_clip (snapshot, &GRAPHENE_RECT_INIT (0, top, self->width, bottom - top));
    append_line (self, snapshot, index, &ink);
    gtk_snapshot_pop (snapshot);
  }
}

static void
append_hover (GlassTapeView *self, GtkSnapshot *snapshot, GdkRGBA ink)
{
  graphene_rect_t box = get_box (self, self->hovered / N_PARTS, self->hovered % N_PARTS);
  GskRoundedRect pill;

  ink.alpha = 0.1f;
  graphene_rect_inset (&box, -PADDING * self->size, 0);
  gtk_snapshot_push_rounded_clip (snapshot,
                                  gsk_rounded_rect_init_from_rect (&pill, &box, self->size / 2));
  gtk_snapshot_append_color (snapshot, &ink, &box);
  gtk_snapshot_pop (snapshot);
}

static void
glass_tape_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GlassTapeView *self = GLASS_TAPE_VIEW (widget);
  GdkRGBA ink = glass_compat_get_color (widget);
  guint count = count_whole_lines (self);
  float rest = gtk_widget_get_height (widget) - count * get_pitch (self);

  if (self->hovered >= 0 && self->hovered < (int) count * N_PARTS)
    append_hover (self, snapshot, ink);
  for (guint i = 0; i < count; i++)
    append_line (self, snapshot, i, &ink);
  if (count > 0 && count < self->lines->len && rest >= LEAST_SLIVER * get_pitch (self))
    append_sliver (self, snapshot, count, rest, ink);
}

static void
glass_tape_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GlassTapeView *self = GLASS_TAPE_VIEW (widget);

  if (width != self->width)
    drop_layouts (self);
  self->width = width;
}

static void
glass_tape_view_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (glass_tape_view_parent_class)->css_changed (widget, change);

  drop_layouts (GLASS_TAPE_VIEW (widget));
}

/* Only the text takes pointer input. Dragging beside it moves the slab. */
static gboolean
glass_tape_view_contains (GtkWidget *widget, double x, double y)
{
  return find_part (GLASS_TAPE_VIEW (widget), x, y) >= 0;
}

static void
hover (GlassTapeView *self, int part)
{
  if (part == self->hovered)
    return;

  self->hovered = part;
  gtk_widget_set_tooltip_text (GTK_WIDGET (self),
                               part % N_PARTS == PART_SUM ? _ ("Use Sum") : _ ("Use Result"));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
motion_cb (GlassTapeView *self, double x, double y)
{
  hover (self, find_part (self, x, y));
}

static void
leave_cb (GlassTapeView *self)
{
  hover (self, -1);
}

static void
released_cb (GlassTapeView *self, int count, double x, double y)
{
  int part = find_part (self, x, y);

  if (part < 0 || count > 1)
    return;

  g_autoptr (GlassRow) row = g_object_ref (get_line (self, part / N_PARTS)->row);
  glass_focus_ancestor (self);
  if (part % N_PARTS == PART_SUM)
    glass_calculator_reuse_expression (self->calculator, row);
  else
    glass_calculator_reuse_result (self->calculator, row);
}

static void
glass_tape_view_finalize (GObject *object)
{
  g_array_unref (GLASS_TAPE_VIEW (object)->lines);

  G_OBJECT_CLASS (glass_tape_view_parent_class)->finalize (object);
}

static void
glass_tape_view_class_init (GlassTapeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = glass_tape_view_finalize;
  widget_class->snapshot = glass_tape_view_snapshot;
  widget_class->size_allocate = glass_tape_view_size_allocate;
  widget_class->css_changed = glass_tape_view_css_changed;
  widget_class->contains = glass_tape_view_contains;

  gtk_widget_class_set_css_name (widget_class, "tape");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static GArray *
lines_new (void)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (Line));

  g_array_set_clear_func (lines, clear_line);
  return lines;
}

static void
glass_tape_view_init (GlassTapeView *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  self->lines = lines_new ();
  self->size = 1;
  self->hovered = -1;
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave_cb), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (released_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}

GlassTapeView *
glass_tape_view_new (GlassCalculator *calculator)
{
  GlassTapeView *self = g_object_new (GLASS_TYPE_TAPE_VIEW, NULL);

  self->calculator = calculator;
  return self;
}

/* Takes the line for @row out of those that there are, with its layouts, or makes a new one. */
static Line
take_line (GlassTapeView *self, GlassRow *row)
{
  for (guint i = 0; i < self->lines->len; i++) {
    Line line = *get_line (self, i);

    if (line.row == row) {
      *get_line (self, i) = (Line){ 0 };
      return line;
    }
  }
  return (Line){ g_object_ref (row) };
}

/* A screen reader gets the newest line. The history has the others, with their actions. */
static void
name_after (GlassTapeView *self, GlassRow *row)
{
  g_autofree char *sum = row != NULL ? glass_row_dup_expression (row) : NULL;
  g_autofree char *result = row != NULL ? glass_row_dup_result (row) : NULL;
  /* Translators: for a screen reader, as in "Earlier: 6 × 7 = 42". */
  g_autofree char *name = row != NULL
                            ? g_strdup_printf (_ ("Earlier: %1$s %2$s %3$s"), sum,
                                               glass_row_is_approximate (row) ? "≈" : "=", result)
                            : g_strdup ("");

  glass_set_spoken_name (self, name);
}

void
glass_tape_view_show (GlassTapeView *self, const GPtrArray *rows)
{
  gboolean is_same = rows->len == self->lines->len;

  for (guint i = 0; is_same && i < rows->len; i++)
    is_same = get_line (self, i)->row == rows->pdata[i];
  if (is_same)
    return;

  GArray *lines = lines_new ();
  for (guint i = 0; i < rows->len; i++) {
    Line line = take_line (self, rows->pdata[i]);

    g_array_append_val (lines, line);
  }
  g_array_unref (self->lines);
  self->lines = lines;
  name_after (self, rows->len > 0 ? rows->pdata[0] : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
glass_tape_view_set_size (GlassTapeView *self, float size)
{
  if (roundf (size) != self->size)
    drop_layouts (self);
  self->size = roundf (size);
}
