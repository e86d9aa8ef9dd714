#pragma once

#include "glass-interval.h"
#include "glass-pass.h"

/* What a part of a function does over a range of x. */
typedef struct {
  GlassInterval value;
  GlassInterval slope; /* holds every difference quotient, unless the path is broken */
} GlassJet;

/* One evaluation of a function. At a pole or a jump an operation has two separate ranges of values,
 * so the evaluation forks: it takes one side, and a later evaluation takes the other. */
typedef struct {
  gboolean wants_slope;
  guint choices; /* a bit for the side to take at each fork */
  guint n_forks;
  gboolean is_partial;   /* some x of the range may have no value */
  gboolean is_broken;    /* the function may not be continuous */
  gboolean is_scattered; /* only isolated points have values, as in (−2)ˣ */
  gboolean may_cancel;   /* something came close to 0/0 */
} GlassPath;

#define GLASS_MAX_FORKS 3

typedef struct {
  GlassPath *path;
  const GlassRule *rule;
  GlassAngle angle;
  GlassJet a, b;
  const fmpq *b_rational; /* if b is a constant fraction */
} GlassOperands;

/* Returns FALSE if the operation has no value on this path. */
typedef gboolean (*GlassIntervalRule) (const GlassOperands *operands, GlassJet *result);

/* For the rules. Returns the side to take, 0 or 1; or −1 if the path has forked too often, and the
 * operation has to give one range for both. */
static inline int
glass_path_fork (GlassPath *self)
{
  self->is_broken = TRUE;
  return self->n_forks < GLASS_MAX_FORKS ? (int) (self->choices >> self->n_forks++ & 1) : -1;
}

/* Keeps only the part of @value that is within @domain. FALSE if nothing is left. An open end of
 * the domain is marked in @excluded, which is NAN if there is none. */
static inline gboolean
glass_path_restrict (GlassPath *self, GlassInterval *value, GlassInterval domain, double excluded)
{
  self->is_partial |= value->low < domain.low || value->high > domain.high ||
                      glass_interval_contains (*value, excluded);
  *value = glass_interval_intersect (*value, domain);
  return value->low < value->high || (value->low == value->high && value->low != excluded);
}
