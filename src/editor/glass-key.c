#include "config.h"

#include "glass-key.h"

#include <glib/gi18n-lib.h>

#include "glass-glyph.h"

#define DIGIT(digit, spoken)                                                                       \
  {                                                                                                \
    digit, digit, spoken, GLASS_KEY_DIGIT, GLASS_ENTRY_DIGIT, NULL, NULL, digit, digit             \
  }
#define CALL(name, label, spoken, text, second)                                                    \
  {                                                                                                \
    name, label, spoken, GLASS_KEY_FUNCTION, GLASS_ENTRY_CALL, NULL, second, text                  \
  }
#define HEX_DIGIT(name, digit)                                                                     \
  {                                                                                                \
    name, digit, digit, GLASS_KEY_DIGIT, GLASS_ENTRY_HEX_DIGIT, NULL, NULL, digit                  \
  }
#define FUNCTION(name, label, spoken, entry, text)                                                 \
  {                                                                                                \
    name, label, spoken, GLASS_KEY_FUNCTION, entry, NULL, NULL, text                               \
  }
#define BASE(name, label, spoken)                                                                  \
  {                                                                                                \
    "base-" name, label, spoken, GLASS_KEY_SWITCH, GLASS_ENTRY_BASE, NULL, NULL, name              \
  }

