#include "glass-math-layout.h"

#include <math.h>

/* In multiples of the font size of the surrounding text. */
#define PITCH 1.35f
#define RISE 0.37f
#define RAISED_SIZE 0.68f
#define SMALL_SIZE 0.6f
#define TEXT_HEIGHT 0.76f
#define BAR_GAP 0.15f
#define ROOT_WIDTH 0.62f
#define ROOT_INDEX_SIZE 0.42f
#define BOX_ASCENT 0.94f
#define BOX_HEIGHT 1.16f

/* In pixels. */
#define LEAST_SIZE 10.0f       /* smaller parts of a text stop shrinking here */
#define LEAST_LIGHT_SIZE 28.0f /* below this, they are too thin in a light font */

#define FAINT (0.45 * G_MAXUINT16)

/* How the text within a span is set. */
typedef struct {
  float size;
  float rise; /* of its baseline above the line's */
  float top;  /* likewise, of its highest part, such as a root's bar */
} Metrics;

struct _GlassMathLayout {
  GlassMath *plain;
  GlassMath *drawn;
  GArray *origins;  /* see glass_math_expand() */
  Metrics *metrics; /* for each span of @drawn */

  PangoLayout *layout;
  gboolean has_light_font;
  float size;
  graphene_point_t origin; /* the layout's top left corner */
};

GlassMathLayout *
glass_math_layout_new (GtkWidget *widget, const GlassMath *math)
{
  GlassMathLayout *self = g_new0 (GlassMathLayout, 1);
  PangoContext *context = gtk_widget_get_pango_context (widget);

  self->plain = glass_math_copy (math);
  self->origins = g_array_sized_new (FALSE, FALSE, sizeof (guint), math->text->len + 1);
  self->drawn = glass_math_expand (math, self->origins);
  self->metrics = g_new (Metrics, self->drawn->spans->len);
  self->has_light_font = pango_font_description_get_weight (
                           pango_context_get_font_description (context)) < PANGO_WEIGHT_NORMAL;

  self->layout = gtk_widget_create_pango_layout (widget, self->drawn->text->str);
  pango_layout_set_auto_dir (self->layout, FALSE);
  pango_layout_set_single_paragraph_mode (self->layout, TRUE);
  pango_layout_set_alignment (self->layout, PANGO_ALIGN_RIGHT);
  return self;
}

void
glass_math_layout_free (GlassMathLayout *self)
{
  glass_math_free (self->plain);
  glass_math_free (self->drawn);
  g_array_unref (self->origins);
  g_free (self->metrics);
  g_object_unref (self->layout);
  g_free (self);
}

/* Setting */

static const GlassMathSpan *
get_span (const GlassMath *math, guint place)
{
  return &g_array_index (math->spans, GlassMathSpan, place);
}

static Metrics
shrink (Metrics outer, float factor, float rise)
{
  float size = MAX (roundf (factor * outer.size), MIN (outer.size, LEAST_SIZE));

  return (Metrics){ size, outer.rise + roundf (rise * outer.size) };
}

/* The place of the span that directly holds the one at @place, or −1. */
static int
find_parent (const GlassMath *math, int place)
{
  int parent = place - 1;

  while (parent >= 0 && get_span (math, parent)->end <= get_span (math, place)->start)
    parent--;
  return parent;
}

/* Sizes pass from the outside in, and heights from the inside out. */
static void
find_metrics (GlassMathLayout *self)
{
  int count = self->drawn->spans->len;

  for (int i = 0; i < count; i++) {
    int parent = find_parent (self->drawn, i);
    Metrics outer = parent >= 0 ? self->metrics[parent] : (Metrics){ self->size };
    GlassMathSpanKind kind = get_span (self->drawn, i)->kind;

    self->metrics[i] = kind == GLASS_SPAN_RAISED  ? shrink (outer, RAISED_SIZE, RISE)
                       : kind == GLASS_SPAN_SMALL ? shrink (outer, SMALL_SIZE, 0)
                                                  : outer;
    self->metrics[i].top = self->metrics[i].rise + TEXT_HEIGHT * self->metrics[i].size;
  }
  for (int i = count - 1; i >= 0; i--) {
    int parent = find_parent (self->drawn, i);

    if (get_span (self->drawn, i)->kind == GLASS_SPAN_ROOT)
      self->metrics[i].top += MAX (BAR_GAP * self->metrics[i].size, 2);
    if (parent >= 0)
      self->metrics[parent].top = MAX (self->metrics[parent].top, self->metrics[i].top);
  }
}

