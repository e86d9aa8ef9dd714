#include "glass-arb-function.h"

gboolean
glass_arb_function_evaluate (GlassPass *pass, GlassTerm *term)
{
  const GlassArbFunction *function = term->rule->data;
  arb_srcptr a = glass_pass_get_ball (pass, term->a);

  if (function->part == GLASS_PART_WHOLE) {
    function->real (term->ball, a, pass->precision);
  } else {
    GLASS_LOCAL (acb, z);
    GLASS_LOCAL (acb_poly, argument);
    GLASS_LOCAL (acb_poly, value);

    acb_set_arb_arb (z, a, glass_pass_get_ball (pass, term->b));
    acb_poly_set_acb (argument, z);
    function->series (value, argument, 1, pass->precision);
    acb_poly_get_coeff_acb (z, value, 0);
    arb_swap (term->ball, function->part == GLASS_PART_RE ? acb_realref (z) : acb_imagref (z));
  }

  /* For such values as erf 0, Arb's ball has no radius. */
  term->is_exact = glass_exact_set_point (&term->exact, term->ball);
  return TRUE;
}

gboolean
glass_arb_function_series (GlassSeries *self, slong length, slong precision)
{
  const GlassArbFunction *function = self->rule->data;

  if (function->part == GLASS_PART_WHOLE) {
    function->series (self->value, self->a->value, length, precision);
    return TRUE;
  }
  return glass_series_apply_part (self, function->series, function->part == GLASS_PART_IM, length,
                                  precision);
}
