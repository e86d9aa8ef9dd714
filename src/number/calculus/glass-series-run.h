#pragma once

#include "glass-routine.h"
#include "glass-series.h"

/* The state in which a routine is evaluated on power series, or on complex balls: those are series
 * of length 1. It is used as a GlassRun is. */
typedef struct {
  const GlassRoutine *routine;
  GlassSeries *slots;
} GlassSeriesRun;

void glass_series_run_init (GlassSeriesRun *self, const GlassRoutine *routine);
void glass_series_run_clear (GlassSeriesRun *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GlassSeriesRun, glass_series_run_clear)

/* Sets the captured values from a @list of terms, or of series. The list has to outlast the run. */
void glass_series_run_capture_terms (GlassSeriesRun *self, const GlassTerm *list, slong precision);
void glass_series_run_capture_series (GlassSeriesRun *self, const GlassSeries *list);

static inline GlassSeries *
glass_series_run_get_variable (const GlassSeriesRun *self, guint index)
{
  return &self->slots[index];
}

static inline const GlassSeries *
glass_series_run_get_output (const GlassSeriesRun *self, guint index)
{
  return &self->slots[self->routine->outputs[index]];
}

/* FALSE if there is no value here: some operation is not proven analytic on all of its operands'
 * balls, as at a pole, a corner, a jump or a branch cut. */
gboolean glass_series_run_evaluate (GlassSeriesRun *self, slong length, slong precision);

/* The same for the one instruction in @slot, whose operands are done. */
gboolean glass_series_run_step (GlassSeriesRun *self, guint slot, slong length, slong precision);

/* Evaluates on the one ball that variable 0 holds, at some times the cost but more tightly: each
 * step is also bounded by its value at the midpoint and its slope. So x² − 2x + 1 stays clear of
 * zero as near to 1 as (x − 1)² does. @centre is a second run with the same captured values. */
gboolean glass_series_run_evaluate_centred (GlassSeriesRun *self, GlassSeriesRun *centre,
                                            slong precision);
