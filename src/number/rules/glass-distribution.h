#pragma once

#include "glass-rules.h"
#include "glass-tails.h"

/* A cumulative distribution has a rule for either tail, so that 1 − cdf loses no digits. The
 * operands of both have passed the guards of compile/glass-distributions.c. */

/* The cost of an exact tail grows with the square of its size. */
#define GLASS_MAX_EXACT_TAIL_BITS 50000

typedef struct {
  const GlassRule *lower;

  /* Sets @lower to the lower tail, if that is known to be a fraction. */
  gboolean (*exact) (GlassPass *pass, GlassTerm *term, fmpq_t lower);
  GlassTail (*ball) (arb_t tail, const GlassTerm *term, slong precision);
  gboolean (*series) (GlassSeries *self, slong length, slong precision); /* of the lower tail */
} GlassDistribution;

gboolean glass_distribution_exact (GlassPass *pass, GlassTerm *term);
gboolean glass_distribution_ball (GlassPass *pass, GlassTerm *term);
gboolean glass_distribution_series (GlassSeries *self, slong length, slong precision);

#define GLASS_TAIL_RULE(name, check, other)                                                        \
  {                                                                                                \
    check, glass_distribution_exact, glass_distribution_ball,                                      \
      .series = glass_distribution_series, .data = &name##_distribution,                           \
      .complement = &glass_rule_##name##_##other,                                                  \
  }

/* Defines glass_rule_name_lower and glass_rule_name_upper from name_exact, name_ball and
 * name_series. */
#define GLASS_DEFINE_TAILS(name, check)                                                            \
  static const GlassDistribution name##_distribution = { &glass_rule_##name##_lower, name##_exact, \
                                                         name##_ball, name##_series };             \
  const GlassRule glass_rule_##name##_lower = GLASS_TAIL_RULE (name, check, upper);                \
  const GlassRule glass_rule_##name##_upper = GLASS_TAIL_RULE (name, check, lower)
