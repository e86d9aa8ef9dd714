#pragma once

#include "glass-glyph.h"

/* Scans integer literals in other bases: 0xFF, 0o17 and 0b101. */

/* Returns the base given by the prefix of @plain, such as 16 for "0x", or 10 if there is none. */
guint glass_radix_of (const char *plain);

/* Whether such a literal begins at @start. "0B" alone is not a literal: it means zero bytes. */
gboolean glass_radix_starts (const GlassGlyph *start);

/* Reads the literal at @start and sets @end past its letters and digits. Returns its text with
 * upper-case digits and no underscores, or NULL if it is no whole number in that base. */
char *glass_radix_read (const GlassGlyph *start, const GlassGlyph **end);

/* Like glass_radix_read(), for a literal with a suffix instead of a prefix: 1100b or FFh. */
char *glass_radix_read_suffixed (const GlassGlyph *start, const GlassGlyph **end);

/* The prefix for @base, which is 2, 8 or 16: "0x". */
const char *glass_radix_get_prefix (guint base);

/* Like glass_radix_read(), for a literal with its base as a subscript: FF₁₆. Returns NULL unless
 * the base is 2, 8, 10 or 16. */
char *glass_radix_read_subscripted (const GlassGlyph *start, const GlassGlyph **end);

/* The plain form of @digits in @base, or NULL if one of them is not a digit of that base. */
char *glass_radix_dup_plain (GlassSpan digits, guint base);
