#pragma once

#include "glass-locale.h"
#include "glass-source.h"
#include "glass-tokens.h"

/* The scanner (lexer), which turns glyphs into tokens. */

/* Appends the tokens of @text, a one-line expression, and returns their range. They are not
 * usable until glass_scan_finish() has run. */
GlassRange glass_scan (GlassTokens *tokens, GlassSpan text, GlassSource source,
                       const GlassLocale *locale);

/* Whether @text, which may begin like a definition, is an equation: "x = cos(x)" and "sin(x) = 1"
 * are, while the user has not defined x. */
gboolean glass_scan_is_equation (GlassSpan text, const GlassLocale *locale,
                                 const GlassNames *names);

/* Settles what depends on all the cells of a paste together: the decimal mark, and whether times
 * are hours or minutes. @glyphs is the scanned text. */
void glass_scan_finish (GlassTokens *tokens, const GlassGlyph *glyphs, const GlassLocale *locale,
                        gboolean is_typed);
