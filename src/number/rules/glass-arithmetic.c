#include "config.h"

#include "glass-rules.h"

#include <glib/gi18n-lib.h>

static gboolean
sign_exact (GlassPass *pass, GlassTerm *term)
{
  if (!term->a->is_exact)
    return FALSE;

  glass_exact_set (&term->exact, &term->a->exact);
  if (term->rule == &glass_rule_negate || fmpq_sgn (term->exact.scale) < 0)
    fmpq_neg (term->exact.scale, term->exact.scale);
  return TRUE;
}

static gboolean
sign_ball (GlassPass *pass, GlassTerm *term)
{
  (term->rule == &glass_rule_negate ? arb_neg : arb_abs) (term->ball, term->a->ball);
  return TRUE;
}

static void
sign_symbol (ca_t result, const ca_t a, const ca_t b, const GlassTerm *term, ca_ctx_t context)
{
  (term->rule == &glass_rule_negate ? ca_neg : ca_abs) (result, a, context);
}

static gboolean
both_exact (const GlassTerm *term)
{
  return term->a->is_exact && term->b->is_exact;
}

static gboolean
apply_to_balls (GlassPass *pass, GlassTerm *term,
                void (*function) (arb_t, const arb_t, const arb_t, slong))
{
  function (term->ball, glass_pass_get_ball (pass, term->a), glass_pass_get_ball (pass, term->b),
            pass->precision);
  return TRUE;
}

static gboolean
sum_exact (GlassPass *pass, GlassTerm *term)
{
  return both_exact (term) &&
         glass_exact_add (&term->exact, &term->a->exact, &term->b->exact,
                          term->rule == &glass_rule_add ? 1 : -1, &pass->budget);
}

static gboolean
sum_ball (GlassPass *pass, GlassTerm *term)
{
  return apply_to_balls (pass, term, term->rule == &glass_rule_add ? arb_add : arb_sub);
}

static void
sum_symbol (ca_t result, const ca_t a, const ca_t b, const GlassTerm *term, ca_ctx_t context)
{
  (term->rule == &glass_rule_add ? ca_add : ca_sub) (result, a, b, context);
}

static gboolean
product_exact (GlassPass *pass, GlassTerm *term)
{
  if (glass_term_is_si (term->a, 0) || glass_term_is_si (term->b, 0)) {
    glass_exact_set_si (&term->exact, 0, 1);
    return TRUE;
  }
  return both_exact (term) &&
         (term->rule == &glass_rule_multiply ? glass_exact_multiply : glass_exact_divide) (
           &term->exact, &term->a->exact, &term->b->exact, &pass->budget);
}

static gboolean
product_ball (GlassPass *pass, GlassTerm *term)
{
  return apply_to_balls (pass, term, term->rule == &glass_rule_multiply ? arb_mul : arb_div);
}

static void
product_symbol (ca_t result, const ca_t a, const ca_t b, const GlassTerm *term, ca_ctx_t context)
{
  (term->rule == &glass_rule_multiply ? ca_mul : ca_div) (result, a, b, context);
}

static gboolean
divide_check (GlassPass *pass, GlassTerm *term)
{
  return glass_pass_check_divisor (pass, term->b);
}

static gboolean
degree_check (GlassPass *pass, GlassTerm *term)
{
  return glass_term_is_si (term->b, 0) ? glass_pass_fail_outside (pass, term)
                                       : divide_check (pass, term);
}

/* If the balls overlap, no proof is needed: the ball of their minimum or maximum is still narrow.
 */
static gboolean
choice_exact (GlassPass *pass, GlassTerm *term)
{
  gboolean a_is_less;

  if (both_exact (term) && glass_exact_has_same_factor (&term->a->exact, &term->b->exact)) {
    a_is_less = fmpq_cmp (term->a->exact.scale, term->b->exact.scale) < 0;
  } else {
    arb_srcptr a = glass_pass_get_ball (pass, term->a);
    arb_srcptr b = glass_pass_get_ball (pass, term->b);

    if (arb_overlaps (a, b))
      return FALSE;
    a_is_less = arb_lt (a, b);
  }

  gboolean chooses_a = a_is_less == (term->rule == &glass_rule_min);
  term->same_as = glass_term_get_simplest (chooses_a ? term->a : term->b);
  return FALSE;
}

