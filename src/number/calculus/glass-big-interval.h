#pragma once

#include "glass-flint.h"

/* The real numbers from @low to @high, at any precision. Unlike a ball, an interval can have one
 * infinite end, and can tell 10⁻¹⁰⁰..1 from 0..1. A result may be one of the operands. */
typedef struct {
  arf_t low;
  arf_t high;
} GlassBigInterval;

void glass_big_interval_init (GlassBigInterval *self);
void glass_big_interval_clear (GlassBigInterval *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GlassBigInterval, glass_big_interval_clear)

/* Declares an interval that starts as 0..0 and is cleared at the end of its scope. */
#define GLASS_LOCAL_INTERVAL(name)                                                                 \
  g_auto (GlassBigInterval) (name);                                                                \
  glass_big_interval_init (&(name))

void glass_big_interval_set (GlassBigInterval *self, const GlassBigInterval *other);
void glass_big_interval_set_d (GlassBigInterval *self, double low, double high);
void glass_big_interval_set_ball (GlassBigInterval *self, const arb_t ball, slong precision);
void glass_big_interval_get_ball (const GlassBigInterval *self, arb_t ball, slong precision);

static inline gboolean
glass_big_interval_is_finite (const GlassBigInterval *self)
{
  return arf_is_finite (self->low) && arf_is_finite (self->high);
}

static inline gboolean
glass_big_interval_is_zero (const GlassBigInterval *self)
{
  return arf_is_zero (self->low) && arf_is_zero (self->high);
}

/* 1 or -1, or 0 if the interval contains zero. */
static inline int
glass_big_interval_get_sign (const GlassBigInterval *self)
{
  return (arf_sgn (self->low) > 0) - (arf_sgn (self->high) < 0);
}

void glass_big_interval_intersect (GlassBigInterval *self, const GlassBigInterval *other);

/* Keeps the part from @low to @high. FALSE if that leaves something out, and then the result has no
 * bounds if nothing is left. */
gboolean glass_big_interval_clip (GlassBigInterval *self, double low, double high);

void glass_big_interval_negate (GlassBigInterval *self, const GlassBigInterval *a);
void glass_big_interval_abs (GlassBigInterval *self, const GlassBigInterval *a);
void glass_big_interval_invert (GlassBigInterval *self, const GlassBigInterval *a, slong precision);
void glass_big_interval_exp (GlassBigInterval *self, const GlassBigInterval *a, slong precision);

/* These two return FALSE if some numbers of @a have no real result. They bound the others. */
gboolean glass_big_interval_log (GlassBigInterval *self, const GlassBigInterval *a,
                                 slong precision);
gboolean glass_big_interval_power (GlassBigInterval *self, const GlassBigInterval *a,
                                   const fmpq_t exponent, slong precision);

typedef void GlassBigIntervalOperator (GlassBigInterval *self, const GlassBigInterval *a,
                                       const GlassBigInterval *b, slong precision);

GlassBigIntervalOperator glass_big_interval_add;
GlassBigIntervalOperator glass_big_interval_subtract;
GlassBigIntervalOperator glass_big_interval_multiply;
GlassBigIntervalOperator glass_big_interval_divide;
GlassBigIntervalOperator glass_big_interval_min;
GlassBigIntervalOperator glass_big_interval_max;
