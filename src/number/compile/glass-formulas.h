#pragma once

#include "glass-tree.h"

/* Parses the formula of @op's row in the function table. Its arguments become GLASS_OP_ARGUMENT
 * nodes, numbered from 0. */
GlassTree *glass_formula_parse (GlassOp op);
