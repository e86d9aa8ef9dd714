#pragma once

#include "glass-asymptote.h"

/* Sets @signs, for each slot of @asymptote, to the sign that its value has for every u up to
 * @reach, or to 0 if that is not known. @asymptote has just been evaluated for that reach, which is
 * 1/4 at most. */
void glass_asymptote_find_signs (const GlassAsymptote *asymptote, const arf_t reach,
                                 slong precision, int *signs);