static void
add_attribute (PangoAttrList *list, PangoAttribute *attribute, guint start, guint end)
{
  attribute->start_index = start;
  attribute->end_index = end;
  pango_attr_list_insert (list, attribute);
}

static void
add_span_attributes (GlassMathLayout *self, PangoAttrList *list, guint place)
{
  const GlassMathSpan *span = get_span (self->drawn, place);
  Metrics metrics = self->metrics[place];
  guint start = span->start, end = span->end;

  if (span->kind == GLASS_SPAN_RAISED || span->kind == GLASS_SPAN_SMALL) {
    add_attribute (list, pango_attr_size_new_absolute (metrics.size * PANGO_SCALE), start, end);
    add_attribute (list, pango_attr_rise_new (metrics.rise * PANGO_SCALE), start, end);
    if (self->has_light_font && metrics.size < LEAST_LIGHT_SIZE)
      add_attribute (list, pango_attr_weight_new (PANGO_WEIGHT_NORMAL), start, end);
  } else if (span->kind == GLASS_SPAN_ROOT) {
    /* A font's root sign would not meet the bar, so this only keeps room for one. */
    PangoRectangle room = { .width = roundf (ROOT_WIDTH * metrics.size) * PANGO_SCALE };

    add_attribute (list, pango_attr_shape_new (&room, &room), start, start + strlen ("√"));
  } else if (span->kind == GLASS_SPAN_FAINT) {
    add_attribute (list, pango_attr_foreground_alpha_new (FAINT), start, end);
  } else if (span->kind == GLASS_SPAN_SOLUTION) {
    /* The "or" before it stays with it, so that the last digits of all lines are level. */
    const GlassMathSpan *before = get_span (self->drawn, place > 0 ? place - 1 : place);

    if (before->kind == GLASS_SPAN_SMALL)
      start = before->start;
    add_attribute (list, pango_attr_allow_breaks_new (FALSE), start, end);
  }
}

static void
set_size (GlassMathLayout *self, float size)
{
  if (size == self->size)
    return;

  g_autoptr (PangoAttrList) list = pango_attr_list_new ();
  self->size = size;
  find_metrics (self);

  /* "tnum" gives digits of equal width, and "case" centres the operators on them. Contextual
   * alternates would draw 0x10 as 0×10. */
  pango_attr_list_insert (list, pango_attr_font_features_new ("tnum, case, calt=0"));
  pango_attr_list_insert (list, pango_attr_size_new_absolute (size * PANGO_SCALE));
  for (guint i = 0; i < self->drawn->spans->len; i++)
    add_span_attributes (self, list, i);
  pango_layout_set_attributes (self->layout, list);
}

/* Sizes are whole pixels, so that resizing the window does not fill the font cache. */
gboolean
glass_math_layout_fit (GlassMathLayout *self, float width, float least, float most)
{
  least = MAX (floorf (least), 1);
  pango_layout_set_width (self->layout, -1);
  pango_layout_set_ellipsize (self->layout, PANGO_ELLIPSIZE_NONE);
  set_size (self, MAX (floorf (most), least));

  while (glass_math_layout_get_width (self) > width && self->size > least)
    set_size (self, MAX (floorf (self->size * width / glass_math_layout_get_width (self)), least));
  return glass_math_layout_get_width (self) <= width;
}

void
glass_math_layout_wrap (GlassMathLayout *self, float width, PangoWrapMode mode)
{
  g_autoptr (PangoAttrList) list =
    pango_attr_list_copy (pango_layout_get_attributes (self->layout));
  PangoContext *context = pango_layout_get_context (self->layout);
  g_autoptr (PangoFontDescription) font =
    pango_font_description_copy (pango_context_get_font_description (context));

  pango_font_description_set_absolute_size (font, self->size * PANGO_SCALE);

  /* Pango's spacing is a multiple of the font's own line height. */
  PangoFontMetrics *metrics = pango_context_get_metrics (context, font, NULL);
  pango_layout_set_line_spacing (self->layout, glass_math_layout_get_pitch (self) * PANGO_SCALE /
                                                 MAX (pango_font_metrics_get_height (metrics), 1));
  pango_font_metrics_unref (metrics);

  /* A hyphen would look like a minus sign. */
  pango_attr_list_insert (list, pango_attr_insert_hyphens_new (FALSE));
  pango_layout_set_attributes (self->layout, list);
  pango_layout_set_wrap (self->layout, mode);
  pango_layout_set_width (self->layout, MAX (width, 1) * PANGO_SCALE);
}

