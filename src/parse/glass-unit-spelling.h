#pragma once

#include "glass-tokens.h"
#include "glass-unit.h"

/* The ways in which people spell a unit: "fl. oz", "UK pint", "sq ft", "kgs" and "Nm". */

/* A run of glyphs as a UTF-8 string, which is empty if the run is longer than any known word. */
typedef struct {
  char text[GLASS_MAX_SPELLING + 8];
  const GlassGlyph *end;
} GlassSpelling;

GlassSpelling glass_spell (const GlassGlyph *start, const GlassGlyph *end);

/* The letters at @start, including the Δ and ° of temperature symbols. */
GlassSpelling glass_spell_letters (const GlassGlyph *start);

typedef struct {
  GlassUnit unit;
  GlassUnitDoubt doubt;
} GlassUnitMatch;

/* Matches the unit at @start and returns its end, or NULL. A unit such as the pint is that of
 * @region, unless a word such as "US" comes first. */
const GlassGlyph *glass_unit_match (const GlassGlyph *start, GlassRegion region,
                                    GlassUnitMatch *match);
