/* Every operation that an expression can have, one row each. To add a function, add a row here and
 * a case to tests/cli/functions.tsv. The order of the rows is only that of the catalogue.
 *
 * A file defines ROW and the columns that it needs, and then includes this one. Other columns
 * expand to nothing, which is how the window reads the same rows as the worker without FLINT.
 *
 *   ROW (ID, name, min, max, columns…)
 *       GLASS_OP_ID takes from min to max operands. Saved values hold the name: never change it.
 *
 * How it is written and found:
 *   FUNCTION (spellings, arguments)  Expressions are written with the first spelling.
 *   CONSTANT (spellings)             Operators are in glass-word.c, with their precedence.
 *   HELP (description, example)      The description is also what a screen reader says.
 *   KEYWORDS (words)                 What else people search for.
 *   FLAGS (flags)                    Of GlassOpFlags.
 *   INVERSE (ID)                     What sin⁻¹ stands for.
 *   WITH_ONE_ARGUMENT (ID)           What log(x) stands for.
 *   WITH_VARIABLE (ID)               What sum(k; k = 1..9) stands for.
 *   HELPER (spelling)                Only formulas can call it.
 *
 * How it is evaluated. A new row usually has one of the first two:
 *   FORMULA (text)        In its arguments. It inherits complex values, units and proofs. It must
 *                         not name its own row.
 *   ARB (real, series)    Arb's function of one ball, and of a complex power series.
 *   RULE (name)           glass_rule_name, from number/rules.
 *   REAL (function)       In glass-real-functions.c: builds it from rules.
 *   LIST (function)       In glass-list-functions.c: the same for any number of operands.
 *   REALS (name)          glass_build_name: the same from real operands, in an array with a NULL.
 *   FOLD (ID)             Applies that operator from left to right, with units.
 *   BINDER (function)     In glass-binders.c: it has a variable of its own.
 *   COMPLEX (function, when)   In glass-complex-functions.c. Without it, operands must be real.
 *
 * What it does with quantities:
 *   UNITS (function)      In glass-quantity.c. Without it, operands must be plain numbers.
 *   ANGLE (when)          When its result is an angle, as 30° is.
 *   EXPONENT (operands)   Where an angle counts in radians, as in e^(i × 90°).
 */

/* clang-format off */

#ifndef FUNCTION
#define FUNCTION(...)
#endif
#ifndef CONSTANT
#define CONSTANT(...)
#endif
#ifndef HELP
#define HELP(...)
#endif
#ifndef KEYWORDS
#define KEYWORDS(...)
#endif
#ifndef FLAGS
#define FLAGS(...)
#endif
#ifndef INVERSE
#define INVERSE(...)
#endif
#ifndef WITH_ONE_ARGUMENT
#define WITH_ONE_ARGUMENT(...)
#endif
#ifndef WITH_VARIABLE
#define WITH_VARIABLE(...)
#endif
#ifndef HELPER
#define HELPER(...)
#endif
#ifndef FORMULA
#define FORMULA(...)
#endif
#ifndef ARB
#define ARB(...)
#endif
#ifndef RULE
#define RULE(...)
#endif
#ifndef REAL
#define REAL(...)
#endif
#ifndef LIST
#define LIST(...)
#endif
#ifndef REALS
#define REALS(...)
#endif
#ifndef FOLD
#define FOLD(...)
#endif
#ifndef BINDER
#define BINDER(...)
#endif
#ifndef COMPLEX
#define COMPLEX(...)
#endif
#ifndef UNITS
#define UNITS(...)
#endif
#ifndef ANGLE
#define ANGLE(...)
#endif
#ifndef EXPONENT
#define EXPONENT(...)
#endif

#define ANY G_MAXUINT

/* Translators: words that people may search for, to find the functions for money. */
#define MONEY_KEYWORDS KEYWORDS (N_ ("loan mortgage savings interest annuity money finance"))

/* Translators: words that people may search for, to find the probability distributions. */
#define CHANCE_KEYWORDS KEYWORDS (N_ ("probability distribution statistics"))

/* Operands are called a and b below, in the order in which they are written. */

/* The node's text is ASCII digits[.digits][e[-]digits], or as in glass-radix.h. */
ROW (NUMBER, NULL, 0, 0, REAL (build_number))

/* A held value (an earlier result). The node's text is its index in the request's list. */
ROW (HELD, NULL, 0, 0, CONSTANT ("ans") HELP (N_ ("last result"), "ans × 2"))

/* In a tree, a call of a user-defined function is its arguments, then its inlined body, then CALL,
 * which returns its last operand. ARGUMENT refers to an argument: its text is that argument's index
 * on the operand stack. */
