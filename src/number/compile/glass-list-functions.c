#include "config.h"

#include "glass-list-functions.h"

#include "glass-bit-functions.h"
#include "glass-cash-flows.h"
#include "glass-complex-functions.h"
#include "glass-distributions.h"
#include "glass-finance.h"
#include "glass-guard.h"
#include "glass-shorthand.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

/* Sorting numbers that are not all fractions takes n log² n terms. */
#define MAX_NETWORK 2048

static const GlassRule percentile_rank = GLASS_GUARD (N_ ("A percentile has to be from 0% to 100%"),
                                                      GLASS_AT_LEAST (0), GLASS_AT_MOST (1));

static GlassComplex
fold (GlassBuilder *builder, GlassOp op, const GlassValue *operands, guint count)
{
  GlassComplex result = operands->number;

  for (guint i = 1; i < count; i++)
    result = glass_complex_apply (builder, op, result, operands[i].number);
  return result;
}

/* With one argument, repeat it: min(a) = min(a, a). */
static GlassComplex
fold_pairs (GlassBuilder *builder, const GlassValue *operands, guint count)
{
  GlassOp op = builder->node->op;

  return count > 1 ? fold (builder, op, operands, count)
                   : glass_complex_apply (builder, op, operands->number, operands->number);
}

static GlassComplex
total (GlassBuilder *builder, const GlassValue *operands, guint count)
{
  return fold (builder, GLASS_OP_ADD, operands, count);
}

static GlassComplex
hypotenuse (GlassBuilder *builder, const GlassValue *operands, guint count)
{
  GlassTerm *squares = WHOLE (0);

  for (guint i = 0; i < count; i++) {
    squares = ADD (squares, SQUARE (operands[i].number.re));
    if (operands[i].number.im != NULL)
      squares = ADD (squares, SQUARE (operands[i].number.im));
  }
  return (GlassComplex){ SQRT (squares) };
}

/* Free the array, which ends with NULL. */
static GlassTerm **
need_reals (GlassBuilder *builder, const GlassValue *operands, guint count)
{
  GlassTerm **terms = g_new0 (GlassTerm *, count + 1);

  for (guint i = 0; i < count; i++)
    terms[i] = glass_complex_need_real (builder, operands[i].number);
  return terms;
}

static GlassComplex
mean (GlassBuilder *builder, const GlassValue *operands, guint count)
{
  return glass_complex_apply_real (builder, GLASS_OP_DIVIDE, total (builder, operands, count),
                                   WHOLE (count));
}

static int
compare_fractions (const void *a, const void *b)
{
  return fmpq_cmp ((*(GlassTerm *const *) a)->exact.scale, (*(GlassTerm *const *) b)->exact.scale);
}

/* Batcher's odd-even merge sort, whose comparisons do not depend on the values. */
static void
sort_by_network (GlassBuilder *builder, GlassTerm **terms, guint count)
{
  for (guint run = 1; run < count; run *= 2) {
    for (guint gap = run; gap > 0; gap /= 2) {
      for (guint low = gap % run; low + gap < count; low++) {
        guint high = low + gap;

        if ((low - gap % run) / gap % 2 == 0 && low / (2 * run) == high / (2 * run)) {
          GlassTerm *least = APPLY (min, terms[low], terms[high]);

          terms[high] = APPLY (max, terms[low], terms[high]);
          terms[low] = least;
        }
      }
    }
  }
}

/* Free the array. */
static GlassTerm **
sort (GlassBuilder *builder, const GlassValue *operands, guint count)
{
  GlassTerm **terms = need_reals (builder, operands, count);
  guint n_fractions = 0;

  while (n_fractions < count && PROBE (terms[n_fractions]) != NULL)
    n_fractions++;

  if (n_fractions == count)
    qsort (terms, count, sizeof (gpointer), compare_fractions);
  else if (count <= MAX_NETWORK)
    sort_by_network (builder, terms, count);
  else
    glass_builder_fail (builder, GLASS_ERROR_LIMIT, _ ("There are too many numbers to sort"));
  return terms;
}

static GlassComplex
median (GlassBuilder *builder, const GlassValue *operands, guint count)
{
  g_autofree GlassTerm **terms = sort (builder, operands, count);
  GlassTerm *middle = terms[count / 2];

  if (count % 2 == 0)
    middle = DIVIDE (ADD (terms[count / 2 - 1], middle), WHOLE (2));
  return (GlassComplex){ middle };
}

