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
extern const GlassRule glass_rule_mod;
extern const GlassRule glass_rule_gcd;
extern const GlassRule glass_rule_lcm;

/* glass-combinatorics.c */
extern const GlassRule glass_rule_gamma;
extern const GlassRule glass_rule_factorial; /* of a − 1 */
extern const GlassRule glass_rule_ncr;
extern const GlassRule glass_rule_npr;

/* glass-bits.c */
extern const GlassRule glass_rule_and; /* these three take operands that are known to be whole */
extern const GlassRule glass_rule_or;
extern const GlassRule glass_rule_xor;
extern const GlassRule glass_rule_wrap; /* a, in a word of |b| bits that is signed if b < 0 */
extern const GlassRule glass_rule_bits; /* these four are a itself, which has to be whole */
extern const GlassRule glass_rule_shift_count;
extern const GlassRule glass_rule_factored;
extern const GlassRule glass_rule_decimals;

/* glass-complex-rules.c */
extern const GlassRule glass_rule_real; /* a, where b has to be 0 */
extern const GlassRule glass_rule_sign; /* of a, or of the exact b if a is 0 */
extern const GlassRule glass_rule_arg;  /* of a + bi, in radians; that of 0 is 0 */
extern const GlassRule glass_rule_gamma_re;
extern const GlassRule glass_rule_gamma_im;

/* glass-finance-rules.c. The first takes the list of the number of periods, the first cash flow,
 * each one between and the last. It gives the sign of the earliest flow that is not zero. */
extern const GlassRule glass_rule_first_flow;
extern const GlassRule glass_rule_reachable; /* a itself, which has to be above 0 */

/* glass-plumbing.c */
extern const GlassRule glass_rule_first; /* a, once b has a value too */
extern const GlassRule glass_rule_list;  /* no value: the item a, and the rest b or NULL */

/* For any rule whose value is a itself. */
gboolean glass_first_exact (GlassPass *pass, GlassTerm *term);
gboolean glass_first_ball (GlassPass *pass, GlassTerm *term);
gboolean glass_first_series (GlassSeries *self, slong length, slong precision);
