#include "glass-interval-rules.h"

#include "glass-guard.h"
#include "glass-interval-functions.h"

#define POINT glass_interval_point
#define PLUS glass_interval_add
#define MINUS glass_interval_subtract
#define TIMES glass_interval_multiply
#define OVER glass_interval_divide

static const GlassInterval not_negative = { 0, INFINITY };

static gboolean
first (const GlassOperands *in, GlassJet *out)
{
  *out = in->a;
  return TRUE;
}

static GlassJet
negate_jet (GlassJet a)
{
  return (GlassJet){ glass_interval_negate (a.value), glass_interval_negate (a.slope) };
}

static gboolean
negate (const GlassOperands *in, GlassJet *out)
{
  *out = negate_jet (in->a);
  return TRUE;
}

static GlassJet
larger_jet (GlassJet a, GlassJet b)
{
  if (a.value.low > b.value.high || b.value.low > a.value.high)
    return a.value.low > b.value.high ? a : b;
  return (GlassJet){ { MAX (a.value.low, b.value.low), MAX (a.value.high, b.value.high) },
                     glass_interval_hull (a.slope, b.slope) };
}

static GlassJet
abs_jet (GlassJet a)
{
  return (GlassJet){ glass_interval_abs (a.value), larger_jet (a, negate_jet (a)).slope };
}

static gboolean
absolute (const GlassOperands *in, GlassJet *out)
{
  *out = abs_jet (in->a);
  return TRUE;
}

static gboolean
choose (const GlassOperands *in, GlassJet *out)
{
  *out = in->rule == &glass_rule_max
           ? larger_jet (in->a, in->b)
           : negate_jet (larger_jet (negate_jet (in->a), negate_jet (in->b)));
  return TRUE;
}

static gboolean
add (const GlassOperands *in, GlassJet *out)
{
  GlassJet b = in->rule == &glass_rule_add ? in->b : negate_jet (in->b);

  out->value = PLUS (in->a.value, b.value);
  if (in->path->wants_slope)
    out->slope = PLUS (in->a.slope, b.slope);
  return TRUE;
}

static gboolean
multiply (const GlassOperands *in, GlassJet *out)
{
  out->value = TIMES (in->a.value, in->b.value);
  if (in->path->wants_slope)
    out->slope = PLUS (TIMES (in->a.slope, in->b.value), TIMES (in->a.value, in->b.slope));
  return TRUE;
}

static gboolean
is_near_zero (GlassInterval a)
{
  return glass_interval_abs (a).low <= 4 * glass_interval_get_width (a);
}

static gboolean
divide_jets (GlassPath *path, GlassJet a, GlassJet b, GlassJet *out)
{
  path->may_cancel |= is_near_zero (b.value) && is_near_zero (a.value);
  if (!glass_path_restrict (path, &b.value, GLASS_INTERVAL_ALL, 0))
    return FALSE;

  int side = b.value.low < 0 && b.value.high > 0 ? glass_path_fork (path) : -1;
  if (side >= 0)
    *(side == 0 ? &b.value.high : &b.value.low) = 0;

  out->value = OVER (a.value, b.value);
  if (path->wants_slope)
    out->slope = OVER (MINUS (a.slope, TIMES (out->value, b.slope)), b.value);
  return TRUE;
}

static gboolean
divide (const GlassOperands *in, GlassJet *out)
{
  return divide_jets (in->path, in->a, in->b, out);
}

/* @a is not negative. */
static GlassJet
raise_jet (const GlassPath *path, GlassJet a, GlassJet b)
{
  GlassJet out = { glass_interval_power (a.value, b.value), { 0, 0 } };

  if (path->wants_slope && !glass_interval_is_zero (a.slope))
    out.slope =
      TIMES (TIMES (b.value, glass_interval_power (a.value, MINUS (b.value, POINT (1)))), a.slope);
  if (path->wants_slope && !glass_interval_is_zero (b.slope))
    out.slope = PLUS (out.slope, TIMES (TIMES (out.value, glass_interval_log (a.value)), b.slope));
  return out;
}

