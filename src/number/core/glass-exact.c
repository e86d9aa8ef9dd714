#include "glass-exact.h"

#include <math.h>

/* A root or a power of π that is larger than this is kept as a ball. */
#define MAX_RADICAND_BITS 1024
#define MAX_DEGREE (1 << 20)

/* Square factors of primes below this are taken out of a root. */
#define MAX_TRIAL_PRIME 1000

gboolean
glass_budget_spend (GlassBudget *self, double size, double reduction)
{
  if (size > self->size || reduction > self->reduction || size > MAX (self->total, 1024)) {
    self->refused = TRUE;
    return FALSE;
  }
  self->total -= size;
  return TRUE;
}

void
glass_exact_init (GlassExact *self)
{
  fmpq_init (self->scale);
  fmpq_init (self->argument);
  self->factor = GLASS_FACTOR_ONE;
  self->degree = 0;
}

void
glass_exact_clear (GlassExact *self)
{
  fmpq_clear (self->scale);
  fmpq_clear (self->argument);
}

void
glass_exact_set (GlassExact *self, const GlassExact *other)
{
  fmpq_set (self->scale, other->scale);
  glass_exact_set_factor (self, other);
}

void
glass_exact_set_si (GlassExact *self, slong numerator, ulong denominator)
{
  /* A whole number needs no reducing. */
  if (denominator == 1) {
    fmpz_set_si (fmpq_numref (self->scale), numerator);
    fmpz_one (fmpq_denref (self->scale));
  } else {
    fmpq_set_si (self->scale, numerator, denominator);
  }
  self->factor = GLASS_FACTOR_ONE;
}

void
glass_exact_set_fmpz (GlassExact *self, const fmpz_t value)
{
  fmpz_set (fmpq_numref (self->scale), value);
  fmpz_one (fmpq_denref (self->scale));
  self->factor = GLASS_FACTOR_ONE;
}

void
glass_exact_set_fmpq (GlassExact *self, const fmpq_t value)
{
  fmpq_set (self->scale, value);
  self->factor = GLASS_FACTOR_ONE;
}

gboolean
glass_exact_set_point (GlassExact *self, const arb_t ball)
{
  if (!arb_is_exact (ball) || !arb_is_finite (ball) ||
      fmpz_bits (ARF_EXPREF (arb_midref (ball))) > 16)
    return FALSE;

  glass_exact_set_si (self, 0, 1);
  arf_get_fmpq (self->scale, arb_midref (ball));
  return TRUE;
}

void
glass_exact_set_factor (GlassExact *self, const GlassExact *other)
{
  self->factor = fmpq_is_zero (self->scale) ? GLASS_FACTOR_ONE : other->factor;
  if (self->factor != GLASS_FACTOR_ONE) {
    fmpq_set (self->argument, other->argument);
    self->degree = other->degree;
  }
}

static gboolean
set_pi_degree (GlassExact *self, slong degree)
{
  self->factor = degree == 0 || fmpq_is_zero (self->scale) ? GLASS_FACTOR_ONE : GLASS_FACTOR_PI;
  self->degree = degree;
  fmpq_zero (self->argument);
  return ABS (degree) <= MAX_DEGREE;
}

void
glass_exact_set_factor_pi (GlassExact *self)
{
  set_pi_degree (self, 1);
}

gboolean
glass_exact_has_same_factor (const GlassExact *self, const GlassExact *other)
{
  return self->factor == other->factor &&
         (self->factor == GLASS_FACTOR_ONE ||
          (self->degree == other->degree && fmpq_equal (self->argument, other->argument)));
}

gboolean
glass_exact_add (GlassExact *self, const GlassExact *a, const GlassExact *b, int b_sign,
                 GlassBudget *budget)
{
  const GlassExact *shape = fmpq_is_zero (a->scale) ? b : a;
  slong a_below = fmpz_bits (fmpq_denref (a->scale));
  slong b_below = fmpz_bits (fmpq_denref (b->scale));
  slong a_bits = glass_fmpq_bits (a->scale);
  slong b_bits = glass_fmpq_bits (b->scale);

  if (!fmpq_is_zero (b->scale) && !glass_exact_has_same_factor (shape, b))
    return FALSE;
  if (!glass_budget_spend (budget, MAX (a_bits, b_bits), MIN (a_below, b_below)))
    return FALSE;

  if (b_sign < 0)
    fmpq_sub (self->scale, a->scale, b->scale);
  else
    fmpq_add (self->scale, a->scale, b->scale);
  glass_exact_set_factor (self, shape);
  return TRUE;
}

