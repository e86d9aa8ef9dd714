#include "config.h"

#include "glass-tone.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* clang-format off */
#define DAYLIGHT .wall = { .760, .772, .805 }, .floor = { .940, .945, .955 }
#define DARK_INK { .055, .070, .105, 1 }
#define WHITE_INK { 1, 1, 1, 1 }
#define PLAIN_KEYS \
  [GLASS_LENS_DIGIT] = { { 1, 1, 1, .38 } }, \
  [GLASS_LENS_FUNCTION] = { { .66, .52, 1, .40 } }, \
  [GLASS_LENS_CLEARING] = { { 1, .62, .72, .70 } }

static const GlassTone tones[] = {
  { "classic", N_("Classic"), DAYLIGHT, {
      .scenery = { .sky = { .72, .86, 1 }, .horizon = { 1, .92, .94, .66 }, .bands = {
        { 1, .80, .62 }, { 1, .60, .74 }, { .84, .56, .98 }, { .60, .48, 1 }, { .44, .46, 1 } } },
      .ink = DARK_INK,
      .liquid_top = { .52, .94, 1, .62 }, .liquid_deep = { .22, .76, 1, 0 },
      .keys = { PLAIN_KEYS,
        [GLASS_LENS_OPERATOR] = { { 1, .76, .44, .90 } },
        [GLASS_LENS_EQUALS] = { { 1, .54, .10, 1 } } } } },
  { "crystal", N_("Crystal"), DAYLIGHT, {
      .scenery = { .sky = { .84, .91, .99 }, .horizon = { .96, .98, 1, .66 }, .bands = {
        { .76, .94, .96 }, { .66, .80, .98 }, { .74, .72, .98 }, { .46, .74, .92 }, { .56, .90, .86 } } },
      .ink = DARK_INK,
      .liquid_top = { .80, .95, 1, .62 }, .liquid_deep = { .48, .72, .92, 0 },
      .keys = { PLAIN_KEYS,
        [GLASS_LENS_OPERATOR] = { { .30, .62, 1, .80 } },
        [GLASS_LENS_EQUALS] = { { .08, .32, .90, 1 }, WHITE_INK } } } },
  { "amber", N_("Amber"), .wall = { .810, .775, .730 }, .floor = { .955, .940, .915 }, {
      .scenery = { .sky = { 1, .91, .80 }, .horizon = { 1, .97, .90, .66 }, .bands = {
        { 1, .86, .60 }, { 1, .70, .52 }, { .96, .58, .50 }, { .90, .56, .36 }, { .98, .74, .34 } } },
      .ink = { .12, .06, .015, 1 },
      .liquid_top = { 1, .84, .36, .80 }, .liquid_deep = { .98, .60, .10, 0 },
      .keys = {
        [GLASS_LENS_DIGIT] = { { 1, 1, 1, .40 } },
        [GLASS_LENS_FUNCTION] = { { 1, .72, .40, .40 } },
        [GLASS_LENS_CLEARING] = { { 1, .50, .66, .60 } },
        [GLASS_LENS_OPERATOR] = { { 1, .48, .20, .86 } },
        [GLASS_LENS_EQUALS] = { { .70, .20, .06, 1 }, WHITE_INK } } } },
  { "graphite", N_("Graphite"), .wall = { .090, .094, .108 }, .floor = { .150, .155, .170 }, {
      .scenery = { .sky = { .025, .030, .085 }, .horizon = { .10, .07, .24, .66 }, .bands = {
        { .18, .14, .56 }, { .70, .12, .52 }, { .44, .09, .46 }, { .26, .08, .40 }, { .16, .10, .42 } } },
      .ink = { .97, .98, 1, 1 }, .darkness = 1,
      .liquid_top = { .04, .48, 1, .72 }, .liquid_deep = { .02, .24, .74, 0 },
      .keys = {
        [GLASS_LENS_DIGIT] = { { .46, .52, .90, .24 } },
        [GLASS_LENS_FUNCTION] = { { .08, .06, .19, .56 } },
        [GLASS_LENS_CLEARING] = { { .74, .16, .36, .52 } },
        [GLASS_LENS_OPERATOR] = { { .50, .24, 1, .84 } },
        [GLASS_LENS_EQUALS] = { { 1, .56, .24, 1 }, DARK_INK } } } },
  { "prism", N_("Prism"), DAYLIGHT, {
      .scenery = { .sky = { .88, .86, 1 }, .horizon = { 1, .92, .96, .66 }, .bands = {
        { 1, .72, .80 }, { .80, .64, 1 }, { .52, .70, 1 }, { .30, .86, .90 }, { .56, .94, .70 } } },
      .ink = DARK_INK,
      .liquid_top = { .22, .90, .88, .80 }, .liquid_deep = { 0, .60, .70, 1 },
      .keys = {
        [GLASS_LENS_DIGIT] = { { 1, 1, 1, .56 } },
        [GLASS_LENS_FUNCTION] = { { .70, .62, 1, .40 } },
        [GLASS_LENS_CLEARING] = { { 1, .62, .50, .86 } },
        [GLASS_LENS_OPERATOR] = { { .24, .10, .58, .78 }, WHITE_INK },
        [GLASS_LENS_EQUALS] = { { 1, .80, .16, 1 } } } } },
};
/* clang-format on */

