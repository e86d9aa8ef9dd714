#pragma once

#include "glass-big-interval.h"
#include "glass-series-run.h"

/* The state in which a routine is evaluated on intervals. Unlike the other runs, it bounds a
 * function across corners, jumps and the edges of its domain. */
typedef struct {
  GlassSeriesRun series; /* has the operations, and evaluates those with no rule for intervals */
  GlassBigInterval *slots;
  const GlassTerm *captured;

  /* The variable counts, as in a sum, and the caller checks that the function has values. So a
   * negative number may be raised to it, and a guard may ask for it to be whole. */
  gboolean counts;

  /* What the steps so far have found. The caller resets them. */
  gboolean is_doubtful; /* the function may have no value on more than single points */
  gboolean oscillates;  /* a sine or cosine has an angle with no bound, or a count goes in cycles */
} GlassBigIntervalRun;

void glass_big_interval_run_init (GlassBigIntervalRun *self, const GlassRoutine *routine);
void glass_big_interval_run_clear (GlassBigIntervalRun *self);

/* Sets the captured values from a @list of terms, which has to outlast the run. */
void glass_big_interval_run_capture (GlassBigIntervalRun *self, const GlassTerm *list,
                                     slong precision);

/* Works out the instruction in @slot, whose operands are done. */
void glass_big_interval_run_step (GlassBigIntervalRun *self, guint slot, slong precision);

/* Bounds the routine's output, once slot 0 has the range of its variable. */
const GlassBigInterval *glass_big_interval_run_evaluate (GlassBigIntervalRun *self,
                                                         slong precision);

/* Whether the power in @slot changes its sign as the variable counts, as (−1)ᵏ does. */
gboolean glass_big_interval_run_alternates (const GlassBigIntervalRun *self, guint slot);

/* The operation on intervals that @rule is, if it is +, −, ×, ÷, min or max; or NULL. */
GlassBigIntervalOperator *glass_rule_get_interval_operator (const GlassRule *rule);