/* The result may be an operand. */
static gboolean
multiply_fractions (fmpq_t product, const fmpq_t a, const fmpq_t b, GlassBudget *budget)
{
  slong a_above = fmpz_bits (fmpq_numref (a));
  slong a_below = fmpz_bits (fmpq_denref (a));
  slong b_above = fmpz_bits (fmpq_numref (b));
  slong b_below = fmpz_bits (fmpq_denref (b));

  if (!glass_budget_spend (budget, MAX (a_above + b_above, a_below + b_below),
                           MAX (MIN (a_above, b_below), MIN (a_below, b_above))))
    return FALSE;

  fmpq_mul (product, a, b);
  return TRUE;
}

static gboolean
raise_fraction (fmpq_t power, const fmpq_t base, const fmpz_t exponent, GlassBudget *budget)
{
  if (fmpq_is_pm1 (base)) {
    fmpq_set_si (power, fmpz_is_odd (exponent) ? fmpq_sgn (base) : 1, 1);
    return TRUE;
  }

  double times = fmpz_bits (exponent) < 60 ? fabs (fmpz_get_d (exponent)) : INFINITY;
  if (!glass_budget_spend (budget, times * glass_fmpq_bits (base), 0))
    return FALSE;

  fmpq_pow_si (power, base, fmpz_get_si (exponent));
  return TRUE;
}

static gboolean
take_perfect_root (fmpq_t number, ulong degree)
{
  GLASS_LOCAL (fmpq, root);

  if (degree >= (ulong) glass_fmpq_bits (number) ||
      !fmpz_root (fmpq_denref (root), fmpq_denref (number), degree) ||
      !fmpz_root (fmpq_numref (root), fmpq_numref (number), degree))
    return FALSE;

  fmpq_swap (number, root);
  return TRUE;
}

/* Takes any part of the root of @base that is rational, and returns the degree that remains: the
 * 4th root of 9 becomes the square root of 3. */
static ulong
lower_degree (fmpq_t base, ulong degree)
{
  ulong untried = degree;

  for (ulong prime = 2; untried > 1; prime++) {
    gboolean perfect = TRUE;

    if (prime * prime > untried)
      prime = untried;
    for (; untried % prime == 0; untried /= prime) {
      perfect = perfect && take_perfect_root (base, prime);
      if (perfect)
        degree /= prime;
    }
  }
  return degree;
}

/* Turns √(8/3) into 2/3 × √6, so that like roots are seen to be alike. */
static void
tidy_square_root (GlassExact *self)
{
  fmpz *radicand = fmpq_numref (self->argument);
  GLASS_LOCAL (fmpq, outside);

  fmpz_mul (radicand, radicand, fmpq_denref (self->argument));
  fmpq_one (outside);
  fmpz_swap (fmpq_denref (outside), fmpq_denref (self->argument));

  for (slong trial = 2; trial < MAX_TRIAL_PRIME && fmpz_cmp_si (radicand, trial * trial) >= 0;
       trial += trial == 2 ? 1 : 2) {
    while (fmpz_divisible_si (radicand, trial * trial)) {
      fmpz_divexact_si (radicand, radicand, trial * trial);
      fmpq_mul_si (outside, outside, trial);
    }
  }
  fmpq_mul (self->scale, self->scale, outside);
}

/* This overwrites @positive. */
static gboolean
set_power_of_fraction (GlassExact *self, fmpq_t positive, const fmpq_t exponent,
                       GlassBudget *budget)
{
  GLASS_LOCAL (fmpz, degree);
  GLASS_LOCAL (fmpz, whole);
  GLASS_LOCAL (fmpz, rest);

  if (fmpq_is_one (positive)) {
    glass_exact_set_si (self, 1, 1);
    return TRUE;
  }
  if (fmpz_cmp_ui (fmpq_denref (exponent), MAX_DEGREE) > 0 ||
      !glass_budget_spend (budget, glass_fmpq_bits (positive), 0))
    return FALSE;

  self->degree = lower_degree (positive, fmpz_get_ui (fmpq_denref (exponent)));
  fmpz_set_si (degree, self->degree);
  fmpz_fdiv_qr (whole, rest, fmpq_numref (exponent), degree);
  if (fmpz_get_si (rest) * glass_fmpq_bits (positive) > MAX_RADICAND_BITS ||
      !raise_fraction (self->scale, positive, whole, budget))
    return FALSE;

  self->factor = self->degree == 1 ? GLASS_FACTOR_ONE : GLASS_FACTOR_ROOT;
  fmpq_pow_si (self->argument, positive, fmpz_get_si (rest));
  if (self->degree == 2)
    tidy_square_root (self);
  return TRUE;
}

