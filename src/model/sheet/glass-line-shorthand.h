#pragma once

#include "glass-line-layout.h"

/* Forms that a sheet has and the parser lacks: "(50.00)" in accounts, and the point of
 * "Miete 1.100" where the decimal mark is a comma.
 *
 * Puts @text, which is that of @layout's sum, in the parser's terms. No character moves, so
 * positions in errors hold. */
void glass_line_expand_shorthand (const GlassLineLayout *layout, const GlassLocale *locale,
                                  char **text);
