/* A negative number has ones to the left without end, as in two's complement. */

#include "config.h"

#include "glass-residue.h"
#include "glass-rules.h"

#include <glib/gi18n-lib.h>

static gboolean
whole_check (GlassPass *pass, GlassTerm *term)
{
  return glass_pass_check_integer (pass, term, term->a);
}

static gboolean
count_check (GlassPass *pass, GlassTerm *term)
{
  return whole_check (pass, term) && glass_pass_check_edge (pass, term, 1, 0, TRUE);
}

static gboolean
whole_exact (GlassPass *pass, GlassTerm *term)
{
  glass_exact_set (&term->exact, &term->a->exact);
  return TRUE;
}

static gboolean
logic_exact (GlassPass *pass, GlassTerm *term)
{
  void (*combine) (fmpz_t, const fmpz_t, const fmpz_t) = term->rule == &glass_rule_and  ? fmpz_and
                                                         : term->rule == &glass_rule_or ? fmpz_or
                                                                                        : fmpz_xor;

  glass_exact_set_si (&term->exact, 0, 1);
  combine (fmpq_numref (term->exact.scale), glass_term_get_integer (term->a),
           glass_term_get_integer (term->b));
  return TRUE;
}

static gboolean
count_ones_exact (GlassPass *pass, GlassTerm *term)
{
  glass_exact_set_si (&term->exact, (slong) fmpz_popcnt (glass_term_get_integer (term->a)), 1);
  return TRUE;
}

static gboolean
wrap_integer (GlassTerm *term)
{
  slong size = fmpz_get_si (glass_term_get_integer (term->b));
  fmpz *wrapped = fmpq_numref (term->exact.scale);
  GLASS_LOCAL (fmpz, modulus);

  fmpz_setbit (modulus, ABS (size));
  glass_exact_set_si (&term->exact, 0, 1);
  if (!glass_term_get_residue (term->a, modulus, wrapped))
    return FALSE;

  if (size < 0 && fmpz_tstbit (wrapped, -size - 1))
    fmpz_sub (wrapped, wrapped, modulus);
  return TRUE;
}

static gboolean
wrap_check (GlassPass *pass, GlassTerm *term)
{
  return term->a->is_exact || !arb_contains_int (term->a->ball) || wrap_integer (term) ||
         whole_check (pass, term);
}

static gboolean
wrap_exact (GlassPass *pass, GlassTerm *term)
{
  return wrap_integer (term) || glass_first_exact (pass, term);
}

const GlassRule glass_rule_and = { NULL, logic_exact };
const GlassRule glass_rule_or = { NULL, logic_exact };
const GlassRule glass_rule_xor = { NULL, logic_exact };
const GlassRule glass_rule_count_ones = { NULL, count_ones_exact };
const GlassRule glass_rule_wrap = { wrap_check, wrap_exact, glass_first_ball };

const GlassRule glass_rule_bits = {
  whole_check,
  whole_exact,
  .outside = N_ ("Bits and bases need whole numbers, not fractions"),
};
const GlassRule glass_rule_shift_count = {
  count_check,
  whole_exact,
  .outside = N_ ("A shift has to be by a whole number of bits, from 0 up"),
};
const GlassRule glass_rule_factored = {
  whole_check,
  whole_exact,
  .outside = N_ ("Only whole numbers have prime factors"),
};
const GlassRule glass_rule_decimals = {
  whole_check,
  whole_exact,
  .outside = N_ ("The number of decimals has to be whole"),
};