/* A power that mirrors its base: an odd one keeps the sign, and an even one drops it. */
static GlassJet
raise_signed (const GlassPath *path, GlassJet a, GlassJet b, gboolean is_odd)
{
  if (!is_odd) {
    GlassJet size = { glass_interval_abs (a.value), a.slope };
    GlassJet out = raise_jet (path, size, b);

    out.slope = abs_jet ((GlassJet){ a.value, out.slope }).slope;
    return out;
  }
  if (a.value.low >= 0)
    return raise_jet (path, a, b);

  GlassJet below = { { MAX (-a.value.high, 0), -a.value.low }, a.slope };
  below = raise_jet (path, below, b);
  below.value = glass_interval_negate (below.value);
  if (a.value.high <= 0)
    return below;

  GlassJet above = raise_jet (path, (GlassJet){ { 0, a.value.high }, a.slope }, b);
  return (GlassJet){ { below.value.low, above.value.high },
                     glass_interval_hull (below.slope, above.slope) };
}

/* A negative base has a real power only for a fraction with an odd denominator. If the exponent
 * varies, the values are scattered over two curves, of either sign. */
static gboolean
raise_to_any (const GlassOperands *in, GlassJet *out)
{
  GlassInterval base = in->a.value;
  int side = base.low >= 0 ? 1 : base.high < 0 ? 0 : glass_path_fork (in->path);

  in->path->is_partial |= base.low <= 0 && (base.low < 0 || in->b.value.low <= 0);
  if (side >= 0)
    base = glass_interval_intersect (base, side == 1 ? not_negative
                                                     : glass_interval_negate (not_negative));
  *out = raise_jet (in->path, (GlassJet){ glass_interval_abs (base), in->a.slope }, in->b);
  if (side == 1)
    return TRUE;

  in->path->is_scattered |= in->a.value.high < 0;
  side = glass_path_fork (in->path);
  if (side == 0)
    out->value = glass_interval_negate (out->value);
  else if (side < 0)
    out->value.low = -out->value.high;
  return TRUE;
}

static gboolean
power (const GlassOperands *in, GlassJet *out)
{
  const fmpq *fraction = in->b_rational;
  GlassJet a = in->a, b = in->b;
  gboolean is_whole = glass_interval_is_point (b.value) && b.value.low == floor (b.value.low) &&
                      glass_interval_is_zero (b.slope);
  gboolean is_inverse = b.value.high < 0;

  if (fraction == NULL && !is_whole)
    return raise_to_any (in, out);
  if (is_inverse)
    b = negate_jet (b);

  if (is_whole || fmpz_is_odd (fmpq_denref (fraction))) {
    gboolean is_odd = is_whole ? fmod (b.value.low, 2) != 0 : fmpz_is_odd (fmpq_numref (fraction));

    *out = raise_signed (in->path, a, b, is_odd);
  } else if (glass_path_restrict (in->path, &a.value, not_negative, NAN)) {
    *out = raise_jet (in->path, a, b);
  } else {
    return FALSE;
  }
  return !is_inverse || divide_jets (in->path, (GlassJet){ POINT (1) }, *out, out);
}

static gboolean
logarithm (const GlassOperands *in, GlassJet *out)
{
  GlassOperands natural = { in->path, &glass_rule_ln, .a = in->a };
  GlassJet divisor = { 0 };

  if (!glass_interval_apply_function (&natural, out))
    return FALSE;

  natural.a = in->b;
  return glass_interval_apply_function (&natural, &divisor) &&
         divide_jets (in->path, *out, divisor, out);
}

/* For a function that rises in whole steps from @low to @high. */
static gboolean
step (GlassPath *path, double low, double high, GlassJet *out)
{
  int side = high - low == 1 ? glass_path_fork (path) : -1;

  path->is_broken |= low != high;
  *out = (GlassJet){ { side == 1 ? high : low, side == 0 ? low : high } };
  return TRUE;
}

