#include "glass-liquid-painter.h"

#include <math.h>

#include "glass-ticks.h"

/* In logical pixels. */
#define BEVEL 20.0f /* how far from its surface the liquid bends what is behind it */
#define BEND 13.0f
#define LINE_RADIUS 1.1f
#define TUBE_RADIUS 1.5f
#define TUBE_REACH 7.0f
#define LEAST_DEPTH 70.0f

#define UNSURE_OPACITY 0.22f
#define GRID_IN_LIQUID 0.7f

/* Towards the light, with y down. */
#define LIGHT_X (-0.55f)
#define LIGHT_Y (-0.83f)

static const GlassColor white = { 1, 1, 1, 1 };

/* A colour with its channels multiplied by its alpha. */
typedef float Pixel __attribute__ ((vector_size (16)));

typedef struct {
  const GlassGraphStyle *style;
  const GlassOutline *outline;
  int width, height;
  guint32 *pixels;
  float *across, *down; /* the opacity of the grid in each column, and in each row */
  float *shafts;        /* of light through the liquid, by x + y ÷ 3 */
  float depths[2];      /* of the liquid above and below the axis */
} Painter;

static inline float
saturate (float value)
{
  return CLAMP (value, 0, 1);
}

static inline Pixel
opaque (GlassColor color)
{
  return (Pixel){ color.blue, color.green, color.red, 1 };
}

/* Lays the opaque @color over @pixel. */
static inline Pixel
cover (Pixel pixel, Pixel color, float opacity)
{
  return pixel + (color - pixel) * opacity;
}

static inline guint32
pack (Pixel pixel)
{
  typedef int Whole __attribute__ ((vector_size (16)));
  Whole bytes = __builtin_convertvector(pixel * 255 + 0.5f, Whole);

  return (guint32) bytes[3] << 24 | bytes[2] << 16 | bytes[1] << 8 | bytes[0];
}

static inline Pixel
unpack (guint32 word)
{
  return (Pixel){ word & 255, word >> 8 & 255, word >> 16 & 255, word >> 24 } / 255;
}

/* 1 at @centre, and 0 from @radius away on. */
static inline float
bump (float value, float centre, float radius)
{
  float away = (value - centre) / radius, rest = saturate (1 - away * away);

  return rest * rest;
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

    shafts[i] = self->style->is_high_contrast ? 0 : 0.1f * bump (sum, 0, 0.75f);
  }
  return shafts;
}

/* What all the pixels of a row have in common. */
typedef struct {
  Pixel body, pale, line, ink;
  int y;
  float opacity;
  float lift; /* 0 at the axis, 1 at the liquid's furthest from it */
} Row;

static Row
make_row (const Painter *self, int y, gboolean is_below)
{
  float height = self->outline->axis - (y + 0.5f);
  const GlassLiquidColors *colors = is_below ? &self->style->below : &self->style->above;
  float lift = saturate ((is_below ? -height : height) / self->depths[is_below]);

  return (Row){
    opaque (glass_color_blend (colors->deep, colors->top, lift * (1.6f - 0.6f * lift))),
    opaque (glass_color_blend (colors->top, white, self->style->is_dark ? 0.35f : 0.6f)),
    opaque (colors->line),
    opaque (self->style->ink),
    y,
    colors->top.alpha,
    lift,
  };
}

static inline Pixel
get_body (const Painter *self, const Row *row, int x)
{
  return cover (row->body, row->pale, self->shafts[x + row->y / 3] * (0.6f + row->lift));
}

/* Near its surface the liquid is a lens, as a key is: it bends the grid, and catches the light. */
static Pixel
shade_surface (const Painter *self, const Row *row, int x, float wetness, const GlassOffset *offset)
{
  const GlassGraphStyle *style = self->style;
  float length = sqrtf (offset->squared) + 1e-4f, distance = length / style->scale;
  float nearness = saturate (1 - distance / BEVEL),
        rim = style->is_high_contrast ? 0 : nearness * nearness;
  float bend = -wetness * rim * BEND * style->scale / length;
  float grid = MAX (sample_grid (self->across, self->width, x + bend * offset->x),
                    sample_grid (self->down, self->height, row->y + bend * offset->y));
  Pixel pixel = row->ink * grid;

  /* Outside, a glow in the dark and a tinted shadow in the light. */
  pixel = cover (pixel, row->body, (1 - wetness) * rim * rim * (style->is_dark ? 0.42f : 0.2f));

  if (wetness > 0) {
    float facing = -(offset->x * LIGHT_X + offset->y * LIGHT_Y) / length;
    float toward = saturate (facing), away = saturate (-facing);
    Pixel liquid = cover (get_body (self, row, x), row->pale, rim * (0.42f + 0.3f * away));
    float gleam = 0.8f * toward * toward * toward * toward * bump (distance, 6.5f, 2.6f) +
                  (style->is_dark ? 0 : 0.8f * bump (distance, 1.7f, 1.5f));

    pixel = cover (pixel, liquid, wetness * row->opacity);
    pixel = cover (pixel, row->ink, wetness * grid * GRID_IN_LIQUID);
    pixel = cover (pixel, opaque (white), style->is_high_contrast ? 0 : wetness * saturate (gleam));
  }

  float radius = LINE_RADIUS * style->scale * (style->is_high_contrast ? 1.5f : 1);
  return cover (pixel, row->line, saturate (radius + 0.5f - length));
}

static void
paint_row (const Painter *self, int y, const GlassDistanceField *field)
{
  const Row sides[] = { make_row (self, y, FALSE), make_row (self, y, TRUE) };
  const Row *row = &sides[y + 0.5f > self->outline->axis];
  guint32 *pixels = self->pixels + (gsize) y * self->width;
  const GlassOffset *offsets = field != NULL ? field->offsets + (gsize) y * self->width : NULL;
  float far = field != NULL ? field->reach * field->reach : 0;

  for (int x = 0; x < self->width; x++) {
    const GlassFill *fill = &self->outline->fills[x];
    float wetness = MIN (fill->bottom, y + 1) - MAX (fill->top, y);
    float grid = MAX (self->across[x], self->down[y]);

    if (offsets != NULL && offsets[x].squared < far) {
      /* Outside the liquid, the glow has the colour of the curve that it comes from. */
      const Row *side = wetness > 0 ? row : &sides[y - offsets[x].y > self->outline->axis];

      pixels[x] = pack (shade_surface (self, side, x, saturate (wetness), &offsets[x]));
    } else if (wetness > 0) {
      Pixel liquid = cover (row->ink * grid, get_body (self, row, x), wetness * row->opacity);

      pixels[x] = pack (cover (liquid, row->ink, wetness * grid * GRID_IN_LIQUID));
    } else if (grid > 0) {
      pixels[x] = pack (row->ink * grid);
    }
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

    float length = sqrtf (offset->squared), inside = saturate (radius + 0.5f - length);
    float lit = (offset->x * LIGHT_X + offset->y * LIGHT_Y) / radius;
    float halo = is_plain ? 0 : 0.2f * bump (length, 0, field->reach);
    Pixel tube =
      cover (opaque (color), opaque (white), is_plain ? 0 : 0.45f * bump (lit, 0.4f, 0.7f));

    self->pixels[i] = pack (cover (cover (unpack (self->pixels[i]), opaque (color), halo), tube,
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
