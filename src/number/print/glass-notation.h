#pragma once

#include "glass-decimal.h"
#include "glass-exact.h"
#include "glass-format.h"
#include "glass-value-type.h"

/* Values as plain text. Each function appends, and the last three append nothing and return FALSE
 * for a value that they do not suit. */

/* An exact number is copied whole up to this length. */
#define GLASS_MAX_WHOLE_DIGITS 1000

/* The significant digits that it takes to write any value in @format. */
guint glass_notation_count_digits (const GlassFormat *format);

/* Rounds @real to what @format shows of it, and @extra digits more. */
GlassRounding glass_notation_round (GlassDecimal *decimal, const GlassReal *real,
                                    const GlassFormat *format, guint extra);

/* Digits that only look exact keep their zeros. Sets @shape to say whether there is an exponent.
 * FALSE if the exponent is too long to show. */
gboolean glass_notation_write (GString *text, const GlassDecimal *decimal, GlassRounding rounding,
                               const GlassFormat *format, GlassNumberShape *shape);

/* An integer or a terminating decimal, with all its digits. */
gboolean glass_notation_write_whole (GString *text, const fmpq_t value);

/* A fraction that has at most @digits above and below. */
gboolean glass_notation_write_fraction (GString *text, const fmpq_t value, guint digits);

/* 1/3, 2√2, π/4 */
gboolean glass_notation_write_form (GString *text, const GlassExact *value);
