#include "glass-interval-functions.h"

#include "glass-rules.h"

#define POINT glass_interval_point
#define PLUS glass_interval_add
#define MINUS glass_interval_subtract
#define TIMES glass_interval_multiply
#define OVER glass_interval_divide

static const GlassInterval pi = { G_PI, G_PI + 2 * DBL_EPSILON };
static const GlassInterval unit_range = { -1, 1 };

static GlassInterval
map_ends (double (*function) (double), GlassInterval a)
{
  double low = function (a.low), high = glass_interval_is_point (a) ? low : function (a.high);

  return glass_interval_loosen (MIN (low, high), MAX (low, high));
}

GlassInterval
glass_interval_log (GlassInterval a)
{
  return map_ends (log, a);
}

/* Circular functions */

typedef struct {
  GlassJet radians;
  GlassInterval half_turns;
} Angle;

static Angle
get_angle (const GlassOperands *in)
{
  if (in->angle != GLASS_ANGLE_DEGREES)
    return (Angle){ in->a, OVER (in->a.value, pi) };
  return (Angle){ { TIMES (in->a.value, GLASS_INTERVAL_DEGREE),
                    TIMES (in->a.slope, GLASS_INTERVAL_DEGREE) },
                  OVER (in->a.value, POINT (180)) };
}

/* The values of a sine or a cosine. Its peaks are where @angle is @peak half turns, plus any number
 * of whole turns. */
static GlassInterval
wave (double (*function) (double), const Angle *angle, double peak)
{
  GlassInterval from_peak = MINUS (angle->half_turns, POINT (peak));
  double first = ceil (from_peak.low), last = floor (from_peak.high);

  if (!(last - first < 1) || fabs (first) > 1e15)
    return unit_range;

  GlassInterval result = map_ends (function, angle->radians.value);
  if (first == last)
    result = glass_interval_hull (result, POINT (fmod (first, 2) == 0 ? 1 : -1));
  return glass_interval_intersect (result, unit_range);
}

gboolean
glass_interval_apply_wave (const GlassOperands *in, GlassJet *out)
{
  Angle angle = get_angle (in);
  gboolean is_sine = in->rule == &glass_rule_sin;

  out->value = is_sine ? wave (sin, &angle, 0.5) : wave (cos, &angle, 0);
  if (in->path->wants_slope)
    out->slope =
      TIMES (is_sine ? wave (cos, &angle, 0) : glass_interval_negate (wave (sin, &angle, 0.5)),
             angle.radians.slope);
  return TRUE;
}

/* The least size of a tangent within @half_turns of its pole. That is at most 1/4. */
static double
bound_beside_pole (double half_turns)
{
  return OVER (POINT (1), map_ends (tan, TIMES (POINT (half_turns), pi))).low;
}

gboolean
glass_interval_apply_tangent (const GlassOperands *in, GlassJet *out)
{
  Angle angle = get_angle (in);
  GlassInterval from_poles = MINUS (angle.half_turns, POINT (0.5));
  double pole = ceil (from_poles.low);

  if (pole > from_poles.high) {
    out->value = map_ends (tan, angle.radians.value);
    if (in->path->wants_slope)
      out->slope =
        TIMES (PLUS (POINT (1), glass_interval_square (out->value)), angle.radians.slope);
    return TRUE;
  }

  in->path->is_partial = TRUE;
  *out = (GlassJet){ GLASS_INTERVAL_ALL, GLASS_INTERVAL_ALL };
  if (!(glass_interval_get_width (from_poles) < 0.25))
    return TRUE;

  GlassInterval offset = MINUS (from_poles, POINT (pole));
  int side = glass_path_fork (in->path);
  if (side == 0)
    out->value.low = bound_beside_pole (-offset.low);
  else if (side == 1)
    out->value.high = -bound_beside_pole (offset.high);
  return side < 0 || (side == 0 ? offset.low : offset.high) != 0;
}

/* Monotonic functions. Each derivative takes the operand and the function's value. */

static GlassInterval
inverse_root (GlassInterval a)
{
  return OVER (POINT (1), map_ends (sqrt, (GlassInterval){ MAX (a.low, 0), MAX (a.high, 0) }));
}

static GlassInterval
exp_slope (GlassInterval a, GlassInterval value)
{
  return value;
}

static GlassInterval
ln_slope (GlassInterval a, GlassInterval value)
{
  return OVER (POINT (1), a);
}

static GlassInterval
sinh_slope (GlassInterval a, GlassInterval value)
{
  return map_ends (cosh, glass_interval_abs (a));
}

