#include "glass-number-line.h"

#include "glass-solution-offers.h"
#include "glass-typeset.h"

/* A binary number of 33 to 64 digits may be broken before its last 32, as the bit panel is. */
#define BITS_IN_LINE 32

GlassMath *
glass_number_line_typeset (const GlassAnswer *answer, const char *mark, const GlassLocale *locale)
{
  if (answer->solutions != NULL)
    return glass_solution_offers_typeset (answer, locale);

  g_autofree char *text = glass_answer_show (answer, locale);
  GlassMath *math = glass_math_new (answer->unknown == NULL ? mark : "");
  guint n_bits = answer->type.shape == GLASS_NUMBER_BIN ? strlen (text) - strlen ("0b") : 0;

  glass_typeset_append_value (math, text);
  if (n_bits > BITS_IN_LINE && n_bits <= 2 * BITS_IN_LINE) {
    guint at = math->text->len - BITS_IN_LINE;

    glass_math_add_span (math,
                         (GlassMathSpan){ GLASS_SPAN_REPLACED, at, at + 1,
                                          math->text->str[at] == '0' ? "\u200b0" : "\u200b1" });
  }
  return math;
}

char *
glass_number_line_write (const GlassAnswer *answer, const GlassLocale *locale)
{
  return (answer->solutions != NULL ? glass_solution_offers_show : glass_answer_show) (answer,
                                                                                       locale);
}
