#pragma once

#include "glass-locale.h"
#include "glass-tokens.h"
#include "glass-value-type.h"

/* A result to be written for people. */
typedef struct {
  const GlassValueType *type;
  const char *number; /* plain text in the type's shape */
} GlassValueText;

/* For the display: "−1,234.5 US pt" or "$5.00/h". A percentage or an angle is just its number. */
char *glass_value_text_show (GlassValueText value, const GlassLocale *locale);

/* Appends that text, and returns where its unit begins in @out, or the end if there is none. The
 * sign of a price counts as a part of the number. */
gsize glass_value_text_write (GString *out, GlassValueText value, const GlassLocale *locale);

/* For the clipboard: ungrouped, and with a unit that pastes back as itself. If @names has an h,
 * "2 km/h" becomes "2 km/hour". */
char *glass_value_text_copy (GlassValueText value, const GlassNames *names,
                             const GlassLocale *locale);

/* Appends @value as it stands in the expression of @tokens, with the mark that gives it its meaning
 * there: 18%, 30°, $5, 10 ΔK. The number of a percentage is the one before its % sign. Returns
 * where the unit begins in @out, or the end if there is none. */
gsize glass_value_text_write_operand (GString *out, GlassValueText value, const GlassTokens *tokens,
                                      const GlassLocale *locale);

/* How tightly that operand holds together, which decides where it needs brackets. */
typedef enum {
  GLASS_PRECEDENCE_SUM,     /* 1+2i */
  GLASS_PRECEDENCE_PRODUCT, /* 1/3, −3, 5 km/h */
  GLASS_PRECEDENCE_SUFFIX,  /* 5 km, 1e+20, −18%: only a power or a postfix would split it */
  GLASS_PRECEDENCE_ATOM,
} GlassPrecedence;

GlassPrecedence glass_value_text_get_binding (GlassValueText value);

/* Appends @symbol, or the unit's full name if a user-defined name in @tokens shadows the symbol. */
void glass_write_unit (GString *out, const GlassTokens *tokens, const char *symbol);

/* Appends the name of @part, in a letter case that none of the names of @tokens has. */
void glass_write_unit_name (GString *out, const GlassTokens *tokens, GlassUnitPart part);

/* Appends @plain with the decimal mark of @locale, and nothing else changed. */
void glass_write_with_decimal_mark (GString *out, const char *plain, const GlassLocale *locale);
