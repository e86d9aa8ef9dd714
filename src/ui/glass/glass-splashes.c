#include "glass-splashes.h"

static const GlassSplash splashes[] = {
  [GLASS_KEY_DIGIT] = { .kick = 150, .kick_width = 22, .bubbles = 1, .bubble_spread = 14 },
  [GLASS_KEY_POINT] = { .kick = 70, .kick_width = 14 },
  [GLASS_KEY_OPERATOR] = { .slosh = 80 },
  [GLASS_KEY_EQUALS] = { .kick = 260, .kick_width = 60, .bubbles = 9, .bubble_spread = 120 },
  [GLASS_KEY_SIGN] = { .slosh = 140 },
  [GLASS_KEY_CLEAR] = { .slosh = -130 },
  /* A digit pushes the surface down, so deleting one pulls it up. */
  [GLASS_KEY_DELETE] = { .kick = -110, .kick_width = 22 },
  [GLASS_KEY_BRACKET] = { .kick = 80, .kick_width = 18 },
  [GLASS_KEY_FUNCTION] = { .kick = 170, .kick_width = 36, .bubbles = 3, .bubble_spread = 40 },
  [GLASS_KEY_CONSTANT] = { .kick = 150, .kick_width = 22, .bubbles = 2, .bubble_spread = 20 },
  [GLASS_KEY_MEMORY] = { .bubbles = 4, .bubble_spread = 24 },
  [GLASS_KEY_SWITCH] = { .slosh = 45 },
};

GlassSplash
glass_splash_for_key (const GlassKey *key)
{
  GlassSplash splash = splashes[key->kind];

  if (g_str_equal (key->name, "subtract") || g_str_equal (key->name, "divide"))
    splash.slosh = -splash.slosh;
  return splash;
}