/* Spreadsheets put the rank last and others put it first, so only its % sign can tell it from the
 * numbers of the list. */
static GlassComplex
percentile (GlassBuilder *builder, const GlassValue *operands, guint count)
{
  gboolean is_first = operands->kind == GLASS_KIND_PERCENTAGE;
  const GlassValue *rank = &operands[is_first ? 0 : count - 1];
  guint n_percentages = 0;

  for (guint i = 0; i < count; i++)
    n_percentages += operands[i].kind == GLASS_KIND_PERCENTAGE;
  if (n_percentages != 1 || rank->kind != GLASS_KIND_PERCENTAGE)
    glass_builder_fail (builder, GLASS_ERROR_DOMAIN,
                        _ ("Write the rank, and only the rank, as a percentage such as 90%%"));

  /* Units are aligned as if the rank came first, so a last one has been given the list's currency.
   */
  if (rank->unit.n_parts > 0)
    glass_builder_fail (builder, GLASS_ERROR_DIMENSION,
                        _ ("Put the rank before a list with units"));

  GlassTerm *share = GUARD (percentile_rank, glass_complex_need_real (builder, rank->number));
  GlassTerm *place = MULTIPLY (share, WHOLE (count - 2));
  g_autofree GlassTerm **terms = sort (builder, operands + is_first, count - 1);
  GlassTerm *result = WHOLE (0);

  /* Only the two numbers beside the place have a weight. */
  for (guint i = 0; i < count - 1; i++) {
    GlassTerm *nearness = SUBTRACT (WHOLE (1), APPLY (abs, SUBTRACT (place, WHOLE (i)), NULL));

    result = ADD (result, MULTIPLY (terms[i], APPLY (max, nearness, WHOLE (0))));
  }
  return (GlassComplex){ result };
}

/* The variance or standard deviation, of a sample or of a population. */
static GlassComplex
spread (GlassBuilder *builder, const GlassValue *operands, guint count)
{
  GlassOp op = builder->node->op;
  guint freedom = op == GLASS_OP_VAR || op == GLASS_OP_STDEV ? count - 1 : count;
  g_autofree GlassTerm **terms = need_reals (builder, operands, count);
  GlassTerm *centre = mean (builder, operands, count).re;
  GlassTerm *squares = WHOLE (0);

  if (freedom == 0)
    glass_builder_fail (builder, GLASS_ERROR_DOMAIN, _ ("A sample needs at least two numbers"));

  for (guint i = 0; i < count; i++)
    squares = ADD (squares, SQUARE (SUBTRACT (terms[i], centre)));

  GlassTerm *variance = DIVIDE (squares, WHOLE (freedom));
  return (GlassComplex){ op == GLASS_OP_STDEV || op == GLASS_OP_STDEVP ? SQRT (variance)
                                                                       : variance };
}

static GlassComplex
power_mod (GlassBuilder *builder, const GlassValue *operands, guint count)
{
  g_autofree GlassTerm **terms = need_reals (builder, operands, count);

  return (GlassComplex){ APPLY (power_mod, terms[0], glass_builder_add_list (builder, terms + 1)) };
}

static const struct {
  GlassComplex (*apply) (GlassBuilder *builder, const GlassValue *operands, guint count);
  GlassTerm *(*build) (GlassBuilder *builder, GlassTerm *const *operands);
} functions[GLASS_N_OPS] = {
#define ROW(id, name, min, max, ...) [GLASS_OP_##id] = { __VA_ARGS__ },
#define LIST(function) .apply = (function),
#define REALS(name) .build = glass_build_##name,
#include "glass-function-table.h"
};

gboolean
glass_op_takes_list (GlassOp op)
{
  return functions[op].apply != NULL || functions[op].build != NULL;
}

GlassComplex
glass_list_apply (GlassBuilder *builder, const GlassValue *operands)
{
  const GlassNode *node = builder->node;

  if (functions[node->op].apply != NULL)
    return functions[node->op].apply (builder, operands, node->n_operands);

  g_autofree GlassTerm **terms = need_reals (builder, operands, node->n_operands);
  return (GlassComplex){ functions[node->op].build (builder, terms) };
}
