#pragma once

#include "glass-term.h"

/* @self modulo @modulus, from 0 up. It works for sums, products and powers of integers that are
 * too large to write out, such as 9^9^9; FALSE for anything else. */
gboolean glass_term_get_residue (const GlassTerm *self, const fmpz_t modulus, fmpz_t residue);