ROW (ARGUMENT, "argument", 0, 0, FLAGS (GLASS_OP_HAS_TEXT))
ROW (CALL, "call", 2, ANY, EXPONENT (LAST_INHERITS))

/* A binder is an operation with its own variable, such as sum(k; k = 1..9). In a tree it is
 * its bounds, then VARIABLE, then its body, then its own row. The body reads the variable
 * with ARGUMENT. */
ROW (VARIABLE, "variable", 0, 0)
ROW (NEXT_VARIABLE, "next-variable", 0, 0) /* follows VARIABLE, for each further one */

/* The parser allows these only as a bound of a binder that has GLASS_OP_TAKES_INFINITY. */
ROW (INFINITY, "infinity", 0, 0, CONSTANT ("∞ inf infinity")
     HELP (N_ ("infinity"), "integrate(e^−x; 0; inf)"))
ROW (MINUS_INFINITY, "minus-infinity", 0, 0)

#include "glass-operator-table.h"

/* Constants. Spreadsheets write pi(). */

ROW (PI, "pi", 0, 0, CONSTANT ("π pi pi()") HELP (N_ ("pi"), "2π") REAL (build_pi))
ROW (TAU, "tau", 0, 0, CONSTANT ("tau τ") HELP (N_ ("tau, or two pi"), "tau ÷ 4")
     REAL (build_tau))
ROW (PHI, "phi", 0, 0, CONSTANT ("phi φ ϕ") HELP (N_ ("golden ratio"), "phi² − phi")
     REAL (build_phi))
ROW (E, "e", 0, 0, CONSTANT ("e ℯ") HELP (N_ ("Euler’s number"), "e²") REAL (build_e))
ROW (I, "i", 0, 0, CONSTANT ("i") HELP (N_ ("imaginary unit"), "(1 + 2i) × (3 − i)")
     COMPLEX (imaginary_unit, ALWAYS))

/* Roots and logarithms */

ROW (SQRT, "sqrt", 1, 1, FUNCTION ("sqrt", "x") HELP (N_ ("square root"), "sqrt(2)")
     REAL (build_sqrt) COMPLEX (square_root, IF_IN_COMPLEX) UNITS (raise_by_operand)
     EXPONENT (INHERITS))
ROW (CBRT, "cbrt", 1, 1, FUNCTION ("cbrt", "x") HELP (N_ ("cube root"), "cbrt(27)")
     REAL (build_cbrt) COMPLEX (root, IF_NOT_REAL) UNITS (raise_by_operand))
ROW (ROOT, "root", 2, 2, FUNCTION ("root", "x; n") HELP (N_ ("root"), "root(32; 5)")
     REAL (build_root) COMPLEX (root, IF_IN_COMPLEX) UNITS (raise_by_operand))
ROW (POW, "pow", 2, 2, FUNCTION ("pow", "x; y") HELP (N_ ("power"), "pow(2; 10)") FORMULA ("x^y"))
ROW (HYPOT, "hypot", 2, ANY, FUNCTION ("hypot", "x; y; …") HELP (N_ ("hypotenuse"), "hypot(3; 4)")
     LIST (hypotenuse) UNITS (align_amounts))
ROW (EXP, "exp", 1, 1, FUNCTION ("exp", "x") HELP (N_ ("e to the power of"), "exp(2)")
     RULE (exp) COMPLEX (exponential, IF_NOT_REAL) EXPONENT (FIRST))
ROW (LN, "ln", 1, 1, FUNCTION ("ln", "x") HELP (N_ ("natural logarithm"), "ln(2)")
     FLAGS (GLASS_OP_TAKES_POWER) RULE (ln) COMPLEX (natural_log, IF_IN_COMPLEX))
ROW (LOG10, "log10", 1, 1, FUNCTION ("log₁₀ log10", "x")
     HELP (N_ ("logarithm to base ten"), "log10(1000)")
     REAL (build_log10) COMPLEX (fixed_log, IF_IN_COMPLEX))
ROW (LOG2, "log2", 1, 1, FUNCTION ("log₂ log2", "x")
     HELP (N_ ("logarithm to base two"), "log2(1024)")
     REAL (build_log2) COMPLEX (fixed_log, IF_IN_COMPLEX))
ROW (LOG, "log", 2, 2, FUNCTION ("log", "x; [base]") HELP (N_ ("logarithm"), "log(81; 3)")
     WITH_ONE_ARGUMENT (LOG10) RULE (log) COMPLEX (logarithm, IF_IN_COMPLEX))

/* Circular functions */

