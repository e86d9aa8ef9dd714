#include "glass-damage.h"

#include <math.h>

#include "glass-surface.h"

#define SAMPLE_RADIUS 2.0f
#define BUBBLE_MOST_MAGNIFICATION 1.7f

#define DIFFERS(member) (!glass_same (&before->member, &after->member, sizeof before->member))

GlassArea
glass_area_of_slab (const GlassSlabShape *slab, float inset)
{
  float x = MAX (slab->half.width - inset, 0);
  float y = MAX (slab->half.height - inset, 0);

  return (GlassArea){ -x, -y, x, y };
}

gboolean
glass_area_is_empty (GlassArea self)
{
  return self.right <= self.left;
}

static void
include_area (GlassArea *self, GlassArea other)
{
  if (glass_area_is_empty (*self))
    *self = other;
  else
    *self = (GlassArea){ MIN (self->left, other.left), MIN (self->top, other.top),
                         MAX (self->right, other.right), MAX (self->bottom, other.bottom) };
}

static GlassArea
area_of_lens (const GlassLens *lens, float margin)
{
  float x = lens->half.width + margin;
  float y = lens->half.height + margin;

  return (GlassArea){ lens->centre.x - x, lens->centre.y - y, lens->centre.x + x,
                      lens->centre.y + y };
}

/* No point of the lens sees anything further off than this. */
static float
get_lens_reach (const GlassLens *lens, const GlassMaterial *material)
{
  float radius = MIN (lens->half.width, lens->half.height);
  float bevel = BUBBLE_LENS_BEVEL * radius;

  /* At a height h and a slope θ, h × tan θ is at most thickness² ÷ bevel; and the ray bends by no
   * more than it would at the very rim. */
  if (material->kind == GLASS_MATERIAL_SOLID) {
    float index = material->index + 2 * material->dispersion;
    float bend = sqrtf (MAX (index * index - 1, 0));

    return radius / SOLID_LENS_SIZE * material->thickness * (bend + FROST_SCATTER) + radius / 4;
  }
  return 1.05f * BUBBLE_LENS_REACH * bevel * (1 + BUBBLE_LENS_PRESSED_REACH * MAX (lens->press, 0));
}

/* No point of the lens above this can see as far down as @y. */
static float
get_highest_seeing (const GlassLens *lens, const GlassMaterial *material, float y)
{
  float reach = get_lens_reach (lens, material);
  float below = y - SAMPLE_RADIUS - lens->centre.y;
  float radius = MAX (MIN (lens->half.width, lens->half.height), 1);

  if (material->kind == GLASS_MATERIAL_SOLID)
    return y - reach;

  /* A bubble's points look straight out from its middle or in toward it, so only its lower half
   * looks past its own height by much, and that in proportion. */
  return MAX (y - reach, lens->centre.y + below * (below > 0 ? radius / (radius + reach)
                                                             : BUBBLE_MOST_MAGNIFICATION));
}

static gboolean
still_differs (const GlassFrame *before, const GlassFrame *after)
{
  gboolean light_moves_shadow = after->material.kind == GLASS_MATERIAL_SOLID;

  return DIFFERS (slab) || DIFFERS (material) || DIFFERS (palette.ink) || DIFFERS (palette.keys) ||
         (light_moves_shadow && DIFFERS (light));
}

GlassDamage
glass_damage_between (const GlassFrame *before, const GlassFrame *after, float liquid_top)
{
  GlassDamage damage = { 0 };

  damage.scenery = DIFFERS (size) || DIFFERS (palette.scenery) || DIFFERS (palette.darkness);
  damage.still = damage.scenery || still_differs (before, after);
  if (damage.still)
    return damage;

  if (DIFFERS (liquid) || DIFFERS (palette.liquid_top) || DIFFERS (palette.liquid_deep)) {
    gboolean has_ribbon = after->palette.liquid_deep.alpha > 0;

    damage.inside = glass_area_of_slab (&after->slab, GLASS_TANK_WALL - SURFACE_HALO);
    damage.inside.left += after->slab.tank_inset;
    if (!has_ribbon)
      damage.inside.top = MIN (liquid_top, damage.inside.bottom);
    damage.face = damage.inside;
  }

  if (DIFFERS (light) || DIFFERS (n_lenses))
    include_area (&damage.face, glass_area_of_slab (&after->slab, -LENS_SHADOW_WIDTH));

  for (int i = 0; i < MIN (before->n_lenses, after->n_lenses); i++) {
    const GlassLens *lens = &after->lenses[i];

    if (DIFFERS (lenses[i])) {
      float shadow = LENS_SHADOW_WIDTH + LENS_SHADOW_DROP;

      include_area (&damage.face, area_of_lens (&before->lenses[i], shadow));
      include_area (&damage.face, area_of_lens (lens, shadow));
    } else if (!glass_area_is_empty (damage.inside)) {
      /* Only the part of the lens that can see the liquid. */
      GlassArea seeing = area_of_lens (lens, 1);

      if (glass_surface_get_focus (before, lens) == 0 && glass_surface_get_focus (after, lens) == 0)
        seeing.top =
          MAX (seeing.top, get_highest_seeing (lens, &after->material, damage.inside.top));
      if (seeing.top < seeing.bottom)
        include_area (&damage.face, seeing);
    }
  }
  return damage;
}
