#pragma once

#include "glass-asymptote.h"

/* Fills in more of the @signs that glass_asymptote_find_signs() has set: those of sums whose
 * leading terms cancel. The variable is @side ÷ u; or if @side is 0, it is bounded. */
void glass_asymptote_add_signs (const GlassAsymptote *asymptote, int side, const arf_t reach,
                                slong precision, int *signs);
