#pragma once

#include "glass-glyph.h"

/* Where the date that begins at @start in @text ends, or NULL if there is none. It would otherwise
 * pass for a sum. */
const GlassGlyph *glass_date_match (GlassSpan text, const GlassGlyph *start);

/* The same for a span of years, such as 2023-24 or 2020/2023. */
const GlassGlyph *glass_date_match_years (const GlassGlyph *start);
