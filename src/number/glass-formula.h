#pragma once

/* Shorthand for the files that spell operations out in rules. Each adds terms at `site`. */

#include "glass-rules.h"
#include "glass-site.h"

#define APPLY(rule, a, b) glass_site_apply (site, &glass_rule_##rule, a, b)
#define FRACTION(numerator, denominator) glass_site_add_fraction (site, numerator, denominator)
#define WHOLE(value) FRACTION (value, 1)
#define NEGATE(a) APPLY (negate, a, NULL)
#define ADD(a, b) APPLY (add, a, b)
#define SUBTRACT(a, b) APPLY (subtract, a, b)
#define MULTIPLY(a, b) APPLY (multiply, a, b)
#define DIVIDE(a, b) APPLY (divide, a, b)
#define POWER(a, b) APPLY (power, a, b)
#define SQUARE(a) POWER (a, WHOLE (2))
#define SQRT(a) APPLY (root, a, FRACTION (1, 2))
#define LN(a) APPLY (ln, a, NULL)

/* The fraction that a term is known to be already, or NULL. */
#define PROBE(a) glass_program_probe (site->program, a)