const GlassTone *
glass_tone_get_nth (guint index)
{
  return index < G_N_ELEMENTS (tones) ? &tones[index] : NULL;
}

const GlassTone *
glass_tone_find (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (tones); i++)
    if (g_str_equal (tones[i].name, name))
      return &tones[i];
  return NULL;
}

const GlassTone *
glass_tone_get_default (gboolean dark)
{
  return glass_tone_find (dark ? "graphite" : "classic");
}

/* Squaring darkens a colour without dulling it. */
static GlassColor
deepen (GlassColor color, float factor, float alpha)
{
  return (GlassColor){ factor * color.red * color.red, factor * color.green * color.green,
                       factor * color.blue * color.blue, alpha };
}

GlassPalette
glass_tone_get_palette (const GlassTone *self, GlassBackdropKind backdrop)
{
  GlassPalette palette = self->palette;

  palette.scenery.kind = backdrop;
  if (backdrop >= GLASS_BACKDROP_STUDIO) {
    palette.scenery.sky = self->wall;
    palette.scenery.horizon = self->floor;
  }

  if (backdrop >= GLASS_N_SCENERIES) {
    const GlassPalette *match =
      &glass_tone_get_default (backdrop == GLASS_BACKDROP_DARK_PICTURE)->palette;
    gboolean hidden_by_ribbon = palette.liquid_deep.alpha > 0;

    if (!hidden_by_ribbon && palette.darkness != match->darkness) {
      palette.ink = match->ink;
      memcpy (palette.keys, match->keys, GLASS_LENS_OPERATOR * sizeof *palette.keys);
      for (int i = GLASS_LENS_OPERATOR; i < GLASS_LENS_STYLES; i++)
        if (palette.keys[i].ink.alpha == 0)
          palette.keys[i].ink = self->palette.ink;
    }
    palette.darkness = match->darkness;

    /* A pale liquid would turn each lens grey, to keep light ink readable on it. */
    if (glass_color_is_light (palette.ink) && !glass_color_is_light (self->palette.ink)) {
      palette.liquid_top = deepen (self->palette.liquid_deep, 0.85f, palette.liquid_top.alpha);
      palette.liquid_deep = deepen (self->palette.liquid_deep, 0.5f, palette.liquid_deep.alpha);
    }
  }

  for (int i = 0; i < GLASS_LENS_STYLES; i++)
    if (palette.keys[i].ink.alpha == 0)
      palette.keys[i].ink = palette.ink;
  return palette;
}

/* A colour as its grey, and an angle and a distance from the axis of greys. */
typedef struct {
  float grey, hue, chroma;
} Polar;