/* Sets @self to the root factor of @a times that of @b to the power of @b_sign. */
static gboolean
join_roots (GlassExact *self, const GlassExact *a, const GlassExact *b, int b_sign,
            GlassBudget *budget)
{
  slong shared = n_gcd (a->degree, b->degree);
  slong a_power = b->degree / shared;
  slong b_power = a->degree / shared;
  GLASS_LOCAL (fmpq, radicand);
  GLASS_LOCAL (fmpq, part);

  if (a_power * glass_fmpq_bits (a->argument) + b_power * glass_fmpq_bits (b->argument) >
      2L * MAX_RADICAND_BITS)
    return FALSE;

  fmpq_pow_si (radicand, a->argument, a_power);
  fmpq_pow_si (part, b->argument, b_sign * b_power);
  fmpq_mul (radicand, radicand, part);
  fmpq_set_si (part, 1, a->degree * a_power);
  return set_power_of_fraction (self, radicand, part, budget);
}

/* Sets the factor of @self to @sine / @cosine, if those are of one angle. */
static gboolean
set_tangent (GlassExact *self, const GlassExact *sine, const GlassExact *cosine)
{
  GLASS_LOCAL (fmpq, total);

  fmpq_add (total, sine->argument, cosine->argument);
  fmpq_mul_2exp (total, total, 1);
  glass_exact_set_factor (self, sine);
  self->factor = GLASS_FACTOR_TANGENT;
  return fmpq_is_one (total);
}

/* Sets @self to the factor of @a times that of @b to the power of @b_sign. */
static gboolean
join_factors (GlassExact *self, const GlassExact *a, const GlassExact *b, int b_sign,
              GlassBudget *budget)
{
  glass_exact_set_si (self, 1, 1);

  if (b->factor == GLASS_FACTOR_ONE) {
    glass_exact_set_factor (self, a);
    return TRUE;
  }
  if (b_sign < 0 && glass_exact_has_same_factor (a, b))
    return TRUE;
  if (a->factor == GLASS_FACTOR_ONE && b_sign > 0) {
    glass_exact_set_factor (self, b);
    return TRUE;
  }
  if (a->factor != GLASS_FACTOR_ONE && a->factor != b->factor)
    return FALSE;

  if (b->factor == GLASS_FACTOR_PI)
    return set_pi_degree (self, (a->factor == b->factor ? a->degree : 0) + b_sign * b->degree);
  if (b->factor != GLASS_FACTOR_ROOT)
    return a->factor == GLASS_FACTOR_SINE && b_sign < 0 && set_tangent (self, a, b);
  if (a->factor == GLASS_FACTOR_ROOT)
    return join_roots (self, a, b, b_sign, budget);

  GLASS_LOCAL (fmpq, radicand);
  GLASS_LOCAL (fmpq, exponent);
  fmpq_inv (radicand, b->argument);
  fmpq_set_si (exponent, 1, b->degree);
  return set_power_of_fraction (self, radicand, exponent, budget);
}

/* Sets @self to @a times @b to the power of @b_sign, given that power of the scale of @b. */
static gboolean
join (GlassExact *self, const GlassExact *a, const GlassExact *b, int b_sign, const fmpq_t b_scale,
      GlassBudget *budget)
{
  if (fmpq_is_zero (a->scale) || fmpq_is_zero (b->scale) ||
      (a->factor == GLASS_FACTOR_ONE && b->factor == GLASS_FACTOR_ONE)) {
    self->factor = GLASS_FACTOR_ONE;
    return multiply_fractions (self->scale, a->scale, b_scale, budget);
  }
  return join_factors (self, a, b, b_sign, budget) &&
         multiply_fractions (self->scale, self->scale, a->scale, budget) &&
         multiply_fractions (self->scale, self->scale, b_scale, budget);
}

gboolean
glass_exact_multiply (GlassExact *self, const GlassExact *a, const GlassExact *b,
                      GlassBudget *budget)
{
  return join (self, a, b, 1, b->scale, budget);
}

/* For integers too long to reduce, as in a ratio of factorials. */
static gboolean
divide_evenly (GlassExact *self, const GlassExact *a, const GlassExact *b, GlassBudget *budget)
{
  GLASS_LOCAL (fmpz, rest);

  if (!glass_exact_has_same_factor (a, b) || !glass_fmpq_is_integer (a->scale) ||
      !glass_fmpq_is_integer (b->scale) ||
      !glass_budget_spend (budget, glass_fmpq_bits (a->scale), 0))
    return FALSE;

  glass_exact_set_si (self, 0, 1);
  fmpz_tdiv_qr (fmpq_numref (self->scale), rest, fmpq_numref (a->scale), fmpq_numref (b->scale));
  return fmpz_is_zero (rest);
}

