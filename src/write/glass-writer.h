#pragma once

#include "glass-locale.h"
#include "glass-tokens.h"

/* The plain text, such as "-2.5", of the held value at @place. */
typedef const char *(*GlassLabelFunc) (guint place, gconstpointer user_data);

/* How a sum is written for people to read. */
typedef struct {
  const GlassLocale *locale;
  GlassLabelFunc get_label; /* may be NULL if no token is a held value */
  gconstpointer user_data;
} GlassStyle;

/* Appends the sum in @range as the display shows it: 1,200 + 7 × 3. If @style is NULL, it is
 * written as keys would enter it instead, which reads the same in any locale and beside any other
 * text. */
void glass_write (GString *out, const GlassTokens *tokens, GlassRange range,
                  const GlassStyle *style);

/* The same, with the brackets that are open at the end closed. */
void glass_write_closed (GString *out, const GlassTokens *tokens, GlassRange range,
                         const GlassStyle *style);

/* The same, in brackets unless it is one operand. */
void glass_write_operand (GString *out, const GlassTokens *tokens, GlassRange range,
                          const GlassStyle *style);

/* Where a token stands in a text, in bytes. */
typedef struct {
  guint start;
  guint end;
} GlassExtent;

/* Appends all the tokens as glass_write() does, but with the leading zeros and the bare decimal
 * marks of numbers that are half edited. Appends a GlassExtent for each token to @extents. */
void glass_write_editable (GString *out, const GlassTokens *tokens, const GlassStyle *style,
                           GArray *extents);

/* Appends the sum of @cells, an array of GlassRange, as keys would enter it; or them as arguments.
 */
void glass_write_cells (GString *out, const GlassTokens *tokens, const GArray *cells,
                        gboolean as_list);

/* Appends @symbol, or the unit's name if one of the names of @tokens would be read in its place. */
void glass_write_unit (GString *out, const GlassTokens *tokens, const char *symbol);

/* "rent", or "f(x; y) = x × y", for people; with no @locale, as it reads back in any. */
char *glass_name_to_string (const GlassName *self, const GlassLocale *locale);
