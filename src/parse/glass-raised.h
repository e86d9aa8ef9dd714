#pragma once

#include "glass-word.h"

/* The function that @word makes with a power straight after its name, as in sin², sin^2 and
 * sin^-1; or else @word. @end is where the name ends, and is moved past that power. */
const GlassWord *glass_raised_match (const GlassWord *word, const GlassGlyph **end);
