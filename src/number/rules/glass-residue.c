#include "glass-residue.h"

#include "glass-rules.h"

#define MAX_DEPTH 8
#define MAX_MODULUS_BITS 4096

static gboolean
get_residue (const GlassTerm *self, const fmpz_t modulus, fmpz_t residue, guint depth)
{
  const fmpz *integer = glass_term_get_integer (self);
  GLASS_LOCAL (fmpz, other);

  if (integer != NULL) {
    fmpz_mod (residue, integer, modulus);
    return TRUE;
  }
  if (self->is_exact || self->rule == NULL || depth == MAX_DEPTH ||
      !get_residue (self->a, modulus, residue, depth + 1))
    return FALSE;

  if (self->rule == &glass_rule_power) {
    const fmpz *exponent = glass_term_get_integer (self->b);

    if (exponent == NULL || fmpz_sgn (exponent) < 0)
      return FALSE;
    fmpz_powm (residue, residue, exponent, modulus);
    return TRUE;
  }

  if (self->b != NULL && !get_residue (self->b, modulus, other, depth + 1))
    return FALSE;

  if (self->rule == &glass_rule_negate)
    fmpz_neg (residue, residue);
  else if (self->rule == &glass_rule_add)
    fmpz_add (residue, residue, other);
  else if (self->rule == &glass_rule_subtract)
    fmpz_sub (residue, residue, other);
  else if (self->rule == &glass_rule_multiply)
    fmpz_mul (residue, residue, other);
  else
    return FALSE;

  fmpz_mod (residue, residue, modulus);
  return TRUE;
}

gboolean
glass_term_get_residue (const GlassTerm *self, const fmpz_t modulus, fmpz_t residue)
{
  return fmpz_bits (modulus) <= MAX_MODULUS_BITS && get_residue (self, modulus, residue, 0);
}
