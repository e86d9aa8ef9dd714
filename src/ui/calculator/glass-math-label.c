#include "glass-math-label.h"

#include <math.h>

#include "glass-compat.h"
#include "glass-math-layout.h"

/* In multiples of the font size. */
#define FIGURE_HEIGHT 0.73f
#define ROOT_HEIGHT 1.35f
#define TWO_LINES 2.4f
#define LEAST_TARGET 2.0f /* wide enough to swipe on */

#define SMALLEST_TEXT 6

struct _GlassMathLabel {
  GtkWidget parent_instance;

  GlassMath *math;
  float size;
  GlassMathLayout *layout; /* NULL until it is needed */
  gboolean is_placed;      /* @layout fits the allocation */
};

G_DEFINE_FINAL_TYPE (GlassMathLabel, glass_math_label, GTK_TYPE_WIDGET)

static GlassMathLayout *
get_layout (GlassMathLabel *self)
{
  if (self->layout == NULL)
    self->layout = glass_math_layout_new (GTK_WIDGET (self), self->math);
  return self->layout;
}

/* From the first baseline to the last. */
static float
get_depth (const GlassMathLayout *layout)
{
  return (glass_math_layout_count_lines (layout) - 1) * glass_math_layout_get_pitch (layout);
}

static void
fit (GlassMathLabel *self, float width, float height)
{
  GlassMathLayout *layout = get_layout (self);
  gboolean has_root = glass_math_count_spans (self->math, GLASS_SPAN_ROOT, G_MAXUINT) > 0;
  float most = has_root && ROOT_HEIGHT * self->size > height ? height / ROOT_HEIGHT : self->size;

  /* At each step, either the text fits on one line, or it is small enough for one line more. */
  for (int least = MIN (height / TWO_LINES, most);; most = least, least = 0.9f * least) {
    if (glass_math_layout_fit (layout, width, least, most) || least <= SMALLEST_TEXT)
      return;

    glass_math_layout_wrap (layout, width, PANGO_WRAP_WORD);
    if (glass_math_layout_get_width (layout) <= width && get_depth (layout) + least <= height)
      return;
  }
}

/* One line keeps its baseline as it shrinks. Several are centred. */
static GlassMathLayout *
get_placed_layout (GlassMathLabel *self)
{
  float width = gtk_widget_get_width (GTK_WIDGET (self));
  float height = gtk_widget_get_height (GTK_WIDGET (self));

  if (!self->is_placed) {
    fit (self, width, height);

    float depth = get_depth (self->layout);
    float size = depth > 0 ? glass_math_layout_get_font_size (self->layout) : self->size;
    glass_math_layout_place (self->layout, width, (height - depth + FIGURE_HEIGHT * size) / 2);
    self->is_placed = TRUE;
  }
  return self->layout;
}

static void
unplace (GlassMathLabel *self)
{
  self->is_placed = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
glass_math_label_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GdkRGBA ink = glass_compat_get_color (widget);

  glass_math_layout_draw (get_placed_layout (GLASS_MATH_LABEL (widget)), snapshot, &ink);
}

static void
glass_math_label_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  unplace (GLASS_MATH_LABEL (widget));
}

static void
glass_math_label_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (glass_math_label_parent_class)->css_changed (widget, change);

  g_clear_pointer (&GLASS_MATH_LABEL (widget)->layout, glass_math_layout_free);
  unplace (GLASS_MATH_LABEL (widget));
}

/* Only the text takes pointer input. Dragging beside it moves the slab. */
static gboolean
glass_math_label_contains (GtkWidget *widget, double x, double y)
{
  GlassMathLabel *self = GLASS_MATH_LABEL (widget);

  return GTK_WIDGET_CLASS (glass_math_label_parent_class)->contains (widget, x, y) &&
         gtk_widget_get_width (widget) - x <=
           MAX (glass_math_layout_get_width (get_placed_layout (self)), LEAST_TARGET * self->size);
}

static void
glass_math_label_finalize (GObject *object)
{
  GlassMathLabel *self = GLASS_MATH_LABEL (object);

  g_clear_pointer (&self->layout, glass_math_layout_free);
  glass_math_free (self->math);

  G_OBJECT_CLASS (glass_math_label_parent_class)->finalize (object);
}

static void
glass_math_label_class_init (GlassMathLabelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = glass_math_label_finalize;
  widget_class->snapshot = glass_math_label_snapshot;
  widget_class->size_allocate = glass_math_label_size_allocate;
  widget_class->css_changed = glass_math_label_css_changed;
  widget_class->contains = glass_math_label_contains;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
glass_math_label_init (GlassMathLabel *self)
{
  self->math = glass_math_new ("");
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
}

void
glass_math_label_set_math (GlassMathLabel *self, const GlassMath *math)
{
  if (glass_math_equal (math, self->math))
    return;

  glass_math_free (self->math);
  self->math = glass_math_copy (math);
  g_clear_pointer (&self->layout, glass_math_layout_free);
  unplace (self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  math->text->str, -1);
}

void
glass_math_label_set_size (GlassMathLabel *self, float size)
{
  if (floorf (size) != self->size)
    unplace (self);
  self->size = floorf (size);
}

float
glass_math_label_measure (GlassMathLabel *self)
{
  glass_math_layout_fit (get_layout (self), 0, self->size, self->size);
  unplace (self);
  return glass_math_layout_get_width (self->layout);
}

guint
glass_math_label_find_solution (GlassMathLabel *self, float x, float y)
{
  guint index = glass_math_layout_find_index (get_placed_layout (self), x, y);

  return MAX (glass_math_count_spans (self->math, GLASS_SPAN_SOLUTION, index), 1) - 1;
}
