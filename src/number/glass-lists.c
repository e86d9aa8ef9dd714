#include "config.h"

#include "glass-lists.h"

#include "glass-complex.h"
#include "glass-formula.h"
#include "glass-money.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

/* Sorting numbers that are not all fractions takes n log² n terms. */
#define MAX_NETWORK 2048

static GlassComplex
fold (GlassSite *site, GlassOp op, const GlassValue *operands, guint count)
{
  GlassComplex total = operands->number;

  for (guint i = 1; i < count; i++)
    total = glass_complex_apply (site, op, total, operands[i].number);
  return total;
}

static GlassComplex
mean (GlassSite *site, const GlassValue *operands, guint count)
{
  return glass_complex_apply_real (site, GLASS_OP_DIVIDE,
                                   fold (site, GLASS_OP_ADD, operands, count), WHOLE (count));
}

static int
compare_fractions (const void *a, const void *b)
{
  return fmpq_cmp ((*(GlassTerm *const *) a)->exact.scale, (*(GlassTerm *const *) b)->exact.scale);
}

/* Batcher's odd-even merge sort, whose comparisons do not depend on the values. */
static void
sort_by_network (GlassSite *site, GlassTerm **terms, guint count)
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

static GlassTerm *
median (GlassSite *site, GlassTerm **terms, guint count)
{
  guint n_fractions = 0;

  while (n_fractions < count && PROBE (terms[n_fractions]) != NULL)
    n_fractions++;

  if (n_fractions == count)
    qsort (terms, count, sizeof (gpointer), compare_fractions);
  else if (count <= MAX_NETWORK)
    sort_by_network (site, terms, count);
  else
    glass_site_fail (site, GLASS_ERROR_LIMIT, _ ("There are too many numbers to sort"));

  GlassTerm *middle = terms[count / 2];
  return count % 2 == 1 ? middle : DIVIDE (ADD (terms[count / 2 - 1], middle), WHOLE (2));
}

static GlassTerm *
spread (GlassSite *site, GlassTerm *centre, GlassTerm **terms, guint count)
{
  GlassOp op = site->node->op;
  guint freedom = op == GLASS_OP_VAR || op == GLASS_OP_STDEV ? count - 1 : count;
  GlassTerm *total = WHOLE (0);

  if (freedom == 0)
    glass_site_fail (site, GLASS_ERROR_DOMAIN, _ ("A sample needs at least two numbers"));

  for (guint i = 0; i < count; i++)
    total = ADD (total, SQUARE (SUBTRACT (terms[i], centre)));
  total = DIVIDE (total, WHOLE (freedom));
  return op == GLASS_OP_STDEV || op == GLASS_OP_STDEVP ? SQRT (total) : total;
}

GlassComplex
glass_list_apply (GlassSite *site, const GlassValue *operands)
{
  GlassOp op = site->node->op;
  guint count = site->node->n_operands;

  /* Of one operand, each of the first four is what it is of that operand twice. */
  if (op <= GLASS_OP_LCM)
    return count > 1 ? fold (site, op, operands, count)
                     : glass_complex_apply (site, op, operands->number, operands->number);
  if (op == GLASS_OP_SUM)
    return fold (site, GLASS_OP_ADD, operands, count);
  if (op == GLASS_OP_MEAN)
    return mean (site, operands, count);

  g_autofree GlassTerm **terms = g_new (GlassTerm *, count);
  for (guint i = 0; i < count; i++)
    terms[i] = glass_complex_need_real (site, operands[i].number);

  if (op == GLASS_OP_MEDIAN)
    return (GlassComplex){ median (site, terms, count) };
  if (op >= GLASS_OP_PMT)
    return (GlassComplex){ glass_money_apply (site, terms) };
  return (GlassComplex){ spread (site, mean (site, operands, count).re, terms, count) };
}
