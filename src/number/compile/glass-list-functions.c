#include "config.h"

#include "glass-list-functions.h"

#include "glass-complex-functions.h"
#include "glass-finance.h"
#include "glass-shorthand.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

/* Sorting numbers that are not all fractions takes n log² n terms. */
#define MAX_NETWORK 2048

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

/* Free the array. */
static GlassTerm **
need_reals (GlassBuilder *builder, const GlassValue *operands, guint count)
{
  GlassTerm **terms = g_new (GlassTerm *, count);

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

static GlassComplex
median (GlassBuilder *builder, const GlassValue *operands, guint count)
{
  g_autofree GlassTerm **terms = need_reals (builder, operands, count);
  guint n_fractions = 0;

  while (n_fractions < count && PROBE (terms[n_fractions]) != NULL)
    n_fractions++;

  if (n_fractions == count)
    qsort (terms, count, sizeof (gpointer), compare_fractions);
  else if (count <= MAX_NETWORK)
    sort_by_network (builder, terms, count);
  else
    glass_builder_fail (builder, GLASS_ERROR_LIMIT, _ ("There are too many numbers to sort"));

  GlassTerm *middle = terms[count / 2];
  if (count % 2 == 0)
    middle = DIVIDE (ADD (terms[count / 2 - 1], middle), WHOLE (2));
  return (GlassComplex){ middle };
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
finance (GlassBuilder *builder, const GlassValue *operands, guint count)
{
  g_autofree GlassTerm **terms = need_reals (builder, operands, count);

  return (GlassComplex){ glass_finance_apply (builder, terms) };
}

static const struct {
  GlassComplex (*apply) (GlassBuilder *builder, const GlassValue *operands, guint count);
} functions[GLASS_N_OPS] = {
#define ROW(id, name, min, max, ...) [GLASS_OP_##id] = { __VA_ARGS__ },
#define LIST(function) .apply = (function),
#include "glass-function-table.h"
};

gboolean
glass_op_takes_list (GlassOp op)
{
  return functions[op].apply != NULL;
}

GlassComplex
glass_list_apply (GlassBuilder *builder, const GlassValue *operands)
{
  return functions[builder->node->op].apply (builder, operands, builder->node->n_operands);
}