ROW (SIN, "sin", 1, 1, FUNCTION ("sin", "x") HELP (N_ ("sine"), "sin(30°)")
     FLAGS (GLASS_OP_TAKES_POWER | GLASS_OP_TAKES_ANGLE) INVERSE (ASIN)
     RULE (sin) COMPLEX (circular, IF_NOT_REAL) UNITS (need_angle))
ROW (COS, "cos", 1, 1, FUNCTION ("cos", "x") HELP (N_ ("cosine"), "cos(60°)")
     FLAGS (GLASS_OP_TAKES_POWER | GLASS_OP_TAKES_ANGLE) INVERSE (ACOS)
     RULE (cos) COMPLEX (circular, IF_NOT_REAL) UNITS (need_angle))
ROW (TAN, "tan", 1, 1, FUNCTION ("tan", "x") HELP (N_ ("tangent"), "tan(45°)")
     FLAGS (GLASS_OP_TAKES_POWER | GLASS_OP_TAKES_ANGLE) INVERSE (ATAN)
     RULE (tan) COMPLEX (circular, IF_NOT_REAL) UNITS (need_angle))
ROW (ASIN, "asin", 1, 1, FUNCTION ("asin arcsin", "x") HELP (N_ ("inverse sine"), "asin(1 ÷ 2)")
     RULE (asin) COMPLEX (inverse_circular, IF_IN_COMPLEX) ANGLE (ALWAYS))
ROW (ACOS, "acos", 1, 1, FUNCTION ("acos arccos", "x") HELP (N_ ("inverse cosine"), "acos(1 ÷ 2)")
     RULE (acos) COMPLEX (inverse_circular, IF_IN_COMPLEX) ANGLE (ALWAYS))
ROW (ATAN, "atan", 1, 1, FUNCTION ("atan arctan", "x") HELP (N_ ("inverse tangent"), "atan(1)")
     RULE (atan) COMPLEX (inverse_circular, IF_NOT_REAL) ANGLE (ALWAYS))
ROW (ATAN2, "atan2", 2, 2, FUNCTION ("atan2 arctan2", "y; x")
     HELP (N_ ("angle of a point, from y and x"), "atan2(1; −1)")
     FORMULA ("direction(y; 0 × y + x)") ANGLE (ALWAYS)) /* the sum puts x in the unit of y */
ROW (DIRECTION, "direction", 2, 2, HELPER ("direction")
     REAL (build_direction) UNITS (drop) ANGLE (ALWAYS))
ROW (SEC, "sec", 1, 1, FUNCTION ("sec", "x") HELP (N_ ("secant"), "sec(60°)")
     FLAGS (GLASS_OP_TAKES_POWER | GLASS_OP_TAKES_ANGLE) INVERSE (ASEC) FORMULA ("1 / cos(x)"))
ROW (CSC, "csc", 1, 1, FUNCTION ("csc cosec", "x") HELP (N_ ("cosecant"), "csc(30°)")
     FLAGS (GLASS_OP_TAKES_POWER | GLASS_OP_TAKES_ANGLE) INVERSE (ACSC) FORMULA ("1 / sin(x)"))
ROW (COT, "cot", 1, 1, FUNCTION ("cot", "x") HELP (N_ ("cotangent"), "cot(45°)")
     FLAGS (GLASS_OP_TAKES_POWER | GLASS_OP_TAKES_ANGLE) INVERSE (ACOT) FORMULA ("cos(x) / sin(x)"))
ROW (ASEC, "asec", 1, 1, FUNCTION ("asec arcsec", "x") HELP (N_ ("inverse secant"), "asec(2)")
     REAL (build_asec) COMPLEX (of_reciprocal, IF_IN_COMPLEX) ANGLE (ALWAYS))
ROW (ACSC, "acsc", 1, 1, FUNCTION ("acsc arccsc acosec arccosec", "x")
     HELP (N_ ("inverse cosecant"), "acsc(2)")
     REAL (build_acsc) COMPLEX (of_reciprocal, IF_IN_COMPLEX) ANGLE (ALWAYS))
ROW (ACOT, "acot", 1, 1, FUNCTION ("acot arccot", "x") HELP (N_ ("inverse cotangent"), "acot(1)")
     REAL (build_acot) COMPLEX (of_reciprocal, IF_NOT_REAL) ANGLE (ALWAYS))

/* Hyperbolic functions */

ROW (SINH, "sinh", 1, 1, FUNCTION ("sinh", "x") HELP (N_ ("hyperbolic sine"), "sinh(2)")
     FLAGS (GLASS_OP_TAKES_POWER) INVERSE (ASINH)
     RULE (sinh) COMPLEX (hyperbolic, IF_NOT_REAL) EXPONENT (FIRST))
