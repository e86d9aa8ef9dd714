/* With x = 1 + rate, the cash flows c₀ … cₙ are worth c₀xⁿ + … + cₙ at the time of the last. An
 * internal rate of return is a positive root of that polynomial. */

#include "config.h"

#include "glass-cash-flows.h"

#include "glass-calculus.h"
#include "glass-guard.h"
#include "glass-positive-roots.h"
#include "glass-shorthand.h"

#include <glib/gi18n-lib.h>

/* Counting the roots takes time in proportion to the cube of this. */
#define MAX_COUNTED_FLOWS 1200

static const GlassRule discount_rate =
  GLASS_GUARD (N_ ("The rate has to be above −100%"), GLASS_ABOVE (-1));
static const GlassRule some_change = GLASS_GUARD (
  N_ ("No rate fits: money paid out has to be negative, and received positive"), GLASS_ABOVE (0));
static const GlassRule one_change = GLASS_GUARD (
  N_ ("The cash flows change sign more than once, so several rates may fit"), GLASS_AT_MOST (1));

GlassTerm *
glass_build_npv (GlassBuilder *builder, GlassTerm *const *operands)
{
  GlassTerm *growth = ADD (GUARD (discount_rate, operands[0]), WHOLE (1));
  GlassTerm *value = WHOLE (0);

  for (guint i = builder->node->n_operands - 1; i > 0; i--)
    value = DIVIDE (ADD (value, operands[i]), growth);
  return value;
}

/* The sign of the earliest flow that is not zero. Sets @n_changes to how often the sign changes. */
static GlassTerm *
follow_signs (GlassBuilder *builder, GlassTerm *const *flows, guint count, GlassTerm **n_changes)
{
  GlassTerm *sign = WHOLE (0);

  *n_changes = WHOLE (0);
  for (guint i = count; i-- > 0;) {
    GlassTerm *earlier = APPLY (signum, flows[i], sign);

    *n_changes = SUBTRACT (*n_changes, APPLY (min, MULTIPLY (earlier, sign), WHOLE (0)));
    sign = earlier;
  }
  return sign;
}

/* The rate of @flows, whose polynomial has one positive root and is positive beyond it once it is
 * multiplied by @direction. */
static GlassTerm *
find_rate (GlassBuilder *builder, GlassTerm *const *flows, guint count, GlassTerm *direction)
{
  GlassTerm *x = glass_builder_add_variable (builder);
  GlassTerm *value = flows[0];

  for (guint i = 1; i < count; i++)
    value = ADD (MULTIPLY (value, x), flows[i]);

  GlassTerm *root = glass_builder_apply_routine (builder, &glass_rule_positive_root, TERMS (NULL),
                                                 TERMS (x), TERMS (MULTIPLY (direction, value)));
  return SUBTRACT (root, WHOLE (1));
}

/* FALSE unless all @flows are fractions. The result has each of their roots once. */
static gboolean
make_polynomial (GlassBuilder *builder, fmpz_poly_t result, GlassTerm *const *flows, guint count)
{
  GLASS_LOCAL (fmpq_poly, polynomial);
  GLASS_LOCAL (fmpz_poly, repeated);

  for (guint i = 0; i < count; i++) {
    const fmpq *flow = PROBE (flows[i]);

    if (flow == NULL)
      return FALSE;
    fmpq_poly_set_coeff_fmpq (polynomial, count - 1 - i, flow);
  }

  fmpq_poly_get_numerator (result, polynomial);
  fmpz_poly_derivative (repeated, result);
  fmpz_poly_gcd (repeated, repeated, result);
  fmpz_poly_div (result, result, repeated);
  return TRUE;
}

static GlassTerm *
solve_polynomial (GlassBuilder *builder, const fmpz_poly_t polynomial)
{
  guint count = fmpz_poly_length (polynomial);
  g_autofree GlassTerm **flows = g_new (GlassTerm *, count);
  guint n_rates = glass_count_positive_roots (polynomial, 2);

  if (n_rates != 1) {
    glass_builder_fail (builder, GLASS_ERROR_DOMAIN, "%s",
                        n_rates == 0 ? _ ("No rate makes these cash flows worth zero")
                                     : _ ("More than one rate fits these cash flows"));
    return WHOLE (0);
  }

  for (guint i = 0; i < count; i++) {
    flows[i] = WHOLE (0);
    glass_exact_set_fmpz (&flows[i]->exact, &polynomial->coeffs[count - 1 - i]);
  }
  return find_rate (builder, flows, count, WHOLE (fmpz_sgn (&polynomial->coeffs[count - 1])));
}

/* By Descartes' rule of signs there is exactly one rate if the flows change sign once. If they do
 * so more often, the roots have to be counted. */
GlassTerm *
glass_build_irr (GlassBuilder *builder, GlassTerm *const *operands)
{
  guint count = builder->node->n_operands;
  GlassTerm *n_changes, *direction = follow_signs (builder, operands, count, &n_changes);
  const fmpq *known = PROBE (n_changes);
  GLASS_LOCAL (fmpz_poly, polynomial);

  if (known != NULL && fmpq_cmp_ui (known, 1) > 0 && count <= MAX_COUNTED_FLOWS &&
      make_polynomial (builder, polynomial, operands, count))
    return solve_polynomial (builder, polynomial);

  n_changes = GUARD (one_change, GUARD (some_change, n_changes));
  return find_rate (builder, operands, count, APPLY (first, direction, n_changes));
}
