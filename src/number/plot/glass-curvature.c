#include "glass-curvature.h"

#include "glass-rules.h"

#define POINT glass_interval_point
#define PLUS glass_interval_add
#define MINUS glass_interval_subtract
#define TIMES glass_interval_multiply
#define OVER glass_interval_divide

/* (sin a)″ = −sin a × a′² + cos a × a″, and likewise for a cosine. Mostly a″ is zero. */
static GlassInterval
of_wave (const GlassOperands *in, GlassJet out, GlassInterval a)
{
  GlassInterval speed = in->a.slope;

  if (in->angle == GLASS_ANGLE_DEGREES) {
    speed = TIMES (speed, GLASS_INTERVAL_DEGREE);
    a = TIMES (a, GLASS_INTERVAL_DEGREE);
  }
  return MINUS (glass_interval_hull (a, glass_interval_negate (a)),
                TIMES (out.value, glass_interval_square (speed)));
}

/* (aᵖ)″ = p aᵖ × ((p − 1) (a′/a)² + a″/a) */
static GlassInterval
of_power (const GlassOperands *in, GlassJet out, GlassInterval a)
{
  GlassInterval p = in->b.value, rate = OVER (in->a.slope, in->a.value);

  return TIMES (
    TIMES (p, out.value),
    PLUS (TIMES (MINUS (p, POINT (1)), glass_interval_square (rate)), OVER (a, in->a.value)));
}

GlassInterval
glass_find_curvature (const GlassOperands *in, GlassJet out, const GlassInterval curvatures[2])
{
  const GlassRule *rule = in->rule;
  GlassInterval a = curvatures[0], b = curvatures[1];

  if (glass_interval_is_zero (out.slope))
    return out.slope;
  if (rule == &glass_rule_negate)
    return glass_interval_negate (a);
  if (rule == &glass_rule_add || rule == &glass_rule_subtract)
    return (rule == &glass_rule_add ? PLUS : MINUS) (a, b);
  if (rule == &glass_rule_multiply)
    return PLUS (PLUS (TIMES (a, in->b.value), TIMES (b, in->a.value)),
                 TIMES (POINT (2), TIMES (in->a.slope, in->b.slope)));
  if (rule == &glass_rule_divide)
    return OVER (
      MINUS (a, PLUS (TIMES (b, out.value), TIMES (POINT (2), TIMES (out.slope, in->b.slope)))),
      in->b.value);
  if (rule == &glass_rule_sin || rule == &glass_rule_cos)
    return of_wave (in, out, a);
  if (rule == &glass_rule_exp)
    return TIMES (out.value, PLUS (glass_interval_square (in->a.slope), a));
  if ((rule == &glass_rule_power || rule == &glass_rule_root) &&
      glass_interval_is_zero (in->b.slope) && glass_interval_get_sign (in->a.value) != 0)
    return of_power (in, out, a);
  return GLASS_INTERVAL_ALL;
}
