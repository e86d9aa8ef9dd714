#include "config.h"

#include "glass-lookalike.h"

#include <glib/gi18n-lib.h>

#include "glass-date.h"

/* Each of these looks at what follows the decimals of a number, and returns its end or NULL. */

/* 6.674 30(15) */
static const GlassGlyph *
match_uncertainty (const GlassGlyph *glyph)
{
  if (glyph->c != '(')
    return NULL;

  const GlassGlyph *end = glass_glyph_skip_digits (glyph + 1);
  return end->c == ')' && (end == glyph + 2 || end == glyph + 3) ? end + 1 : NULL;
}

/* 1.2×10−3, as 1.2×10⁻³ is copied from a web page. */
static const GlassGlyph *
match_flattened_power (const GlassGlyph *glyph)
{
  glyph = glass_glyph_skip_spaces (glyph);
  if (glyph->c != GLASS_CHAR_TIMES && glyph->c != 'x')
    return NULL;

  glyph = glass_glyph_skip_spaces (glyph + 1);
  if (glyph[0].c != '1' || glyph[1].c != '0' || glyph[2].c != '-' ||
      !glass_glyph_is_digit (glyph + 3))
    return NULL;
  return glass_glyph_skip_digits (glyph + 3);
}

static const GlassGlyph *
skip_decimals (const GlassGlyph *glyph)
{
  while (glass_glyph_is_digit (glyph) || (glyph->c == ' ' && glass_glyph_is_digit (glyph + 1)))
    glyph++;
  return glyph;
}

static void
check_measurements (GlassTokens *tokens, GlassSpan text)
{
  for (const GlassGlyph *mark = text.start + 1; mark < text.end; mark++) {
    if ((mark->c != '.' && mark->c != ',') || !glass_glyph_is_digit (mark - 1) ||
        !glass_glyph_is_digit (mark + 1))
      continue;

    GlassSpan found = { skip_decimals (mark + 1) };

    /* With fewer decimals, it is more likely a product such as 2.5(4). */
    if (found.start - mark > 3 && (found.end = match_uncertainty (found.start)) != NULL) {
      g_autofree char *quoted = glass_span_quote (found);

      glass_tokens_fail (tokens, GLASS_ERROR_AMBIGUOUS, found.start->position,
                         _ ("“%s” may be an uncertainty: take it out, or add “×”"), quoted);
      return;
    }
    if ((found.end = match_flattened_power (found.start)) != NULL) {
      g_autofree char *quoted = glass_span_quote (glass_span_trim (found));

      glass_tokens_fail (tokens, GLASS_ERROR_AMBIGUOUS, found.start->position,
                         _ ("“%s” may be a power of ten: add “^”, or put spaces in it"), quoted);
      return;
    }
  }
}

void
glass_lookalike_check (GlassTokens *tokens, GlassSpan text)
{
  GlassSpan date = glass_date_find (text);

  if (date.start < date.end) {
    g_autofree char *quoted = glass_span_quote (date);

    glass_tokens_fail (tokens, GLASS_ERROR_AMBIGUOUS, date.start->position,
                       _ ("“%s” looks like a date; if it is a sum, put spaces in it"), quoted);
  }
  check_measurements (tokens, text);
}
