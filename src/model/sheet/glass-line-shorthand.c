#include "glass-line-shorthand.h"

typedef struct {
  GArray *array; /* NULL until there is an edit */
  guint origin;  /* the position of the sum in its line */
} Edits;

static void
overwrite (Edits *edits, const GlassGlyph *glyph, const char *character)
{
  guint position = glyph->position - edits->origin;

  if (edits->array == NULL)
    edits->array = glass_text_edits_new ();
  glass_text_edits_add (edits->array, (GlassTextEdit){ position, position + 1, character });
}

/* The parser asks about 1.100, as pasted text may come from anywhere. A sheet has a decimal mark of
 * its own, so a round price or a round amount after a label is in thousands. 1.799 € still asks. */
static void
expand_thousands (const GlassLineLayout *layout, Edits *edits)
{
  GlassSpan sum = layout->sum;

  for (const GlassGlyph *glyph = sum.start; glyph < sum.end; glyph++) {
    if (!glass_glyph_is_digit (glyph))
      continue;

    const GlassGlyph *point = glass_glyph_skip_digits (glyph),
                     *end = glass_glyph_skip_number (glyph);
    const GlassGlyph *next = glass_glyph_skip_spaces (end);
    gboolean is_all = sum.start > layout->label_start && end == sum.end &&
                      glyph == sum.start + (sum.start->c == '-');

    if (glyph->c != '0' && point <= glyph + 3 && point->c == '.' && end == point + 4 &&
        glass_glyph_skip_digits (point + 1) == end && end[-1].c == '0' &&
        (is_all || (next->c == 0x20ac && next[1].c != '/')))
      overwrite (edits, point, "'");
    glyph = end - 1;
  }
}

void
glass_line_expand_shorthand (const GlassLineLayout *layout, const GlassLocale *locale, char **text)
{
  Edits edits = { NULL, layout->sum.start->position };

  if (layout->is_bracketed_negative) {
    overwrite (&edits, layout->sum.start, "-");
    overwrite (&edits, layout->sum.end - 1, " ");
  } else if (locale->decimal_mark == ',' && !layout->is_rate) {
    expand_thousands (layout, &edits);
  }

  if (edits.array != NULL) {
    g_autofree char *before = *text;

    *text = glass_text_edits_apply (edits.array, before);
    g_array_unref (edits.array);
  }
}
