#include "config.h"

#include "glass-pass.h"

#include <glib/gi18n-lib.h>

/* Far beyond the exponents that can be shown, so that the logarithm of such a number still works.
 */
#define MAX_EXPONENT_BITS 1024

/* When exact numbers longer than this cancel, the precision is not raised to match them. */
#define MAX_CANCELLED_BITS (1 << 19)

void
glass_pass_init (GlassPass *self)
{
  *self = (GlassPass){ 0 };
  glass_exact_init (&self->question.value);
}

void
glass_pass_init_trial (GlassPass *self, const GlassPass *outer)
{
  glass_pass_init (self);
  self->program = outer->program;
  self->precision = outer->precision;
  self->budget = outer->budget;
  self->digit_bits = outer->digit_bits;
  self->n_repeated = outer->n_repeated;
}

void
glass_pass_clear (GlassPass *self)
{
  glass_exact_clear (&self->question.value);
  g_clear_error (&self->error);
}

/* If @term undoes its operand, as ln(exp(x)) does, returns x. */
static GlassTerm *
find_undone (GlassTerm *term)
{
  GlassTerm *inner = glass_term_get_simplest (term->a);

  if (term->rule->inverse == NULL || inner->is_exact || inner->rule != term->rule->inverse ||
      !inner->is_invertible || inner->angle != term->angle)
    return NULL;
  return glass_term_get_simplest (inner->a);
}

static gboolean
copy_same (GlassTerm *term)
{
  if (term->same_as == NULL)
    return FALSE;

  term->same_as->n_users++;
  if (term->same_as->is_exact)
    glass_exact_set (&term->exact, &term->same_as->exact);
  return term->same_as->is_exact;
}

gboolean
glass_pass_do_term (GlassPass *self, GlassTerm *term)
{
  const GlassRule *rule = term->rule;

  self->position = term->position;
  term->is_invertible = TRUE;
  term->same_as = find_undone (term);

  if (!copy_same (term)) {
    if (rule->check != NULL && !rule->check (self, term))
      return FALSE;
    if (rule->evaluate != NULL)
      return rule->evaluate (self, term) && (term->is_exact || arb_is_finite (term->ball));
    if (!rule->exact (self, term) && !copy_same (term))
      return rule->ball != NULL && rule->ball (self, term) && arb_is_finite (term->ball);
  }
  term->is_exact = TRUE;
  return TRUE;
}

arb_srcptr
glass_pass_get_ball (GlassPass *self, GlassTerm *term)
{
  if (term->is_exact && term->ball_precision != self->precision) {
    slong bits = glass_fmpq_bits (term->exact.scale);

    glass_exact_get_ball (&term->exact, term->ball, self->precision);
    term->ball_precision = self->precision;
    if (bits <= MAX_CANCELLED_BITS)
      glass_pass_want_bits (self, 2 * bits);
  }
  return term->ball;
}

void
glass_pass_want_bits (GlassPass *self, slong bits)
{
  self->wanted_bits = MAX (self->wanted_bits, bits);
}

gboolean
glass_pass_fail (GlassPass *self, GlassError code, const char *message)
{
  glass_set_error (&self->error, code, self->position, "%s", message);
  return FALSE;
}

gboolean
glass_pass_fail_outside (GlassPass *self, const GlassTerm *term)
{
  return glass_pass_fail (self, GLASS_ERROR_DOMAIN, _ (term->rule->outside));
}

gboolean
glass_pass_fail_size (GlassPass *self, int exponent_sign)
{
  return glass_pass_fail (self, GLASS_ERROR_LIMIT,
                          exponent_sign > 0 ? _ ("The result is too large")
                                            : _ ("The result is too close to zero"));
}

gboolean
glass_pass_ask (GlassPass *self, GlassTerm *term, const fmpq_t value, const char *message)
{
  self->question.term = term;
  self->question.message = message;
  glass_exact_set_fmpq (&self->question.value, value);
  return FALSE;
}

gboolean
glass_pass_compare (GlassPass *self, GlassTerm *term, slong value, const char *message, int *sign)
{
  const fmpq *rational = glass_term_get_rational (term);

  if (term->is_exact && value == 0) {
    *sign = fmpq_sgn (term->exact.scale);
    return TRUE;
  }

  GLASS_LOCAL (fmpq, other);
  fmpq_set_si (other, value, 1);
  if (rational != NULL) {
    int order = fmpq_cmp (rational, other);

    *sign = (order > 0) - (order < 0);
    return TRUE;
  }

  GLASS_LOCAL (arb, difference);
  arb_sub_si (difference, glass_pass_get_ball (self, term), value, self->precision);
  *sign = arf_sgn (arb_midref (difference));
  return !arb_contains_zero (difference) || glass_pass_ask (self, term, other, message);
}

gboolean
glass_pass_check_edge (GlassPass *self, GlassTerm *term, int side, slong edge, gboolean closed)
{
  int sign;

  if (!glass_pass_compare (self, term->a, edge,
                           N_ ("Cannot tell whether the function has a value here"), &sign))
    return FALSE;
  return sign == side || (sign == 0 && closed) || glass_pass_fail_outside (self, term);
}

gboolean
glass_pass_check_divisor (GlassPass *self, GlassTerm *divisor)
{
  int sign;

  if (!glass_pass_compare (self, divisor, 0, N_ ("Cannot tell whether the divisor is zero"), &sign))
    return FALSE;
  return sign != 0 ||
         glass_pass_fail (self, GLASS_ERROR_DIVISION_BY_ZERO, _ ("Cannot divide by zero"));
}

gboolean
glass_pass_check_integer (GlassPass *self, GlassTerm *term, GlassTerm *operand)
{
  if (glass_term_get_integer (operand) != NULL)
    return TRUE;
  if (operand->is_exact || !arb_contains_int (operand->ball))
    return glass_pass_fail_outside (self, term);

  GLASS_LOCAL (fmpq, nearest);
  if (glass_arb_bits (operand->ball) > self->precision ||
      !arb_get_unique_fmpz (fmpq_numref (nearest), operand->ball))
    return FALSE;
  return glass_pass_ask (self, operand, nearest, N_ ("Cannot tell whether a number is whole"));
}

gboolean
glass_pass_check_exponent (GlassPass *self, const arb_t exponent)
{
  if (glass_arb_bits (exponent) <= MAX_EXPONENT_BITS)
    return TRUE;
  if (arb_rel_accuracy_bits (exponent) < 2)
    return FALSE;
  return glass_pass_fail_size (self, arf_sgn (arb_midref (exponent)));
}
