#pragma once

#include "glass-partial-parse.h"
#include "glass-value-type.h"

#define GLASS_MAX_OFFERS 6

/* Suggestions to show while the user types: conversions, completions and separators. The functions
 * that return a GStrv give labels, best first, or NULL if there are none. */

/* The units to which users in @region commonly convert a value in @unit. */
GStrv glass_offer_conversions (const char *unit, GlassRegion region);

/* What the word that ends at @cursor in @text, the text of @partial, could become. A function comes
 * with its bracket. If it @has_value, @unit is that value's unit or NULL. */
GStrv glass_offer_completions (const GlassPartialParse *partial, const char *text, gsize cursor,
                               gboolean has_value, const char *unit);

/* Suggests ";" and ")" if the tokens before @position end an argument that more can follow. */
GStrv glass_offer_separators (const GlassTokens *tokens, guint position);

/* Where the word that ends at @cursor begins; @cursor itself if no word is being typed there. */
gsize glass_offer_find_word (const char *text, gsize cursor);

/* The same for a result of @type, with forms such as "ft in" among them. */
GStrv glass_offer_targets (const GlassValueType *type, GlassRegion region);
