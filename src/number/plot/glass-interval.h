#pragma once

#include <float.h>
#include <math.h>

#include "glass-plot.h"

/* Arithmetic on intervals of doubles. Ends are rounded outward, and stay where they are when the
 * result is exact. A ball cannot be bounded on one side only, as the values beside a pole are. */

#define GLASS_INTERVAL_ALL ((GlassInterval){ -INFINITY, INFINITY })
#define GLASS_INTERVAL_DEGREE                                                                      \
  ((GlassInterval){ G_PI / 180 * (1 - 2 * DBL_EPSILON), G_PI / 180 * (1 + 2 * DBL_EPSILON) })

/* Below this size a double may have lost bits to underflow. */
#define GLASS_TINY 1e-290

static inline GlassInterval
glass_interval_point (double value)
{
  return (GlassInterval){ value, value };
}

static inline gboolean
glass_interval_is_point (GlassInterval a)
{
  return a.low == a.high;
}

static inline gboolean
glass_interval_is_zero (GlassInterval a)
{
  return a.low == 0 && a.high == 0;
}

static inline gboolean
glass_interval_is_bounded (GlassInterval a)
{
  return a.low > -INFINITY && a.high < INFINITY;
}

/* 1 or −1 if all of @a has that sign; or else 0. */
static inline int
glass_interval_get_sign (GlassInterval a)
{
  return (a.low > 0) - (a.high < 0);
}

/* The same, but @a may reach zero. */
static inline int
glass_interval_get_weak_sign (GlassInterval a)
{
  return (a.low >= 0) - (a.high <= 0);
}

/* Its low end is above its high end if the two have nothing in common. */
static inline GlassInterval
glass_interval_intersect (GlassInterval a, GlassInterval b)
{
  return (GlassInterval){ MAX (a.low, b.low), MIN (a.high, b.high) };
}

static inline GlassInterval
glass_interval_negate (GlassInterval a)
{
  return (GlassInterval){ -a.high, -a.low };
}

static inline GlassInterval
glass_interval_abs (GlassInterval a)
{
  return (GlassInterval){ MAX (MAX (a.low, -a.high), 0), MAX (a.high, -a.low) };
}

/* A lower bound for a number that @value is within @ulps units in the last place of. An overflow or
 * an underflow keeps its sign, so @value may be a zero only if the number is not below that. */
static inline double
glass_round_down (double value, int ulps)
{
  if (fabs (value) < GLASS_TINY)
    return value < 0 ? -2 * GLASS_TINY : 0;
  return value == INFINITY ? DBL_MAX / 2 : value - fabs (value) * ulps * DBL_EPSILON;
}

/* Knuth's two-sum gives the error of a sum exactly, and fma() that of a product or a quotient. */
static inline double
glass_add_down (double a, double b)
{
  double sum = a + b, part = sum - a;

  return (a - (sum - part)) + (b - part) >= 0 ? sum : glass_round_down (sum, 1);
}

static inline double
glass_multiply_down (double a, double b)
{
  double product = a * b;

  if (a == 0 || b == 0)
    return 0;
  if (fabs (product) < GLASS_TINY)
    return signbit (product) ? -2 * GLASS_TINY : 0;
  return fma (a, b, -product) >= 0 ? product : glass_round_down (product, 1);
}

/* @b is not negative; a zero stands for numbers just above it. */
static inline double
glass_divide_down (double a, double b)
{
  double quotient = a / fabs (b);

  if (a == 0 || (b == INFINITY && isfinite (a)))
    return 0;
  if (fabs (quotient) < GLASS_TINY)
    return a < 0 ? -2 * GLASS_TINY : 0;
  return fabs (a) > GLASS_TINY && fma (quotient, b, -a) <= 0 ? quotient
                                                             : glass_round_down (quotient, 1);
}

static inline GlassInterval
glass_interval_add (GlassInterval a, GlassInterval b)
{
  return (GlassInterval){ glass_add_down (a.low, b.low), -glass_add_down (-a.high, -b.high) };
}

static inline GlassInterval
glass_interval_subtract (GlassInterval a, GlassInterval b)
{
  return glass_interval_add (a, glass_interval_negate (b));
}

GlassInterval glass_interval_multiply (GlassInterval a, GlassInterval b);

static inline GlassInterval
glass_interval_square (GlassInterval a)
{
  return glass_interval_multiply (glass_interval_abs (a), glass_interval_abs (a));
}

/* Over the numbers of @b other than zero. */
GlassInterval glass_interval_divide (GlassInterval a, GlassInterval b);

/* From @low to @high, which are results of the C library's functions. */
GlassInterval glass_interval_loosen (double low, double high);

/* @a to the power of @b, where @a is not negative. */
GlassInterval glass_interval_power (GlassInterval a, GlassInterval b);

/* The number with the fewest binary digits strictly between the ends of @a, which are finite. If
 * there is none, one of the ends. Jumps and poles mostly lie at such numbers. */
double glass_interval_find_simplest (GlassInterval a);
