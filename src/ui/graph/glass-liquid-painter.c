#include "glass-liquid-painter.h"

#include <math.h>

#include "glass-shading.h"
#include "glass-ticks.h"

/* In logical pixels. */
#define BEVEL 20.0f /* how far from its surface the liquid bends what is behind it */
#define BEND 13.0f
#define GLOW_REACH 12.0f
#define FLOOR_DEPTH 9.0f /* of the light that gathers where the liquid stands on the axis */
#define LINE_RADIUS 1.1f
#define TUBE_RADIUS 1.5f
#define TUBE_REACH 7.0f
#define LEAST_DEPTH 70.0f

#define UNSURE_OPACITY 0.22f
#define GRID_IN_LIQUID 0.7f

static const GlassColor white = { 1, 1, 1, 1 };
static const GlassOffset out_of_reach = { .squared = INFINITY };

typedef struct {
  const GlassGraphStyle *style;
  const GlassOutline *outline;
  int width, height;
  guint32 *pixels;
  float *across, *down; /* the opacity of the grid in each column, and in each row */
  float *shafts;        /* of light through the liquid, by x + y ÷ 3 */
  float logical;        /* the size of a pixel */
  float line_radius;    /* in device pixels */
  float depths[2];      /* of the liquid above and below the axis */
} Painter;

static inline GlassPixel
opaque (GlassColor color)
{
  return (GlassPixel){ color.blue, color.green, color.red, 1 };
}

/* Lays @color over @pixel, if it is opaque; and else mixes the two. */
static inline GlassPixel
cover (GlassPixel pixel, GlassPixel color, float opacity)
{
  return pixel + (color - pixel) * opacity;
}

static inline GlassPixel
unpack (guint32 word)
{
  return (GlassPixel){ word & 255, word >> 8 & 255, word >> 16 & 255, word >> 24 } / 255;
}

/* The grid */

static float *
make_grid (const GlassGraphStyle *style, const GArray *ticks, int size, double axis)
{
  float *opacities = g_new0 (float, size + 1);

  for (guint i = 0; i < ticks->len; i++) {
    const GlassTick *tick = &g_array_index (ticks, GlassTick, i);
    int start =
      floor ((tick->is_axis && !isnan (axis) ? axis : tick->place) - style->scale / 2 + 0.5);
    float opacity = (tick->is_axis ? 0.42f : 0.085f) * (style->is_high_contrast ? 2.3f : 1);

    for (int j = MAX (start, 0); j < MIN (start + (int) style->scale, size); j++)
      opacities[j] = MAX (opacities[j], opacity);
  }
  return opacities;
}

static inline float
sample_grid (const float *opacities, int size, float place)
{
  place = CLAMP (place, 0, size - 1);

  int i = place;
  return opacities[i] + (opacities[i + 1] - opacities[i]) * (place - i);
}

/* The liquid */

static float *
make_shafts (const Painter *self)
{
  int count = self->width + self->height / 3 + 1;
  float *shafts = g_new (float, count);

  for (int i = 0; i < count; i++) {
    float x = i / self->style->scale, sum = (sinf (0.043f * x) + sinf (0.069f * x + 1)) / 2;

    shafts[i] = self->style->is_high_contrast ? 0 : 0.1f * glass_bump (sum, 0, 0.75f);
  }
  return shafts;
}

/* What all the pixels of a row have in common. */
typedef struct {
  GlassPixel body, pale, line, ink;
  int y;
  float opacity;
  float lift; /* 0 at the axis, 1 at the liquid's furthest from it */
} Row;

