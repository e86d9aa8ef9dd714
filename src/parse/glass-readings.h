#pragma once

#include "glass-locale.h"
#include "glass-names.h"

/* The most that one question offers. */
#define GLASS_MAX_READINGS 3

/* The whole expressions that @text may have meant, the likeliest first. Reading or working out
 * @text gave @error; unless that is ambiguous, the result is NULL. Each expression can be read
 * without a further question. @is_typed is whether @text is a sum in the editor, and not a paste.
 */
GStrv glass_readings_list (const GError *error, const char *text, gboolean is_typed,
                           const GlassLocale *locale, const GlassNames *names);

/* @text with each angle that has π in it marked as radians: sin((π/2) rad). NULL if it has none. */
char *glass_readings_in_radians (const char *text, const GlassTokens *tokens);
