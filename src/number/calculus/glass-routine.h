#pragma once

#include "glass-program.h"

/* A compiled function of some variables, such as the k² of sum(k²; k = 1..100). It never changes:
 * values are kept apart from it, in a GlassRun or a GlassSeriesRun.
 *
 * Its slots are numbered: first its variables, then the values that it captures from the expression
 * around it, then the result of each instruction. */

#define GLASS_MAX_OUTPUTS 2 /* the parts of a complex number */
#define GLASS_NO_SLOT G_MAXUINT

typedef struct {
  const GlassRule *rule;
  guint a; /* slots */
  guint b;
  GlassAngle angle;
  guint position;
  const GlassRoutine *routine;
} GlassInstruction;

struct _GlassRoutine {
  guint n_variables;
  guint n_inputs; /* variables and captured values */
  guint n_instructions;
  guint n_outputs;
  guint outputs[GLASS_MAX_OUTPUTS]; /* slots */
  GlassInstruction instructions[];
};

static inline guint
glass_routine_count_slots (const GlassRoutine *self)
{
  return self->n_inputs + self->n_instructions;
}

/* Makes a routine of the terms that lead from @variables to @outputs, and has @program own it. Both
 * arrays end with NULL, and the first variable is the oldest. What does not depend on a variable
 * stays in @program, to be worked out only once: those terms are added to @captured. */
const GlassRoutine *glass_routine_extract (GlassProgram *program, GlassTerm *const *variables,
                                           GlassTerm *const *outputs, GPtrArray *captured);
