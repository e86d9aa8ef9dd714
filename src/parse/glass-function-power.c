#include "glass-function-power.h"

/* This function and the next read a one-digit power, and return its end or NULL. */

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

  /* In sin^230 and sin^2.5 it is unclear where the power ends and the argument begins. */
  gunichar next = digit[1].c;
  return next == 0 || next == ' ' || next == '(' || next == 0x03c0 /* π */ ||
             g_unichar_islower (next)
           ? digit + 1
           : NULL;
}

const GlassWord *
glass_function_power_match (const GlassWord *word, const GlassGlyph **end)
{
  int power = 0;
  const GlassGlyph *after =
    (*end)->c == '^' ? read_after_caret (*end + 1, &power) : read_superscript (*end, &power);

  /* The ³ of sin³√8 may belong to the root. */
  if (after == NULL || after->c == 0x221a /* √ */)
    return word;

  const GlassWord *raised = glass_word_raise (word, power);
  if (raised == NULL)
    return word;
  *end = after;
  return raised;
}
