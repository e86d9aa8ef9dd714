#include "config.h"

#include "glass-distributions.h"

#include "glass-calculus.h"
#include "glass-guard.h"
#include "glass-real-functions.h"
#include "glass-shorthand.h"

#include <glib/gi18n-lib.h>

static const GlassRule probability =
  GLASS_GUARD (N_ ("A probability has to be from 0 to 1"), GLASS_AT_LEAST (0), GLASS_AT_MOST (1));
static const GlassRule inner_probability = GLASS_GUARD (
  N_ ("The probability has to be above 0 and below 1"), GLASS_ABOVE (0), GLASS_BELOW (1));
static const GlassRule deviation =
  GLASS_GUARD (N_ ("The standard deviation has to be above zero"), GLASS_ABOVE (0));
static const GlassRule successes =
  GLASS_GUARD (N_ ("The number of successes has to be whole"), GLASS_WHOLE);
static const GlassRule trials = GLASS_GUARD (
  N_ ("The number of trials has to be whole, and not negative"), GLASS_AT_LEAST (0), GLASS_WHOLE);
static const GlassRule events =
  GLASS_GUARD (N_ ("The number of events has to be whole"), GLASS_WHOLE);
static const GlassRule mean_events =
  GLASS_GUARD (N_ ("The mean number of events cannot be negative"), GLASS_AT_LEAST (0));
static const GlassRule freedom =
  GLASS_GUARD (N_ ("The degrees of freedom have to be above zero"), GLASS_ABOVE (0));

/* 1 if the exact numbers @a and @b are equal, and otherwise 0. */
static GlassTerm *
are_equal (GlassBuilder *builder, GlassTerm *a, GlassTerm *b)
{
  return SUBTRACT (WHOLE (1), APPLY (abs, SIGN (SUBTRACT (a, b)), NULL));
}

GlassTerm *
glass_build_deviation (GlassBuilder *builder, GlassTerm *const *operands)
{
  return GUARD (deviation, operands[0]);
}

GlassTerm *
glass_build_normpdf (GlassBuilder *builder, GlassTerm *const *operands)
{
  GlassTerm *height = APPLY (exp, DIVIDE (SQUARE (operands[0]), WHOLE (-2)), NULL);

  return DIVIDE (height, SQRT (glass_real_apply (builder, GLASS_OP_TAU, NULL, NULL)));
}

GlassTerm *
glass_build_norminv (GlassBuilder *builder, GlassTerm *const *operands)
{
  return APPLY (normal_quantile, GUARD (inner_probability, operands[0]), NULL);
}

/* A count that cannot happen is replaced by the nearest that can, and the result by zero. */
GlassTerm *
glass_build_binompdf (GlassBuilder *builder, GlassTerm *const *operands)
{
  GlassTerm *asked = GUARD (successes, operands[0]), *n = GUARD (trials, operands[1]);
  GlassTerm *p = GUARD (probability, operands[2]);
  GlassTerm *k = APPLY (min, APPLY (max, asked, WHOLE (0)), n);
  GlassTerm *each = MULTIPLY (POWER (p, k), POWER (SUBTRACT (WHOLE (1), p), SUBTRACT (n, k)));

  return MULTIPLY (are_equal (builder, asked, k), MULTIPLY (APPLY (ncr, n, k), each));
}

GlassTerm *
glass_build_binomcdf (GlassBuilder *builder, GlassTerm *const *operands)
{
  GlassTerm *k = GUARD (successes, operands[0]), *n = GUARD (trials, operands[1]);
  GlassTerm *p = GUARD (probability, operands[2]);

  return APPLY (binomial_lower, p, glass_builder_add_list (builder, TERMS (k, n)));
}

GlassTerm *
glass_build_poissonpdf (GlassBuilder *builder, GlassTerm *const *operands)
{
  GlassTerm *asked = GUARD (events, operands[0]), *mean = GUARD (mean_events, operands[1]);
  GlassTerm *k = APPLY (max, asked, WHOLE (0));
  GlassTerm *weight = DIVIDE (POWER (mean, k), APPLY (gamma, ADD (k, WHOLE (1)), NULL));

  return MULTIPLY (are_equal (builder, asked, k),
                   MULTIPLY (weight, APPLY (exp, NEGATE (mean), NULL)));
}

GlassTerm *
glass_build_poissoncdf (GlassBuilder *builder, GlassTerm *const *operands)
{
  GlassTerm *shape = APPLY (max, ADD (GUARD (events, operands[0]), WHOLE (1)), WHOLE (0));

  return APPLY (gamma_upper, GUARD (mean_events, operands[1]), shape);
}

GlassTerm *
glass_build_tcdf (GlassBuilder *builder, GlassTerm *const *operands)
{
  return APPLY (student_lower, operands[0], GUARD (freedom, operands[1]));
}

GlassTerm *
glass_build_tinv (GlassBuilder *builder, GlassTerm *const *operands)
{
  GlassTerm *p = GUARD (inner_probability, operands[0]), *degrees = GUARD (freedom, operands[1]);
  GlassTerm *side = SIGN (SUBTRACT (p, FRACTION (1, 2)));

  /* At the median there is no positive root. Any other tail will do, as the side is then 0. */
  GlassTerm *tail =
    DIVIDE (APPLY (min, p, SUBTRACT (WHOLE (1), p)), SUBTRACT (WHOLE (2), APPLY (abs, side, NULL)));
  GlassTerm *t = glass_builder_add_variable (builder);
  GlassTerm *excess = SUBTRACT (tail, APPLY (student_upper, t, degrees));
  GlassTerm *root = glass_builder_apply_routine (builder, &glass_rule_positive_root, TERMS (NULL),
                                                 TERMS (t), TERMS (excess));

  return APPLY (student_quantile, p,
                glass_builder_add_list (builder, TERMS (degrees, MULTIPLY (side, root))));
}

GlassTerm *
glass_build_chi2cdf (GlassBuilder *builder, GlassTerm *const *operands)
{
  GlassTerm *shape = DIVIDE (GUARD (freedom, operands[1]), WHOLE (2));

  return APPLY (gamma_lower, DIVIDE (operands[0], WHOLE (2)), shape);
}
