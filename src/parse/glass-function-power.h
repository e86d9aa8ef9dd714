#pragma once

#include "glass-word.h"

/* Scans a power of a function name, as in sin², sin^2 and sin^-1. @end is the end of the name. If
 * there is such a power, advances @end past it and returns the word for the combination; otherwise
 * returns @word. */
const GlassWord *glass_function_power_match (const GlassWord *word, const GlassGlyph **end);
