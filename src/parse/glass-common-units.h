#pragma once

#include "glass-unit-table.h"

/* Whether people use the unit of @row with @prefix, which may be the empty one. Every prefix is
 * read, but only these are suggested and completed: the millimetre, and not the attometre. */
gboolean glass_unit_is_common (const GlassUnitRow *row, const GlassPrefix *prefix);