static gboolean
round_off (const GlassOperands *in, GlassJet *out)
{
  double (*function) (double) = in->rule == &glass_rule_floor ? floor : round;

  return step (in->path, function (in->a.value.low), function (in->a.value.high), out);
}

/* The sign of a; at 0 it is that of the constant b. */
static gboolean
sign (const GlassOperands *in, GlassJet *out)
{
  GlassInterval a = in->a.value;
  int at_zero = glass_interval_get_sign (in->b.value);
  int low = a.low == 0 ? at_zero : a.low < 0 ? -1 : 1;
  int high = a.high == 0 ? at_zero : a.high < 0 ? -1 : 1;
  int side = high - low == 2 ? glass_path_fork (in->path) : -1;

  if (side == 0)
    high = low;
  else if (side == 1)
    low = at_zero == 0 ? 0 : 1;
  return step (in->path, low, high, out);
}

static gboolean
modulo (const GlassOperands *in, GlassJet *out)
{
  GlassJet turns = { 0 };

  if (!divide_jets (in->path, in->a, in->b, &turns))
    return FALSE;

  step (in->path, floor (turns.value.low), floor (turns.value.high), &turns);
  out->value = glass_interval_intersect (MINUS (in->a.value, TIMES (turns.value, in->b.value)),
                                         glass_interval_hull (in->b.value, POINT (0)));
  out->slope = MINUS (in->a.slope, TIMES (turns.value, in->b.slope));
  return out->value.low <= out->value.high;
}

static gboolean
check_bound (GlassPath *path, GlassInterval *value, GlassBound bound, gboolean is_low)
{
  GlassInterval domain = GLASS_INTERVAL_ALL;

  *(is_low ? &domain.low : &domain.high) = bound.value;
  return bound.kind == GLASS_BOUND_NONE ||
         glass_path_restrict (path, value, domain,
                              bound.kind == GLASS_BOUND_OPEN ? (double) bound.value : NAN);
}

static gboolean
guard (const GlassOperands *in, GlassJet *out)
{
  const GlassGuard *bounds = in->rule->data;

  *out = in->a;
  if (bounds->is_whole) {
    in->path->is_partial |= !glass_interval_is_point (out->value);
    out->value = (GlassInterval){ ceil (out->value.low), floor (out->value.high) };
  }
  return out->value.low <= out->value.high &&
         check_bound (in->path, &out->value, bounds->low, TRUE) &&
         check_bound (in->path, &out->value, bounds->high, FALSE);
}

static const struct {
  const GlassRule *rule;
  GlassIntervalRule apply;
} rules[] = {
  { &glass_rule_first, first },
  { &glass_rule_list, first },
  { &glass_rule_negate, negate },
  { &glass_rule_abs, absolute },
  { &glass_rule_min, choose },
  { &glass_rule_max, choose },
  { &glass_rule_add, add },
  { &glass_rule_subtract, add },
  { &glass_rule_multiply, multiply },
  { &glass_rule_divide, divide },
  { &glass_rule_root_exponent, divide },
  { &glass_rule_power, power },
  { &glass_rule_root, power },
  { &glass_rule_log, logarithm },
  { &glass_rule_floor, round_off },
  { &glass_rule_round, round_off },
  { &glass_rule_signum, sign },
  { &glass_rule_mod, modulo },
  { &glass_rule_sin, glass_interval_apply_wave },
  { &glass_rule_cos, glass_interval_apply_wave },
  { &glass_rule_tan, glass_interval_apply_tangent },
};

GlassIntervalRule
glass_interval_rule_find (const GlassRule *rule)
{
  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    if (rules[i].rule == rule)
      return rules[i].apply;

  if (rule->check == glass_guard_check && !((const GlassGuard *) rule->data)->is_limit)
    return guard;
  return glass_interval_has_function (rule) ? glass_interval_apply_function : NULL;
}
