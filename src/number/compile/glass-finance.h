#pragma once

#include "glass-builder.h"

/* Adds pmt, pv, fv, nper or rate, whichever the builder's node has. */
GlassTerm *glass_finance_apply (GlassBuilder *builder, GlassTerm *const *operands);
