#pragma once

#include "glass-key.h"
#include "glass-scene.h"

/* How the liquid answers a key. */
GlassSplash glass_splash_for_key (const GlassKey *key);

/* A paste is poured in, all across the tank. */
#define GLASS_SPLASH_POUR                                                                          \
  ((GlassSplash){ .kick = 220, .kick_width = 40, .bubbles = 6, .bubble_spread = 70 })

/* A row of the history comes back up from the bottom. */
#define GLASS_SPLASH_RESURFACE                                                                     \
  ((GlassSplash){ .kick = -180, .kick_width = 50, .bubbles = 8, .bubble_spread = 40 })
