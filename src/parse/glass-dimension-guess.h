#pragma once

#include "glass-tokens.h"
#include "glass-unit.h"

/* What the units in a sum come to, judged from its tokens alone. It is only used to choose between
 * two readings: the engine checks the one that is taken. */
typedef struct {
  GlassDimension dimension;
  gboolean is_unknown;  /* a name, a result or a function may bring units of its own */
  gboolean has_clash;   /* unlike units are added, or converted into each other */
  gboolean has_target;  /* there is a conversion to a unit */
  gboolean inverts_sum; /* as in 1/(a + b) and (a + b)⁻¹ */
} GlassDimensionGuess;

GlassDimensionGuess glass_dimension_guess (const GlassTokens *tokens, GlassRange range);
