/* Narrows a complex root of a polynomial by Newton's method. Within n × |p (z) ÷ p′ (z)| of any z,
 * a polynomial of degree n has a root; and within the given box it has only one. */

#include "glass-calculus.h"
#include "glass-root-finder.h"

#define MAX_STEPS 24

/* Sets @step to p (z) ÷ p′ (z). */
static gboolean
find_step (GlassRootFinder *finder, acb_t step, const acb_t z, slong precision)
{
  const GlassSeries *series = glass_root_finder_expand (finder, z, 2, precision);

  if (series == NULL || acb_poly_length (series->value) < 2)
    return FALSE;
  acb_div (step, &series->value->coeffs[0], &series->value->coeffs[1], precision);
  return acb_is_finite (step);
}

static gboolean
part_evaluate (GlassPass *pass, GlassTerm *term)
{
  const GlassTerm *re = term->a, *im = re->b, *degree = im->b;
  ulong n = fmpz_get_ui (glass_term_get_integer (degree->a));
  g_auto (GlassRootFinder) finder;
  GLASS_LOCAL (acb, box);
  GLASS_LOCAL (acb, z);
  GLASS_LOCAL (acb, step);
  GLASS_LOCAL (mag, reach);

  glass_root_finder_init (&finder, pass->program, term, degree->b);
  acb_set_arb_arb (box, re->a->ball, im->a->ball);
  acb_set (z, box);

  for (guint i = 0; i < MAX_STEPS && acb_rel_accuracy_bits (z) < pass->precision; i++) {
    acb_get_mid (z, z);
    if (!find_step (&finder, step, z, 2 * pass->precision + 4 * (slong) n))
      return FALSE;

    acb_get_mag (reach, step);
    mag_mul_ui (reach, reach, n + 1);
    acb_sub (z, z, step, 2 * pass->precision);
    acb_add_error_mag (z, reach);
  }

  arb_set (term->ball,
           term->rule == &glass_rule_complex_root_re ? acb_realref (z) : acb_imagref (z));
  return acb_contains (box, z);
}

const GlassRule glass_rule_complex_root_re = { .evaluate = part_evaluate };
const GlassRule glass_rule_complex_root_im = { .evaluate = part_evaluate };
