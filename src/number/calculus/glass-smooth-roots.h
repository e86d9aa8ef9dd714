#pragma once

#include "glass-root-finder.h"

/* Finds all the roots of a function in an interval on which it is analytic. */

/* The one place in @bracket where the Taylor coefficient number @order changes its sign. If @order
 * is above 0, the function is zero there as far as can be told, and may only touch the axis. */
typedef struct {
  GlassBigInterval bracket;
  guint order;
} GlassBracketedRoot;

typedef enum {
  GLASS_SMOOTH_SOLVED,
  GLASS_SMOOTH_TOO_WIDE,
  GLASS_SMOOTH_NOT_ANALYTIC,
  GLASS_SMOOTH_UNCLEAR, /* the function is too close to zero to have a sign */
  GLASS_SMOOTH_ZERO,    /* it is proven to be zero throughout */
} GlassSmoothResult;

GArray *glass_bracketed_roots_new (void);

/* Sets @roots, in rising order. The ends of @box have one sign. */
GlassSmoothResult glass_find_smooth_roots (GlassRootFinder *finder, const GlassBigInterval *box,
                                           slong max_precision, GArray *roots);
