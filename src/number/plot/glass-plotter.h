#pragma once

#include "glass-curve-set.h"

/* All that is needed to sample one graph. */
typedef struct {
  GlassRule rule; /* for the term that does so; this comes first */
  GlassPlotRequest request;
  GlassPlot head; /* its kind, units and number of curves, and a scale if the range has one */

  /* Terms with glass_rule_curve, in the order of a GlassCurveSet. */
  const GlassTerm *curves[GLASS_MAX_CURVES + GLASS_MAX_PAIRS];
  guint n_curves;

  /* The ends of the range, or an integral's limits. One that is NULL is infinite, or missing. */
  const GlassTerm *bounds[2];
  gint8 infinities[2]; /* 1 or −1 for an infinite one */
} GlassPlotJob;

/* Has no value of its own, but holds a routine in x. It takes one argument, which it ignores. */
extern const GlassRule glass_rule_curve;

/* Returns an empty job that @program owns. A term with its rule has the value 0, and evaluating it
 * sets the program's plot. The term's operand has to lead to all the terms of the job. */
GlassPlotJob *glass_plot_job_new (GlassProgram *program);
