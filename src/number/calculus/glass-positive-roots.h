#pragma once

#include "glass-flint.h"

/* How many positive roots @polynomial has, counting no further than @most. It must not be zero, or
 * have a repeated root. */
guint glass_count_positive_roots (const fmpz_poly_t polynomial, guint most);
