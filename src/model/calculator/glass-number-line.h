#pragma once

#include "glass-answer.h"
#include "glass-math.h"

/* An answer as the display's large line has it, without any approximation mark. */
char *glass_number_line_write (const GlassAnswer *answer, const GlassLocale *locale);

/* The same typeset, after @mark. Solutions have marks of their own, and do not get it. */
GlassMath *glass_number_line_typeset (const GlassAnswer *answer, const char *mark,
                                      const GlassLocale *locale);
