#include "glass-interval.h"

/* The manual of glibc lists at most 4 for the functions that are used here. */
#define LIBRARY_ULPS 16

GlassInterval
glass_interval_multiply (GlassInterval a, GlassInterval b)
{
  if (b.high <= 0 && b.low < 0) {
    a = glass_interval_negate (a);
    b = glass_interval_negate (b);
  }
  if (b.low >= 0)
    return (GlassInterval){ glass_multiply_down (a.low, a.low >= 0 ? b.low : b.high),
                            -glass_multiply_down (-a.high, a.high >= 0 ? b.high : b.low) };

  return (GlassInterval){
    fmin (glass_multiply_down (a.low, b.high), glass_multiply_down (a.high, b.low)),
    -fmin (glass_multiply_down (-a.low, b.low), glass_multiply_down (-a.high, b.high)),
  };
}

GlassInterval
glass_interval_divide (GlassInterval a, GlassInterval b)
{
  if (b.low < 0 && b.high > 0)
    return glass_interval_is_zero (a) ? a : GLASS_INTERVAL_ALL;
  if (b.low < 0) {
    a = glass_interval_negate (a);
    b = glass_interval_negate (b);
  }
  return (GlassInterval){ glass_divide_down (a.low, a.low >= 0 ? b.high : b.low),
                          -glass_divide_down (-a.high, a.high >= 0 ? b.low : b.high) };
}

GlassInterval
glass_interval_loosen (double low, double high)
{
  return (GlassInterval){ glass_round_down (low, LIBRARY_ULPS),
                          -glass_round_down (-high, LIBRARY_ULPS) };
}

/* Small whole powers are products, which stay exact where they can. */
static GlassInterval
power_at (double base, double exponent)
{
  GlassInterval result = glass_interval_point (1);

  if (exponent >= 0 && exponent <= 4 && exponent == floor (exponent) && isfinite (base)) {
    for (int i = 0; i < (int) exponent; i++)
      result = glass_interval_multiply (result, glass_interval_point (base));
    return result;
  }

  double power = pow (fabs (base), exponent);
  if (base == 1 || (base == 0 && exponent > 0))
    return glass_interval_point (power);
  return glass_interval_loosen (power, MAX (power, GLASS_TINY));
}

/* A power is monotonic in each operand, so its extremes are at the corners. */
GlassInterval
glass_interval_power (GlassInterval a, GlassInterval b)
{
  GlassInterval result = power_at (a.low, b.low);

  if (!glass_interval_is_point (a))
    result = glass_interval_hull (result, power_at (a.high, b.low));
  if (!glass_interval_is_point (b))
    result = glass_interval_hull (result, glass_interval_power (a, glass_interval_point (b.high)));
  return result;
}

double
glass_interval_find_simplest (GlassInterval a)
{
  if (a.low < 0 && a.high > 0)
    return 0;
  if (a.high - a.low < GLASS_TINY)
    return a.low;

  int exponent = ilogb (a.high - a.low) + 1;
  for (int i = 0; i < 3; i++) {
    double step = ldexp (1, exponent - i), multiple = (floor (a.low / step) + 1) * step;

    if (a.low < multiple && multiple < a.high)
      return multiple;
  }
  return a.low;
}
