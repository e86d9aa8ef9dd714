#pragma once

#include "glass-run.h"

/* The integral or the sum of a polynomial is a weighted sum of a few of its values, and so is exact
 * if they are. Each function sets @term, whose routine @run evaluates. It returns FALSE if that is
 * no polynomial, or has no value at some point. */

/* The function may also be a polynomial in pieces, as floor(x) and abs(x − 1) are. */
gboolean glass_polynomial_integrate (GlassRun *run, GlassPass *pass, GlassTerm *term,
                                     const fmpq_t from, const fmpq_t to);

/* For one @part, real or imaginary, of a loop whose result so far is zero. */
gboolean glass_polynomial_sum (GlassRun *run, GlassPass *pass, GlassTerm *term, guint part,
                               const fmpz_t first, const fmpz_t last);
