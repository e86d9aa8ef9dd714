#pragma once

#include "glass-key.h"
#include "glass-scene.h"

/* The disturbance that pressing @key makes in the liquid. */
GlassSplash glass_splash_for_key (const GlassKey *key);

/* For a paste: liquid is poured in across the whole tank. */
#define GLASS_SPLASH_POUR                                                                          \
  ((GlassSplash){ .kick = 220, .kick_width = 40, .bubbles = 6, .bubble_spread = 70 })

/* For reusing a history row: a surge up from the bottom. */
#define GLASS_SPLASH_RESURFACE                                                                     \
  ((GlassSplash){ .kick = -180, .kick_width = 50, .bubbles = 8, .bubble_spread = 40 })
