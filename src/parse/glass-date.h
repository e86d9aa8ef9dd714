#pragma once

#include "glass-glyph.h"

/* Recognizes dates such as 2027-12-25, which would otherwise be evaluated as arithmetic. */

typedef struct {
  guint value;
  guint n_digits;
  gboolean padded; /* has a leading zero, like 01, which is unusual in arithmetic */
} GlassDateField;

/* Returns the end of what looks like a date at @start in @text, or NULL if nothing does. It may not
 * exist. The last of its @fields has no digits if it has only two, as 2027-01 does. */
const GlassGlyph *glass_date_match (GlassSpan text, const GlassGlyph *start,
                                    GlassDateField fields[3]);

/* Whether the digits at @start are a likely year: one from 1900 to 2099. */
gboolean glass_date_is_year (const GlassGlyph *start);

/* Like glass_date_match(), for a range of years, such as 2023-24 or 2020/2023. */
const GlassGlyph *glass_date_match_years (const GlassGlyph *start);

/* Whether the ISO form of this date is read as arithmetic, as 1000-10-10 and 5000-12-15 are. */
gboolean glass_date_is_round_amount (guint year, guint month, guint day);