static Polar
to_polar (GlassColor color)
{
  float x = (2 * color.red - color.green - color.blue) / 3,
        y = (color.green - color.blue) / sqrtf (3);

  return (Polar){ (color.red + color.green + color.blue) / 3, atan2f (y, x), hypotf (x, y) };
}

static GlassColor
from_polar (Polar polar)
{
  float channels[3];

  for (int i = 0; i < 3; i++)
    channels[i] = CLAMP (polar.grey + polar.chroma * cosf (polar.hue - i * 2 * G_PI / 3), 0, 1);
  return (GlassColor){ channels[0], channels[1], channels[2] };
}

/* The bands run from the accent's hue toward the liquid's blue. Warm hues go by way of red, as the
 * way through green is muddy. */
void
glass_palette_follow_accent (GlassPalette *self, GlassColor accent)
{
  Polar from = to_polar (accent), blue = to_polar ((GlassColor){ .208, .518, .894 });
  float way = from.hue > G_PI / 2 ? blue.hue + 2 * G_PI - from.hue : blue.hue - from.hue;
  float vividness = MIN (1.6f * from.chroma / blue.chroma, 1);

  if (fabsf (way) < 0.2f && vividness == 1)
    return;

  for (int i = 0; i < GLASS_BANDS; i++) {
    Polar band = to_polar (self->scenery.bands[i]);

    band.hue = from.hue + way * i * i / (GLASS_BANDS * (GLASS_BANDS - 1));
    band.chroma *= vividness;
    self->scenery.bands[i] = from_polar (band);
  }
}

static GlassColor
mix_colors (GlassColor from, GlassColor to, float share)
{
  return (GlassColor){
    glass_mix (from.red, to.red, share),
    glass_mix (from.green, to.green, share),
    glass_mix (from.blue, to.blue, share),
    glass_mix (from.alpha, to.alpha, share),
  };
}

GlassPalette
glass_palette_mix (const GlassPalette *from, const GlassPalette *to, float share)
{
  GlassPalette mixed = {
    .scenery.kind = to->scenery.kind,
    .scenery.sky = mix_colors (from->scenery.sky, to->scenery.sky, share),
    .scenery.horizon = mix_colors (from->scenery.horizon, to->scenery.horizon, share),
    .ink = mix_colors (from->ink, to->ink, share),
    .liquid_top = mix_colors (from->liquid_top, to->liquid_top, share),
    .liquid_deep = mix_colors (from->liquid_deep, to->liquid_deep, share),
    .darkness = glass_mix (from->darkness, to->darkness, share),
  };

  for (int i = 0; i < GLASS_BANDS; i++)
    mixed.scenery.bands[i] = mix_colors (from->scenery.bands[i], to->scenery.bands[i], share);
  for (int i = 0; i < GLASS_LENS_STYLES; i++)
    mixed.keys[i] = (GlassKeyColors){ mix_colors (from->keys[i].tint, to->keys[i].tint, share),
                                      mix_colors (from->keys[i].ink, to->keys[i].ink, share) };
  return mixed;
}

static void
dye_liquid (GlassPalette *self, GlassColor top, GlassColor deep, float share)
{
  deep.alpha = self->liquid_deep.alpha;
  self->liquid_top = mix_colors (self->liquid_top, top, share);
  self->liquid_deep = mix_colors (self->liquid_deep, deep, share);
}

void
glass_palette_dye (GlassPalette *self, float coral, float grey)
{
  /* Soft enough to read as below zero, and not as an alarm. */
  dye_liquid (
    self,
    mix_colors ((GlassColor){ 1, .74, .66, .88 }, (GlassColor){ .80, .32, .34, .88 },
                self->darkness),
    mix_colors ((GlassColor){ 1, .54, .52 }, (GlassColor){ .50, .13, .26 }, self->darkness), coral);
  dye_liquid (
    self,
    mix_colors ((GlassColor){ .86, .86, .88, .88 }, (GlassColor){ .34, .34, .42, .88 },
                self->darkness),
    mix_colors ((GlassColor){ .74, .74, .77 }, (GlassColor){ .20, .20, .27 }, self->darkness),
    grey);
}
