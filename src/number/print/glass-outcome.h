#pragma once

#include "glass-decimal.h"
#include "glass-pass.h"
#include "glass-problem.h"

/* How far a pass has got with the digits of a value. */
typedef enum {
  GLASS_STANDING_OPEN, /* nothing can be shown */
  GLASS_STANDING_SETTLED,

  /* These can be shown as they are if nothing better comes. */
  GLASS_STANDING_LOOKS_EXACT,
  GLASS_STANDING_LOOKS_ZERO,
  GLASS_STANDING_LOOKS_TIED,
} GlassStanding;

/* Writes the text of @root into @solution, with its note and whether it is exact. If that leaves a
 * question, or an error, it is put in @pass. */
GlassStanding glass_outcome_judge (GlassSolution *solution, const GlassProblem *problem,
                                   GlassTerm *root, GlassPass *pass);

/* Fills in the rest of what is shown, once the text is accepted. */
void glass_outcome_finish (GlassSolution *solution, const GlassProblem *problem,
                           const GlassTerm *root);
