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

/* Checks that @operand of @term is neither zero nor a negative whole number. */
gboolean glass_check_gamma_pole (GlassPass *pass, GlassTerm *term, GlassTerm *operand);

/* glass-number-theory.c */
extern const GlassRule glass_rule_is_prime; /* 1 or 0 */
extern const GlassRule glass_rule_next_prime;
extern const GlassRule glass_rule_fibonacci;
extern const GlassRule glass_rule_power_mod; /* b is the list of the exponent and the modulus */

/* glass-special-functions.c. Those for a part take the parts of a complex number. */
extern const GlassRule glass_rule_zeta;
extern const GlassRule glass_rule_zeta_re;
extern const GlassRule glass_rule_zeta_im;
extern const GlassRule glass_rule_beta;
extern const GlassRule glass_rule_lambert; /* b is a + 1/e, and is not negative */
extern const GlassRule glass_rule_lambert_re;
extern const GlassRule glass_rule_lambert_im;

/* glass-skewed-distributions.c */
extern const GlassRule glass_rule_gamma_lower; /* b is the shape, and may be 0 */
extern const GlassRule glass_rule_gamma_upper;
extern const GlassRule glass_rule_binomial_lower; /* a is p, and b the list of k and n */
extern const GlassRule glass_rule_binomial_upper;

/* glass-symmetric-distributions.c */
extern const GlassRule glass_rule_normal_lower;
extern const GlassRule glass_rule_normal_upper;
extern const GlassRule glass_rule_normal_quantile;
extern const GlassRule glass_rule_student_lower; /* b is the degrees of freedom */
extern const GlassRule glass_rule_student_upper;

/* b is the list of the degrees of freedom and the value, found by other terms. This only marks the
 * value as the quantile of a, so that the distribution can undo it exactly. */
extern const GlassRule glass_rule_student_quantile;

/* glass-bits.c */
extern const GlassRule glass_rule_and; /* these three take operands that are known to be whole */
extern const GlassRule glass_rule_or;
extern const GlassRule glass_rule_xor;
extern const GlassRule glass_rule_wrap; /* a, in a word of |b| bits that is signed if b < 0 */
extern const GlassRule glass_rule_bits; /* these four are a itself, which has to be whole */
extern const GlassRule glass_rule_shift_count;
extern const GlassRule glass_rule_factored;
extern const GlassRule glass_rule_decimals;
extern const GlassRule glass_rule_count_ones; /* a is known to be whole, and not negative */

/* glass-float-bits.c */
extern const GlassRule glass_rule_float;
extern const GlassRule glass_rule_double;

/* How many bits the value of one of those two has; 0 for any other @rule, and for NULL. */
guint glass_rule_get_float_width (const GlassRule *rule);

/* glass-complex-rules.c */
extern const GlassRule glass_rule_real;   /* a, where b has to be 0 */
extern const GlassRule glass_rule_sign;   /* of a, or of the exact b if a is 0 */
extern const GlassRule glass_rule_signum; /* the same, where a is no imaginary part */
extern const GlassRule glass_rule_arg;    /* of a + bi, in radians; that of 0 is 0 */
extern const GlassRule glass_rule_gamma_re;
extern const GlassRule glass_rule_gamma_im;

/* glass-finance-rules.c. It takes the list of the number of periods, the first cash flow,
 * each one between and the last. It gives the sign of the earliest flow that is not zero. */
extern const GlassRule glass_rule_first_flow;

/* glass-plumbing.c */
extern const GlassRule glass_rule_first; /* a, once b has a value too */
extern const GlassRule glass_rule_list;  /* no value: the item a, and the rest b or NULL */

/* For any rule whose value is a itself. */
gboolean glass_first_exact (GlassPass *pass, GlassTerm *term);
gboolean glass_first_ball (GlassPass *pass, GlassTerm *term);
