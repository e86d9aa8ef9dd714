#pragma once

#include "glass-curve.h"

/* Finds the values of a curve in one column, by Tupper's method. Intervals give values that the
 * curve may take, and points and continuity give values that it does take. A piece of the column is
 * split until the first lie close to the second. */

/* A place where a curve was evaluated, and what is known from there to the next such place. */
typedef struct {
  GlassInterval x; /* a point, or two neighbouring doubles */
  GlassInterval value;
  gboolean has_value;
  gboolean is_joined; /* the curve is continuous up to the next knot */
  gboolean has_pole;  /* it is not, and may be unbounded there */
  int trend;          /* 1 if it never falls there, −1 if it never rises; or 0 */
} GlassKnot;

#define GLASS_MAX_SPANS 12

/* Separate intervals in rising order. If there are too many, the closest two are joined. */
typedef struct {
  GlassInterval items[GLASS_MAX_SPANS + 1];
  guint count;
} GlassSpanSet;

typedef struct {
  GlassSpanSet sure, unsure;
  int trend;
  guint n_pieces; /* that were evaluated */
} GlassColumn;

typedef struct {
  GlassCurve *curve;
  GlassInterval view; /* of y; further from it, less tightness is needed */
  double tolerance;   /* a share of the view's height; 0 to look only for breaks */
  guint max_pieces;
  GArray *knots;
  double deadline;              /* after which a slow curve's column is not split further */
  const GlassInterval *ignored; /* values of y that need no closer look, or NULL */
} GlassTracer;

#define GLASS_MAX_PIECES 160

GlassKnot glass_tracer_make_knot (const GlassTracer *self, GlassInterval x);

/* Adds @left and the knots within the column to the tracer's. */
void glass_tracer_trace (GlassTracer *self, const GlassKnot *left, const GlassKnot *right,
                         GlassColumn *column);
