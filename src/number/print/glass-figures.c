#include "config.h"

#include "glass-figures.h"

#include "glass-error.h"
#include "glass-glyph.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

#define MAX_BASE_BITS (1 << 16)
#define MAX_FACTORED_BITS (1 << 16)

/* Factors are sought up to this size. FLINT's sieve would go on, but it writes files as it works.
 */
#define MAX_FACTOR_BITS 64

static const char *
get_or (const GString *text, const GString *fallback)
{
  return text->len > 0 ? text->str : fallback->str;
}

static gboolean
is_zero (const GlassSolution *part)
{
  return part->exact && part->text->str[strspn (part->text->str, "0.")] == '\0';
}

/* @real is NULL if it is zero. */
static void
join (GString *text, const char *real, const char *imaginary, gboolean is_exact)
{
  gboolean is_negative = *imaginary == '-';
  g_autofree char *size = g_strdup (imaginary + is_negative);

  g_string_assign (text, real != NULL ? real : "");
  g_string_append (text, is_negative ? "-" : real != NULL ? "+" : "");
  if (strchr (size, '/') != NULL)
    g_string_append_printf (text, "(%s)", size);
  else if (!is_exact || !g_str_equal (size, "1"))
    g_string_append (text, size);
  g_string_append_c (text, 'i');
}

void
glass_figures_join (GlassSolution *solution, const GlassSolution *real)
{
  gboolean has_real = !is_zero (real);
  gboolean has_form = (real->exact || real->form->len > 0) &&
                      (solution->exact || solution->form->len > 0) &&
                      !(real->exact && solution->exact);

  if (has_form)
    join (solution->form, has_real ? get_or (real->form, real->text) : NULL,
          get_or (solution->form, solution->text), TRUE);
  else
    g_string_truncate (solution->form, 0);

  join (solution->full, has_real ? get_or (real->full, real->text) : NULL,
        get_or (solution->full, solution->text), solution->exact);
  join (solution->text, has_real ? real->text->str : NULL, solution->text->str, solution->exact);

  if (solution->note->len == 0)
    g_string_assign (solution->note, real->note->str);
  solution->exact = solution->exact && real->exact;
  solution->negative = *solution->text->str == '-';
  solution->magnitude = MAX (solution->magnitude, real->magnitude);
}

/* In a word, a negative number shows its bits. */
static gboolean
write_in_base (GString *text, const fmpz_t integer, GlassOp op, guint word_size)
{
  GLASS_LOCAL (fmpz, size);

  if (fmpz_bits (integer) > MAX_BASE_BITS)
    return FALSE;

  if (word_size > 0)
    fmpz_fdiv_r_2exp (size, integer, word_size);
  else
    fmpz_abs (size, integer);

  g_string_assign (text, word_size == 0 && fmpz_sgn (integer) < 0 ? "-" : "");
  g_string_append (text, op == GLASS_OP_HEX ? "0x" : op == GLASS_OP_OCT ? "0o" : "0b");

  gsize start = text->len;
  glass_fmpz_append (text, size, op == GLASS_OP_HEX ? 16 : op == GLASS_OP_OCT ? 8 : 2);
  for (char *digit = text->str + start; *digit != '\0'; digit++)
    *digit = g_ascii_toupper (*digit);
  return TRUE;
}

static int
compare_integers (const void *a, const void *b)
{
  return fmpz_cmp (a, b);
}

/* Writes the primes in @found, if they are primes and all that @rest has. @rest is used up. */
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
      glass_string_append_raised (text, power);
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

static void
append_unit (GString *text, const char *unit)
{
  if (text->len > 0)
    g_string_append_printf (text, " %s", unit);
}

gboolean
glass_figures_dress (GlassSolution *solution, const GlassValue *value, GlassArithmetic arithmetic,
                     GError **error)
{
  const fmpz *integer = glass_term_get_integer (value->number.re);
  GlassOp op = value->shown;

  solution->unit_length = 0;
  if (value->unit.n_parts > 0) {
    g_autoptr (GString) unit = g_string_new (NULL);
    g_autofree char *symbol = glass_unit_to_string (&value->unit);
    GString *texts[] = { solution->text, solution->full, solution->form };

    /* A difference in kelvins is written as any other amount of them. */
    g_string_replace (g_string_assign (unit, symbol), "ΔK", "K", 0);
    for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
      if (g_str_has_suffix (texts[i]->str, "i") && strpbrk (texts[i]->str + 1, "+-") != NULL)
        g_string_append_c (g_string_prepend_c (texts[i], '('), ')');
      append_unit (texts[i], unit->str);
    }
    solution->unit_length = unit->len;
  }

  if (op == GLASS_OP_NUMBER || op == GLASS_OP_DEC)
    return TRUE;

  g_string_truncate (solution->full, 0);
  solution->exact = op == GLASS_OP_FACTOR
                      ? write_factors (solution->text, integer)
                      : write_in_base (solution->text, integer, op, arithmetic.word_size);
  if (!solution->exact)
    glass_set_error (error, GLASS_ERROR_LIMIT, value->number.re->position, "%s",
                     op == GLASS_OP_FACTOR ? _ ("The prime factors are too large to find")
                                           : _ ("The result is too large"));
  return solution->exact;
}
