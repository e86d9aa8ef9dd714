#pragma once

#include "glass-decimal.h"
#include "glass-pass.h"
#include "glass-problem.h"

/* Turns a ball or an exact value into digits that are certain, or says why it cannot yet. */

/* How far a pass has got with the digits of a value. */
typedef enum {
  GLASS_CERTAINTY_OPEN, /* nothing can be shown */
  GLASS_CERTAINTY_SETTLED,

  /* These can be shown as they are if nothing better comes. */
  GLASS_CERTAINTY_LOOKS_EXACT,
  GLASS_CERTAINTY_LOOKS_ZERO,
  GLASS_CERTAINTY_LOOKS_TIED,
} GlassCertainty;

/* Writes the text of @root into @solution, with its shape, its sign and whether it is exact. An
 * error, or a question for a proof such as "is this exactly 2?", is left in @pass. */
GlassCertainty glass_certify_digits (GlassSolution *solution, const GlassProblem *problem,
                                     GlassTerm *root, GlassPass *pass);

/* Adds the magnitude, the full digits and the exact form, once the text is accepted. */
void glass_certify_finish (GlassSolution *solution, const GlassProblem *problem,
                           const GlassTerm *root);
