#pragma once

#include "glass-jet.h"

/* Bounds the second derivative of an operation, from the jets of a path that is not broken.
 * @curvatures are those of its two operands. The result has no bounds if there is no rule. */
GlassInterval glass_find_curvature (const GlassOperands *in, GlassJet out,
                                    const GlassInterval curvatures[2]);