gboolean
glass_exact_divide (GlassExact *self, const GlassExact *a, const GlassExact *b, GlassBudget *budget)
{
  GLASS_LOCAL (fmpq, inverse);

  fmpq_inv (inverse, b->scale);
  return join (self, a, b, -1, inverse, budget) || divide_evenly (self, a, b, budget);
}

static gboolean
set_power_of_size (GlassExact *self, const GlassExact *base, const fmpq_t exponent,
                   GlassBudget *budget)
{
  GLASS_LOCAL (fmpq, size);
  GLASS_LOCAL (fmpq, inner);
  GLASS_LOCAL (fmpz, degree);

  fmpq_abs (size, base->scale);
  fmpz_set_si (degree, base->degree);

  switch (base->factor) {
  case GLASS_FACTOR_ONE:
    return set_power_of_fraction (self, size, exponent, budget);

  case GLASS_FACTOR_ROOT:
    fmpq_div_fmpz (inner, exponent, degree);
    return raise_fraction (size, size, degree, budget) &&
           multiply_fractions (size, size, base->argument, budget) &&
           set_power_of_fraction (self, size, inner, budget);

  case GLASS_FACTOR_PI:
    fmpq_mul_fmpz (inner, exponent, degree);
    return glass_fmpq_is_integer (inner) && fmpz_fits_si (fmpq_numref (inner)) &&
           set_power_of_fraction (self, size, exponent, budget) &&
           self->factor == GLASS_FACTOR_ONE &&
           set_pi_degree (self, fmpz_get_si (fmpq_numref (inner)));

  default:
    return FALSE;
  }
}

gboolean
glass_exact_power (GlassExact *self, const GlassExact *base, const fmpq_t exponent,
                   GlassBudget *budget)
{
  if (fmpq_is_zero (exponent) || fmpq_is_zero (base->scale)) {
    glass_exact_set_si (self, fmpq_is_zero (exponent), 1);
    return TRUE;
  }
  if (!set_power_of_size (self, base, exponent, budget))
    return FALSE;

  if (fmpq_sgn (base->scale) < 0 && fmpz_is_odd (fmpq_numref (exponent)))
    fmpq_neg (self->scale, self->scale);
  return TRUE;
}

void
glass_exact_get_ball (const GlassExact *self, arb_t ball, slong precision)
{
  GLASS_LOCAL (arb, cosine);

  switch (self->factor) {
  case GLASS_FACTOR_ONE:
    arb_set_fmpq (ball, self->scale, precision);
    return;

  case GLASS_FACTOR_PI:
    arb_const_pi (ball, precision);
    arb_pow_ui (ball, ball, ABS (self->degree), precision);
    if (self->degree < 0)
      arb_inv (ball, ball, precision);
    break;

  case GLASS_FACTOR_ROOT:
    arb_set_fmpq (ball, self->argument, precision);
    arb_root_ui (ball, ball, self->degree, precision);
    break;

  case GLASS_FACTOR_SINE:
    arb_sin_pi_fmpq (ball, self->argument, precision);
    break;

  case GLASS_FACTOR_TANGENT:
    arb_sin_cos_pi_fmpq (ball, cosine, self->argument, precision);
    arb_div (ball, ball, cosine, precision);
    break;
  }

  if (!fmpq_is_one (self->scale)) {
    arb_mul_fmpz (ball, ball, fmpq_numref (self->scale), precision);
    arb_div_fmpz (ball, ball, fmpq_denref (self->scale), precision);
  }
}

void
glass_exact_get_symbol (const GlassExact *self, ca_t symbol, ca_ctx_t context)
{
  GLASS_LOCAL (fmpq, exponent);

  switch (self->factor) {
  case GLASS_FACTOR_ONE:
    ca_one (symbol, context);
    break;

  case GLASS_FACTOR_PI:
    ca_pi (symbol, context);
    ca_pow_si (symbol, symbol, self->degree, context);
    break;

  case GLASS_FACTOR_ROOT:
    fmpq_set_si (exponent, 1, self->degree);
    ca_set_fmpq (symbol, self->argument, context);
    ca_pow_fmpq (symbol, symbol, exponent, context);
    break;

  case GLASS_FACTOR_SINE:
  case GLASS_FACTOR_TANGENT:
    ca_pi (symbol, context);
    ca_mul_fmpq (symbol, symbol, self->argument, context);
    (self->factor == GLASS_FACTOR_SINE ? ca_sin : ca_tan) (symbol, symbol, context);
    break;
  }
  ca_mul_fmpq (symbol, symbol, self->scale, context);
}