static const GlassKey keys[] = {
  DIGIT ("0", N_ ("zero")),
  DIGIT ("1", N_ ("one")),
  DIGIT ("2", N_ ("two")),
  DIGIT ("3", N_ ("three")),
  DIGIT ("4", N_ ("four")),
  DIGIT ("5", N_ ("five")),
  DIGIT ("6", N_ ("six")),
  DIGIT ("7", N_ ("seven")),
  DIGIT ("8", N_ ("eight")),
  DIGIT ("9", N_ ("nine")),
  { "point", ".", N_ ("decimal point"), GLASS_KEY_POINT, GLASS_ENTRY_POINT, .signs = ".,",
    .shortcuts = "KP_Decimal|KP_Separator" },
  { "add", "+", N_ ("plus"), GLASS_KEY_OPERATOR, GLASS_ENTRY_INFIX, .text = "+", .signs = "+" },
  { "subtract", "−", N_ ("minus"), GLASS_KEY_OPERATOR, GLASS_ENTRY_INFIX, .text = "−",
    .signs = "-" },
  { "multiply", "×", N_ ("times"), GLASS_KEY_OPERATOR, GLASS_ENTRY_INFIX, .text = "×",
    .signs = "*" },
  { "divide", "÷", N_ ("divided by"), GLASS_KEY_OPERATOR, GLASS_ENTRY_INFIX, .text = "÷",
    .signs = "/" },
  { "equals", "=", N_ ("equals"), GLASS_KEY_EQUALS, GLASS_ENTRY_EQUALS, .signs = "=\n",
    .shortcuts = "Return|KP_Enter|ISO_Enter" },
  { "percent", "%", N_ ("percent"), GLASS_KEY_FUNCTION, GLASS_ENTRY_POSTFIX, .text = "%",
    .signs = "%" },
  { "sign", "±", N_ ("change sign"), GLASS_KEY_SIGN, GLASS_ENTRY_SIGN },
  { "clear", "AC", N_ ("all clear"), GLASS_KEY_CLEAR, GLASS_ENTRY_CLEAR, .shortcuts = "Escape" },
  { "delete", "⌫", N_ ("delete"), GLASS_KEY_DELETE, GLASS_ENTRY_DELETE, .shortcuts = "BackSpace" },
  { "delete-forward", "⌦", N_ ("delete forward"), GLASS_KEY_DELETE, GLASS_ENTRY_DELETE_FORWARD,
    .shortcuts = "Delete|KP_Delete" },

  { "open", "(", N_ ("open bracket"), GLASS_KEY_BRACKET, GLASS_ENTRY_CHARACTER, .text = "(",
    .signs = "(" },
  { "close", ")", N_ ("close bracket"), GLASS_KEY_BRACKET, GLASS_ENTRY_CHARACTER, .text = ")",
    .signs = ")" },
  { "mc", "mc", N_ ("memory clear"), GLASS_KEY_MEMORY, GLASS_ENTRY_MEMORY_CLEAR },
  { "m-plus", "m+", N_ ("memory add"), GLASS_KEY_MEMORY, GLASS_ENTRY_MEMORY_ADD },
  { "m-minus", "m−", N_ ("memory subtract"), GLASS_KEY_MEMORY, GLASS_ENTRY_MEMORY_SUBTRACT },
  { "mr", "mr", N_ ("memory recall"), GLASS_KEY_MEMORY, GLASS_ENTRY_MEMORY_RECALL },
  { "second", "2<sup>nd</sup>", N_ ("second functions"), GLASS_KEY_SWITCH, GLASS_ENTRY_SECOND },
  { "angle", "rad", N_ ("radians or degrees"), GLASS_KEY_SWITCH, GLASS_ENTRY_ANGLE },
  { "square", "x<sup>2</sup>", N_ ("x squared"), GLASS_KEY_FUNCTION, GLASS_ENTRY_POSTFIX,
    .text = "²" },
  { "cube", "x<sup>3</sup>", N_ ("x cubed"), GLASS_KEY_FUNCTION, GLASS_ENTRY_POSTFIX, .text = "³" },
  { "power", "x<sup>y</sup>", N_ ("x to the power of y"), GLASS_KEY_FUNCTION, GLASS_ENTRY_INFIX,
    .text = "**", .signs = "^" },
  { "power-of", "y<sup>x</sup>", N_ ("y to the power of x"), GLASS_KEY_FUNCTION, GLASS_ENTRY_INFIX,
    .text = " yˣ" },
  { "reciprocal", "1/x", N_ ("one over x"), GLASS_KEY_FUNCTION, GLASS_ENTRY_RECIPROCAL,
    .text = "⁻¹" },
  { "root", "<sup>y</sup>√x", N_ ("y-th root of x"), GLASS_KEY_FUNCTION, GLASS_ENTRY_INFIX,
    .text = " ʸ√" },
  { "log-base", "log<sub>y</sub>", N_ ("logarithm to base y"), GLASS_KEY_FUNCTION,
    GLASS_ENTRY_INFIX, .text = " logᵧ" },
  { "factorial", "x!", N_ ("factorial"), GLASS_KEY_FUNCTION, GLASS_ENTRY_POSTFIX, .text = "!",
    .signs = "!" },
  { "ee", "EE", N_ ("times ten to the power of"), GLASS_KEY_FUNCTION, GLASS_ENTRY_EXPONENT },
  { "e", "e", N_ ("Euler’s number"), GLASS_KEY_CONSTANT, GLASS_ENTRY_CHARACTER, .text = "ℯ" },
  { "pi", "π", N_ ("pi"), GLASS_KEY_CONSTANT, GLASS_ENTRY_CHARACTER, .text = "π" },
  { "rand", "rand", N_ ("random number"), GLASS_KEY_CONSTANT, GLASS_ENTRY_RANDOM },

  { "unknown", "<i>x</i>", N_ ("the unknown x"), GLASS_KEY_CONSTANT, GLASS_ENTRY_OPERAND,
    .text = "x" },
  FUNCTION ("equation", "<i>x</i>=<i>y</i>", N_ ("equation sign"), GLASS_ENTRY_CHARACTER, "="),
  FUNCTION ("solve", "solve", N_ ("solve"), GLASS_ENTRY_OPERAND, "solve("),
  FUNCTION ("integral", "∫", N_ ("integral"), GLASS_ENTRY_OPERAND, "∫("),
  FUNCTION ("derivative", "d/d<i>x</i>", N_ ("derivative"), GLASS_ENTRY_OPERAND, "derivative("),
  FUNCTION ("sigma", "Σ", N_ ("sum over a range"), GLASS_ENTRY_OPERAND, "sum("),

  CALL ("exp", "e<sup>x</sup>", N_ ("e to the power of x"), "exp(", "power-of"),
  CALL ("exp10", "10<sup>x</sup>", N_ ("ten to the power of x"), "10^(", "exp2"),
  CALL ("exp2", "2<sup>x</sup>", N_ ("two to the power of x"), "2**(", NULL),
  CALL ("sqrt", "√", N_ ("square root"), "√(", NULL),
  CALL ("cbrt", "<sup>3</sup>√x", N_ ("cube root"), "∛(", NULL),
  CALL ("ln", "ln", N_ ("natural logarithm"), "ln(", "log-base"),
  CALL ("log10", "log<sub>10</sub>", N_ ("logarithm to base ten"), "log₁₀(", "log2"),
  CALL ("log2", "log<sub>2</sub>", N_ ("logarithm to base two"), "log₂(", NULL),
  CALL ("sin", "sin", N_ ("sine"), "sin(", "asin"),
  CALL ("cos", "cos", N_ ("cosine"), "cos(", "acos"),
  CALL ("tan", "tan", N_ ("tangent"), "tan(", "atan"),
  CALL ("asin", "sin<sup>−1</sup>", N_ ("inverse sine"), "asin(", NULL),
  CALL ("acos", "cos<sup>−1</sup>", N_ ("inverse cosine"), "acos(", NULL),
  CALL ("atan", "tan<sup>−1</sup>", N_ ("inverse tangent"), "atan(", NULL),
  CALL ("sinh", "sinh", N_ ("hyperbolic sine"), "sinh(", "asinh"),
  CALL ("cosh", "cosh", N_ ("hyperbolic cosine"), "cosh(", "acosh"),
  CALL ("tanh", "tanh", N_ ("hyperbolic tangent"), "tanh(", "atanh"),
  CALL ("asinh", "sinh<sup>−1</sup>", N_ ("inverse hyperbolic sine"), "asinh(", NULL),
  CALL ("acosh", "cosh<sup>−1</sup>", N_ ("inverse hyperbolic cosine"), "acosh(", NULL),
  CALL ("atanh", "tanh<sup>−1</sup>", N_ ("inverse hyperbolic tangent"), "atanh(", NULL),

  BASE ("hex", "HEX", N_ ("hexadecimal")),
  BASE ("dec", "DEC", N_ ("decimal")),
  BASE ("oct", "OCT", N_ ("octal")),
  BASE ("bin", "BIN", N_ ("binary")),
  { "word", "64", N_ ("word size"), GLASS_KEY_SWITCH, GLASS_ENTRY_WORD_SIZE },
  { "signed", "int", N_ ("signed or unsigned"), GLASS_KEY_SWITCH, GLASS_ENTRY_SIGNED },
  CALL ("not", "not", N_ ("bitwise not"), "not(", NULL),
  FUNCTION ("and", "and", N_ ("bitwise and"), GLASS_ENTRY_INFIX, " and "),
  FUNCTION ("or", "or", N_ ("bitwise or"), GLASS_ENTRY_INFIX, " or "),
  FUNCTION ("xor", "xor", N_ ("bitwise exclusive or"), GLASS_ENTRY_INFIX, " xor "),
  FUNCTION ("shift-left", "&lt;&lt;", N_ ("shifted left by"), GLASS_ENTRY_INFIX, " << "),
  FUNCTION ("shift-right", "&gt;&gt;", N_ ("shifted right by"), GLASS_ENTRY_INFIX, " >> "),
  FUNCTION ("mod", "mod", N_ ("modulo"), GLASS_ENTRY_INFIX, " mod "),
  FUNCTION ("to-hex", "→hex", N_ ("to hexadecimal"), GLASS_ENTRY_CONVERSION, "hex"),
  FUNCTION ("to-dec", "→dec", N_ ("to decimal"), GLASS_ENTRY_CONVERSION, "dec"),
  FUNCTION ("to-oct", "→oct", N_ ("to octal"), GLASS_ENTRY_CONVERSION, "oct"),
  FUNCTION ("to-bin", "→bin", N_ ("to binary"), GLASS_ENTRY_CONVERSION, "bin"),
  FUNCTION ("prefix-hex", "0x", N_ ("hexadecimal number"), GLASS_ENTRY_PREFIX, "0x"),
  FUNCTION ("prefix-oct", "0o", N_ ("octal number"), GLASS_ENTRY_PREFIX, "0o"),
  FUNCTION ("prefix-bin", "0b", N_ ("binary number"), GLASS_ENTRY_PREFIX, "0b"),
  HEX_DIGIT ("hex-a", "A"),
  HEX_DIGIT ("hex-b", "B"),
  HEX_DIGIT ("hex-c", "C"),
  HEX_DIGIT ("hex-d", "D"),
  HEX_DIGIT ("hex-e", "E"),
  HEX_DIGIT ("hex-f", "F"),
};

