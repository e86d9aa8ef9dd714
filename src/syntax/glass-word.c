#include "glass-word.h"

#define FUNCTION(spelling, op, written)                                                            \
  {                                                                                                \
    spelling, GLASS_TOKEN_FUNCTION, op, written, 1, 1                                              \
  }

static const GlassWord signs[128] = {
  ['+'] = { "+", GLASS_TOKEN_SIGN, GLASS_OP_ADD },
  ['-'] = { "-", GLASS_TOKEN_SIGN, GLASS_OP_SUBTRACT, "−" },
  ['*'] = { "*", GLASS_TOKEN_PRODUCT, GLASS_OP_MULTIPLY, "×" },
  ['/'] = { "/", GLASS_TOKEN_PRODUCT, GLASS_OP_DIVIDE, "÷" },
  ['^'] = { "^", GLASS_TOKEN_POWER, GLASS_OP_POWER },
  ['!'] = { "!", GLASS_TOKEN_POSTFIX, GLASS_OP_FACTORIAL },
  ['%'] = { "%", GLASS_TOKEN_POSTFIX, GLASS_OP_PERCENT },
  ['('] = { "(", GLASS_TOKEN_OPEN },
  [')'] = { ")", GLASS_TOKEN_CLOSE },
  [';'] = { ";", GLASS_TOKEN_SEPARATOR },
};

