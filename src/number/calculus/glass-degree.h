#pragma once

#include "glass-run.h"

/* What the form of a routine tells about it, as a function of its first variable. The run has the
 * captured values, which give the exponents. */

#define GLASS_MAX_DEGREE 100
#define GLASS_NO_DEGREE (GLASS_MAX_DEGREE + 1)

/* For each slot, a bound on its degree as a polynomial, or GLASS_NO_DEGREE. If @in_pieces, it may
 * be another polynomial after each corner or jump of a straight line, as abs(x − 1) is. Free the
 * array. */
guint *glass_run_find_degrees (const GlassRun *self, gboolean in_pieces);

/* Whether the output changes its sign with the variable. */
gboolean glass_run_is_odd (const GlassRun *self);
