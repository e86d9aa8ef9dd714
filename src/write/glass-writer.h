#pragma once

#include "glass-value-text.h"

/* Turns tokens back into text, either for display or in a locale-independent form. Spaces, brackets
 * and times signs are added where needed so that the text parses to the same expression. */

/* Returns the held value with index @place, to pass to glass_value_text_write_operand(). */
typedef GlassValueText (*GlassLabelFunc) (guint place, gconstpointer user_data);

/* How an expression is formatted for display. */
typedef struct {
  const GlassLocale *locale;
  GlassLabelFunc get_label; /* may be NULL if no token is a held value */
  gconstpointer user_data;
} GlassStyle;

/* Appends the expression in @range as the display shows it: 1,200 + 7 × 3. If @style is NULL, it
 * is written as the keypad would enter it, which parses the same in any locale and next to any
 * other text. */
void glass_write (GString *out, const GlassTokens *tokens, GlassRange range,
                  const GlassStyle *style);

/* Like glass_write(), but closes any brackets left open. */
void glass_write_closed (GString *out, const GlassTokens *tokens, GlassRange range,
                         const GlassStyle *style);

/* Like glass_write_closed(), but in brackets unless the range is a single operand. */
void glass_write_operand (GString *out, const GlassTokens *tokens, GlassRange range,
                          const GlassStyle *style);

/* Where a token stands in a text, in bytes. */
typedef struct {
  guint start;
  guint end;
  guint unit_start; /* of an earlier result: where its number ends and any unit begins */
} GlassExtent;

/* Appends all the tokens as glass_write() does, but with the leading zeros and the bare decimal
 * marks of numbers that are half edited. Appends a GlassExtent for each token to @extents. */
void glass_write_editable (GString *out, const GlassTokens *tokens, const GlassStyle *style,
                           GArray *extents);

/* Like glass_write_closed(), and appends a GlassExtent to @extents for each token of the range that
 * it returns. That is @range, unless its outer brackets were dropped. */
GlassRange glass_write_closed_with_extents (GString *out, const GlassTokens *tokens,
                                            GlassRange range, const GlassStyle *style,
                                            GArray *extents);

/* Appends @cells, an array of GlassRange, in keypad form: joined by "+", or by ";" if @as_list. */
void glass_write_cells (GString *out, const GlassTokens *tokens, const GArray *cells,
                        gboolean as_list);

/* Returns "rent" or "f(x; y) = x × y". If @locale is NULL, the text is locale-independent. */
char *glass_name_to_string (const GlassName *self, const GlassLocale *locale);
