/* Each function solves the spreadsheets' equation for one of its quantities:
 *
 *   pv × g + pmt × (1 + rate × type) × (g − 1) / rate + fv = 0,  with g = (1 + rate)^nper
 *
 * At a rate of 0, pmt is multiplied by nper instead. */

#include "config.h"

#include "glass-finance.h"

#include "glass-calculus.h"
#include "glass-guard.h"
#include "glass-shorthand.h"

#include <glib/gi18n-lib.h>

typedef enum { RATE, NPER, PMT, PV, FV, TYPE, N_QUANTITIES } Quantity;

static const GlassRule reachable =
  GLASS_GUARD (N_ ("No number of such payments comes to that amount"), GLASS_ABOVE (0));

/* With x = 1 + rate, solves first × xⁿ + pmt × (xⁿ − x) / (x − 1) + last = 0. */
static GlassTerm *
find_rate (GlassBuilder *builder, GlassTerm *const *known, gboolean is_early)
{
  GlassTerm *first = is_early ? ADD (known[PV], known[PMT]) : known[PV];
  GlassTerm *last = is_early ? known[FV] : ADD (known[FV], known[PMT]);
  GlassTerm *flows = glass_builder_add_list (builder, TERMS (known[NPER], first, known[PMT], last));
  GlassTerm *direction = APPLY (first_flow, flows, NULL);

  /* The formula has no value at a rate of 0, which is the answer if the flows just cancel. */
  const fmpq *net = PROBE (ADD (ADD (known[PV], known[FV]), MULTIPLY (known[PMT], known[NPER])));
  if (net != NULL && fmpq_is_zero (net))
    return APPLY (first, WHOLE (0), direction);

  GlassTerm *x = glass_builder_add_variable (builder);
  GlassTerm *power = POWER (x, known[NPER]);
  GlassTerm *annuity = DIVIDE (SUBTRACT (power, x), SUBTRACT (x, WHOLE (1)));
  GlassTerm *balance = ADD (ADD (MULTIPLY (first, power), MULTIPLY (known[PMT], annuity)), last);
  GlassTerm *root = glass_builder_apply_routine (builder, &glass_rule_positive_root, TERMS (NULL),
                                                 TERMS (x), TERMS (MULTIPLY (direction, balance)));

  return SUBTRACT (root, WHOLE (1));
}

static GlassTerm *
find_periods (GlassBuilder *builder, GlassTerm *const *known, GlassTerm *due)
{
  GlassTerm *endless = DIVIDE (MULTIPLY (known[PMT], due), known[RATE]);
  GlassTerm *growth = DIVIDE (SUBTRACT (endless, known[FV]), ADD (endless, known[PV]));

  return APPLY (log, GUARD (reachable, growth), ADD (WHOLE (1), known[RATE]));
}

GlassTerm *
glass_build_finance (GlassBuilder *builder, GlassTerm *const *operands)
{
  static const Quantity unknowns[GLASS_N_OPS] = {
    [GLASS_OP_RATE] = RATE, [GLASS_OP_NPER] = NPER, [GLASS_OP_PMT] = PMT,
    [GLASS_OP_PV] = PV,     [GLASS_OP_FV] = FV,
  };
  Quantity wanted = unknowns[builder->node->op];
  GlassTerm *known[N_QUANTITIES];
  guint count = 0;

  /* The arguments are the other quantities, in this order. The guess of rate is not needed. */
  for (Quantity quantity = 0; quantity < N_QUANTITIES; quantity++)
    known[quantity] =
      quantity != wanted && count < builder->node->n_operands ? operands[count++] : WHOLE (0);
  if (count < builder->node->n_operands)
    known[PV] = APPLY (first, known[PV], operands[count]);

  PROBE (known[TYPE]);
  gboolean is_early = glass_term_is_si (known[TYPE], 1);
  if (!is_early && !glass_term_is_si (known[TYPE], 0))
    glass_builder_fail (
      builder, GLASS_ERROR_DOMAIN,
      _ ("The type is 0 for payments at the end of each period, or 1 for the start"));
  if (wanted == RATE)
    return find_rate (builder, known, is_early);

  const fmpq *rate = PROBE (known[RATE]);
  gboolean is_free = rate != NULL && fmpq_is_zero (rate);
  GlassTerm *due = is_early ? ADD (WHOLE (1), known[RATE]) : WHOLE (1);
  if (wanted == NPER)
    return is_free ? NEGATE (DIVIDE (ADD (known[PV], known[FV]), known[PMT]))
                   : find_periods (builder, known, due);

  GlassTerm *growth = POWER (ADD (WHOLE (1), known[RATE]), known[NPER]);
  GlassTerm *annuity =
    is_free ? known[NPER] : MULTIPLY (due, DIVIDE (SUBTRACT (growth, WHOLE (1)), known[RATE]));
  GlassTerm *rest =
    NEGATE (ADD (ADD (MULTIPLY (known[PV], growth), MULTIPLY (known[PMT], annuity)), known[FV]));

  return wanted == FV ? rest : DIVIDE (rest, wanted == PV ? growth : annuity);
}
