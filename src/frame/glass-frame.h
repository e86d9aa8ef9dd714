#pragma once

#include <glib.h>
#include <graphene.h>

#include "glass-frame-sizes.h"

/* Lengths are logical pixels, y down. "Local" ones are measured from the slab's centre and turn
 * with it. Colours are display RGB. No struct here has holes, so parts compare as bytes. */

typedef struct {
  float red, green, blue, alpha;
} GlassColor;

/* What the glass stands in front of. The sceneries, which are drawn, come first, in the order of
 * the scenery setting. */
typedef enum {
  GLASS_BACKDROP_WAVES,
  GLASS_BACKDROP_ORBS,
  GLASS_BACKDROP_PEAKS,
  GLASS_BACKDROP_STUDIO,
  GLASS_BACKDROP_LIGHT_PICTURE,
  GLASS_BACKDROP_DARK_PICTURE,
} GlassBackdropKind;

#define GLASS_N_SCENERIES GLASS_BACKDROP_LIGHT_PICTURE

typedef struct {
  GlassBackdropKind kind;
  GlassColor sky;
  GlassColor horizon;            /* alpha: how far the scenery fades to it behind text */
  GlassColor bands[GLASS_BANDS]; /* of its shapes, from the back */
} GlassScenery;

typedef enum {
  GLASS_LENS_DIGIT,
  GLASS_LENS_FUNCTION,
  GLASS_LENS_CLEARING, /* AC, which is also Delete */
  GLASS_LENS_OPERATOR,
  GLASS_LENS_EQUALS,
} GlassLensStyle;

G_STATIC_ASSERT (GLASS_LENS_EQUALS + 1 == GLASS_LENS_STYLES);

typedef struct {
  GlassColor tint; /* alpha: its strength */
  GlassColor ink;
} GlassKeyColors;

/* The alpha of an ink is how far the glass goes to keep it readable, 0 to 1. */
typedef struct {
  GlassScenery scenery;
  GlassColor ink;
  GlassColor liquid_top;  /* alpha: the liquid's opacity */
  GlassColor liquid_deep; /* alpha: the opacity of the ribbon above it */
  GlassKeyColors keys[GLASS_LENS_STYLES];
  float darkness; /* 1 over a dark backdrop */
} GlassPalette;

typedef enum {
  GLASS_MATERIAL_BUBBLE,
  GLASS_MATERIAL_SOLID,
} GlassMaterialKind;

/* All but the kind concern solid glass only. */
typedef struct {
  GlassMaterialKind kind;
  float thickness;
  float bevel;
  float corner; /* as a share of about the side of a key */
  float index;
  float dispersion;
  float frost;
} GlassMaterial;

#define GLASS_MATERIAL_DEFAULT                                                                     \
  ((GlassMaterial){ GLASS_MATERIAL_BUBBLE, 40, 32, 0.64, 1.52, 0.03, 0 })

/* The radius of a slab's corners, whose keys have about this side. */
static inline float
glass_material_get_corner (const GlassMaterial *self, float key)
{
  return key * (self->kind == GLASS_MATERIAL_SOLID ? *self : GLASS_MATERIAL_DEFAULT).corner;
}

typedef struct {
  graphene_point_t centre; /* in the window */
  graphene_point_t home;   /* where the centre rests */
  graphene_size_t half;
  float lean; /* radians, clockwise */
  float corner;
  float padding; /* between its edge and the keys */
  float display_height;
  float tank_inset; /* the width at its left that the liquid leaves to a graph */
} GlassSlabShape;

typedef struct {
  graphene_point_t centre; /* local */
  graphene_size_t half;    /* squashed already */
  float press;
  float glow; /* hovered or lit */
  GlassLensStyle style;
} GlassLens;

typedef struct {
  graphene_point_t centre; /* local */
  float radius;
  float opacity;
} GlassBubble;

typedef struct {
  float surface[GLASS_COLUMNS]; /* local y, from wall to wall */
  GlassBubble bubbles[GLASS_MAX_BUBBLES];
  int n_bubbles;
  float seconds; /* the clock of the shimmer and the ribbon */
} GlassLiquidShape;

/* One picture of the glass: everything that the renderer needs to know. */
typedef struct {
  graphene_size_t size;
  GlassPalette palette;
  GlassMaterial material;
  GlassSlabShape slab;
  graphene_point_t light; /* local */
  GlassLiquidShape liquid;
  GlassLens lenses[GLASS_MAX_LENSES];
  int n_lenses;
  graphene_rect_t pane; /* frosted glass in front of all else, in the window; or empty */
} GlassFrame;

/* How far the light hangs in front of the window. */
#define GLASS_LIGHT_HEIGHT 260.0f

static inline float
glass_mix (float from, float to, float share)
{
  return from + (to - from) * share;
}

static inline gboolean
glass_color_is_light (GlassColor color)
{
  return color.red + color.green + color.blue > 1.5f;
}

/* Whether two frames, or the same part of two, are alike. The worst that telling 0 from −0 can cost
 * is a redraw. */
static inline gboolean
glass_same (gconstpointer a, gconstpointer b, gsize size)
{
  return memcmp (a, b, size) == 0;
}
