#pragma once

#include "glass-builder.h"

/* Whether the form of a real @function proves that it has no root at all, where a search cannot
 * settle the whole line. Leaves the builder without an error. */
gboolean glass_function_has_no_root (GlassBuilder *builder, const GlassTerm *function);
