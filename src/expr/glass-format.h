#pragma once

#include "glass-locale.h"

/* The user's number format settings, and localization of numbers for the display and
 * the clipboard. */

typedef enum {
  GLASS_NOTATION_AUTOMATIC,
  GLASS_NOTATION_FIXED,
  GLASS_NOTATION_SCIENTIFIC,
  GLASS_NOTATION_ENGINEERING,
  GLASS_NOTATION_FRACTION,
} GlassNotation;

/* How the user wants values shown. */
typedef struct {
  GlassNotation notation;
  guint digits;   /* significant digits */
  guint decimals; /* in fixed notation */
} GlassFormat;

#define GLASS_FORMAT_DEFAULT ((GlassFormat){ GLASS_NOTATION_AUTOMATIC, 12, 2 })

#define GLASS_FORMAT_MAX_DIGITS 100000

/* The most that the magnitude of an answer can be. */
#define GLASS_MAX_MAGNITUDE 1000

/* What to say of a value that is shown as 0 and only known to be below 10 to the @power. */
char *glass_format_zero_note (int power);

/* Both translate the digits and marks of a number without a unit: "-1234.5", "1.5e-20", "1/3",
 * "0xFF" or "1+2i". A whole result is written by glass-value-text.h. */

/* For the display: grouped, with the locale's decimal mark and a true minus sign. */
char *glass_format_show (const char *plain, const GlassLocale *locale);

/* For the clipboard: the locale's decimal mark, an ASCII minus and no grouping. */
char *glass_format_copy (const char *plain, const GlassLocale *locale);

/* The ranges in which an equation's solutions were sought, if there may be others elsewhere, are
 * plain text such as "-inf..-2.5 0.1..900". This one means that complex solutions were not sought.
 */
#define GLASS_SEARCHED_REALS "-inf..inf"

/* Such ranges as a note to the user; empty if there are none. */
char *glass_format_searched (const char *ranges, const GlassLocale *locale);
