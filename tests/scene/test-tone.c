#include <math.h>

#include "glass-tone.h"

static float
distance (GlassColor one, GlassColor other)
{
  return hypotf (hypotf (one.red - other.red, one.green - other.green), one.blue - other.blue);
}

/* Roughly what a key looks like over @ground. */
static GlassColor
seen_over (GlassColor ground, GlassColor tint)
{
  return (GlassColor){ glass_mix (ground.red, tint.red, tint.alpha),
                       glass_mix (ground.green, tint.green, tint.alpha),
                       glass_mix (ground.blue, tint.blue, tint.alpha) };
}

static void
test_keys_differ (void)
{
  const GlassTone *tone;

  for (guint i = 0; (tone = glass_tone_get_nth (i)) != NULL; i++) {
    const GlassPalette *palette = &tone->palette;
    const GlassColor grounds[] = { palette->scenery.horizon, palette->liquid_deep };

    for (guint g = 0; g < G_N_ELEMENTS (grounds); g++)
      for (int one = 0; one < GLASS_LENS_STYLES; one++)
        for (int other = 0; other < one; other++)
          g_assert_cmpfloat (distance (seen_over (grounds[g], palette->keys[one].tint),
                                       seen_over (grounds[g], palette->keys[other].tint)),
                             >, 0.1);
  }
}

static void
test_accent (void)
{
  const GlassColor blue = { .208, .518, .894 }, green = { .227, .580, .290 },
                   slate = { .435, .514, .588 };
  const GlassPalette plain =
    glass_tone_get_palette (glass_tone_get_default (TRUE), GLASS_BACKDROP_WAVES);
  GlassPalette palette = plain;
  const GlassColor *band = &palette.scenery.bands[0];

  glass_palette_follow_accent (&palette, blue);
  g_assert_cmpmem (&palette, sizeof palette, &plain, sizeof plain);

  glass_palette_follow_accent (&palette, green);
  g_assert_cmpfloat (band->green, >, MAX (band->red, band->blue) + 0.2);

  palette = plain;
  glass_palette_follow_accent (&palette, slate);
  g_assert_cmpfloat (band->blue - band->red, <, 0.25);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tone/keys-differ", test_keys_differ);
  g_test_add_func ("/tone/accent", test_accent);
  return g_test_run ();
}