/* The first match wins, so a spelling stands before any that it begins with. */
static const GlassWord words[] = {
  FUNCTION ("sqrt", GLASS_OP_SQRT, NULL),
  FUNCTION ("√", GLASS_OP_SQRT, NULL),
  FUNCTION ("cbrt", GLASS_OP_CBRT, NULL),
  FUNCTION ("∛", GLASS_OP_CBRT, NULL),
  FUNCTION ("³√", GLASS_OP_CBRT, "∛"),
  FUNCTION ("exp", GLASS_OP_EXP, NULL),
  FUNCTION ("ln", GLASS_OP_LN, NULL),
  FUNCTION ("log10", GLASS_OP_LOG10, "log₁₀"),
  FUNCTION ("log₁₀", GLASS_OP_LOG10, NULL),
  FUNCTION ("log2", GLASS_OP_LOG2, "log₂"),
  FUNCTION ("log₂", GLASS_OP_LOG2, NULL),
  { "logᵧ", GLASS_TOKEN_POWER, GLASS_OP_LOG },
  { "log", GLASS_TOKEN_FUNCTION, GLASS_OP_LOG, NULL, 1, 2 },
  FUNCTION ("sin⁻¹", GLASS_OP_ASIN, "asin"),
  FUNCTION ("cos⁻¹", GLASS_OP_ACOS, "acos"),
  FUNCTION ("tan⁻¹", GLASS_OP_ATAN, "atan"),
  FUNCTION ("sin", GLASS_OP_SIN, NULL),
  FUNCTION ("cos", GLASS_OP_COS, NULL),
  FUNCTION ("tan", GLASS_OP_TAN, NULL),
  FUNCTION ("asin", GLASS_OP_ASIN, NULL),
  FUNCTION ("acos", GLASS_OP_ACOS, NULL),
  FUNCTION ("atan", GLASS_OP_ATAN, NULL),
  FUNCTION ("arcsin", GLASS_OP_ASIN, "asin"),
  FUNCTION ("arccos", GLASS_OP_ACOS, "acos"),
  FUNCTION ("arctan", GLASS_OP_ATAN, "atan"),
  FUNCTION ("sinh", GLASS_OP_SINH, NULL),
  FUNCTION ("cosh", GLASS_OP_COSH, NULL),
  FUNCTION ("tanh", GLASS_OP_TANH, NULL),
  FUNCTION ("asinh", GLASS_OP_ASINH, NULL),
  FUNCTION ("acosh", GLASS_OP_ACOSH, NULL),
  FUNCTION ("atanh", GLASS_OP_ATANH, NULL),
  FUNCTION ("abs", GLASS_OP_ABS, NULL),
  FUNCTION ("floor", GLASS_OP_FLOOR, NULL),
  FUNCTION ("ceil", GLASS_OP_CEIL, NULL),
  FUNCTION ("gamma", GLASS_OP_GAMMA, NULL),
  { "round", GLASS_TOKEN_FUNCTION, GLASS_OP_ROUND, NULL, 1, 2 },
  { "root", GLASS_TOKEN_FUNCTION, GLASS_OP_ROOT, NULL, 2, 2 },
  { "min", GLASS_TOKEN_FUNCTION, GLASS_OP_MIN, NULL, 1, G_MAXUINT },
  { "max", GLASS_TOKEN_FUNCTION, GLASS_OP_MAX, NULL, 1, G_MAXUINT },
  { "gcd", GLASS_TOKEN_FUNCTION, GLASS_OP_GCD, NULL, 1, G_MAXUINT },
  { "lcm", GLASS_TOKEN_FUNCTION, GLASS_OP_LCM, NULL, 1, G_MAXUINT },
  { "ncr", GLASS_TOKEN_FUNCTION, GLASS_OP_NCR, NULL, 2, 2 },
  { "npr", GLASS_TOKEN_FUNCTION, GLASS_OP_NPR, NULL, 2, 2 },

  { "pi()", GLASS_TOKEN_CONSTANT, GLASS_OP_PI, "π" }, /* as spreadsheets have it */
  { "pi", GLASS_TOKEN_CONSTANT, GLASS_OP_PI, "π" },
  { "π", GLASS_TOKEN_CONSTANT, GLASS_OP_PI },
  { "e", GLASS_TOKEN_CONSTANT, GLASS_OP_E },
  { "ℯ", GLASS_TOKEN_CONSTANT, GLASS_OP_E, "e" },
  { "ans", GLASS_TOKEN_CONSTANT, GLASS_OP_HELD },

  { "mod", GLASS_TOKEN_PRODUCT, GLASS_OP_MOD },
  { "ʸ√", GLASS_TOKEN_POWER, GLASS_OP_ROOT },
  { "yˣ", GLASS_TOKEN_POWER, GLASS_OP_POWER_OF },
  { "°", GLASS_TOKEN_POSTFIX, GLASS_OP_DEGREES },

  { "to", GLASS_TOKEN_CONVERT, GLASS_OP_CONVERT },
  { "→", GLASS_TOKEN_CONVERT, GLASS_OP_CONVERT, "to" },
  { "per", GLASS_TOKEN_PRODUCT, GLASS_OP_DIVIDE, "÷" },

  { "and", GLASS_TOKEN_BITWISE, GLASS_OP_AND },
  { "or", GLASS_TOKEN_BITWISE, GLASS_OP_OR },
  { "xor", GLASS_TOKEN_BITWISE, GLASS_OP_XOR },
  { "<<", GLASS_TOKEN_BITWISE, GLASS_OP_SHIFT_LEFT },
  { ">>", GLASS_TOKEN_BITWISE, GLASS_OP_SHIFT_RIGHT },
  FUNCTION ("not", GLASS_OP_NOT, NULL),
  FUNCTION ("factor", GLASS_OP_FACTOR, NULL),

  { "sum", GLASS_TOKEN_FUNCTION, GLASS_OP_SUM, NULL, 1, G_MAXUINT },
  { "mean", GLASS_TOKEN_FUNCTION, GLASS_OP_MEAN, NULL, 1, G_MAXUINT },
  { "average", GLASS_TOKEN_FUNCTION, GLASS_OP_MEAN, "mean", 1, G_MAXUINT },
  { "median", GLASS_TOKEN_FUNCTION, GLASS_OP_MEDIAN, NULL, 1, G_MAXUINT },
  { "var", GLASS_TOKEN_FUNCTION, GLASS_OP_VAR, NULL, 1, G_MAXUINT },
  { "stdev", GLASS_TOKEN_FUNCTION, GLASS_OP_STDEV, NULL, 1, G_MAXUINT },
  { "varp", GLASS_TOKEN_FUNCTION, GLASS_OP_VARP, NULL, 1, G_MAXUINT },
  { "stdevp", GLASS_TOKEN_FUNCTION, GLASS_OP_STDEVP, NULL, 1, G_MAXUINT },
  { "pmt", GLASS_TOKEN_FUNCTION, GLASS_OP_PMT, NULL, 3, 5 },
  { "pv", GLASS_TOKEN_FUNCTION, GLASS_OP_PV, NULL, 3, 5 },
  { "fv", GLASS_TOKEN_FUNCTION, GLASS_OP_FV, NULL, 3, 5 },
  { "nper", GLASS_TOKEN_FUNCTION, GLASS_OP_NPER, NULL, 3, 5 },
  { "rate", GLASS_TOKEN_FUNCTION, GLASS_OP_RATE, NULL, 3, 6 },

  { "i", GLASS_TOKEN_CONSTANT, GLASS_OP_I },
  FUNCTION ("re", GLASS_OP_RE, NULL),
  FUNCTION ("im", GLASS_OP_IM, NULL),
  FUNCTION ("conj", GLASS_OP_CONJ, NULL),
  FUNCTION ("arg", GLASS_OP_ARG, NULL),
};