static Row
make_row (const Painter *self, int y, gboolean is_below)
{
  float height = self->outline->axis - (y + 0.5f);
  const GlassLiquidColors *colors = is_below ? &self->style->below : &self->style->above;
  float lift = glass_saturate ((is_below ? -height : height) / self->depths[is_below]);
  float pool =
    self->style->is_high_contrast ? 0 : glass_bump (height * self->logical, 0, FLOOR_DEPTH);
  GlassColor pale = glass_color_blend (colors->top, white, self->style->is_dark ? 0.35f : 0.6f);
  GlassColor body = glass_color_blend (colors->deep, colors->top, lift * (1.6f - 0.6f * lift));

  return (Row){
    opaque (glass_color_blend (body, pale, 0.35f * pool)),
    opaque (pale),
    opaque (colors->line),
    opaque (self->style->ink),
    y,
    colors->top.alpha,
    lift,
  };
}

static inline GlassPixel
get_body (const Painter *self, const Row *row, int x)
{
  return cover (row->body, row->pale, self->shafts[x + row->y / 3] * (0.6f + row->lift));
}

static inline GlassPixel
add_meniscus (const Painter *self, const Row *row, GlassPixel pixel, float length)
{
  return length < self->line_radius + 0.5f
           ? cover (pixel, row->line, MIN (self->line_radius + 0.5f - length, 1))
           : pixel;
}

/* Outside the liquid, a glow in the dark and a tinted shadow in the light. */
static inline GlassPixel
shade_air (const Painter *self, const Row *row, float grid, float length)
{
  float nearness = MAX (1 - length * self->logical * (1 / GLOW_REACH), 0);

  return cover (row->ink * grid, row->body, nearness * nearness * self->style->glow);
}

/* Near its surface the liquid is a lens, as a key is: it bends the grid, and catches the light. */
static inline GlassPixel
shade_surface (const Painter *self, const Row *row, int x, const GlassOffset *offset, float length)
{
  const GlassGraphStyle *style = self->style;
  float distance = length * self->logical, inverse = 1 / (length + 1e-4f);
  float nearness = 1 - distance * (1 / BEVEL), rim = nearness * nearness;
  float bend = -rim * BEND * style->scale * inverse;
  float grid = MAX (sample_grid (self->across, self->width, x + bend * offset->x),
                    sample_grid (self->down, self->height, row->y + bend * offset->y));
  float facing = -(offset->x * GLASS_LIGHT_X + offset->y * GLASS_LIGHT_Y) * inverse;
  float toward = MAX (facing, 0), away = MAX (-facing, 0);
  GlassPixel liquid = cover (get_body (self, row, x), row->pale, rim * (0.42f + 0.3f * away));
  float gleam = 0.8f * toward * toward * toward * toward * glass_bump (distance, 6.5f, 2.6f) +
                (style->is_dark ? 0 : 0.8f * glass_bump (distance, 1.7f, 1.5f));

  return cover (cover (liquid * row->opacity, row->ink, grid * GRID_IN_LIQUID), opaque (white),
                gleam);
}

static void
paint_row (const Painter *self, int y, const GlassDistanceField *field)
{
  const Row sides[] = { make_row (self, y, FALSE), make_row (self, y, TRUE) };
  const Row *row = &sides[y + 0.5f > self->outline->axis];
  guint32 *pixels = self->pixels + (gsize) y * self->width;
  const GlassOffset *offsets = field != NULL ? field->offsets + (gsize) y * self->width : NULL;
  float far = field != NULL ? field->reach * field->reach : 0;
  float glow_reach = GLOW_REACH * self->style->scale;

  for (int x = 0; x < self->width; x++) {
    const GlassFill *fill = &self->outline->fills[x];
    float wetness = MIN (fill->bottom, y + 1) - MAX (fill->top, y);
    float grid = MAX (self->across[x], self->down[y]);
    const GlassOffset *offset = offsets != NULL ? &offsets[x] : &out_of_reach;
    float squared = offset->squared;

    if (wetness <= 0 && squared >= glow_reach * glow_reach) {
      if (grid > 0)
        pixels[x] = glass_pixel_pack (row->ink * grid);
      continue;
    }

    float length = sqrtf (squared);
    /* Outside the liquid, the glow has the colour of the curve that it comes from. */
    const Row *side = wetness > 0 ? row : &sides[y - offset->y > self->outline->axis];
    GlassPixel pixel = { 0 };

    if (wetness > 0)
      pixel = squared < far && !self->style->is_high_contrast
                ? shade_surface (self, row, x, offset, length)
                : cover (get_body (self, row, x) * row->opacity, row->ink, grid * GRID_IN_LIQUID);
    if (wetness < 1)
      pixel = cover (shade_air (self, side, grid, length), pixel, MAX (wetness, 0));
    pixels[x] = glass_pixel_pack (add_meniscus (self, side, pixel, length));
  }
}

