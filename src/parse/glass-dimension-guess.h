#pragma once

#include "glass-tokens.h"
#include "glass-unit.h"

/* An estimate of an expression's dimension, from its tokens alone. It is only used to choose
 * between two readings; the engine does the real check on the chosen reading. */
typedef struct {
  GlassDimension dimension;
  gboolean is_unknown;  /* a name, held value or function may have unknown units */
  gboolean has_clash;   /* incompatible units are added or converted */
  gboolean has_target;  /* there is a conversion to a unit */
  gboolean inverts_sum; /* as in 1/(a + b) and (a + b)⁻¹ */
} GlassDimensionGuess;

GlassDimensionGuess glass_dimension_guess (const GlassTokens *tokens, GlassRange range);
