#pragma once

#include "glass-names.h"

/* Parses the head of a definition: the "rent =" or "f(x; y) =" before the body. */

/* If @text is a head followed by a body, removes the head from @text and sets @name, which is a
 * function if it has parameters. Fails if that name cannot be defined. */
gboolean glass_definition_read (GlassSpan *text, const GlassLocale *locale, GlassName **name,
                                GError **error);

/* The head of an exchange rate, as in "€1 = $1.25", is read as a variable called "1 EUR". Returns
 * the currency that such a @spelling begins with, or NULL for any other name. */
const GlassCurrency *glass_definition_get_currency (const char *spelling);

/* Whether people quote a rate for the amount in that @spelling, which was read from @text. They do
 * for "$1" and "100 JPY"; but "$100=" and "5 EUR=" more likely ask for the value. */
gboolean glass_definition_is_usual_rate (const char *spelling, const char *text);

/* Whether @span is a reserved name, such as pi or sin, which the user cannot define. */
gboolean glass_definition_is_reserved (GlassSpan span);
