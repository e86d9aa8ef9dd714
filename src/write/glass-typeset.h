#pragma once

#include "glass-math.h"
#include "glass-writer.h"

/* Finds the spans that raise powers, put a bar over roots and turn 1e+60 into 1×10⁶⁰. A raised or
 * barred part ends where the parser's operand ends, and brackets are added wherever the result
 * could be read in another way: "1 ÷ 2e3" is drawn as 1 ÷ (2×10³). */

/* In bytes. A longer expression stays plain, since only a part of it is ever shown. */
#define GLASS_MAX_TYPESET_LENGTH 400

/* Typesets an expression that is being edited, which keeps every bracket in view. The text of @math
 * is what glass_write_editable() wrote with @extents, and then the missing closing brackets. */
void glass_typeset_editable (GlassMath *math, const GlassTokens *tokens, const GArray *extents);

/* Returns the text of glass_write_closed(), typeset. Brackets round a whole exponent or radicand
 * are hidden. */
GlassMath *glass_typeset_closed (const GlassTokens *tokens, GlassRange range,
                                 const GlassStyle *style);

/* Appends the @text of a result, such as "1.5e−20 m" or "x = (1+√5)/2". */
void glass_typeset_append_value (GlassMath *math, const char *text);
