#pragma once

#include "glass-flint.h"

/* Estimates the limit of a series from @n of its partial @sums, the first of which has @first_index
 * terms. The radius of @limit is how far the best estimates disagree, and is not a proof. It is
 * infinite if the terms do not shrink.
 *
 * If each sum has twice the terms of the last, and the order of those is known and above 1, @power
 * is that order. Otherwise it is NULL. */
void glass_extrapolate (arb_t limit, arb_srcptr sums, slong n, slong first_index, const fmpq *power,
                        slong precision);