ROW (COSH, "cosh", 1, 1, FUNCTION ("cosh", "x") HELP (N_ ("hyperbolic cosine"), "cosh(2)")
     FLAGS (GLASS_OP_TAKES_POWER) INVERSE (ACOSH)
     RULE (cosh) COMPLEX (hyperbolic, IF_NOT_REAL) EXPONENT (FIRST))
ROW (TANH, "tanh", 1, 1, FUNCTION ("tanh", "x") HELP (N_ ("hyperbolic tangent"), "tanh(2)")
     FLAGS (GLASS_OP_TAKES_POWER) INVERSE (ATANH)
     RULE (tanh) COMPLEX (hyperbolic, IF_NOT_REAL) EXPONENT (FIRST))
ROW (ASINH, "asinh", 1, 1, FUNCTION ("asinh arsinh arcsinh", "x")
     HELP (N_ ("inverse hyperbolic sine"), "asinh(2)")
     RULE (asinh) COMPLEX (area_sine, IF_NOT_REAL))
ROW (ACOSH, "acosh", 1, 1, FUNCTION ("acosh arcosh arccosh", "x")
     HELP (N_ ("inverse hyperbolic cosine"), "acosh(2)")
     RULE (acosh) COMPLEX (area_cosine, IF_IN_COMPLEX))
ROW (ATANH, "atanh", 1, 1, FUNCTION ("atanh artanh arctanh", "x")
     HELP (N_ ("inverse hyperbolic tangent"), "atanh(1 ÷ 2)")
     RULE (atanh) COMPLEX (area_tangent, IF_IN_COMPLEX))
ROW (SECH, "sech", 1, 1, FUNCTION ("sech", "x") HELP (N_ ("hyperbolic secant"), "sech(2)")
     FLAGS (GLASS_OP_TAKES_POWER) INVERSE (ASECH) FORMULA ("1 / cosh(x)"))
ROW (CSCH, "csch", 1, 1, FUNCTION ("csch cosech", "x")
     HELP (N_ ("hyperbolic cosecant"), "csch(2)")
     FLAGS (GLASS_OP_TAKES_POWER) INVERSE (ACSCH) FORMULA ("1 / sinh(x)"))
ROW (COTH, "coth", 1, 1, FUNCTION ("coth", "x") HELP (N_ ("hyperbolic cotangent"), "coth(2)")
     FLAGS (GLASS_OP_TAKES_POWER) INVERSE (ACOTH) FORMULA ("cosh(x) / sinh(x)"))
ROW (ASECH, "asech", 1, 1, FUNCTION ("asech arsech arcsech", "x")
     HELP (N_ ("inverse hyperbolic secant"), "asech(1 ÷ 2)")
     REAL (build_asech) COMPLEX (of_reciprocal, IF_IN_COMPLEX))
ROW (ACSCH, "acsch", 1, 1, FUNCTION ("acsch arcsch arccsch", "x")
     HELP (N_ ("inverse hyperbolic cosecant"), "acsch(2)") FORMULA ("asinh(1 / x)"))
ROW (ACOTH, "acoth", 1, 1, FUNCTION ("acoth arcoth arccoth", "x")
     HELP (N_ ("inverse hyperbolic cotangent"), "acoth(2)")
     REAL (build_acoth) COMPLEX (of_reciprocal, IF_IN_COMPLEX))

/* Rounding, special functions and counting */

ROW (ABS, "abs", 1, 1, FUNCTION ("abs", "x") HELP (N_ ("absolute value"), "abs(−5)")
     RULE (abs) COMPLEX (absolute, IF_NOT_REAL) UNITS (keep) ANGLE (IF_FIRST))
ROW (FLOOR, "floor", 1, 1, FUNCTION ("floor", "x") HELP (N_ ("floor"), "floor(7 ÷ 2)")
     RULE (floor) UNITS (keep) ANGLE (IF_FIRST))
ROW (CEIL, "ceil", 1, 1, FUNCTION ("ceil", "x") HELP (N_ ("ceiling"), "ceil(7 ÷ 2)")
     REAL (build_ceil) UNITS (keep) ANGLE (IF_FIRST))
ROW (ROUND, "round", 1, 2, FUNCTION ("round", "x; [decimals]") HELP (N_ ("round"), "round(π; 2)")
     REAL (build_round) UNITS (keep) ANGLE (IF_FIRST))
ROW (TRUNC, "trunc", 1, 2, FUNCTION ("trunc", "x; [decimals]")
     HELP (N_ ("round towards zero"), "trunc(−2.7)") REAL (build_round) UNITS (keep) ANGLE (IF_FIRST))
