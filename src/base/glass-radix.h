#pragma once

#include "glass-glyph.h"

/* Whole numbers in other bases: 0xFF, 0o17 and 0b101. */

/* The base of the number that @plain begins with, which is 10 if it has no such start. */
guint glass_radix_of (const char *plain);

/* Whether the text at @start is meant as one. "0B" alone is no bytes. */
gboolean glass_radix_starts (const GlassGlyph *start);

/* Sets @end past the letters and digits of the one at @start. Returns its plain text, with capital
 * digits and without underscores, or NULL if they are not digits of its base. */
char *glass_radix_read (const GlassGlyph *start, const GlassGlyph **end);

/* The same for one that has a letter after it instead, as 1100b and FFh have. */
char *glass_radix_read_suffixed (const GlassGlyph *start, const GlassGlyph **end);
