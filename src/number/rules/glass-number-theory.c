/* Primes, Fibonacci numbers and modular powers. Every answer about a prime is proven. */

#include "config.h"

#include "glass-rules.h"

#include <glib/gi18n-lib.h>

/* Sizes in bits. At each, the work takes a few seconds. */
#define MAX_PROVEN_BITS 1024  /* to prove any number prime */
#define MAX_TESTED_BITS 20000 /* to prove one composite, or to prove 2ᵖ − 1 prime */
#define MAX_POWER_WORK 1e13   /* the exponent's bits times the square of the modulus's */

#define LARGEST_TRIAL_DIVISOR 1000

/* A Fibonacci number gains this many bits with each step: log₂ φ, rounded up. */
#define FIBONACCI_BITS 0.7

static gboolean
whole_check (GlassPass *pass, GlassTerm *term)
{
  return glass_pass_check_integer (pass, term, term->a);
}

static gboolean
fail_to_prove (GlassPass *pass)
{
  return glass_pass_fail (pass, GLASS_ERROR_LIMIT,
                          _ ("The number is too large to prove whether it is prime"));
}

static gboolean
has_small_factor (const fmpz_t n)
{
  GLASS_LOCAL (fmpz, common);

  fmpz_primorial (common, LARGEST_TRIAL_DIVISOR);
  fmpz_gcd (common, common, n);
  return !fmpz_is_one (common);
}

/* The Lucas–Lehmer test of @n, which is 2ᵖ − 1 with p > 2. */
static gboolean
is_mersenne_prime (const fmpz_t n)
{
  ulong p = fmpz_bits (n);
  GLASS_LOCAL (fmpz, s);
  GLASS_LOCAL (fmpz, high);

  if (!n_is_prime (p))
    return FALSE;

  /* 2ᵖ is 1 modulo n, so the bits above the lowest p can be added to those. */
  fmpz_set_ui (s, 4);
  for (ulong i = 2; i < p; i++) {
    fmpz_mul (s, s, s);
    fmpz_sub_ui (s, s, 2);
    fmpz_fdiv_q_2exp (high, s, p);
    fmpz_fdiv_r_2exp (s, s, p);
    fmpz_add (s, s, high);
    fmpz_mod (s, s, n);
  }
  return fmpz_is_zero (s);
}

static gboolean
is_prime_exact (GlassPass *pass, GlassTerm *term)
{
  const fmpz *n = glass_term_get_integer (term->a);
  flint_bitcnt_t bits = fmpz_bits (n);

  glass_exact_set_si (&term->exact, 0, 1);
  if (fmpz_cmp_ui (n, 2) < 0 || (bits > MAX_PROVEN_BITS && has_small_factor (n)))
    return TRUE;
  if (bits > MAX_TESTED_BITS)
    return fail_to_prove (pass);

  /* Unless such a number is 2ᵖ − 1, only a failed test proves anything. */
  if (bits > MAX_PROVEN_BITS && fmpz_popcnt (n) != bits)
    return !fmpz_is_probabprime (n) || fail_to_prove (pass);

  int is_prime = bits > MAX_PROVEN_BITS ? is_mersenne_prime (n) : fmpz_is_prime (n);
  glass_exact_set_si (&term->exact, is_prime, 1);
  return is_prime >= 0 || fail_to_prove (pass);
}

static gboolean
next_prime_exact (GlassPass *pass, GlassTerm *term)
{
  const fmpz *n = glass_term_get_integer (term->a);

  glass_exact_set_si (&term->exact, 2, 1);
  if (fmpz_sgn (n) <= 0)
    return TRUE;
  if (fmpz_bits (n) > MAX_PROVEN_BITS)
    return glass_pass_fail (pass, GLASS_ERROR_LIMIT,
                            _ ("The next prime is too large to be proven prime"));

  fmpz_nextprime (fmpq_numref (term->exact.scale), n, TRUE);
  return TRUE;
}

/* F (−n) = −(−1)ⁿ F (n) */
static gboolean
is_negative_fibonacci (const fmpz_t n)
{
  return fmpz_sgn (n) < 0 && fmpz_is_even (n);
}

static gboolean
fibonacci_exact (GlassPass *pass, GlassTerm *term)
{
  const fmpz *n = glass_term_get_integer (term->a);
  fmpz *value = fmpq_numref (term->exact.scale);

  glass_exact_set_si (&term->exact, 0, 1);
  fmpz_abs (value, n);
  if (!fmpz_abs_fits_ui (n) ||
      !glass_budget_spend (&pass->budget, FIBONACCI_BITS * fmpz_get_d (value), 0))
    return FALSE;

  fmpz_fib_ui (value, fmpz_get_ui (value));
  if (is_negative_fibonacci (n))
    fmpz_neg (value, value);
  return TRUE;
}

static gboolean
fibonacci_ball (GlassPass *pass, GlassTerm *term)
{
  const fmpz *n = glass_term_get_integer (term->a);
  GLASS_LOCAL (fmpz, size);

  fmpz_abs (size, n);
  arb_set_fmpz (term->ball, size);
  if (!glass_pass_check_exponent (pass, term->ball))
    return FALSE;

  arb_fib_fmpz (term->ball, size, pass->precision);
  if (is_negative_fibonacci (n))
    arb_neg (term->ball, term->ball);
  return TRUE;
}

static gboolean
power_mod_check (GlassPass *pass, GlassTerm *term)
{
  GlassTerm *exponent = term->b->a, *modulus = term->b->b->a;

  return whole_check (pass, term) && glass_pass_check_integer (pass, term, exponent) &&
         glass_pass_check_integer (pass, term, modulus) &&
         (fmpq_sgn (modulus->exact.scale) > 0 || glass_pass_fail_outside (pass, term));
}

static gboolean
power_mod_exact (GlassPass *pass, GlassTerm *term)
{
  const fmpz *exponent = glass_term_get_integer (term->b->a);
  const fmpz *modulus = glass_term_get_integer (term->b->b->a);
  double bits = (double) fmpz_bits (modulus);
  fmpz *value = fmpq_numref (term->exact.scale);
  GLASS_LOCAL (fmpz, times);

  glass_exact_set_si (&term->exact, 0, 1);
  if (fmpz_is_one (modulus))
    return TRUE;
  if ((double) fmpz_bits (exponent) * bits * bits > MAX_POWER_WORK)
    return glass_pass_fail (pass, GLASS_ERROR_LIMIT,
                            _ ("The exponent and the modulus are too large"));

  fmpz_mod (value, glass_term_get_integer (term->a), modulus);
  if (fmpz_sgn (exponent) < 0 && !fmpz_invmod (value, value, modulus))
    return glass_pass_fail (
      pass, GLASS_ERROR_DOMAIN,
      _ ("There is no inverse, as the base and the modulus have a common factor"));

  fmpz_abs (times, exponent);
  fmpz_powm (value, value, times, modulus);
  return TRUE;
}

#define NO_PRIME N_ ("Only whole numbers can be prime")

const GlassRule glass_rule_is_prime = { whole_check, is_prime_exact, .outside = NO_PRIME };
const GlassRule glass_rule_next_prime = { whole_check, next_prime_exact, .outside = NO_PRIME };
const GlassRule glass_rule_fibonacci = {
  whole_check,
  fibonacci_exact,
  fibonacci_ball,
  .outside = N_ ("Fibonacci numbers are counted by whole numbers"),
};
const GlassRule glass_rule_power_mod = {
  power_mod_check,
  power_mod_exact,
  .outside = N_ ("A modular power needs whole numbers, and a modulus above zero"),
};