void
glass_math_layout_ellipsize (GlassMathLayout *self, float width)
{
  pango_layout_set_ellipsize (self->layout, PANGO_ELLIPSIZE_MIDDLE);
  pango_layout_set_width (self->layout, MAX (width, 1) * PANGO_SCALE);
}

float
glass_math_layout_get_font_size (const GlassMathLayout *self)
{
  return self->size;
}

float
glass_math_layout_get_width (const GlassMathLayout *self)
{
  int width = 0;

  pango_layout_get_pixel_size (self->layout, &width, NULL);
  return width;
}

int
glass_math_layout_count_lines (const GlassMathLayout *self)
{
  return pango_layout_get_line_count (self->layout);
}

float
glass_math_layout_get_pitch (const GlassMathLayout *self)
{
  return roundf (PITCH * self->size);
}

void
glass_math_layout_place (GlassMathLayout *self, float right, float baseline)
{
  PangoRectangle box;

  pango_layout_get_pixel_extents (self->layout, NULL, &box);
  self->origin.x = roundf (right) - box.x - box.width;
  self->origin.y = roundf (baseline) - PANGO_PIXELS (pango_layout_get_baseline (self->layout));
}

/* Finding places */

/* A stretch of one line. */
typedef struct {
  float left, right;
  float baseline;
} Stretch;

/* The drawn bytes from @start to @end, line by line. If there are none, one stretch of no width. */
static GArray *
find_stretches (const GlassMathLayout *self, int start, int end)
{
  GArray *stretches = g_array_new (FALSE, FALSE, sizeof (Stretch));
  g_autoptr (PangoLayoutIter) iter = pango_layout_get_iter (self->layout);

  do {
    PangoLayoutLine *line = pango_layout_iter_get_line_readonly (iter);
    int line_end = line->start_index + line->length, left = 0, right = 0;
    PangoRectangle box;

    if (start >= line_end && !pango_layout_iter_at_last_line (iter))
      continue;

    pango_layout_iter_get_line_extents (iter, NULL, &box);
    pango_layout_line_index_to_x (line, MAX (start, line->start_index), FALSE, &left);
    pango_layout_line_index_to_x (line, MIN (end, line_end), FALSE, &right);

    Stretch stretch = { self->origin.x + PANGO_PIXELS (box.x + left),
                        self->origin.x + PANGO_PIXELS (box.x + right),
                        self->origin.y + PANGO_PIXELS (pango_layout_iter_get_baseline (iter)) };
    g_array_append_val (stretches, stretch);
    if (end <= line_end)
      break;
  } while (pango_layout_iter_next_line (iter));
  return stretches;
}

static guint
find_drawn (const GlassMathLayout *self, guint index)
{
  guint drawn = 0;

  while (drawn + 1 < self->origins->len && g_array_index (self->origins, guint, drawn) < index)
    drawn++;
  return drawn;
}

static graphene_rect_t
make_box (Stretch stretch, Metrics metrics)
{
  return GRAPHENE_RECT_INIT (stretch.left,
                             stretch.baseline - roundf (metrics.rise + BOX_ASCENT * metrics.size),
                             stretch.right - stretch.left, roundf (BOX_HEIGHT * metrics.size));
}

GArray *
glass_math_layout_find_boxes (const GlassMathLayout *self, guint start, guint end)
{
  guint first = find_drawn (self, start), last = find_drawn (self, end);

  /* A hidden "^" is represented by its exponent. */
  for (guint i = 0; first == last && i < self->drawn->spans->len; i++)
    if (get_span (self->drawn, i)->start == first)
      last = get_span (self->drawn, i)->end;

  g_autoptr (GArray) stretches = find_stretches (self, first, last);
  GArray *boxes = g_array_new (FALSE, FALSE, sizeof (graphene_rect_t));
  for (guint i = 0; i < stretches->len; i++) {
    graphene_rect_t box = make_box (g_array_index (stretches, Stretch, i), (Metrics){ self->size });

    g_array_append_val (boxes, box);
  }
  return boxes;
}

