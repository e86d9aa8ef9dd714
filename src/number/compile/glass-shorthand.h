#pragma once

/* Shorthand for building operations from rules. Each macro adds terms with the local `builder`. */

#include "glass-builder.h"
#include "glass-rules.h"

#define APPLY(rule, a, b) glass_builder_apply (builder, &glass_rule_##rule, a, b)
#define FRACTION(numerator, denominator)                                                           \
  glass_builder_add_fraction (builder, numerator, denominator)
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
#define SIGN(a) APPLY (signum, a, WHOLE (0))
#define GUARD(guard, a) glass_builder_apply (builder, &(guard), a, NULL) /* see glass-guard.h */
#define TERMS(...) ((GlassTerm *const[]){ __VA_ARGS__, NULL })

/* The value of a term, if a quick evaluation shows that it is a fraction; or NULL. */
#define PROBE(a) glass_program_probe (builder->program, a)