const GlassWord *
glass_word_get_nth (guint index)
{
  return index < G_N_ELEMENTS (words) ? &words[index] : NULL;
}

gboolean
glass_word_is_prose (const GlassWord *self)
{
  return self->op >= GLASS_OP_UNIT || self->op == GLASS_OP_DIVIDE;
}

const GlassWord *
glass_word_for_sign (gunichar c)
{
  if (c == GLASS_CHAR_TIMES)
    return &signs['*'];
  return c < G_N_ELEMENTS (signs) && signs[c].spelling != NULL ? &signs[c] : NULL;
}

gboolean
glass_char_acts_on_operand (gunichar c)
{
  const GlassWord *word = glass_word_for_sign (c);

  if (word == NULL)
    return c == 0x00b0 /* ° */ || glass_char_lower_superscript (c) != 0;
  return word->kind == GLASS_TOKEN_POSTFIX || glass_token_kind_is_operator (word->kind);
}

gboolean
glass_char_is_letter (gunichar c)
{
  if (c < 0x80)
    return g_ascii_isalpha (c);
  return c != 0x03c0 && c != 0x02b8 && c != GLASS_CHAR_E && g_unichar_isalpha (c);
}

static gunichar
to_lower (gunichar c)
{
  return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

/* Whether a name or a number goes on past @end, as in "sine" and "log100". */
static gboolean
runs_on (const GlassGlyph *end)
{
  if (glass_glyph_is_digit (end - 1))
    return glass_glyph_is_digit (end) || end->c == '.' || end->c == ',';
  if (end[-1].c >= 0x80 || !glass_char_is_letter (end[-1].c))
    return FALSE;

  /* The x of "pix2" is a times sign. */
  return end->c == '_' ||
         (glass_char_is_letter (end->c) && !(end->c == 'x' && glass_glyph_is_digit (end + 1)));
}

const GlassWord *
glass_word_match (const GlassGlyph *start, const GlassGlyph **end)
{
  gunichar first = to_lower (start->c);

  /* Only the small letter is the imaginary unit. */
  if (start->c == 'I' && !glass_char_is_letter (start[1].c))
    return NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++) {
    const char *p = words[i].spelling;
    const GlassGlyph *glyph = start;

    if (first < 0x80 && (guchar) *p != first)
      continue;
    for (; *p != '\0' && g_utf8_get_char (p) == to_lower (glyph->c); p = g_utf8_next_char (p))
      glyph++;
    if (*p == '\0' && !runs_on (glyph)) {
      *end = glyph;
      return &words[i];
    }
  }
  return NULL;
}