const GlassKey *
glass_key_find (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (g_str_equal (keys[i].name, name))
      return &keys[i];

  if (g_utf8_validate (name, -1, NULL) && g_utf8_strlen (name, -1) == 1)
    return glass_key_for_char (g_utf8_get_char (name));
  return NULL;
}

const GlassKey *
glass_key_for_char (gunichar c)
{
  gunichar plain = glass_char_fold (c);

  if (plain == GLASS_CHAR_TIMES || plain == GLASS_CHAR_DIVIDE)
    plain = plain == GLASS_CHAR_TIMES ? '*' : '/';
  if (plain == 0 || plain >= 0x80)
    return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i].signs != NULL && strchr (keys[i].signs, plain) != NULL)
      return &keys[i];
  return NULL;
}

const GlassKey *
glass_key_get_nth (guint index)
{
  return index < G_N_ELEMENTS (keys) ? &keys[index] : NULL;
}

guint
glass_key_get_base (const GlassKey *self)
{
  return *self->text == 'h' ? 16 : *self->text == 'o' ? 8 : *self->text == 'b' ? 2 : 10;
}

gboolean
glass_key_fits_base (const GlassKey *self, guint base)
{
  if (base == 10)
    return TRUE;
  if (self->kind == GLASS_KEY_DIGIT)
    return (guint) g_ascii_xdigit_value (*self->text) < base;
  return self->kind != GLASS_KEY_POINT;
}
