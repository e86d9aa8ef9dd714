#pragma once

#include "glass-line-words.h"

/* For a line of a receipt or a bank statement, whose label has numbers or signs that only describe
 * the item: "Milk 2L 1.89", "Phone (2 lines) $85", "04 Jan UBER *TRIP £8.10". Returns where the
 * price begins, or NULL if the line is not of this kind. "2 coffees $7" is not: 2 may be a factor.
 */
const GlassGlyph *glass_item_find_price (GlassSpan text, const GlassScope *scope,
                                         const GlassLocale *locale);
