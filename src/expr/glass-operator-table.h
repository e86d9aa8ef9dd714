/* The operators among the rows of glass-function-table.h, which explains the columns and is the
 * only file to include this one. Operands are called a and b, in the order in which they are
 * written. */

/* clang-format off */

ROW (NEGATE, "negate", 1, 1,
     RULE (negate) COMPLEX (negate, IF_NOT_REAL) UNITS (keep) ANGLE (IF_FIRST) EXPONENT (INHERITS))
ROW (PERCENT, "percent", 1, 1, REAL (build_percent) COMPLEX (percent, IF_NOT_REAL))
ROW (DEGREES, "degrees", 1, 1, REAL (build_degrees) ANGLE (ALWAYS)) /* a°, in the angle unit */
ROW (FACTORIAL, "factorial", 1, 1, REAL (build_factorial) COMPLEX (gamma_function, IF_NOT_REAL))
ROW (ADD, "add", 2, 2,
     RULE (add) COMPLEX (add, IF_NOT_REAL) UNITS (add) ANGLE (IF_ALL) EXPONENT (INHERITS))
ROW (SUBTRACT, "subtract", 2, 2,
     RULE (subtract) COMPLEX (subtract, IF_NOT_REAL) UNITS (subtract) ANGLE (IF_ALL)
     EXPONENT (INHERITS))

/* A + or − that takes a share if b is a percentage and a is not: a ± a × b. Otherwise it adds or
 * subtracts. The engine decides, as only it knows what a name or an earlier result holds. */
ROW (ADD_SHARE, "add-share", 2, 2,
     REAL (build_share) COMPLEX (share, IF_NOT_REAL) UNITS (keep_amount) ANGLE (IF_FIRST)
     EXPONENT (INHERITS))
ROW (SUBTRACT_SHARE, "subtract-share", 2, 2,
     REAL (build_share) COMPLEX (share, IF_NOT_REAL) UNITS (keep_amount) ANGLE (IF_FIRST)
     EXPONENT (INHERITS))

/* a, which has to be a percentage: the "tip" of "tip of 80". */
ROW (AS_PERCENTAGE, "as-percentage", 1, 1)

/* a, which has to be fit to be the rate of the currency whose code is the node's text. */
ROW (AS_RATE, "as-rate", 1, 1, FLAGS (GLASS_OP_HAS_TEXT))

/* The root of a tree that needs exchange rates. Its text has them; see glass-exchange.h. */
ROW (RATES, "rates", 1, 1, FLAGS (GLASS_OP_HAS_TEXT))

ROW (MULTIPLY, "multiply", 2, 2,
     RULE (multiply) COMPLEX (multiply, IF_NOT_REAL) UNITS (multiply) ANGLE (IF_ONE)
     EXPONENT (INHERITS))
ROW (DIVIDE, "divide", 2, 2, HELP (N_ ("divided by"), "60 km per h")
     RULE (divide) COMPLEX (divide, IF_NOT_REAL) UNITS (multiply) ANGLE (IF_ONLY_FIRST)
     EXPONENT (INHERITS))
ROW (MOD, "mod", 2, 2, HELP (N_ ("modulo"), "12 mod 5")
     /* Translators: words that people may search for, to find "mod". */
     KEYWORDS (N_ ("remainder"))
     RULE (mod) UNITS (align_amounts) ANGLE (IF_FIRST))
ROW (POWER, "power", 2, 2,
     REAL (build_power) COMPLEX (power, IF_IN_COMPLEX) UNITS (raise_by_operand)
     EXPONENT (SECOND | INHERITS))
ROW (POWER_OF, "power-of", 2, 2, /* b to the power of a */
     REAL (build_power_of) COMPLEX (power_of, IF_IN_COMPLEX) UNITS (raise_by_operand)
     EXPONENT (FIRST | INHERITS))

