#pragma once

#include "glass-names.h"

/* If @text begins with "name =" or "name(x; y) =", and goes on, cuts that off and sets @name. It is
 * a function if it has parameters. FALSE if such a name cannot be defined. */
gboolean glass_definition_read (GlassSpan *text, GlassName **name, GError **error);

/* Whether the name in @span is one that cannot be defined, such as pi or sin. */
gboolean glass_definition_is_reserved (GlassSpan span);
