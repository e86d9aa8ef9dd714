#pragma once

#include "glass-scanner.h"

/* Fails @tokens if the pasted @text would pass for a sum but is more likely something else: a date,
 * a time of day, shorthand such as 50K, a double factorial, a measurement with its uncertainty, or
 * a power of ten that has lost its raised digits. */
void glass_lookalike_check (GlassTokens *tokens, GlassSpan text, GlassSource source);
