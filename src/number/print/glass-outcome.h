#pragma once

#include "glass-decimal.h"
#include "glass-pass.h"
#include "glass-problem.h"

/* Turns a ball or an exact value into digits that are certain, or says why it cannot yet. */

/* How far a pass has got with the digits of a value. */
typedef enum {
  GLASS_STANDING_OPEN, /* nothing can be shown */
  GLASS_STANDING_SETTLED,

  /* These can be shown as they are if nothing better comes. */
  GLASS_STANDING_LOOKS_EXACT,
  GLASS_STANDING_LOOKS_ZERO,
  GLASS_STANDING_LOOKS_TIED,
} GlassStanding;

/* Writes the text of @root into @solution, with its shape, its sign and whether it is exact. An
 * error, or a question for a proof such as "is this exactly 2?", is left in @pass. */
GlassStanding glass_outcome_judge (GlassSolution *solution, const GlassProblem *problem,
                                   GlassTerm *root, GlassPass *pass);

/* Adds the magnitude, the full digits and the exact form, once the text is accepted. */
void glass_outcome_finish (GlassSolution *solution, const GlassProblem *problem,
                           const GlassTerm *root);
