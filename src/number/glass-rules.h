#pragma once

#include "glass-pass.h"

/* glass-arithmetic.c */
extern const GlassRule glass_rule_negate;
extern const GlassRule glass_rule_abs;
extern const GlassRule glass_rule_add;
extern const GlassRule glass_rule_subtract;
extern const GlassRule glass_rule_multiply;
extern const GlassRule glass_rule_divide;
extern const GlassRule glass_rule_root_exponent; /* a / b, where b is the degree of a root */
extern const GlassRule glass_rule_min;
extern const GlassRule glass_rule_max;

/* glass-powers.c */
extern const GlassRule glass_rule_power;
extern const GlassRule glass_rule_root; /* a power whose b is 1 / degree */

/* glass-exponential.c */
extern const GlassRule glass_rule_exp;
extern const GlassRule glass_rule_ln;
extern const GlassRule glass_rule_log;

/* glass-hyperbolic.c */
extern const GlassRule glass_rule_sinh;
extern const GlassRule glass_rule_cosh;
extern const GlassRule glass_rule_tanh;
extern const GlassRule glass_rule_asinh;
extern const GlassRule glass_rule_acosh;
extern const GlassRule glass_rule_atanh;

/* glass-circular.c */
extern const GlassRule glass_rule_sin;
extern const GlassRule glass_rule_cos;
extern const GlassRule glass_rule_tan;
extern const GlassRule glass_rule_asin;
extern const GlassRule glass_rule_acos;
extern const GlassRule glass_rule_atan;

/* glass-integers.c */
extern const GlassRule glass_rule_floor;
extern const GlassRule glass_rule_round;
extern const GlassRule glass_rule_decimals; /* a itself, which has to be whole */
extern const GlassRule glass_rule_mod;
extern const GlassRule glass_rule_gcd;
extern const GlassRule glass_rule_lcm;

/* glass-counting.c */
extern const GlassRule glass_rule_gamma;
extern const GlassRule glass_rule_factorial; /* of a − 1 */
extern const GlassRule glass_rule_ncr;
extern const GlassRule glass_rule_npr;
