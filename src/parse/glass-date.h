#pragma once

#include "glass-glyph.h"

/* Recognizes dates such as 2027-12-25, which would otherwise be evaluated as arithmetic. */

/* Returns the end of the date that begins at @start in @text, or NULL if there is none. */
const GlassGlyph *glass_date_match (GlassSpan text, const GlassGlyph *start);

/* Whether the digits at @start are a likely year: one from 1900 to 2099. */
gboolean glass_date_is_year (const GlassGlyph *start);

/* Like glass_date_match(), for a range of years, such as 2023-24 or 2020/2023. */
const GlassGlyph *glass_date_match_years (const GlassGlyph *start);
