#pragma once

#include "glass-tokens.h"
#include "glass-unit.h"

/* Recognizes the words whose meaning depends on context or on the user's definitions: names, units,
 * physical constants and "in". docs/units.md has the rules. In these functions, @previous is the
 * token before the text at @start, or NULL. */

/* Whether @word, which ends at @end, may be a unit instead, as "min" and the "°" of "°C" may. */
gboolean glass_lexicon_may_be_unit (const GlassTokens *tokens, const GlassWord *word,
                                    const GlassToken *previous, const GlassGlyph *end);

/* Scans a unit, a physical constant, a base or "in" and adds its tokens. Returns its end,
 * or NULL. */
const GlassGlyph *glass_lexicon_scan (GlassTokens *tokens, const GlassToken *previous,
                                      const GlassGlyph *start);

/* Scans the "100 km" of L/100 km as one unit. Returns its end, or NULL. */
const GlassGlyph *glass_lexicon_scan_hundred (GlassTokens *tokens, const GlassToken *previous,
                                              const GlassGlyph *start);

/* Whether @word would be a unit here if no user-defined name shadowed it. */
gboolean glass_lexicon_find_unit (const GlassTokens *tokens, const GlassToken *previous,
                                  GlassSpan word, GlassUnitPart *part);

/* Whether @word names a base, as "hex" does. */
gboolean glass_lexicon_is_base (GlassSpan word);

/* Where the name at @start ends: a letter, and then letters, digits and underscores. */
const GlassGlyph *glass_lexicon_skip_name (const GlassGlyph *start);
