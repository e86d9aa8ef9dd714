#include "glass-graph-overlay.h"

#include <math.h>

#include "glass-flat.h"
#include "glass-plot-words.h"
#include "glass-ticks.h"
#include "glass-widgets.h"

/* In logical pixels. */
#define INSET 12.0f
#define CORNER_ROOM 32.0f
#define BUBBLE_RADIUS 11.5f
#define LENS_RADIUS 21.0f
#define CAPTION_SIZE 13.0f

#define MAGNIFICATION 1.7

static graphene_size_t
get_size (const GlassGraphOverlay *self)
{
  return GRAPHENE_SIZE_INIT (self->chart->width / self->style->scale,
                             self->chart->height / self->style->scale);
}

static PangoLayout *
make_text (const GlassGraphOverlay *self, const char *text, float size, int *width)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (self->widget, text);

  glass_text_fit (layout, G_MAXFLOAT, size, size);
  pango_layout_get_pixel_size (layout, width, NULL);
  return layout;
}

/* @align is 0 for a text that begins at @x, and 1 for one that ends there. */
static void
snapshot_label (const GlassGraphOverlay *self, GtkSnapshot *snapshot, const char *text, float x,
                float align, float baseline)
{
  int width = 0;
  g_autoptr (PangoLayout) layout = make_text (self, text, GLASS_GRAPH_FONT_SIZE, &width);
  GdkRGBA ink = glass_color_to_rgba (self->style->ink, self->style->is_high_contrast ? 1 : 0.82f);
  float left = roundf (x - align * width);

  if (left >= INSET / 2 && left + width <= get_size (self).width - INSET / 2)
    glass_snapshot_text (snapshot, layout, left, roundf (baseline), &ink);
}

void
glass_graph_overlay_snapshot_labels (const GlassGraphOverlay *self, GtkSnapshot *snapshot,
                                     const GArray *x_ticks, const GArray *y_ticks)
{
  graphene_size_t size = get_size (self);
  float top = *self->plot->y_unit ? 1.5f * CORNER_ROOM : CORNER_ROOM - 10;

  for (guint i = 0; i < x_ticks->len; i++) {
    const GlassTick *tick = &g_array_index (x_ticks, GlassTick, i);

    snapshot_label (self, snapshot, tick->label, tick->place / self->style->scale, 0.5f,
                    size.height - INSET);
  }
  for (guint i = 0; i < y_ticks->len; i++) {
    const GlassTick *tick = &g_array_index (y_ticks, GlassTick, i);
    float y = tick->place / self->style->scale;

    if (y > top && y < size.height - CORNER_ROOM + 10)
      snapshot_label (self, snapshot, tick->label, INSET, 0, y - 4);
  }
  snapshot_label (self, snapshot, self->plot->x_unit, size.width - INSET, 1,
                  size.height - CORNER_ROOM);
  snapshot_label (self, snapshot, self->plot->y_unit, INSET + 3, 0, CORNER_ROOM - 5);
}

static gboolean
locate (const GlassGraphOverlay *self, const GlassPlotMark *mark, graphene_point_t *place)
{
  double left = glass_chart_to_left (self->chart, glass_interval_get_middle (mark->x));
  double top = glass_chart_to_top (self->chart, glass_interval_get_middle (mark->y));

  if (left < 0 || left > self->chart->width || top < 0 || top > self->chart->height)
    return FALSE;

  *place = GRAPHENE_POINT_INIT (left / self->style->scale, top / self->style->scale);
  return TRUE;
}

/* Returns a context for a ball of glass, with the origin at its @centre. */
static cairo_t *
begin_ball (GtkSnapshot *snapshot, graphene_point_t centre, float radius)
{
  float reach = ceilf (radius) + 3;
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (floorf (centre.x) - reach,
                                                                          floorf (centre.y) - reach,
                                                                          2 * reach, 2 * reach));

  cairo_translate (cr, centre.x, centre.y);
  return cr;
}

static void
set_color (cairo_t *cr, GlassColor color, double opacity)
{
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, opacity);
}

