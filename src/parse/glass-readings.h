#pragma once

#include "glass-locale.h"
#include "glass-names.h"

/* Turns an ambiguity error into alternative expressions for the user to choose from. */

/* The most readings offered for one ambiguity. */
#define GLASS_MAX_READINGS 3

/* Returns the unambiguous expressions that @text may have meant, the likeliest first. @error is
 * from parsing or evaluating @text; if it is not GLASS_ERROR_AMBIGUOUS, the result is NULL.
 * @is_typed is whether @text comes from the editor rather than from a paste. */
GStrv glass_readings_list (const GError *error, const char *text, gboolean is_typed,
                           const GlassLocale *locale, const GlassNames *names);

/* Returns @text with each angle that contains π marked as radians, as in sin((π/2) rad), or NULL if
 * there is no such angle. */
char *glass_readings_in_radians (const char *text, const GlassTokens *tokens);

/* Returns "(80 + 15%) / 4" for "80 + 15% / 4", which is how people split a bill; or NULL if no
 * added percentage is followed by a factor. */
char *glass_readings_share_first (const char *text, const GlassTokens *tokens);
