#include "config.h"

#include "glass-integer-text.h"

#include "glass-error.h"
#include "glass-glyph.h"
#include "glass-rules.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>
#include <string.h>

#define MAX_BASE_BITS (1 << 16)
#define MAX_FACTORED_BITS (1 << 16)

/* Factors are sought up to this size. FLINT's sieve would go on, but it writes files as it works.
 */
#define MAX_FACTOR_BITS 64

void
glass_integer_text_append_digits (GString *text, const fmpz_t integer, guint base)
{
  gsize start = text->len;
  GLASS_LOCAL (fmpz, size);

  fmpz_abs (size, integer);
  glass_fmpz_append (text, size, base);
  for (char *digit = text->str + start; *digit != '\0'; digit++)
    *digit = g_ascii_toupper (*digit);
}

/* With a word size, a negative number is shown as its bits: -5 is 0xFB in eight of them. */
static gboolean
write_in_base (GString *text, const fmpz_t integer, guint base, guint word_size)
{
  GLASS_LOCAL (fmpz, shown);

  if (fmpz_bits (integer) > MAX_BASE_BITS)
    return FALSE;

  if (word_size > 0)
    fmpz_fdiv_r_2exp (shown, integer, word_size);
  else
    fmpz_set (shown, integer);

  g_string_assign (text, fmpz_sgn (shown) < 0 ? "-" : "");
  g_string_append (text, base == 16 ? "0x" : base == 8 ? "0o" : "0b");
  glass_integer_text_append_digits (text, shown, base);
  return TRUE;
}

static int
compare_integers (const void *a, const void *b)
{
  return fmpz_cmp (a, b);
}

/* Writes the factors in @found, dividing them out of @rest. FALSE if one of them is not prime, or
 * if they do not make up all of @rest. */
static gboolean
write_primes (GString *text, fmpz_factor_t found, fmpz_t rest)
{
  const char *times = "";

  qsort (found->p, found->num, sizeof (fmpz), compare_integers);
  for (slong i = 0; i < found->num; i++) {
    slong power = fmpz_remove (rest, rest, &found->p[i]);

    if (power == 0)
      continue;
    if (fmpz_is_prime (&found->p[i]) != 1)
      return FALSE;

    g_string_append (text, times);
    glass_fmpz_append (text, &found->p[i], 10);
    if (power > 1)
      glass_string_append_superscript (text, power);
    times = " × ";
  }
  return fmpz_is_one (rest);
}

static gboolean
write_factors (GString *text, const fmpz_t integer)
{
  gboolean is_done = FALSE;
  GLASS_LOCAL (fmpz, size);

  if (fmpz_bits (integer) <= 1) {
    g_string_printf (text, "%d", fmpz_sgn (integer));
    return TRUE;
  }

  /* Looking for large factors is slow even where there are none. */
  for (slong bits = 16; !is_done && bits <= MAX_FACTOR_BITS; bits += 16) {
    fmpz_factor_t found;

    if (fmpz_bits (integer) > MAX_FACTORED_BITS)
      return FALSE;

    fmpz_abs (size, integer);
    fmpz_factor_init (found);
    g_string_assign (text, fmpz_sgn (integer) < 0 ? "-" : "");
    fmpz_factor_smooth (found, size, bits, 0);
    is_done = write_primes (text, found, size);
    fmpz_factor_clear (found);
  }
  return is_done;
}

gboolean
glass_integer_text_write (GlassSolution *solution, const GlassTerm *integer, GlassOp op,
                          guint word_size, GError **error)
{
  const fmpz *value = glass_term_get_integer (integer);
  guint float_width = glass_rule_get_float_width (integer->rule);
  GlassNumberShape shape = op == GLASS_OP_FACTOR ? GLASS_NUMBER_FACTORS
                           : op == GLASS_OP_OCT  ? GLASS_NUMBER_OCT
                           : op == GLASS_OP_BIN  ? GLASS_NUMBER_BIN
                                                 : GLASS_NUMBER_HEX;

  g_string_assign (solution->decimal, solution->full->str);
  g_string_truncate (solution->full, 0);
  solution->type.shape = shape;
  solution->exact = shape == GLASS_NUMBER_FACTORS
                      ? write_factors (solution->text, value)
                      : write_in_base (solution->text, value, glass_number_shape_get_base (shape),
                                       float_width > 0 ? float_width : word_size);

  /* The bits of a float are shown at their full width. */
  while (shape == GLASS_NUMBER_HEX && solution->text->len < strlen ("0x") + float_width / 4)
    g_string_insert_c (solution->text, strlen ("0x"), '0');
  if (!solution->exact)
    glass_set_error (error, GLASS_ERROR_LIMIT, integer->position, "%s",
                     op == GLASS_OP_FACTOR ? _ ("The prime factors are too large to find")
                                           : _ ("The result is too large"));
  return solution->exact;
}
