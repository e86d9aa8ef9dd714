/* Each function solves the spreadsheets' equation for one of its letters:
 *
 *   pv × g + pmt × (1 + rate × type) × (g − 1) / rate + fv = 0,  with g = (1 + rate)^nper
 *
 * At a rate of 0, pmt is multiplied by nper instead. */

#include "config.h"

#include "glass-finance.h"

#include "glass-shorthand.h"

#include <glib/gi18n-lib.h>

typedef enum { RATE, NPER, PMT, PV, FV, TYPE, N_LETTERS } Letter;

static GlassTerm *
pair (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  /* The rule above the pair reads them, and so is a user too. */
  a->n_users++;
  b->n_users++;
  return APPLY (pair, a, b);
}

static GlassTerm *
find_rate (GlassBuilder *builder, GlassTerm *const *known, gboolean is_early)
{
  GlassTerm *first = is_early ? ADD (known[PV], known[PMT]) : known[PV];
  GlassTerm *last = is_early ? known[FV] : ADD (known[FV], known[PMT]);
  GlassTerm *payments = pair (builder, known[NPER], known[PMT]);

  return SUBTRACT (APPLY (growth, payments, pair (builder, first, last)), WHOLE (1));
}

static GlassTerm *
find_periods (GlassBuilder *builder, GlassTerm *const *known, GlassTerm *due)
{
  GlassTerm *endless = DIVIDE (MULTIPLY (known[PMT], due), known[RATE]);
  GlassTerm *growth = DIVIDE (SUBTRACT (endless, known[FV]), ADD (endless, known[PV]));

  return APPLY (log, APPLY (reachable, growth, NULL), ADD (WHOLE (1), known[RATE]));
}

GlassTerm *
glass_finance_apply (GlassBuilder *builder, GlassTerm *const *operands)
{
  static const Letter letters[GLASS_N_OPS] = {
    [GLASS_OP_RATE] = RATE, [GLASS_OP_NPER] = NPER, [GLASS_OP_PMT] = PMT,
    [GLASS_OP_PV] = PV,     [GLASS_OP_FV] = FV,
  };
  Letter wanted = letters[builder->node->op];
  GlassTerm *known[N_LETTERS];
  guint count = 0;

  /* The arguments are the other letters, in this order. The guess of rate is not needed. */
  for (Letter letter = 0; letter < N_LETTERS; letter++)
    known[letter] =
      letter != wanted && count < builder->node->n_operands ? operands[count++] : WHOLE (0);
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
