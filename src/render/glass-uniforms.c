#include "glass-uniforms.h"

#include <math.h>

#include "glass-surface.h"

/* The brightness behind dark ink, and behind light ink, that gives a contrast of 4.5:1 with some to
 * spare. */
#define BEHIND_DARK_INK 0.58f
#define BEHIND_LIGHT_INK 0.41f

static GlassVec4
from_color (GlassColor color)
{
  return (GlassVec4){ color.red, color.green, color.blue, color.alpha };
}

/* What to move the glass toward, white or black, and how far. As ink fades through grey, the guard
 * lets go, so that it does not flip in view. */
static GlassVec2
get_guard (GlassColor ink)
{
  float lightness = (ink.red + ink.green + ink.blue) / 3;
  float strength = ink.alpha * MIN (fabsf (lightness - 0.5f) * 2.5f, 1);

  if (!glass_color_is_light (ink))
    return (GlassVec2){ 1, glass_mix (0, BEHIND_DARK_INK, strength) };
  return (GlassVec2){ 0, glass_mix (1, BEHIND_LIGHT_INK, strength) };
}

static void
set_palette (GlassUniforms *self, const GlassPalette *palette)
{
  self->sky = from_color (palette->scenery.sky);
  self->horizon = from_color (palette->scenery.horizon);
  for (int i = 0; i < GLASS_BANDS; i++)
    self->bands[i] = from_color (palette->scenery.bands[i]);
  for (int i = 0; i < GLASS_LENS_STYLES; i++) {
    GlassVec2 guard = get_guard (palette->keys[i].ink);

    self->key_tints[i] = from_color (palette->keys[i].tint);
    self->key_guards[i] = (GlassVec4){ guard.x, guard.y };
  }
  self->liquid_top = from_color (palette->liquid_top);
  self->liquid_deep = from_color (palette->liquid_deep);
  self->ink_guard = get_guard (palette->ink);
  self->darkness = palette->darkness;
  self->liquid_opacity = palette->liquid_top.alpha;
  self->ribbon_opacity = palette->liquid_deep.alpha;
}

static void
set_slab (GlassUniforms *self, const GlassFrame *frame)
{
  const GlassSlabShape *slab = &frame->slab;
  const GlassMaterial *material = &frame->material;
  float smaller_half = MIN (slab->half.width, slab->half.height);
  float light_distance = hypotf (hypotf (frame->light.x, frame->light.y), GLASS_LIGHT_HEIGHT);

  self->slab_centre = (GlassVec2){ slab->centre.x, slab->centre.y };
  self->slab_half = (GlassVec2){ slab->half.width, slab->half.height };
  self->slab_turn = (GlassVec2){ cosf (slab->lean), sinf (slab->lean) };
  self->slab_corner = CLAMP (CORNER_STRETCH * slab->corner, 2, smaller_half);
  self->slab_padding = MAX (slab->padding, 1);
  self->tank_inset = slab->tank_inset;
  self->display_bottom = slab->display_height - slab->half.height;

  self->light = (GlassVec2){ frame->light.x, frame->light.y };
  self->light_ray = (GlassVec4){ frame->light.x / light_distance, frame->light.y / light_distance,
                                 GLASS_LIGHT_HEIGHT / light_distance };
  self->light_height = GLASS_LIGHT_HEIGHT;

  self->thickness = material->thickness;
  self->bevel =
    material->kind == GLASS_MATERIAL_SOLID ? MAX (material->bevel, 1) : BUBBLE_SLAB_BEVEL;
  self->refraction_index = material->index;
  self->dispersion = material->dispersion;
  self->frost = material->frost;
}

static void
set_textures (GlassUniforms *self, graphene_size_t view, const GlassTextureSizes *sizes)
{
  GlassVec2 used = { sizes->used.width / sizes->target.width,
                     sizes->used.height / sizes->target.height };
  graphene_size_t covered = view;

  self->view = (GlassVec2){ view.width, view.height };
  self->scale = sizes->used.width / view.width;
  self->inside_map = (GlassVec4){ used.x / view.width, -used.y / view.height, 0, used.y };
  self->inside_end =
    (GlassVec2){ used.x - 0.5f / sizes->target.width, used.y - 0.5f / sizes->target.height };

  self->backdrop_texels = 1;
  if (sizes->picture.width > 0) {
    /* It fills the window, and is cropped on two sides rather than stretched. */
    self->backdrop_texels =
      MIN (sizes->picture.width / view.width, sizes->picture.height / view.height);
    graphene_size_scale (&sizes->picture, 1 / self->backdrop_texels, &covered);
  }
  self->backdrop_map =
    (GlassVec4){ 1 / covered.width, 1 / covered.height, (1 - view.width / covered.width) / 2,
                 (1 - view.height / covered.height) / 2 };
}

void
glass_uniforms_init (GlassUniforms *self, const GlassFrame *frame, const GlassTextureSizes *sizes)
{
  graphene_point_t pane;

  graphene_rect_get_center (&frame->pane, &pane);
  *self = (GlassUniforms){
    .seconds = frame->liquid.seconds,
    .pane = { pane.x, pane.y, frame->pane.size.width / 2, frame->pane.size.height / 2 },
  };
  set_palette (self, &frame->palette);
  set_slab (self, frame);
  set_textures (self, frame->size, sizes);

  for (int i = 0; i < frame->n_lenses; i++) {
    const GlassLens *lens = &frame->lenses[i];

    self->lens_box[i] =
      (GlassVec4){ lens->centre.x, lens->centre.y, lens->half.width, lens->half.height };
    self->lens_state[i] =
      (GlassVec4){ lens->press, lens->glow, glass_surface_get_focus (frame, lens), lens->style };
  }
  for (int i = 0; i < frame->liquid.n_bubbles; i++) {
    const GlassBubble *bubble = &frame->liquid.bubbles[i];

    self->bubbles[i] =
      (GlassVec4){ bubble->centre.x, bubble->centre.y, bubble->radius, bubble->opacity };
  }
}
