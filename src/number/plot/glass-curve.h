#pragma once

#include "glass-ball-steps.h"
#include "glass-work-time.h"

/* A function of x, ready to be evaluated over many intervals. */
typedef struct _GlassCurve GlassCurve;

/* All the values of a curve over an interval of x. */
typedef struct {
  GlassInterval parts[1 << GLASS_MAX_FORKS];
  guint n_parts; /* 0 if there is no value */
  GlassInterval slope;
  gboolean is_total;      /* every x has a value */
  gboolean is_continuous; /* and there is no jump, so there is one part, and a slope if asked for */
  gboolean is_scattered;
  gboolean may_cancel;
} GlassEnclosure;

/* @owner has the function as its routine. Its operand is a list: one item that is ignored, and then
 * the captured terms, which have been evaluated. */
GlassCurve *glass_curve_new (GlassProgram *program, const GlassTerm *owner);
void glass_curve_free (GlassCurve *self);

void glass_curve_enclose (GlassCurve *self, GlassInterval x, gboolean wants_slope,
                          GlassEnclosure *enclosure);

/* Bounds the second derivative over the last enclosure, which is continuous and has a slope. */
GlassInterval glass_curve_find_curvature (GlassCurve *self);

/* For what doubles cannot settle. */
GlassBallSteps *glass_curve_get_balls (GlassCurve *self);

/* Whether some operation needs balls, which take a hundred times as long or more. */
gboolean glass_curve_is_slow (const GlassCurve *self);

/* True if it is slow and @deadline has passed. Other curves are not worth a look at the clock. */
static inline gboolean
glass_curve_is_late (const GlassCurve *self, double deadline)
{
  return glass_curve_is_slow (self) && glass_get_work_time () > deadline;
}

/* Degrees or π if x goes into a circular function in a way that makes those the round steps. */
GlassPlotScale glass_curve_find_scale (GlassCurve *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassCurve, glass_curve_free)
