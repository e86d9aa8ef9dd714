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

/* A polynomial whose root t stands for the root (at + b) ÷ (ct + d) of the first. */
typedef struct {
  fmpz_poly_t polynomial;
  fmpz map[2][2]; /* a and b, c and d */
} Part;

static Part *
push (GQueue *pending, const fmpz_poly_t polynomial, const Part *whole)
{
  Part *part = g_new0 (Part, 1);

  fmpz_poly_init (part->polynomial);
  fmpz_poly_set (part->polynomial, polynomial);
  for (guint i = 0; i < 2; i++) {
    if (whole != NULL)
      _fmpz_vec_set (part->map[i], whole->map[i], 2);
    else
      fmpz_one (&part->map[i][i]);
  }
  g_queue_push_tail (pending, part);
  return part;
}

static void
free_part (gpointer data)
{
  Part *part = data;

  fmpz_poly_clear (part->polynomial);
  for (guint i = 0; i < 4; i++)
    fmpz_clear (&part->map[i / 2][i % 2]);
  g_free (part);
}

/* Replaces p (t) with p (2t + 1). Without the 2, a root near n would take n steps to reach. */
static void
keep_roots_above_one (Part *part)
{
  fmpz_poly_struct *polynomial = part->polynomial;
  GLASS_LOCAL (fmpz, one);

  fmpz_one (one);
  fmpz_poly_taylor_shift (polynomial, polynomial, one);
  for (slong i = 1; i < polynomial->length; i++)
    fmpz_mul_2exp (&polynomial->coeffs[i], &polynomial->coeffs[i], i);
  for (guint i = 0; i < 2; i++) {
    fmpz_add (&part->map[i][1], &part->map[i][1], &part->map[i][0]);
    fmpz_mul_2exp (&part->map[i][0], &part->map[i][0], 1);
  }
}

/* Adds a Part with one root to @found for each root, and returns how many roots there are. */
static guint
split (const fmpz_poly_t polynomial, guint most, GQueue *found)
{
  GQueue pending = G_QUEUE_INIT;
  guint n_fractions = 0;

  push (&pending, polynomial, NULL);
  while (found->length + n_fractions < most && pending.length > 0) {
    Part *next = g_queue_pop_head (&pending);
    guint n_changes = count_sign_changes (next->polynomial);

    if (n_changes == 1) {
      g_queue_push_tail (found, next);
      continue;
    }
    if (n_changes > 1) {
      Part *above = push (&pending, next->polynomial, next);
      Part *below = push (&pending, next->polynomial, next);

      fmpz_poly_reverse (below->polynomial, below->polynomial, below->polynomial->length);
      for (guint i = 0; i < 2; i++)
        fmpz_swap (&below->map[i][0], &below->map[i][1]);
      keep_roots_above_one (above);
      keep_roots_above_one (below);
      n_fractions += fmpz_is_zero (above->polynomial->coeffs); /* a root at 1 itself */
    }
    free_part (next);
  }

  g_queue_clear_full (&pending, free_part);
  return MIN (found->length + n_fractions, most);
}

guint
glass_count_positive_roots (const fmpz_poly_t polynomial, guint most)
{
  GQueue found = G_QUEUE_INIT;
  guint count = split (polynomial, most, &found);

  g_queue_clear_full (&found, free_part);
  return count;
}

/* Sets @x to what @part's t = 2^@exponent stands for. */
static void
map_power (fmpq_t x, const Part *part, slong exponent)
{
  fmpz *sides[] = { fmpq_numref (x), fmpq_denref (x) };

  for (guint i = 0; i < 2; i++) {
    fmpz_mul_2exp (sides[i], &part->map[i][exponent < 0], ABS (exponent));
    fmpz_add (sides[i], sides[i], &part->map[i][exponent >= 0]);
  }
}

/* By Cauchy's bound, the root of @part lies between 2^−n and 2^n. The same is true of a slightly
 * smaller n, which leaves room for the ends to be rounded inward. */
static void
find_bracket (GlassBigInterval *bracket, const Part *part)
{
  slong n = ABS (fmpz_poly_max_bits (part->polynomial)) + 3;
  GLASS_LOCAL (fmpq, first);
  GLASS_LOCAL (fmpq, last);

  map_power (first, part, -n);
  map_power (last, part, n);
  if (fmpq_cmp (first, last) > 0)
    fmpq_swap (first, last);

  slong precision = 4 * (glass_fmpq_bits (first) + glass_fmpq_bits (last));
  arf_set_fmpq (bracket->low, first, precision, ARF_RND_CEIL);
  arf_set_fmpq (bracket->high, last, precision, ARF_RND_FLOOR);
}

GArray *
glass_isolate_positive_roots (const fmpz_poly_t polynomial)
{
  GArray *brackets = g_array_new (FALSE, FALSE, sizeof (GlassBigInterval));
  GQueue found = G_QUEUE_INIT;

  g_array_set_clear_func (brackets, (GDestroyNotify) glass_big_interval_clear);
  split (polynomial, G_MAXUINT, &found);
  for (const GList *link = found.head; link != NULL; link = link->next) {
    GlassBigInterval bracket;

    glass_big_interval_init (&bracket);
    find_bracket (&bracket, link->data);
    g_array_append_val (brackets, bracket);
  }
  g_queue_clear_full (&found, free_part);
  return brackets;
}
