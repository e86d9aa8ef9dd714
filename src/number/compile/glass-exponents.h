#pragma once

#include "glass-tree.h"

/* For each of @nodes, whether an angle there counts in radians, as the 90° of e^(1 + i × 90°) does.
 * Free the array. */
guint8 *glass_find_exponents (const GlassNode *nodes, guint n_nodes, const char *texts);