ROW (FRAC, "frac", 1, 1, FUNCTION ("frac", "x") HELP (N_ ("fractional part"), "frac(2.75)")
     FORMULA ("x - trunc(x)"))
ROW (SIGN, "sign", 1, 1, FUNCTION ("sign sgn", "x") HELP (N_ ("sign"), "sign(−5)")
     REAL (build_signum) COMPLEX (signum, IF_NOT_REAL) UNITS (drop))
ROW (CHANGE, "change", 2, 2, FUNCTION ("change", "old; new")
     HELP (N_ ("percentage change"), "change(80; 100)") FORMULA ("(new - old) / abs(old) to %"))
ROW (GAMMA, "gamma", 1, 1, FUNCTION ("gamma", "x") HELP (N_ ("gamma"), "gamma(5)")
     RULE (gamma) COMPLEX (gamma_function, IF_NOT_REAL))
ROW (ERF, "erf", 1, 1, FUNCTION ("erf", "x") HELP (N_ ("error function"), "erf(1)")
     ARB (arb_hypgeom_erf, acb_hypgeom_erf_series))
ROW (ERFC, "erfc", 1, 1, FUNCTION ("erfc", "x")
     HELP (N_ ("complementary error function"), "erfc(1)")
     ARB (arb_hypgeom_erfc, acb_hypgeom_erfc_series))
ROW (ZETA, "zeta", 1, 1, FUNCTION ("zeta", "s") HELP (N_ ("Riemann zeta function"), "zeta(3)")
     RULE (zeta) COMPLEX (zeta_function, IF_NOT_REAL))
ROW (BETA, "beta", 2, 2, FUNCTION ("beta", "a; b") HELP (N_ ("beta function"), "beta(2; 3)")
     RULE (beta) COMPLEX (beta_function, IF_NOT_REAL))
ROW (LAMBERTW, "lambertw", 1, 1, FUNCTION ("lambertw", "x")
     HELP (N_ ("Lambert W function"), "lambertw(1)")
     REAL (build_lambert) COMPLEX (lambert_function, IF_IN_COMPLEX))
ROW (MIN, "min", 1, ANY, FUNCTION ("min", "x; …") HELP (N_ ("minimum"), "min(12; 18; 42)")
     RULE (min) LIST (fold_pairs) UNITS (align) ANGLE (IF_ALL))
ROW (MAX, "max", 1, ANY, FUNCTION ("max", "x; …") HELP (N_ ("maximum"), "max(12; 18; 42)")
     RULE (max) LIST (fold_pairs) UNITS (align) ANGLE (IF_ALL))
ROW (GCD, "gcd", 1, ANY, FUNCTION ("gcd gcf hcf", "n; …")
     HELP (N_ ("greatest common divisor"), "gcd(12; 18; 42)") RULE (gcd) LIST (fold_pairs))
ROW (LCM, "lcm", 1, ANY, FUNCTION ("lcm", "n; …")
     HELP (N_ ("least common multiple"), "lcm(12; 18; 42)") RULE (lcm) LIST (fold_pairs))
ROW (NCR, "ncr", 2, 2, FUNCTION ("ncr", "n; r") HELP (N_ ("combinations"), "ncr(52; 5)") RULE (ncr))
ROW (NPR, "npr", 2, 2, FUNCTION ("npr", "n; r") HELP (N_ ("permutations"), "npr(10; 3)") RULE (npr))
ROW (ISPRIME, "isprime", 1, 1, FUNCTION ("isprime", "n")
     HELP (N_ ("1 if prime, or else 0"), "isprime(97)") RULE (is_prime))
ROW (NEXTPRIME, "nextprime", 1, 1, FUNCTION ("nextprime", "n")
     HELP (N_ ("next larger prime"), "nextprime(100)") RULE (next_prime))
ROW (FIB, "fib", 1, 1, FUNCTION ("fib fibonacci", "n") HELP (N_ ("Fibonacci number"), "fib(10)")
     RULE (fibonacci))
ROW (POWMOD, "powmod", 3, 3, FUNCTION ("powmod", "base; exponent; modulus")
     HELP (N_ ("modular power"), "powmod(2; 100; 7)") LIST (power_mod))

/* Bits, and other ways to show a whole number */

ROW (AND, "and", 2, 2, HELP (N_ ("bitwise and"), "12 and 5")
     /* Translators: words that people may search for, to find "and". */
     KEYWORDS (N_ ("bit mask"))
     REAL (build_logic))
