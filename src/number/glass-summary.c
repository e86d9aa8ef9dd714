#include "glass-summary.h"

/* Every step of carrying on copies the summary, so a longer value goes as a ball. */
#define MAX_EXACT_BITS (1 << 16)

#define EXACT_MARK 'x'
#define BALL_MARK 'b'
#define N_FIELDS 7
#define BASE 16

static void
append_field (GString *summary, const fmpz_t number)
{
  g_string_append_c (summary, ' ');
  glass_fmpz_append (summary, number, BASE);
}

static void
append_small_field (GString *summary, slong value)
{
  GLASS_LOCAL (fmpz, number);

  fmpz_set_si (number, value);
  append_field (summary, number);
}

static void
append_arf (GString *summary, const arf_t number)
{
  GLASS_LOCAL (fmpz, mantissa);
  GLASS_LOCAL (fmpz, exponent);

  arf_get_fmpz_2exp (mantissa, exponent, number);
  append_field (summary, mantissa);
  append_field (summary, exponent);
}

static void
write_exact (GString *summary, const GlassExact *exact)
{
  g_string_append_c (summary, EXACT_MARK);
  append_field (summary, fmpq_numref (exact->scale));
  append_field (summary, fmpq_denref (exact->scale));
  if (exact->factor != GLASS_FACTOR_ONE) {
    append_small_field (summary, exact->factor);
    append_small_field (summary, exact->degree);
    append_field (summary, fmpq_numref (exact->argument));
    append_field (summary, fmpq_denref (exact->argument));
  }
}

gboolean
glass_summary_write (GString *summary, const GlassTerm *term, const GlassHistory *history)
{
  GLASS_LOCAL (arb, ball);
  GLASS_LOCAL (arf, radius);

  if (term->is_exact && glass_fmpq_bits (term->exact.scale) <= MAX_EXACT_BITS &&
      (term->exact.factor == GLASS_FACTOR_ONE ||
       glass_fmpq_bits (term->exact.argument) <= MAX_EXACT_BITS)) {
    write_exact (summary, &term->exact);
    return TRUE;
  }

  if (term->is_exact)
    glass_exact_get_ball (&term->exact, ball, history->precision);
  else
    arb_set_round (ball, term->ball, history->precision);
  arf_set_mag (radius, arb_radref (ball));

  g_string_append_c (summary, BALL_MARK);
  append_arf (summary, arb_midref (ball));
  append_arf (summary, radius);
  append_small_field (summary, history->precision);
  append_small_field (summary, history->n_terms);
  append_small_field (summary, history->n_redone);
  return FALSE;
}

static void
read_exact (fmpz *fields, gboolean has_factor, GlassExact *exact)
{
  fmpz_swap (fmpq_numref (exact->scale), &fields[0]);
  fmpz_swap (fmpq_denref (exact->scale), &fields[1]);
  exact->factor = fmpz_get_si (&fields[2]);
  if (has_factor) {
    exact->degree = fmpz_get_si (&fields[3]);
    fmpz_swap (fmpq_numref (exact->argument), &fields[4]);
    fmpz_swap (fmpq_denref (exact->argument), &fields[5]);
  }
}

static void
read_ball (const fmpz *fields, arb_t ball, GlassHistory *history)
{
  arf_set_fmpz_2exp (arb_midref (ball), &fields[0], &fields[1]);
  mag_set_fmpz_2exp_fmpz (arb_radref (ball), &fields[2], &fields[3]);
  history->precision = fmpz_get_si (&fields[4]);
  history->n_terms = fmpz_get_si (&fields[5]);
  history->n_redone = fmpz_get_si (&fields[6]);
}

gboolean
glass_summary_read (const char *summary, GlassTerm *term, GlassHistory *history)
{
  g_auto (GStrv) words = g_strsplit (summary, " ", N_FIELDS + 1);
  guint n_words = g_strv_length (words);
  fmpz *fields = _fmpz_vec_init (N_FIELDS);

  term->is_exact = summary[0] == EXACT_MARK && (n_words == 3 || n_words == N_FIELDS);
  term->is_fixed = summary[0] == BALL_MARK && n_words == N_FIELDS + 1;

  gboolean is_valid = term->is_exact || term->is_fixed;
  for (guint i = 1; is_valid && i < n_words; i++)
    is_valid = fmpz_set_str (&fields[i - 1], words[i], BASE) == 0;

  if (is_valid && term->is_exact)
    read_exact (fields, n_words > 3, &term->exact);
  else if (is_valid)
    read_ball (fields, term->ball, history);

  _fmpz_vec_clear (fields, N_FIELDS);
  return is_valid;
}