static GlassInterval
cosh_slope (GlassInterval a, GlassInterval value)
{
  return map_ends (sinh, a);
}

static GlassInterval
tanh_slope (GlassInterval a, GlassInterval value)
{
  return OVER (POINT (1), glass_interval_square (sinh_slope (a, value)));
}

static GlassInterval
asinh_slope (GlassInterval a, GlassInterval value)
{
  return inverse_root (PLUS (glass_interval_square (a), POINT (1)));
}

static GlassInterval
acosh_slope (GlassInterval a, GlassInterval value)
{
  return inverse_root (MINUS (glass_interval_square (a), POINT (1)));
}

static GlassInterval
atanh_slope (GlassInterval a, GlassInterval value)
{
  return OVER (POINT (1), MINUS (POINT (1), glass_interval_square (a)));
}

static GlassInterval
asin_slope (GlassInterval a, GlassInterval value)
{
  return inverse_root (MINUS (POINT (1), glass_interval_square (a)));
}

static GlassInterval
acos_slope (GlassInterval a, GlassInterval value)
{
  return glass_interval_negate (asin_slope (a, value));
}

static GlassInterval
atan_slope (GlassInterval a, GlassInterval value)
{
  return OVER (POINT (1), PLUS (POINT (1), glass_interval_square (a)));
}

typedef enum {
  OPEN_DOMAIN = 1 << 0,
  GIVES_ANGLE = 1 << 1,
  IS_EVEN = 1 << 2,     /* and monotonic above zero */
  IS_POSITIVE = 1 << 3, /* so a zero from the C library is an underflow */
} Traits;

typedef struct {
  const GlassRule *rule;
  double (*function) (double);
  GlassInterval (*get_slope) (GlassInterval a, GlassInterval value);
  GlassInterval domain;
  Traits traits;
} Function;

static const Function functions[] = {
  { &glass_rule_exp, exp, exp_slope, { -INFINITY, INFINITY }, IS_POSITIVE },
  { &glass_rule_ln, log, ln_slope, { 0, INFINITY }, OPEN_DOMAIN },
  { &glass_rule_sinh, sinh, sinh_slope, { -INFINITY, INFINITY } },
  { &glass_rule_cosh, cosh, cosh_slope, { -INFINITY, INFINITY }, IS_EVEN },
  { &glass_rule_tanh, tanh, tanh_slope, { -INFINITY, INFINITY } },
  { &glass_rule_asinh, asinh, asinh_slope, { -INFINITY, INFINITY } },
  { &glass_rule_acosh, acosh, acosh_slope, { 1, INFINITY } },
  { &glass_rule_atanh, atanh, atanh_slope, { -1, 1 }, OPEN_DOMAIN },
  { &glass_rule_asin, asin, asin_slope, { -1, 1 }, GIVES_ANGLE },
  { &glass_rule_acos, acos, acos_slope, { -1, 1 }, GIVES_ANGLE },
  { &glass_rule_atan, atan, atan_slope, { -INFINITY, INFINITY }, GIVES_ANGLE },
};

static const Function *
find_function (const GlassRule *rule)
{
  for (guint i = 0; i < G_N_ELEMENTS (functions); i++)
    if (functions[i].rule == rule)
      return &functions[i];
  return NULL;
}

gboolean
glass_interval_has_function (const GlassRule *rule)
{
  return find_function (rule) != NULL;
}

gboolean
glass_interval_apply_function (const GlassOperands *in, GlassJet *out)
{
  const Function *row = find_function (in->rule);
  gboolean is_open = (row->traits & OPEN_DOMAIN) != 0;
  GlassInterval a = in->a.value;

  if (!glass_path_restrict (in->path, &a, row->domain, is_open ? row->domain.low : NAN) ||
      (is_open && isfinite (row->domain.high) &&
       !glass_path_restrict (in->path, &a, row->domain, row->domain.high)))
    return FALSE;

  out->value = map_ends (row->function, row->traits & IS_EVEN ? glass_interval_abs (a) : a);
  if (row->traits & IS_POSITIVE)
    out->value.high = MAX (out->value.high, 2 * GLASS_TINY);
  if (in->path->wants_slope)
    out->slope = TIMES (row->get_slope (a, out->value), in->a.slope);
  if (row->traits & GIVES_ANGLE && in->angle == GLASS_ANGLE_DEGREES)
    *out = (GlassJet){ OVER (out->value, GLASS_INTERVAL_DEGREE),
                       OVER (out->slope, GLASS_INTERVAL_DEGREE) };
  return TRUE;
}