ROW (OR, "or", 2, 2, HELP (N_ ("bitwise or"), "12 or 5") REAL (build_logic))
ROW (XOR, "xor", 2, 2, HELP (N_ ("bitwise exclusive or"), "12 xor 5") REAL (build_logic))
ROW (SHIFT_LEFT, "shift-left", 2, 2, HELP (N_ ("shifted left by"), "12 << 5") REAL (build_shift))
ROW (SHIFT_RIGHT, "shift-right", 2, 2, HELP (N_ ("shifted right by"), "12 >> 5") REAL (build_shift))
ROW (NOT, "not", 1, 1, FUNCTION ("not", "n") HELP (N_ ("bitwise not"), "not(2)") REAL (build_not))
ROW (POPCOUNT, "popcount", 1, 2, FUNCTION ("popcount", "n; [bits]")
     HELP (N_ ("number of bits that are set"), "popcount(0xF0)") REALS (popcount))
ROW (ROL, "rol", 2, 3, FUNCTION ("rol", "n; places; [bits]")
     HELP (N_ ("rotate bits left"), "rol(0x81; 1; 8)") REALS (rotation))
ROW (ROR, "ror", 2, 3, FUNCTION ("ror", "n; places; [bits]")
     HELP (N_ ("rotate bits right"), "ror(0x81; 1; 8)") REALS (rotation))

/* The value of these two is the bits of the nearest IEEE 754 number, shown in hexadecimal. */
ROW (FLOAT, "float", 1, 1, FLAGS (GLASS_OP_ONLY_SHOWS) REALS (float_bits))
ROW (DOUBLE, "double", 1, 1, FLAGS (GLASS_OP_ONLY_SHOWS) REALS (float_bits))

ROW (HEX, "hex", 1, 1, FLAGS (GLASS_OP_ONLY_SHOWS) REAL (build_bits))
ROW (OCT, "oct", 1, 1, FLAGS (GLASS_OP_ONLY_SHOWS) REAL (build_bits))
ROW (BIN, "bin", 1, 1, FLAGS (GLASS_OP_ONLY_SHOWS) REAL (build_bits))
ROW (DEC, "dec", 1, 1, FLAGS (GLASS_OP_ONLY_SHOWS) REAL (build_itself) UNITS (keep))
ROW (FACTOR, "factor", 1, 1, FUNCTION ("factor", "n") HELP (N_ ("prime factors"), "factor(360)")
     FLAGS (GLASS_OP_ONLY_SHOWS) RULE (factored))

/* Statistics */

ROW (SUM, "sum", 1, ANY, FUNCTION ("sum Σ ∑", "x; …") HELP (N_ ("total"), "sum(12; 18; 42)")
     WITH_VARIABLE (SUM_OVER) LIST (total) UNITS (align_amounts) ANGLE (IF_ALL))
ROW (PRODUCT, "product", 1, ANY, FUNCTION ("product", "x; …")
     HELP (N_ ("product"), "product(12; 18; 42)") WITH_VARIABLE (PRODUCT_OVER) FOLD (MULTIPLY))
ROW (MEAN, "mean", 1, ANY, FUNCTION ("mean average avg", "x; …")
     HELP (N_ ("mean"), "mean(12; 18; 42)")
     LIST (mean) UNITS (align) ANGLE (IF_ALL))
ROW (MEDIAN, "median", 1, ANY, FUNCTION ("median", "x; …")
     HELP (N_ ("median"), "median(12; 18; 42)") LIST (median) UNITS (align) ANGLE (IF_ALL))
ROW (PERCENTILE, "percentile", 2, ANY, FUNCTION ("percentile", "rank%; x; …")
     HELP (N_ ("percentile"), "percentile(90%; 12; 18; 42)") LIST (percentile)
     UNITS (align_after_first))
ROW (VAR, "var", 1, ANY, FUNCTION ("var", "x; …")
     HELP (N_ ("sample variance"), "var(12; 18; 42)") LIST (spread) UNITS (spread))
ROW (STDEV, "stdev", 1, ANY, FUNCTION ("stdev", "x; …")
     HELP (N_ ("sample standard deviation"), "stdev(12; 18; 42)") LIST (spread) UNITS (spread))
ROW (VARP, "varp", 1, ANY, FUNCTION ("varp", "x; …")
     HELP (N_ ("population variance"), "varp(12; 18; 42)") LIST (spread) UNITS (spread))
ROW (STDEVP, "stdevp", 1, ANY, FUNCTION ("stdevp", "x; …")
     HELP (N_ ("population standard deviation"), "stdevp(12; 18; 42)") LIST (spread) UNITS (spread))

/* Probability distributions */

ROW (NORMPDF, "normpdf", 3, 3, FUNCTION ("normpdf", "x; [μ; σ]")
     HELP (N_ ("normal density"), "normpdf(1)") CHANCE_KEYWORDS
     WITH_ONE_ARGUMENT (STANDARD_NORMPDF) FORMULA ("density((x - μ) / deviation(σ)) / σ"))
