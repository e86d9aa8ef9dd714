#include "glass-raised.h"

#define RAISED(spelling, op, power)                                                                \
  {                                                                                                \
    spelling, GLASS_TOKEN_FUNCTION, op, NULL, 1, 1, FALSE, power                                   \
  }
#define POWERS(name, op)                                                                           \
  RAISED (name "²", op, "2"), RAISED (name "³", op, "3"), RAISED (name "⁴", op, "4")

static const GlassWord powers[] = {
  POWERS ("sin", GLASS_OP_SIN),   POWERS ("cos", GLASS_OP_COS),   POWERS ("tan", GLASS_OP_TAN),
  POWERS ("sinh", GLASS_OP_SINH), POWERS ("cosh", GLASS_OP_COSH), POWERS ("tanh", GLASS_OP_TANH),
  POWERS ("ln", GLASS_OP_LN),
};

static const GlassOp inverses[][2] = {
  { GLASS_OP_SIN, GLASS_OP_ASIN },   { GLASS_OP_COS, GLASS_OP_ACOS },
  { GLASS_OP_TAN, GLASS_OP_ATAN },   { GLASS_OP_SINH, GLASS_OP_ASINH },
  { GLASS_OP_COSH, GLASS_OP_ACOSH }, { GLASS_OP_TANH, GLASS_OP_ATANH },
};

/* Each of these reads a power of one digit, and returns where it ends; or NULL. */

static const GlassGlyph *
read_superscript (const GlassGlyph *glyph, int *power)
{
  gboolean is_negative = glass_char_lower_superscript (glyph->c) == '-';
  char digit = glass_char_lower_superscript (glyph[is_negative].c);

  if (!g_ascii_isdigit (digit) || glass_char_lower_superscript (glyph[is_negative + 1].c) != 0)
    return NULL;
  *power = is_negative ? '0' - digit : digit - '0';
  return glyph + is_negative + 1;
}

static const GlassGlyph *
read_after_caret (const GlassGlyph *glyph, int *power)
{
  gboolean is_bracketed = glyph->c == '(';
  gboolean is_negative = glyph[is_bracketed].c == '-';
  const GlassGlyph *digit = glyph + is_bracketed + is_negative;

  if (!glass_glyph_is_digit (digit))
    return NULL;

  *power = is_negative ? '0' - (int) digit->c : (int) digit->c - '0';
  if (is_bracketed)
    return digit[1].c == ')' ? digit + 2 : NULL;

  /* sin^230 and sin^2.5 do not say where the power ends. */
  gunichar next = digit[1].c;
  return next == 0 || next == ' ' || next == '(' || next == 0x03c0 /* π */ ||
             g_unichar_islower (next)
           ? digit + 1
           : NULL;
}

static const GlassWord *
find_inverse (GlassOp op)
{
  const GlassWord *word;

  for (gsize i = 0; i < G_N_ELEMENTS (inverses); i++)
    for (guint j = 0; inverses[i][0] == op && (word = glass_word_get_nth (j)) != NULL; j++)
      if (word->op == inverses[i][1] && word->written == NULL)
        return word;
  return NULL;
}

static const GlassWord *
find_power (GlassOp op, int power)
{
  for (gsize i = 0; i < G_N_ELEMENTS (powers); i++)
    if (powers[i].op == op && *powers[i].power - '0' == power)
      return &powers[i];
  return NULL;
}

const GlassWord *
glass_raised_match (const GlassWord *word, const GlassGlyph **end)
{
  int power = 0;
  const GlassGlyph *after =
    (*end)->c == '^' ? read_after_caret (*end + 1, &power) : read_superscript (*end, &power);

  /* The ³ of sin³√8 may belong to the root. */
  if (after == NULL || after->c == 0x221a /* √ */)
    return word;

  const GlassWord *raised = power == -1 ? find_inverse (word->op) : find_power (word->op, power);
  if (raised == NULL)
    return word;
  *end = after;
  return raised;
}