/* Further curves are thin tubes of coloured glass. What is not settled is a faint flat line. */
static void
paint_tube (const Painter *self, const GlassDistanceField *field, GlassColor color,
            gboolean is_unsure)
{
  const GlassGraphStyle *style = self->style;
  float radius = (is_unsure ? 0.6f : TUBE_RADIUS) * style->scale, far = field->reach * field->reach;
  gboolean is_plain = is_unsure || style->is_high_contrast;

  for (gsize i = 0; i < (gsize) self->width * self->height; i++) {
    const GlassOffset *offset = &field->offsets[i];

    if (offset->squared >= far)
      continue;

    float length = sqrtf (offset->squared), inside = glass_saturate (radius + 0.5f - length);
    float lit = (offset->x * GLASS_LIGHT_X + offset->y * GLASS_LIGHT_Y) / radius;
    float halo = is_plain ? 0 : 0.2f * glass_bump (length, 0, field->reach);
    GlassPixel tube =
      cover (opaque (color), opaque (white), is_plain ? 0 : 0.45f * glass_bump (lit, 0.4f, 0.7f));

    self->pixels[i] =
      glass_pixel_pack (cover (cover (unpack (self->pixels[i]), opaque (color), halo), tube,
                               inside * (is_unsure ? UNSURE_OPACITY : 1)));
  }
}

static void
measure_depths (Painter *self)
{
  float axis = self->outline->axis;

  self->depths[0] = self->depths[1] = LEAST_DEPTH * self->style->scale;
  for (int x = 0; x < self->width; x++) {
    self->depths[0] = MAX (self->depths[0], axis - MAX (self->outline->fills[x].top, 0));
    self->depths[1] =
      MAX (self->depths[1], MIN (self->outline->fills[x].bottom, self->height) - axis);
  }
}

cairo_surface_t *
glass_paint_liquid (const GlassPainting *painting, GlassDistanceField *field)
{
  const GlassChart *chart = painting->chart;
  const GlassGraphStyle *style = painting->style;
  const GlassOutline *outlines = painting->outlines;
  cairo_surface_t *image =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, chart->width, chart->height);
  g_autofree float *across = make_grid (style, painting->x_ticks, chart->width, NAN);
  g_autofree float *down = make_grid (style, painting->y_ticks, chart->height, outlines->axis);
  Painter self = {
    style,  outlines, chart->width, chart->height, (gpointer) cairo_image_surface_get_data (image),
    across, down
  };
  g_autofree float *shafts = make_shafts (&self);
  gboolean has_surface =
    glass_distance_field_measure (field, chart, outlines->strokes, FALSE, BEVEL * style->scale);

  self.shafts = shafts;
  self.logical = 1 / style->scale;
  self.line_radius = LINE_RADIUS * style->scale * (style->is_high_contrast ? 1.5f : 1);
  measure_depths (&self);
  for (int y = 0; y < chart->height; y++)
    paint_row (&self, y, has_surface ? field : NULL);

  for (guint i = 0; i < painting->n_curves; i++) {
    if (glass_distance_field_measure (field, chart, outlines[i].strokes, TRUE, 2 * style->scale))
      paint_tube (&self, field, style->lines[i], TRUE);
    if (i > 0 && glass_distance_field_measure (field, chart, outlines[i].strokes, FALSE,
                                               TUBE_REACH * style->scale))
      paint_tube (&self, field, style->lines[i], FALSE);
  }
  cairo_surface_mark_dirty (image);
  return image;
}