ROW (NORMCDF, "normcdf", 3, 3, FUNCTION ("normcdf", "x; [μ; σ]")
     HELP (N_ ("normal probability up to x"), "normcdf(1.96)") CHANCE_KEYWORDS
     WITH_ONE_ARGUMENT (STANDARD_NORMCDF) FORMULA ("probability((x - μ) / deviation(σ))"))
ROW (NORMINV, "norminv", 3, 3, FUNCTION ("norminv", "p; [μ; σ]")
     HELP (N_ ("inverse of normcdf"), "norminv(0.975)") CHANCE_KEYWORDS
     WITH_ONE_ARGUMENT (STANDARD_NORMINV) FORMULA ("μ + quantile(p) × deviation(σ)"))
ROW (STANDARD_NORMPDF, "standard-normpdf", 1, 1, HELPER ("density") REALS (normpdf))
ROW (STANDARD_NORMCDF, "standard-normcdf", 1, 1, HELPER ("probability") RULE (normal_lower))
ROW (STANDARD_NORMINV, "standard-norminv", 1, 1, HELPER ("quantile") REALS (norminv))
ROW (DEVIATION, "deviation", 1, 1, HELPER ("deviation")
     REALS (deviation) UNITS (keep) ANGLE (IF_FIRST))
ROW (BINOMPDF, "binompdf", 3, 3, FUNCTION ("binompdf", "k; n; p")
     HELP (N_ ("binomial probability of exactly k"), "binompdf(3; 10; 0.5)") CHANCE_KEYWORDS
     REALS (binompdf))
ROW (BINOMCDF, "binomcdf", 3, 3, FUNCTION ("binomcdf", "k; n; p")
     HELP (N_ ("binomial probability up to k"), "binomcdf(3; 10; 0.5)") CHANCE_KEYWORDS
     REALS (binomcdf))
ROW (POISSONPDF, "poissonpdf", 2, 2, FUNCTION ("poissonpdf", "k; mean")
     HELP (N_ ("Poisson probability of exactly k"), "poissonpdf(2; 3.5)") CHANCE_KEYWORDS
     REALS (poissonpdf))
ROW (POISSONCDF, "poissoncdf", 2, 2, FUNCTION ("poissoncdf", "k; mean")
     HELP (N_ ("Poisson probability up to k"), "poissoncdf(2; 3.5)") CHANCE_KEYWORDS
     REALS (poissoncdf))
ROW (TCDF, "tcdf", 2, 2, FUNCTION ("tcdf", "x; degrees of freedom")
     HELP (N_ ("Student’s t probability up to x"), "tcdf(2.1; 10)") CHANCE_KEYWORDS
     REALS (tcdf))
ROW (TINV, "tinv", 2, 2, FUNCTION ("tinv", "p; degrees of freedom")
     HELP (N_ ("left-tailed inverse of tcdf"), "tinv(0.975; 10)") CHANCE_KEYWORDS REALS (tinv))
ROW (CHI2CDF, "chi2cdf", 2, 2, FUNCTION ("chi2cdf chisqcdf", "x; degrees of freedom")
     HELP (N_ ("chi-squared probability up to x"), "chi2cdf(3.84; 1)") CHANCE_KEYWORDS
     REALS (chi2cdf))

/* Calculus */

ROW (SUM_OVER, "sum-over", 4, 4, HELP (NULL, "sum(k²; k = 1..100)")
     FLAGS (GLASS_OP_TAKES_INFINITY) BINDER (sum_over))
ROW (PRODUCT_OVER, "product-over", 4, 4, HELP (NULL, "product(k; k = 1..20)") BINDER (product_over))
ROW (DERIVATIVE, "derivative", 3, 3, FUNCTION ("derivative", "f; x = a")
     HELP (N_ ("derivative"), "derivative(x³; x = 2)") WITH_VARIABLE (DERIVATIVE)
     BINDER (derivative))
ROW (INTEGRATE, "integrate", 4, 4, FUNCTION ("integrate integral ∫", "f; x = a..b")
     HELP (N_ ("integral"), "integrate(x²; x = 0..1)") WITH_VARIABLE (INTEGRATE)
     FLAGS (GLASS_OP_TAKES_INFINITY) BINDER (integral))

/* It has two bounds, a starting value or neither, and two bodies for each equation: its sides. The
 * text names the variables, with ";" between them; one that no equation uses has no name. */