static gboolean
choice_ball (GlassPass *pass, GlassTerm *term)
{
  return apply_to_balls (pass, term, term->rule == &glass_rule_min ? arb_min : arb_max);
}

static void
choice_symbol (ca_t result, const ca_t a, const ca_t b, const GlassTerm *term, ca_ctx_t context)
{
  truth_t chooses_a = (term->rule == &glass_rule_min ? ca_check_le : ca_check_ge) (a, b, context);

  if (chooses_a == T_UNKNOWN)
    ca_unknown (result, context);
  else
    ca_set (result, chooses_a == T_TRUE ? a : b, context);
}

static gboolean
sign_series (GlassSeries *self, slong length, slong precision)
{
  int side = self->rule == &glass_rule_negate ? -1 : glass_poly_get_side (self->a->value);

  (side < 0 ? acb_poly_neg : acb_poly_set) (self->value, self->a->value);
  return side != 0 || glass_series_is_zero (self->a);
}

static gboolean
sum_series (GlassSeries *self, slong length, slong precision)
{
  (self->rule == &glass_rule_add ? acb_poly_add : acb_poly_sub) (self->value, self->a->value,
                                                                 self->b->value, precision);
  return TRUE;
}

static gboolean
product_series (GlassSeries *self, slong length, slong precision)
{
  self->is_constant |= glass_series_is_zero (self->a) || glass_series_is_zero (self->b);
  acb_poly_mullow (self->value, self->a->value, self->b->value, length, precision);
  return TRUE;
}

static gboolean
quotient_series (GlassSeries *self, slong length, slong precision)
{
  if (acb_poly_is_zero (self->b->value) || acb_contains_zero (self->b->value->coeffs))
    return FALSE;

  self->is_constant |= glass_series_is_zero (self->a);
  acb_poly_div_series (self->value, self->a->value, self->b->value, length, precision);
  return TRUE;
}

static gboolean
choice_series (GlassSeries *self, slong length, slong precision)
{
  acb_poly_sub (self->value, self->a->value, self->b->value, precision);

  int side = glass_poly_get_side (self->value);
  if (side == 0 && !glass_series_is_zero (self))
    return FALSE;
  return glass_series_set (self, (side < 0) == (self->rule == &glass_rule_min) ? self->a : self->b);
}

const GlassRule glass_rule_negate = {
  NULL, sign_exact, sign_ball, sign_symbol, .series = sign_series,
};
const GlassRule glass_rule_abs = {
  NULL, sign_exact, sign_ball, sign_symbol, .series = sign_series,
};
const GlassRule glass_rule_add = {
  NULL, sum_exact, sum_ball, sum_symbol, .series = sum_series,
};
const GlassRule glass_rule_subtract = {
  NULL, sum_exact, sum_ball, sum_symbol, .series = sum_series,
};
const GlassRule glass_rule_multiply = {
  NULL, product_exact, product_ball, product_symbol, .series = product_series,
};
const GlassRule glass_rule_divide = {
  divide_check, product_exact, product_ball, product_symbol, .series = quotient_series,
};
const GlassRule glass_rule_min = {
  NULL, choice_exact, choice_ball, choice_symbol, .series = choice_series,
};
const GlassRule glass_rule_max = {
  NULL, choice_exact, choice_ball, choice_symbol, .series = choice_series,
};

const GlassRule glass_rule_root_exponent = {
  degree_check,
  product_exact,
  product_ball,
  product_symbol,
  .outside = N_ ("There is no zeroth root"),
  .series = quotient_series,
};
