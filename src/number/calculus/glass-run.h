#pragma once

#include "glass-routine.h"

/* The state in which a routine is evaluated on real numbers, exactly where it can be and else on
 * balls. Set the variables, evaluate, read the outputs; and again as often as is needed.
 *
 * A run borrows terms from the end of the program, so that a proof about one can also look into the
 * terms that it captures. So runs have to be cleared in the reverse order of their making. */
typedef struct {
  const GlassRoutine *routine;
  GlassProgram *program;
  guint first_term; /* of those that it has borrowed */
  GlassTerm **slots;
} GlassRun;

typedef enum {
  GLASS_RUN_HAS_VALUE,
  GLASS_RUN_NO_VALUE, /* proven, as for 1/0; the pass has the error */
  GLASS_RUN_UNSURE,   /* more precision may help; the pass may have a message */
} GlassRunResult;

/* For the routine of @owner. @captured is the list of the terms that it captures, or NULL. */
void glass_run_init (GlassRun *self, GlassProgram *program, const GlassTerm *owner,
                     const GlassTerm *captured);
void glass_run_clear (GlassRun *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GlassRun, glass_run_clear)

static inline GlassTerm *
glass_run_get_variable (const GlassRun *self, guint index)
{
  return self->slots[index];
}

static inline GlassTerm *
glass_run_get_output (const GlassRun *self, guint index)
{
  return self->slots[self->routine->outputs[index]];
}

/* A caller that can go on after a point with no value gives this a @pass of its own. */
GlassRunResult glass_run_evaluate (GlassRun *self, GlassPass *pass);

/* Works out the one instruction in @slot, whose operands are done. */
gboolean glass_run_step (GlassRun *self, GlassPass *pass, guint slot);