graphene_rect_t
glass_math_layout_find_cursor (const GlassMathLayout *self, guint index)
{
  guint drawn = find_drawn (self, index);
  g_autoptr (GArray) stretches = find_stretches (self, drawn, drawn);
  Metrics metrics = { self->size };

  /* At the end of an exponent, a digit would continue it, unless a bracket has closed it. */
  for (guint i = 0; i < self->plain->spans->len; i++) {
    const GlassMathSpan *span = get_span (self->plain, i);

    if (span->kind == GLASS_SPAN_RAISED && span->start <= index &&
        (index < span->end || (index == span->end && self->plain->text->str[index - 1] != ')')))
      metrics = shrink (metrics, RAISED_SIZE, RISE);
  }
  return make_box (g_array_index (stretches, Stretch, 0), metrics);
}

int
glass_math_layout_find_line (const GlassMathLayout *self, guint index)
{
  int line = 0;

  pango_layout_index_to_line_x (self->layout, find_drawn (self, index), FALSE, &line, NULL);
  return line;
}

guint
glass_math_layout_find_index (const GlassMathLayout *self, float x, float y)
{
  const char *text = self->plain->text->str;
  int drawn = 0, is_trailing = 0;

  pango_layout_xy_to_index (self->layout, (x - self->origin.x) * PANGO_SCALE,
                            (y - self->origin.y) * PANGO_SCALE, &drawn, &is_trailing);

  guint index = g_array_index (self->origins, guint, drawn);
  return is_trailing > 0 && text[index] != '\0' ? g_utf8_next_char (text + index) - text : index;
}

/* Drawing */

static void
draw_root_index (const GlassMathLayout *self, cairo_t *cr, float size)
{
  g_autoptr (PangoLayout) index = pango_layout_new (pango_layout_get_context (self->layout));
  g_autoptr (PangoAttrList) list = pango_attr_list_new ();

  pango_attr_list_insert (list, pango_attr_size_new_absolute (roundf (size) * PANGO_SCALE));
  pango_attr_list_insert (list, pango_attr_weight_new (PANGO_WEIGHT_MEDIUM));
  pango_layout_set_attributes (index, list);
  pango_layout_set_text (index, "3", -1);
  pango_cairo_show_layout_line (cr, pango_layout_get_line_readonly (index, 0));
}

static void
draw_root (const GlassMathLayout *self, GtkSnapshot *snapshot, guint place, const GdkRGBA *ink)
{
  const GlassMathSpan *span = get_span (self->drawn, place);
  g_autoptr (GArray) stretches = find_stretches (self, span->start, span->end);
  Metrics metrics = self->metrics[place];
  float em = metrics.size,
        thickness = MAX (roundf (em * (self->has_light_font ? 0.045f : 0.06f)), 1);

  for (guint i = 0; i < stretches->len; i++) {
    Stretch at = g_array_index (stretches, Stretch, i);
    float foot = at.baseline - metrics.rise,
          bar = roundf (at.baseline - metrics.top) - thickness / 2;
    cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot,
      &GRAPHENE_RECT_INIT (at.left - 1, bar - em / 2, at.right - at.left + em, foot - bar + em));

    gdk_cairo_set_source_rgba (cr, ink);
    if (i == 0 && g_str_has_prefix (self->drawn->text->str + span->start, "∛")) {
      cairo_move_to (cr, at.left + 0.04f * em, foot - 0.5f * em);
      draw_root_index (self, cr, MAX (ROOT_INDEX_SIZE * em, 0.7f * LEAST_SIZE));
    }
    cairo_new_path (cr);
    if (i == 0) {
      cairo_move_to (cr, at.left + 0.05f * em, foot - 0.31f * em);
      cairo_line_to (cr, at.left + 0.16f * em, foot - 0.37f * em);
      cairo_line_to (cr, at.left + 0.32f * em, foot + 0.03f * em);
    }
    cairo_line_to (cr, at.left + (i == 0 ? 0.56f * em : 0), bar);
    cairo_line_to (cr, at.right, bar);
    cairo_set_line_width (cr, thickness);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke (cr);
    cairo_destroy (cr);
  }
}

void
glass_math_layout_draw (const GlassMathLayout *self, GtkSnapshot *snapshot, const GdkRGBA *ink)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &self->origin);
  gtk_snapshot_append_layout (snapshot, self->layout, ink);
  gtk_snapshot_restore (snapshot);

  for (guint i = 0; i < self->drawn->spans->len; i++)
    if (get_span (self->drawn, i)->kind == GLASS_SPAN_ROOT)
      draw_root (self, snapshot, i, ink);
}
