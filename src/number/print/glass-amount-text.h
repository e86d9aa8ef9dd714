#pragma once

#include "glass-problem.h"
#include "glass-term.h"

/* If @solution is money, writes its amount: @term to the decimals that suit its currency. Writes
 * nothing if those digits are not certain, or if the amount is too large or too small for them. */
void glass_amount_text_write (GlassSolution *solution, const GlassTerm *term);
