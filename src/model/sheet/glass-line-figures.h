#pragma once

#include "glass-line-words.h"

/* Catches numbers in a sheet's line that parse as a sum, but may be something else: working hours,
 * a range, a date, minutes, or the number of a week. @label is the text before the sum, and may be
 * empty. The readings of these errors are edits of the whole line. */
gboolean glass_line_check_figures (GlassSpan sum, GlassSpan label, GError **error);

/* Whether @number says which of its kind the last word of @label is, as in "Day 3" and "May 3". */
gboolean glass_label_is_numbered (GlassSpan label, const GlassGlyph *number);
