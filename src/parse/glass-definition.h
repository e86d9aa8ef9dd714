#pragma once

#include "glass-names.h"

/* Parses the head of a definition: the "rent =" or "f(x; y) =" before the body. */

/* If @text is a head followed by a body, removes the head from @text and sets @name, which is a
 * function if it has parameters. Fails if that name cannot be defined. */
gboolean glass_definition_read (GlassSpan *text, GlassName **name, GError **error);

/* Whether @span is a reserved name, such as pi or sin, which the user cannot define. */
gboolean glass_definition_is_reserved (GlassSpan span);
