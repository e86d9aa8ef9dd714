#pragma once

#include "glass-builder.h"

/* Adds pmt, pv, fv, nper or rate, whichever the builder's node has. */
GlassTerm *glass_build_finance (GlassBuilder *builder, GlassTerm *const *operands);
