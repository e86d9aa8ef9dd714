#include "glass-flat.h"

#define LIQUID_DEPTH 130.0f
#define HORIZON 0.375f /* as a share of the window's height */

static const GdkRGBA ribbon_top = { 0.66, 0.60, 1, 1 };
static const GdkRGBA ribbon_bottom = { 1, 0.52, 0.70, 1 };
static const GdkRGBA light_pane = { 0.96, 0.96, 0.99, 1 };
static const GdkRGBA dark_pane = { 0.13, 0.13, 0.19, 1 };

static GdkRGBA
white (float alpha)
{
  return (GdkRGBA){ 1, 1, 1, alpha };
}

static GskRoundedRect
make_shape (graphene_point_t centre, graphene_size_t half, float radius)
{
  GskRoundedRect shape;

  gsk_rounded_rect_init_from_rect (&shape,
                                   &GRAPHENE_RECT_INIT (centre.x - half.width,
                                                        centre.y - half.height, 2 * half.width,
                                                        2 * half.height),
                                   MIN (radius, MIN (half.width, half.height)));
  return shape;
}

static void
append_fade (GtkSnapshot *snapshot, const graphene_rect_t *bounds, float height, GdkRGBA top,
             GdkRGBA bottom)
{
  const GskColorStop stops[] = { { 0, top }, { 1, bottom } };

  gtk_snapshot_append_linear_gradient (snapshot, bounds, &GRAPHENE_POINT_INIT (0, bounds->origin.y),
                                       &GRAPHENE_POINT_INIT (0, bounds->origin.y + height), stops,
                                       G_N_ELEMENTS (stops));
}

static void
append_fill (GtkSnapshot *snapshot, const GskRoundedRect *shape, GdkRGBA color)
{
  gtk_snapshot_push_rounded_clip (snapshot, shape);
  gtk_snapshot_append_color (snapshot, &color, &shape->bounds);
  gtk_snapshot_pop (snapshot);
}

static void
append_rim (GtkSnapshot *snapshot, const GskRoundedRect *shape, const GlassPalette *palette)
{
  GdkRGBA rim = white (glass_mix (0.7f, 0.2f, palette->darkness));

  gtk_snapshot_append_border (snapshot, shape, (float[]){ 1, 1, 1, 1 },
                              (GdkRGBA[]){ rim, rim, rim, rim });
}

static void
append_tank (GtkSnapshot *snapshot, const GlassFrame *frame, const GskRoundedRect *slab)
{
  const GlassPalette *palette = &frame->palette;
  GskRoundedRect tank = *slab;
  float level = 0;

  for (int i = 0; i < GLASS_COLUMNS; i++)
    level += frame->liquid.surface[i] / GLASS_COLUMNS;

  gsk_rounded_rect_shrink (&tank, GLASS_TANK_WALL, GLASS_TANK_WALL, GLASS_TANK_WALL,
                           GLASS_TANK_WALL);
  tank.bounds.origin.x += frame->slab.tank_inset;
  tank.bounds.size.width -= frame->slab.tank_inset;

  graphene_rect_t air = tank.bounds;
  graphene_rect_t liquid = tank.bounds;

  air.size.height = level - air.origin.y;
  liquid.origin.y = level;

  gtk_snapshot_push_rounded_clip (snapshot, &tank);
  if (palette->liquid_deep.alpha > 0.5f)
    append_fade (snapshot, &air, air.size.height, ribbon_top, ribbon_bottom);
  append_fade (snapshot, &liquid, LIQUID_DEPTH,
               glass_color_to_rgba (palette->liquid_top, palette->liquid_top.alpha),
               glass_color_to_rgba (palette->liquid_deep, palette->liquid_top.alpha));
  gtk_snapshot_pop (snapshot);
}

static void
append_key (GtkSnapshot *snapshot, const GlassLens *lens, const GlassPalette *palette)
{
  GskRoundedRect shape = make_shape (lens->centre, lens->half, G_MAXFLOAT);
  const GlassKeyColors *colors = &palette->keys[lens->style];
  gboolean light_ink = glass_color_is_light (colors->ink);

  /* Darken the key under light text and lighten it under dark, so that neither the liquid nor its
   * edge shows behind a label. */
  append_fill (snapshot, &shape, light_ink ? (GdkRGBA){ 0.08, 0.08, 0.18, 0.88 } : white (0.84f));
  append_fill (snapshot, &shape, glass_color_to_rgba (colors->tint, colors->tint.alpha));
  append_fill (snapshot, &shape,
               white ((light_ink ? 0.1f : 0.35f) * CLAMP (lens->press + lens->glow, 0, 1)));
  append_rim (snapshot, &shape, palette);
}

guint
glass_flat_get_scenery_stops (const GlassScenery *scenery, GskColorStop *stops)
{
  gboolean has_bands = scenery->kind < GLASS_BACKDROP_STUDIO;

  stops[0] = (GskColorStop){ 0, glass_color_to_rgba (scenery->sky, 1) };
  stops[1] = (GskColorStop){ has_bands ? HORIZON : 1, glass_color_to_rgba (scenery->horizon, 1) };
  for (int i = 0; i < GLASS_BANDS; i++)
    stops[2 + i] = (GskColorStop){ glass_mix (HORIZON, 1, (i + 1.0f) / GLASS_BANDS),
                                   glass_color_to_rgba (scenery->bands[i], 1) };
  return has_bands ? GLASS_FLAT_MAX_STOPS : 2;
}

static void
append_scenery (GtkSnapshot *snapshot, const GlassScenery *scenery, graphene_size_t size)
{
  GskColorStop stops[GLASS_FLAT_MAX_STOPS];
  guint n_stops = glass_flat_get_scenery_stops (scenery, stops);

  gtk_snapshot_append_linear_gradient (snapshot, &(graphene_rect_t){ .size = size },
                                       &GRAPHENE_POINT_INIT_ZERO,
                                       &GRAPHENE_POINT_INIT (0, size.height), stops, n_stops);
}

void
glass_flat_snapshot (GtkSnapshot *snapshot, const GlassFrame *frame)
{
  const GlassPalette *palette = &frame->palette;
  GskRoundedRect slab = make_shape (GRAPHENE_POINT_INIT_ZERO, frame->slab.half, frame->slab.corner);

  append_scenery (snapshot, &palette->scenery, frame->size);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &frame->slab.centre);
  gtk_snapshot_rotate (snapshot, frame->slab.lean * 180 / G_PI);
  append_fill (snapshot, &slab, white (glass_mix (0.25f, 0.06f, palette->darkness)));
  append_tank (snapshot, frame, &slab);
  append_rim (snapshot, &slab, palette);
  for (int i = 0; i < frame->n_lenses; i++)
    append_key (snapshot, &frame->lenses[i], palette);
  gtk_snapshot_restore (snapshot);

  if (frame->pane.size.width > 0) {
    GskRoundedRect pane;

    gsk_rounded_rect_init_from_rect (&pane, &frame->pane, GLASS_PANE_CORNER);
    append_fill (snapshot, &pane, palette->darkness > 0.5f ? dark_pane : light_pane);
    append_rim (snapshot, &pane, palette);
  }
}