/* A bright rim around a faint fill, the light's reflection, and a dot on the point itself. */
static void
finish_ball (const GlassGraphOverlay *self, cairo_t *cr, float radius, double haze)
{
  cairo_pattern_t *fill =
    cairo_pattern_create_radial (-0.15 * radius, -0.2 * radius, 0.35 * radius, 0, 0, radius);

  cairo_pattern_add_color_stop_rgba (fill, 0, 1, 1, 1, 0.3 * haze);
  cairo_pattern_add_color_stop_rgba (fill, 0.7, 1, 1, 1, 0.5 * haze);
  cairo_pattern_add_color_stop_rgba (fill, 1, 1, 1, 1, haze + 0.2);
  cairo_set_source (cr, fill);
  cairo_pattern_destroy (fill);
  cairo_arc (cr, 0, 0, radius, 0, 2 * G_PI);
  cairo_fill_preserve (cr);

  cairo_set_line_width (cr, 1.3);
  cairo_set_source_rgba (cr, 1, 1, 1, 0.92);
  cairo_stroke (cr);

  cairo_set_line_width (cr, 1);
  cairo_arc (cr, 0, 0, radius + 1.1, 0, 2 * G_PI);
  cairo_set_source_rgba (cr, 0.04, 0.08, 0.2, self->style->is_high_contrast ? 1 : 0.4);
  cairo_stroke (cr);

  cairo_set_line_width (cr, 1.7);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_arc (cr, 0, 0, radius - 3.4, 1.1 * G_PI, 1.42 * G_PI);
  cairo_set_source_rgba (cr, 1, 1, 1, 0.95);
  cairo_stroke (cr);

  cairo_arc (cr, 0, 0, MIN (2.4, radius / 4), 0, 2 * G_PI);
  set_color (cr, self->style->ink, 1);
  cairo_fill (cr);
  cairo_destroy (cr);
}

void
glass_graph_overlay_snapshot_bubbles (const GlassGraphOverlay *self, GtkSnapshot *snapshot,
                                      float growth)
{
  const GlassPlotMark *marks = glass_plot_get_marks (self->plot);
  float radius =
    growth * MIN (BUBBLE_RADIUS, 4 + get_size (self).width / (3 * self->plot->n_marks + 1));
  graphene_point_t centre;

  for (guint i = 0; i < self->plot->n_marks && radius > 3.5f; i++)
    if (self->plot->kind == GLASS_PLOT_OF_EQUATION && locate (self, &marks[i], &centre))
      finish_ball (self, begin_ball (snapshot, centre, radius), radius,
                   self->style->is_dark ? 0.25 : 0.5);
}

/* Above the lens, or below it where there is no room. */
static void
snapshot_caption (const GlassGraphOverlay *self, GtkSnapshot *snapshot, const GlassPlotMark *mark,
                  graphene_point_t centre)
{
  const char *name = glass_plot_name_mark (self->plot, mark);
  g_autofree char *x = glass_plot_write_place (self->plot, mark, 'x', self->locale);
  g_autofree char *y = glass_plot_write_place (self->plot, mark, 'y', self->locale);
  g_autofree char *place = g_strconcat (x, "   ", y, NULL);
  int place_width = 0, name_width = 0;
  g_autoptr (PangoLayout) numbers = make_text (self, place, CAPTION_SIZE, &place_width);
  g_autoptr (PangoLayout) title =
    make_text (self, name != NULL ? name : "", GLASS_GRAPH_FONT_SIZE, &name_width);
  float width = MAX (place_width, name_width) + 24, height = name != NULL ? 43 : 28;
  float gap = LENS_RADIUS + 7;
  float left = roundf (MAX (MIN (centre.x - width / 2, get_size (self).width - width - 6), 6));
  float top = roundf (centre.y - gap - height >= 6 ? centre.y - gap - height : centre.y + gap);
  GdkRGBA back = glass_color_to_rgba (self->style->ink, 0.9f);
  GdkRGBA text = glass_color_to_rgba (self->style->paper, 1);
  GskRoundedRect box;

  gsk_rounded_rect_init_from_rect (&box, &GRAPHENE_RECT_INIT (left, top, width, height), 14);
  gtk_snapshot_push_rounded_clip (snapshot, &box);
  gtk_snapshot_append_color (snapshot, &back, &box.bounds);
  gtk_snapshot_pop (snapshot);

  glass_snapshot_text (snapshot, numbers, roundf (left + (width - place_width) / 2),
                       top + height - 9, &text);
  text.alpha = 0.75f;
  glass_snapshot_text (snapshot, title, roundf (left + (width - name_width) / 2), top + 17, &text);
}

void
glass_graph_overlay_snapshot_lens (const GlassGraphOverlay *self, GtkSnapshot *snapshot,
                                   const GlassPlotMark *mark, cairo_surface_t *image)
{
  const GlassGraphStyle *style = self->style;
  graphene_point_t centre;

  if (!locate (self, mark, &centre))
    return;

  cairo_t *cr = begin_ball (snapshot, centre, LENS_RADIUS);

  cairo_save (cr);
  cairo_arc (cr, 0, 0, LENS_RADIUS, 0, 2 * G_PI);
  cairo_clip (cr);
  set_color (cr, glass_color_blend (style->paper, style->ink, style->is_dark ? 0.13f : 0.06f), 1);
  cairo_paint (cr);
  cairo_scale (cr, MAGNIFICATION / style->scale, MAGNIFICATION / style->scale);
  cairo_set_source_surface (cr, image, -centre.x * style->scale, -centre.y * style->scale);
  cairo_paint (cr);
  cairo_restore (cr);
  finish_ball (self, cr, LENS_RADIUS, 0.08);
  snapshot_caption (self, snapshot, mark, centre);
}
