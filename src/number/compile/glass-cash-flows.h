#pragma once

#include "glass-builder.h"

/* npv and irr, for the REALS column of the function table. */

GlassTerm *glass_build_npv (GlassBuilder *builder, GlassTerm *const *operands);
GlassTerm *glass_build_irr (GlassBuilder *builder, GlassTerm *const *operands);
