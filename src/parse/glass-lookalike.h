#pragma once

#include "glass-source.h"
#include "glass-tokens.h"

/* Detects text that would parse as an expression but probably means something else. */

/* Sets an error on @tokens if @text looks like a time of day, shorthand such as 50K, a double
 * factorial, a measurement with its uncertainty, a repeating decimal, a power of ten that has lost
 * its superscript, or a cell with a range of years. */
void glass_lookalike_check (GlassTokens *tokens, GlassSpan text, GlassSource source);

/* Whether the suffixes of 1100b and 10h mean binary and hexadecimal in @text, rather than bits and
 * hours. They do if @text ends with a conversion to a base and has no other unit or name. */
gboolean glass_lookalike_has_suffixes (GlassSpan text);
