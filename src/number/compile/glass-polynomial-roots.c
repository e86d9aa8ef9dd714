#include "config.h"

#include "glass-polynomial-roots.h"

#include "glass-calculus.h"
#include "glass-coefficients.h"
#include "glass-positive-roots.h"
#include "glass-root-terms.h"
#include "glass-shorthand.h"
#include "glass-term-signs.h"

#include <glib/gi18n-lib.h>

/* Above these, expanding and factoring cost more than a search of the function as it is written. */
#define MAX_DEGREE 200
#define MAX_COEFFICIENT_BITS 20000

/* Of a factor. Arb takes 10 ms for the complex roots at degree 50, and a minute at 500. */
#define MAX_COMPLEX_DEGREE 100
#define BOX_PRECISION 128

static gboolean
fits (const fmpz_poly_q_t quotient, slong times)
{
  const fmpz_poly_struct *sides[] = { quotient->num, quotient->den };

  for (guint i = 0; i < 2; i++)
    if (fmpz_poly_degree (sides[i]) * times > MAX_DEGREE ||
        ABS (fmpz_poly_max_bits (sides[i])) * times > MAX_COEFFICIENT_BITS)
      return FALSE;
  return TRUE;
}

/* Cancelling would forget where a divisor is zero, so @divisors collects those places. */
static gboolean
invert (fmpz_poly_q_t result, const fmpz_poly_q_t a, fmpz_poly_t divisors)
{
  if (fmpz_poly_q_is_zero (a))
    return FALSE;

  if (fmpz_poly_degree (a->num) > 0)
    fmpz_poly_lcm (divisors, divisors, a->num);
  fmpz_poly_q_inv (result, a);
  return fmpz_poly_degree (divisors) <= 4L * MAX_DEGREE;
}

static gboolean
raise_to (fmpz_poly_q_t result, const fmpz_poly_q_t a, const fmpz_poly_q_t b, fmpz_poly_t divisors)
{
  if (!fmpz_poly_is_one (b->den) || fmpz_poly_degree (b->num) > 0 ||
      ABS (fmpz_poly_max_bits (b->num)) > 16)
    return FALSE;

  slong times = fmpz_poly_get_coeff_si (b->num, 0);
  fmpz_poly_q_set (result, a);
  if (!fits (a, ABS (times)) || (times < 0 && !invert (result, a, divisors)))
    return FALSE;
  fmpz_poly_q_pow (result, result, ABS (times));
  return TRUE;
}

static gboolean
apply (fmpz_poly_q_t result, const GlassRule *rule, const fmpz_poly_q_t a, const fmpz_poly_q_t b,
       fmpz_poly_t divisors)
{
  if (rule == &glass_rule_add)
    fmpz_poly_q_add (result, a, b);
  else if (rule == &glass_rule_subtract)
    fmpz_poly_q_sub (result, a, b);
  else if (rule == &glass_rule_multiply)
    fmpz_poly_q_mul (result, a, b);
  else if (rule == &glass_rule_negate)
    fmpz_poly_q_neg (result, a);
  else if (rule == &glass_rule_first)
    fmpz_poly_q_set (result, a);
  else if (rule == &glass_rule_divide && invert (result, b, divisors))
    fmpz_poly_q_mul (result, result, a);
  else if (rule != &glass_rule_power || !raise_to (result, a, b, divisors))
    return FALSE;
  return fits (result, 1);
}

static gboolean
expand (const GlassTerm *function, fmpz_poly_t numerator, fmpz_poly_t divisors)
{
  const GlassRoutine *routine = function->routine;
  guint n_slots = glass_routine_count_slots (routine);
  g_autofree fmpz_poly_q_struct *slots = g_new (fmpz_poly_q_struct, n_slots);
  fmpz_poly_q_struct *next = slots + 1;
  gboolean is_rational = TRUE;

  for (guint i = 0; i < n_slots; i++)
    fmpz_poly_q_init (&slots[i]);
  fmpz_poly_set_coeff_ui (slots->num, 1, 1);
  fmpz_poly_one (divisors);

  for (const GlassTerm *list = glass_function_get_captured (function); list != NULL && is_rational;
       list = list->b) {
    const fmpq *value = glass_term_get_rational (list->a);

    is_rational = value != NULL;
    if (is_rational) {
      fmpz_poly_set_fmpz (next->num, fmpq_numref (value));
      fmpz_poly_set_fmpz (next++->den, fmpq_denref (value));
    }
  }
  for (guint i = 0; i < routine->n_instructions && is_rational; i++) {
    const GlassInstruction *step = &routine->instructions[i];

    is_rational = apply (next++, step->rule, &slots[step->a],
                         &slots[step->b != GLASS_NO_SLOT ? step->b : step->a], divisors);
  }

  fmpz_poly_set (numerator, slots[routine->outputs[0]].num);
  for (guint i = 0; i < n_slots; i++)
    fmpz_poly_q_clear (&slots[i]);
  return is_rational;
}

static GlassTerm *
add_coefficient (GlassBuilder *builder, const fmpz_poly_t polynomial, slong index)
{
  GlassTerm *term = WHOLE (0);

  glass_exact_set_fmpz (&term->exact, &polynomial->coeffs[index]);
  return term;
}

/* By Horner's rule, which passes over the terms that are missing. */
static GlassTerm *
add_function (GlassBuilder *builder, const fmpz_poly_t polynomial)
{
  GlassTerm *x = glass_builder_add_variable (builder);
  slong last = fmpz_poly_degree (polynomial);
  GlassTerm *value = add_coefficient (builder, polynomial, last);

  for (slong i = last; i-- > 0;) {
    if (fmpz_is_zero (&polynomial->coeffs[i]))
      continue;
    value = MULTIPLY (value, last - i > 1 ? POWER (x, WHOLE (last - i)) : x);
    value = ADD (value, add_coefficient (builder, polynomial, i));
    last = i;
  }
  return glass_builder_add_function (builder, TERMS (x), TERMS (value));
}