/* a times the unit in the node's text, and a converted to that unit. */
ROW (UNIT, "unit", 1, 1, FLAGS (GLASS_OP_HAS_TEXT))
ROW (CONVERT, "convert", 1, 1, FLAGS (GLASS_OP_HAS_TEXT)
     /* Translators: spoken before the unit that a value is converted to. */
     HELP (N_ ("converted to"), "5 km to mi"))

/* Everyday forms */

/* a, which was written as the node's text says: the name of a GlassWriting. */
ROW (WRITTEN, "written", 1, 1, FLAGS (GLASS_OP_HAS_TEXT) EXPONENT (INHERITS))

ROW (QUOTIENT, "quotient", 2, 2, FUNCTION (NULL, "a; b")
     HELP (N_ ("divided by, rounded down"), "7 div 2") FORMULA ("floor(a / b)"))
ROW (POLAR, "polar", 2, 2, FUNCTION (NULL, "r; a") HELP (N_ ("at an angle of"), "2∠90°")
     FORMULA ("r * (cos(a) + i * sin(a))"))
ROW (PERCENT_OF, "percent-of", 2, 2, FUNCTION (NULL, "a; b")
     HELP (N_ ("as a percentage of"), "30 as % of 120") FORMULA ("a / b to %"))
ROW (PERCENT_IN, "percent-in", 2, 2, FUNCTION (NULL, "a; b") FORMULA ("b / a to %"))
ROW (WHOLE_OF, "whole-of", 2, 2, FUNCTION (NULL, "a; b")
     HELP (N_ ("of what is"), "20% of what is 30") FORMULA ("b / a"))

/* a as a value of that GlassKind. */
ROW (TIME, "time", 1, 1)
ROW (DATE, "date", 1, 1)
ROW (MOMENT, "moment", 1, 1)

/* The time from a until b. */
ROW (SPAN, "span", 2, 2, HELP (N_ ("until"), "22:00 until 6:00"))
ROW (WORKDAYS, "workdays", 2, 2, FUNCTION ("workdays networkdays", "first; last")
     HELP (N_ ("days from Monday to Friday"), "workdays(2027-01-04; 2027-01-15)"))

/* What can follow "to", other than a unit or a base. glass-target.c has the words. */
ROW (TO_PERCENT, "to-percent", 1, 1, HELP (N_ ("percent"), "20 ÷ 80 to %"))
ROW (TO_FRACTION, "to-fraction", 1, 1, HELP (N_ ("fraction"), "6 ÷ 16 to fraction"))
ROW (TO_MIXED, "to-mixed", 1, 1, HELP (N_ ("whole number and fraction"), "11 ÷ 4 to mixed"))
ROW (TO_CLOCK, "to-clock", 1, 1, HELP (N_ ("hours and minutes"), "505 min to time"))
ROW (TO_DMS, "to-dms", 1, 1, HELP (N_ ("degrees, minutes and seconds"), "100° ÷ 8 to dms"))
ROW (TO_POLAR, "to-polar", 1, 1, HELP (N_ ("polar form"), "(1 + i) to polar"))
ROW (TO_DATE, "to-date", 1, 1, HELP (N_ ("date of a Unix time"), "1700000000 to date"))
ROW (TO_UNIX, "to-unix", 1, 1, HELP (N_ ("Unix time"), "now to unix"))
ROW (TO_MULTIPLE, "to-multiple", 2, 2, FUNCTION (NULL, "a; b")
     HELP (N_ ("nearest multiple of"), "1234 to nearest 100") FORMULA ("round(a / b) * b"))

/* These round a to the decimal places, the significant figures or the denominator in the text. */
ROW (TO_DECIMALS, "to-decimals", 1, 1, FLAGS (GLASS_OP_HAS_TEXT)
     HELP (N_ ("decimal places"), "π to 2 dp"))
ROW (TO_FIGURES, "to-figures", 1, 1, FLAGS (GLASS_OP_HAS_TEXT)
     HELP (N_ ("significant figures"), "12345 to 3 sf"))
ROW (TO_NEAREST, "to-nearest", 1, 1, FLAGS (GLASS_OP_HAS_TEXT))
