#pragma once

#include "glass-builder.h"

/* Functions of all the bits of a word, for the REALS column of the function table. */

GlassTerm *glass_build_popcount (GlassBuilder *builder, GlassTerm *const *operands);
GlassTerm *glass_build_rotation (GlassBuilder *builder, GlassTerm *const *operands);
GlassTerm *glass_build_float_bits (GlassBuilder *builder, GlassTerm *const *operands);
