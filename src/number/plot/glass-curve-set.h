#pragma once

#include "glass-curve.h"

#define GLASS_MAX_PAIRS (GLASS_MAX_CURVES * (GLASS_MAX_CURVES - 1) / 2)

/* The curves of one graph. After the @n_shown come their differences, whose roots are crossings:
 * curve 0 − curve 1, then 0 − 2, 1 − 2, 0 − 3 and so on. */
typedef struct {
  GlassCurve *curves[GLASS_MAX_CURVES + GLASS_MAX_PAIRS];
  guint n_shown;
  guint count;
} GlassCurveSet;

/* The shown curve on which the marks of curve number @index lie. */
static inline guint
glass_curve_set_get_shown (const GlassCurveSet *self, guint index)
{
  static const guint firsts[GLASS_MAX_PAIRS] = { 0, 0, 1, 0, 1, 2 };

  return index < self->n_shown ? index : firsts[index - self->n_shown];
}

static inline gboolean
glass_curve_set_is_slow (const GlassCurveSet *self)
{
  for (guint i = 0; i < self->count; i++)
    if (glass_curve_is_slow (self->curves[i]))
      return TRUE;
  return FALSE;
}