ROW (SOLVE, "solve", 3, ANY, FUNCTION ("solve", "equation; …; [x = a..b]")
     HELP (N_ ("solve"), "solve(x² = 2; x = 0..9)") WITH_VARIABLE (SOLVE)
     /* Translators: words that people may search for, to find "solve". */
     KEYWORDS (N_ ("equation roots zeros system unknown"))
     FLAGS (GLASS_OP_HAS_TEXT | GLASS_OP_TAKES_INFINITY) BINDER (glass_solve))

/* The solution of a SOLVE whose index is the text. It is in the steps of that solution's value. */
ROW (SOLUTION, "solution", 1, 1, FLAGS (GLASS_OP_HAS_TEXT))

/* It has two bounds or none, and a body for each curve. The text is a GLASS_PLOT_ name. That of an
 * equation may have its starting value instead, which is ignored. */
ROW (PLOT, "plot", 2, 3 + GLASS_MAX_CURVES, FUNCTION ("plot", "f; …; [x = a..b]")
     HELP (N_ ("graph"), "plot(x²; 2x; x = −1..3)") WITH_VARIABLE (PLOT)
     FLAGS (GLASS_OP_HAS_TEXT) BINDER (glass_bind_plot))

/* Money */

ROW (PMT, "pmt", 3, 5, FUNCTION ("pmt", "rate; nper; pv; [fv]; [type]")
     HELP (N_ ("payment for each period"), "pmt(6% ÷ 12; 360; 200000)") MONEY_KEYWORDS
     REALS (finance) UNITS (finance))
ROW (PV, "pv", 3, 5, FUNCTION ("pv", "rate; nper; pmt; [fv]; [type]")
     HELP (N_ ("present value"), "pv(5%; 10; −100)") MONEY_KEYWORDS REALS (finance)
     UNITS (finance))
ROW (FV, "fv", 3, 5, FUNCTION ("fv", "rate; nper; pmt; [pv]; [type]")
     HELP (N_ ("future value"), "fv(5%; 10; −100)") MONEY_KEYWORDS REALS (finance)
     UNITS (finance))
ROW (NPER, "nper", 3, 5, FUNCTION ("nper", "rate; pmt; pv; [fv]; [type]")
     HELP (N_ ("number of periods"), "nper(1%; −100; 1000)") MONEY_KEYWORDS REALS (finance)
     UNITS (finance_ratio))
ROW (RATE, "rate", 3, 6, FUNCTION ("rate", "nper; pmt; pv; [fv]; [type]; [guess]")
     HELP (N_ ("interest rate for each period"), "rate(12; −100; 1000)") MONEY_KEYWORDS
     REALS (finance) UNITS (finance_ratio))
ROW (NPV, "npv", 2, ANY, FUNCTION ("npv", "rate; flow; …")
     HELP (N_ ("net present value"), "npv(10%; 100; 100)") MONEY_KEYWORDS REALS (npv)
     UNITS (finance))
ROW (IRR, "irr", 2, ANY, FUNCTION ("irr", "flow; flow; …")
     HELP (N_ ("internal rate of return"), "irr(−100; 60; 60)") MONEY_KEYWORDS REALS (irr)
     UNITS (finance_ratio))

/* Complex numbers */

ROW (RE, "re", 1, 1, FUNCTION ("re", "z") HELP (N_ ("real part"), "re(3 + 4i)")
     COMPLEX (real_part, ALWAYS) UNITS (keep))
ROW (IM, "im", 1, 1, FUNCTION ("im", "z") HELP (N_ ("imaginary part"), "im(3 + 4i)")
     COMPLEX (imaginary_part, ALWAYS) UNITS (keep))
ROW (CONJ, "conj", 1, 1, FUNCTION ("conj", "z") HELP (N_ ("complex conjugate"), "conj(3 + 4i)")
     COMPLEX (conjugate, ALWAYS) UNITS (keep))
ROW (ARG, "arg", 1, 1, FUNCTION ("arg", "z") HELP (N_ ("complex argument"), "arg(1 + i)")
     COMPLEX (argument, ALWAYS) UNITS (drop) ANGLE (ALWAYS))

#undef MONEY_KEYWORDS
#undef CHANCE_KEYWORDS
#undef ANY
#undef ROW
#undef FUNCTION
#undef CONSTANT
#undef HELP
#undef KEYWORDS
#undef FLAGS
#undef INVERSE
#undef WITH_ONE_ARGUMENT
#undef WITH_VARIABLE
#undef HELPER
#undef FORMULA
#undef ARB
#undef RULE
#undef REAL
#undef LIST
#undef REALS
#undef FOLD
#undef BINDER
#undef COMPLEX
#undef UNITS
#undef ANGLE
#undef EXPONENT

/* clang-format on */
