#pragma once

#include "glass-tokens.h"

/* The power in "3 m^2" belongs to the unit. But in a few well-known formulas people mean it for the
 * whole length: π × 5 cm^2, sqrt(3 m^2 + 4 m^2) and 70 kg / 1.75 m^2. */

/* Whether the token at @index is such a "^". Its exponent is the next token. */
gboolean glass_unit_power_is_doubtful (const GlassTokens *tokens, guint index);

/* Reports the "^" at @index as ambiguous, if it is such a one. */
void glass_unit_power_check (GlassTokens *tokens, guint index);
