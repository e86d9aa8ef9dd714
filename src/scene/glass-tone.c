#include "config.h"

#include "glass-tone.h"

#include <glib/gi18n-lib.h>

/* clang-format off */
#define DAYLIGHT .wall = { .700, .712, .745, .80 }, .floor = { .940, .945, .955, 0 }
#define DARK_INK { .055, .070, .105, 1 }

static const GlassTone tones[] = {
  { "classic", N_("Classic"), {
      DAYLIGHT,
      .tint = { 1, .58, .12, .85 },
      .liquid_top = { .80, .92, .99, .60 }, .liquid_deep = { .44, .67, .87, 0 },
      .ink = DARK_INK, .operator_ink = { .16, .06, 0, 1 } } },
  { "crystal", N_("Crystal"), {
      DAYLIGHT,
      .tint = { 1, 1, 1, .16 },
      .liquid_top = { .86, .93, .98, .62 }, .liquid_deep = { .55, .70, .84, 0 },
      .ink = DARK_INK } },
  { "amber", N_("Amber"), {
      .wall = { .770, .735, .690, .82 }, .floor = { .955, .940, .915, 0 },
      .tint = { 1, .70, .26, .72 },
      .liquid_top = { 1, .76, .36, .78 }, .liquid_deep = { .86, .46, .08, 0 },
      .ink = { .12, .06, .015, 1 } } },
  { "graphite", N_("Graphite"), {
      .wall = { .090, .094, .108, 1.55 }, .floor = { .150, .155, .170, 1 },
      .tint = { .30, .56, 1, .62 },
      .liquid_top = { .30, .56, 1, .85 }, .liquid_deep = { .06, .20, .62, 0 },
      .ink = { .97, .98, 1, 1 } } },
  { "prism", N_("Prism"), {
      DAYLIGHT,
      .liquid_top = { .22, .90, .88, .80 }, .liquid_deep = { 0, .60, .70, 1 },
      .ink = DARK_INK } },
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

  if (backdrop != GLASS_BACKDROP_STUDIO) {
    const GlassTone *match = glass_tone_get_default (backdrop == GLASS_BACKDROP_DARK_PICTURE);
    gboolean hidden_by_ribbon = palette.liquid_deep.alpha > 0;

    palette.floor.alpha = match->palette.floor.alpha;
    if (!hidden_by_ribbon)
      palette.ink = match->palette.ink;

    /* A pale liquid would turn each lens grey, to keep light ink readable on it. */
    if (glass_color_is_light (palette.ink) && !glass_color_is_light (self->palette.ink)) {
      palette.liquid_top = deepen (self->palette.liquid_deep, 0.85f, palette.liquid_top.alpha);
      palette.liquid_deep = deepen (self->palette.liquid_deep, 0.5f, palette.liquid_deep.alpha);
    }
  }
  if (palette.operator_ink.alpha == 0)
    palette.operator_ink = palette.ink;
  return palette;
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
  return (GlassPalette){
    .wall = mix_colors (from->wall, to->wall, share),
    .floor = mix_colors (from->floor, to->floor, share),
    .tint = mix_colors (from->tint, to->tint, share),
    .liquid_top = mix_colors (from->liquid_top, to->liquid_top, share),
    .liquid_deep = mix_colors (from->liquid_deep, to->liquid_deep, share),
    .ink = mix_colors (from->ink, to->ink, share),
    .operator_ink = mix_colors (from->operator_ink, to->operator_ink, share),
  };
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
  dye_liquid (self, (GlassColor){ 1, .60, .52, .80 }, (GlassColor){ .96, .36, .34 }, coral);
  dye_liquid (self, (GlassColor){ .66, .67, .68, .80 }, (GlassColor){ .42, .43, .45 }, grey);
}
