#pragma once

#include "glass-jet.h"
#include "glass-series-run.h"

/* Evaluates a curve, or one instruction of it, with the calculator's own rules on balls. These are
 * slower than intervals of doubles, but exist for every operation and have no limit to their size
 * or precision. */
typedef struct {
  GlassProgram *program;
  const GlassTerm *owner; /* its routine is the curve, and its operand the captured terms */
  GlassSeriesRun run;
  GlassSeriesRun anchor_run; /* at the point where a quotient is 0/0 */
  GlassPass pass;
} GlassBallSteps;

void glass_ball_steps_init (GlassBallSteps *self, GlassProgram *program, const GlassTerm *owner);
void glass_ball_steps_clear (GlassBallSteps *self);

/* Sets jets[@slot] from the jets of its operands. FALSE if it has no value. */
gboolean glass_ball_steps_apply (GlassBallSteps *self, GlassPath *path, GlassJet *jets, guint slot);

/* The whole curve over @x. It may have a removable singularity at the simplest number in @around,
 * as sin(x)/x has at 0. FALSE if it is not shown to be smooth apart from that. */
gboolean glass_ball_steps_enclose (GlassBallSteps *self, GlassInterval x, GlassInterval around,
                                   GlassJet *jet);

typedef enum { GLASS_POINT_HAS_VALUE, GLASS_POINT_NO_VALUE, GLASS_POINT_UNSURE } GlassPointResult;

/* The whole curve at exactly @x. */
GlassPointResult glass_ball_steps_evaluate (GlassBallSteps *self, const fmpq_t x,
                                            GlassInterval *value);

/* The value of @term, which has been evaluated. */
GlassInterval glass_term_get_interval (const GlassTerm *term);
