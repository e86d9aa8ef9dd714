#pragma once

#include "glass-flint.h"

/* The regularised incomplete gamma and beta functions, which give the tails of the Poisson,
 * chi-squared, binomial and t distributions. Arb has both, but loses all its bits when the
 * parameters are in the millions.
 *
 * Each sets @tail to the smaller tail, roughly, and says which that is. The tail has nearly
 * @precision bits however small it is, provided that the operands have twice as many. All operands
 * are positive. */

typedef enum {
  GLASS_TAIL_LOWER,
  GLASS_TAIL_UPPER,
  GLASS_TAIL_TOO_LONG, /* its series would take too long to add up */
} GlassTail;

/* P (s, x) or Q (s, x) */
GlassTail glass_gamma_tail (arb_t tail, const arb_t s, const arb_t x, slong precision);

/* Iₓ (a, b) or its complement. @y is 1 − @x, given apart so that either may be tiny. */
GlassTail glass_beta_tail (arb_t tail, const arb_t a, const arb_t b, const arb_t x, const arb_t y,
                           slong precision);
