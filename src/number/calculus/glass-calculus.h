#pragma once

#include "glass-pass.h"

/* The rules that evaluate a routine many times. Operand a of each is a list: its own arguments,
 * and then the terms that its routine captures. */

/* glass-loop.c. The arguments are the first and last value of a counter, and the value that a
 * running result starts from. The routine's variables are the counter and the parts of that result,
 * and its outputs are the parts of the next. Each rule gives one part of the last result. */
extern const GlassRule glass_rule_loop_re;
extern const GlassRule glass_rule_loop_im;

/* glass-infinite-sum.c. The argument is the first value of the counter. */
extern const GlassRule glass_rule_infinite_sum;

/* glass-derivative.c. The argument is the point. */
extern const GlassRule glass_rule_derivative;

/* glass-integral.c. The arguments are the two limits, and then for each of them 1 or -1 if it
 * is infinite, or else 0. */
extern const GlassRule glass_rule_integral;

/* glass-root-finder.c. It has no arguments. For x > 0, the routine has to be negative up to one
 * root and positive from there on; the rule gives that root. */
extern const GlassRule glass_rule_positive_root;

/* The arguments are two fixed points and an order. Between the points, the Taylor coefficient of
 * that order changes its sign once; the rule gives the place. */
extern const GlassRule glass_rule_bracketed_root;

/* glass-complex-root.c. The routine is a polynomial. The arguments are the two fixed parts of a box
 * that has one of its roots, and its degree. Each rule gives one part of that root. */
extern const GlassRule glass_rule_complex_root_re;
extern const GlassRule glass_rule_complex_root_im;
