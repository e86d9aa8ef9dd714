#pragma once

#include "glass-scope.h"

/* Finds things among the words of a sheet's line, for the code that tells labels from sums. */

typedef enum {
  GLASS_TOTAL_NONE,
  GLASS_TOTAL_SUM,      /* total, sum: it ends the block of lines that it adds */
  GLASS_TOTAL_SUBTOTAL, /* the lines that it adds count again in the total */
  GLASS_TOTAL_GRAND,    /* it reaches past blank lines, headings and other totals */
  GLASS_TOTAL_AVERAGE,
} GlassTotalKind;

/* What the word @span stands for, in any letter case. */
GlassTotalKind glass_span_get_total_kind (GlassSpan span);

/* The same for a label, which may also be a phrase such as "Grand total". */
GlassTotalKind glass_label_get_total_kind (GlassSpan label);

/* Whether @span is a spreadsheet's #REF!, #N/A or the like. */
gboolean glass_span_is_cell_error (GlassSpan span);

/* The next word of @text from @from on that asks for a total, and is neither called as a function
 * nor part of a name; or an empty span. */
GlassSpan glass_span_find_total (GlassSpan text, const GlassGlyph *from, const GlassScope *scope);

/* Returns the end of the user's name at @start, or NULL. */
const GlassGlyph *glass_glyph_match_name (const GlassGlyph *start, const GlassScope *scope);

/* Whether a number begins at @start, perhaps after a sign, a currency or a bracket. */
gboolean glass_glyph_starts_amount (const GlassGlyph *start);

/* Whether "to" or the like begins at @start, as in "total in EUR". */
gboolean glass_glyph_starts_conversion (const GlassGlyph *start);

/* Whether the glyph is one of + − × ÷ ^ and the like, which need something on their right. */
gboolean glass_glyph_is_operator (const GlassGlyph *glyph);

/* Whether a tab or several spaces end just before @glyph, which is not the first of the line. */
gboolean glass_glyph_follows_gap (const GlassGlyph *glyph);

/* Spaces and tabs are both blanks. */
static inline gboolean
glass_glyph_is_blank (const GlassGlyph *glyph)
{
  return glyph->c == ' ' || glyph->c == '\t' || glyph->c == '\n';
}

GlassSpan glass_span_trim_blanks (GlassSpan span);

gboolean glass_span_has_digit (GlassSpan span);

/* The digits at @glyph as a number, or G_MAXUINT if they are many. */
guint glass_glyph_read_digits (const GlassGlyph *glyph);

/* Where the letters that end @span begin. */
const GlassGlyph *glass_span_find_last_word (GlassSpan span);

/* The text of @span, with one space for each run of blanks. */
char *glass_span_dup_words (GlassSpan span);
