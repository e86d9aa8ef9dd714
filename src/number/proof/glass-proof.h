#pragma once

#include "glass-program.h"

typedef enum {
  GLASS_VERDICT_UNKNOWN,
  GLASS_VERDICT_UNEQUAL,
  GLASS_VERDICT_IMPROVED, /* the term is now exact, or has a ball that leaves no question */
} GlassVerdict;

/* Puts @question to Calcium, which may take any time at all. */
GlassVerdict glass_prove (const GlassProgram *program, const GlassQuestion *question,
                          slong precision);
