#pragma once

#include "glass-pass.h"

/* The rules for a function that Arb has, made from the ARB column of the function table. The
 * function must have no branch cut, and be real on the real axis. A pole is a "limit" error. */

typedef struct {
  void (*real) (arb_t result, const arb_t x, slong precision);
  GlassSeriesFunc series;

  /* Where the part is not GLASS_PART_WHOLE, operands a and b are the parts of a complex number. */
  enum { GLASS_PART_WHOLE, GLASS_PART_RE, GLASS_PART_IM } part;
} GlassArbFunction;

gboolean glass_arb_function_evaluate (GlassPass *pass, GlassTerm *term);
gboolean glass_arb_function_series (GlassSeries *self, slong length, slong precision);

#define GLASS_ARB_RULE(of_ball, of_series, part)                                                   \
  (&(const GlassRule){ .series = glass_arb_function_series,                                        \
                       .evaluate = glass_arb_function_evaluate,                                    \
                       .data = &(const GlassArbFunction){ of_ball, of_series, part } })
