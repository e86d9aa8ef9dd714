#include "glass-graph-tank.h"

#include <math.h>

#include "glass-flat.h"
#include "glass-shading.h"

/* In logical pixels. The corner is that of graph.css, which clips the graph. */
#define CORNER 22.0f
#define BEVEL 17.0f

#define FROST 0.86f
#define PALENESS 0.68f

void
glass_graph_tank_snapshot_back (GtkSnapshot *snapshot, const GlassGraphStyle *style,
                                const GlassScenery *scenery, const graphene_rect_t *tank,
                                float window_height)
{
  GskColorStop stops[GLASS_FLAT_MAX_STOPS];
  guint n_stops = glass_flat_get_scenery_stops (scenery, stops);

  for (guint i = 0; i < n_stops; i++) {
    GdkRGBA *color = &stops[i].color;

    *color =
      glass_color_to_rgba (glass_color_blend ((GlassColor){ color->red, color->green, color->blue },
                                              style->paper, PALENESS),
                           FROST);
  }
  gtk_snapshot_append_linear_gradient (
    snapshot, &(graphene_rect_t){ .size = tank->size }, &GRAPHENE_POINT_INIT (0, -tank->origin.y),
    &GRAPHENE_POINT_INIT (0, window_height - tank->origin.y), stops, n_stops);
}

/* At @depth inside the edge, where the outward direction is @facing the light by −1 to 1. */
static guint32
shade_rim (const GlassGraphStyle *style, float depth, float facing)
{
  float near = glass_saturate (1 - depth / BEVEL), outline = glass_saturate (1.7f - depth);
  float toward = glass_saturate (facing), away = glass_saturate (-facing);

  toward *= toward;
  away *= away;

  /* The light's own reflection, and the light that gathers on the far side. */
  float arc = glass_bump (depth, 5, 2) * (0.12f + 0.75f * toward * toward);
  float pool = away * near * near;
  float added = outline * (0.3f + 0.6f * toward + 0.45f * away) + arc + 0.55f * pool;
  float darkened = near * near * near * (0.26f - 0.2f * away - 0.08f * toward);

  added = glass_saturate (added * (style->is_dark ? 0.5f : 1));

  /* A grey shadow would look like dirt on the glass, so it is blue. */
  float shade = darkened * (1 - added);
  return glass_pixel_pack ((GlassPixel){ added + 0.75f * shade, added + 0.3f * shade,
                                         added + 0.15f * shade, added + shade });
}

cairo_surface_t *
glass_graph_tank_paint_rim (const GlassGraphStyle *style, int width, int height)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  guint32 *pixels = (gpointer) cairo_image_surface_get_data (image);
  float corner = CORNER * style->scale;

  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++) {
      /* From the nearest point that is a corner's radius inside the edge. */
      float right = x + 0.5f - CLAMP (x + 0.5f, corner, width - corner);
      float down = y + 0.5f - CLAMP (y + 0.5f, corner, height - corner);

      if (right == 0 && down == 0)
        continue;

      float span = sqrtf (right * right + down * down);
      pixels[(gsize) y * width + x] =
        shade_rim (style, (corner - span) / style->scale,
                   (right * GLASS_LIGHT_X + down * GLASS_LIGHT_Y) / span);
    }
  }
  cairo_surface_mark_dirty (image);
  return image;
}