static void
add_real_roots (GlassBuilder *builder, const fmpz_poly_t factor, const GlassTerm *function,
                GlassRootSet *set)
{
  slong degree = fmpz_poly_degree (factor);
  GLASS_LOCAL (fmpz_poly, mirrored);

  fmpz_poly_set (mirrored, factor);
  for (int side = 1; side >= -1; side -= 2) {
    g_autoptr (GArray) brackets = glass_isolate_positive_roots (mirrored);

    for (guint i = 0; i < brackets->len; i++) {
      GlassBigInterval *bracket = &g_array_index (brackets, GlassBigInterval, i);
      GlassTerm *root;

      if (fmpz_poly_deflation (factor) == (ulong) degree) {
        root =
          DIVIDE (add_coefficient (builder, factor, 0), add_coefficient (builder, factor, degree));
        root = APPLY (root, APPLY (abs, root, NULL), FRACTION (1, degree));
        root = MULTIPLY (WHOLE (side), root);
      } else {
        if (side < 0)
          glass_big_interval_negate (bracket, bracket);
        root = glass_function_add_root (builder, function, bracket, 0);
      }
      glass_root_set_add (set, (GlassComplex){ root });
    }
    for (slong i = 1; i <= degree; i += 2)
      fmpz_neg (&mirrored->coeffs[i], &mirrored->coeffs[i]);
  }
}

/* Arb gives the real roots first, and then each other one just before its conjugate. */
static void
add_complex_roots (GlassBuilder *builder, const fmpz_poly_t factor, const GlassTerm *function,
                   GlassRootSet *set)
{
  slong degree = fmpz_poly_degree (factor);
  acb_ptr boxes = _acb_vec_init (degree);

  arb_fmpz_poly_complex_roots (boxes, factor, 0, BOX_PRECISION);
  for (acb_ptr box = boxes; box < boxes + degree; box++) {
    if (!arb_is_positive (acb_imagref (box)))
      continue;

    /* The roots of an even polynomial mirror each other in the imaginary axis. */
    gboolean is_imaginary =
      fmpz_poly_deflation (factor) % 2 == 0 && arb_contains_zero (acb_realref (box));

    /* Newton's method cannot end within a box that has no width. */
    mag_max (arb_radref (acb_realref (box)), arb_radref (acb_realref (box)),
             arb_radref (acb_imagref (box)));
    mag_set (arb_radref (acb_imagref (box)), arb_radref (acb_realref (box)));

    GlassTerm *const *arguments =
      TERMS (glass_builder_add_ball (builder, acb_realref (box)),
             glass_builder_add_ball (builder, acb_imagref (box)), WHOLE (degree));
    GlassTerm *re = is_imaginary ? WHOLE (0)
                                 : glass_function_apply (builder, function,
                                                         &glass_rule_complex_root_re, arguments);
    GlassTerm *im =
      glass_function_apply (builder, function, &glass_rule_complex_root_im, arguments);

    glass_root_set_add (set, (GlassComplex){ re, NEGATE (im) });
    glass_root_set_add (set, (GlassComplex){ re, im });
  }
  _acb_vec_clear (boxes, degree);
}

static void
solve_factor (GlassBuilder *builder, const fmpz_poly_t factor, gboolean wants_complex,
              GlassRootSet *set)
{
  slong degree = fmpz_poly_degree (factor);

  if (degree == 1) {
    GlassTerm *root = WHOLE (0);

    fmpq_set_fmpz_frac (root->exact.scale, &factor->coeffs[0], &factor->coeffs[1]);
    fmpq_neg (root->exact.scale, root->exact.scale);
    glass_root_set_add (set, (GlassComplex){ root });
  } else if (degree == 2) {
    glass_solve_quadratic (builder,
                           TERMS (add_coefficient (builder, factor, 0),
                                  add_coefficient (builder, factor, 1),
                                  add_coefficient (builder, factor, 2)),
                           wants_complex, set);
  } else {
    GlassTerm *function = add_function (builder, factor);

    add_real_roots (builder, factor, function, set);
    if (wants_complex && degree <= MAX_COMPLEX_DEGREE)
      add_complex_roots (builder, factor, function, set);
    else if (wants_complex)
      g_string_assign (set->searched, GLASS_SEARCHED_REALS);
  }
}

gboolean
glass_solve_polynomial (GlassBuilder *builder, const GlassTerm *function, gboolean wants_complex,
                        GlassRootSet *set)
{
  GLASS_LOCAL (fmpz_poly, numerator);
  GLASS_LOCAL (fmpz_poly, divisors);
  GLASS_LOCAL (fmpz_poly, quotient);
  fmpz_poly_factor_t factors;

  if (!expand (function, numerator, divisors))
    return FALSE;

  if (fmpz_poly_is_zero (numerator) && fmpz_poly_degree (divisors) > 0)
    glass_builder_fail (builder, GLASS_ERROR_MANY_SOLUTIONS,
                        _ ("Every number is a solution, except where a divisor is zero"));
  else if (fmpz_poly_is_zero (numerator))
    glass_fail_for_identity (builder);
  if (fmpz_poly_degree (numerator) < 1)
    return TRUE;

  fmpz_poly_factor_init (factors);
  fmpz_poly_factor (factors, numerator);
  for (slong i = 0; i < factors->num; i++)
    if (!fmpz_poly_divides (quotient, divisors, &factors->p[i]))
      solve_factor (builder, &factors->p[i], wants_complex, set);
  fmpz_poly_factor_clear (factors);
  return TRUE;
}
