#include "glass-special-angles.h"

/* The angle 1 / part, or 0 if part is 0, has the value numerator / denominator × √radicand. By
 * Niven's theorem no other angle in the first quadrant has a rational one. */
typedef struct {
  GlassFactor factor;
  guint part;
  guint numerator;
  guint denominator;
  guint radicand;
} Special;

static const Special specials[] = {
  { GLASS_FACTOR_SINE, 0, 0, 1, 1 },    { GLASS_FACTOR_SINE, 6, 1, 2, 1 },
  { GLASS_FACTOR_SINE, 4, 1, 2, 2 },    { GLASS_FACTOR_SINE, 3, 1, 2, 3 },
  { GLASS_FACTOR_SINE, 2, 1, 1, 1 },    { GLASS_FACTOR_TANGENT, 0, 0, 1, 1 },
  { GLASS_FACTOR_TANGENT, 6, 1, 3, 3 }, { GLASS_FACTOR_TANGENT, 4, 1, 1, 1 },
  { GLASS_FACTOR_TANGENT, 3, 1, 1, 3 },
};

static gboolean
has_angle (const Special *special, const fmpq_t angle)
{
  if (special->part == 0)
    return fmpq_is_zero (angle);
  return fmpz_is_one (fmpq_numref (angle)) && fmpz_equal_ui (fmpq_denref (angle), special->part);
}

static void
get_special_value (const Special *special, GlassExact *value)
{
  glass_exact_set_si (value, special->numerator, special->denominator);
  if (special->radicand > 1) {
    value->factor = GLASS_FACTOR_ROOT;
    value->degree = 2;
    fmpq_set_si (value->argument, special->radicand, 1);
  }
}

/* Brings @angle into the first quadrant. Returns −1 if that changes the sign of the value, else 1.
 */
static int
reduce (fmpq_t reduced, GlassFactor factor, const fmpq_t angle)
{
  GLASS_LOCAL (fmpz, half_turns);
  GLASS_LOCAL (fmpz, mirrored);

  fmpz_set (fmpq_denref (reduced), fmpq_denref (angle));
  fmpz_fdiv_qr (half_turns, fmpq_numref (reduced), fmpq_numref (angle), fmpq_denref (angle));
  fmpz_sub (mirrored, fmpq_denref (reduced), fmpq_numref (reduced));

  gboolean is_obtuse = fmpz_cmp (mirrored, fmpq_numref (reduced)) < 0;
  if (is_obtuse)
    fmpz_swap (mirrored, fmpq_numref (reduced));
  return (factor == GLASS_FACTOR_SINE ? fmpz_is_odd (half_turns) : is_obtuse) ? -1 : 1;
}

void
glass_angle_get_value (GlassExact *value, GlassFactor factor, const fmpq_t angle)
{
  int sign = reduce (value->argument, factor, angle);

  fmpq_one (value->scale);
  value->factor = factor;
  value->degree = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (specials); i++) {
    if (specials[i].factor == factor && has_angle (&specials[i], value->argument)) {
      get_special_value (&specials[i], value);
      break;
    }
  }

  if (sign < 0)
    fmpq_neg (value->scale, value->scale);
}

static gboolean
find_acute (fmpq_t angle, GlassFactor factor, const GlassExact *value)
{
  g_auto (GlassExact) candidate;
  GLASS_LOCAL (fmpq, size);

  glass_exact_init (&candidate);
  fmpq_abs (size, value->scale);
  if (value->factor == factor) {
    fmpq_set (angle, value->argument);
    return fmpq_is_one (size);
  }

  for (gsize i = 0; i < G_N_ELEMENTS (specials); i++) {
    const Special *special = &specials[i];

    if (special->factor != factor)
      continue;

    get_special_value (special, &candidate);
    if (fmpq_equal (size, candidate.scale) && glass_exact_has_same_factor (value, &candidate)) {
      fmpq_set_si (angle, special->part > 0, MAX (special->part, 1));
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
glass_angle_find (fmpq_t angle, GlassFactor factor, const GlassExact *value)
{
  if (!find_acute (angle, factor, value))
    return FALSE;

  if (fmpq_sgn (value->scale) < 0)
    fmpq_neg (angle, angle);
  return TRUE;
}
