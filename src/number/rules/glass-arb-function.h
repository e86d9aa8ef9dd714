#pragma once

#include "glass-pass.h"

/* The rules for a function that Arb has, made from the ARB column of the function table. It must
 * have a value at every real number: where Arb finds none, the result is a "limit" error. */

typedef struct {
  void (*real) (arb_t result, const arb_t x, slong precision);
  void (*series) (acb_poly_t result, const acb_poly_t x, slong length, slong precision);

  /* Where the part is not GLASS_PART_WHOLE, operands a and b are the parts of a complex number. */
  enum { GLASS_PART_WHOLE, GLASS_PART_RE, GLASS_PART_IM } part;
} GlassArbFunction;

gboolean glass_arb_function_exact (GlassPass *pass, GlassTerm *term);
gboolean glass_arb_function_ball (GlassPass *pass, GlassTerm *term);

#define GLASS_ARB_RULE(real, series, part)                                                         \
  (&(const GlassRule){ NULL, glass_arb_function_exact, glass_arb_function_ball,                    \
                       .data = &(const GlassArbFunction){ real, series, part } })
