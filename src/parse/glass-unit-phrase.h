#pragma once

#include "glass-tokens.h"
#include "glass-unit.h"

/* A unit phrase is a run of tokens that spells one compound unit: km/h, kg m^2, J/(kg·K). */

/* Whether @range begins with a unit, or with the slash of "to /kg" or "$5/kg". */
gboolean glass_unit_phrase_begins (const GlassTokens *tokens, GlassRange range);

/* Parses the unit phrase that @range begins with, and advances @range past it. */
gboolean glass_unit_phrase_read (const GlassTokens *tokens, GlassRange *range, GlassUnit *unit,
                                 GError **error);

/* Sets in_phrase on the tokens of each unit phrase in @range. */
void glass_unit_phrases_mark (GlassTokens *tokens, GlassRange range);
