/* By Descartes' rule of signs, a polynomial whose coefficients change sign at most once has exactly
 * that many positive roots. Any other is split into two: one whose positive roots stand for its
 * roots above 1, and one for those below. Vincent's theorem says that the splitting ends. */

#include "glass-positive-roots.h"

static guint
count_sign_changes (const fmpz_poly_t polynomial)
{
  guint count = 0;
  int last = 0;

  for (slong i = 0; i < polynomial->length; i++) {
    int sign = fmpz_sgn (&polynomial->coeffs[i]);

    count += sign * last < 0;
    last = sign != 0 ? sign : last;
  }
  return count;
}

static fmpz_poly_struct *
push (GQueue *pending, const fmpz_poly_t polynomial)
{
  fmpz_poly_struct *copy = g_new (fmpz_poly_struct, 1);

  fmpz_poly_init (copy);
  fmpz_poly_set (copy, polynomial);
  g_queue_push_tail (pending, copy);
  return copy;
}

static void
free_polynomial (gpointer polynomial)
{
  fmpz_poly_clear (polynomial);
  g_free (polynomial);
}

/* Replaces p (x) with p (2x + 1). Without the 2, a root near n would take n steps to reach. */
static void
keep_roots_above_one (fmpz_poly_t polynomial)
{
  GLASS_LOCAL (fmpz, one);

  fmpz_one (one);
  fmpz_poly_taylor_shift (polynomial, polynomial, one);
  for (slong i = 1; i < polynomial->length; i++)
    fmpz_mul_2exp (&polynomial->coeffs[i], &polynomial->coeffs[i], i);
}

guint
glass_count_positive_roots (const fmpz_poly_t polynomial, guint most)
{
  GQueue pending = G_QUEUE_INIT;
  guint count = 0;

  push (&pending, polynomial);
  while (count < most && pending.length > 0) {
    fmpz_poly_struct *next = g_queue_pop_head (&pending);
    guint n_changes = count_sign_changes (next);

    if (n_changes <= 1) {
      count += n_changes;
    } else {
      fmpz_poly_struct *above = push (&pending, next), *below = push (&pending, next);

      fmpz_poly_reverse (below, below, below->length);
      keep_roots_above_one (above);
      keep_roots_above_one (below);
      count += fmpz_is_zero (above->coeffs); /* a root at 1 itself */
    }
    free_polynomial (next);
  }

  g_queue_clear_full (&pending, free_polynomial);
  return MIN (count, most);
}
