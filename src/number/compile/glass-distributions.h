#pragma once

#include "glass-builder.h"

/* Probability distributions, for the REALS column of the function table. The normal distribution is
 * the standard one: the table's formulas shift and scale it. */

GlassTerm *glass_build_deviation (GlassBuilder *builder, GlassTerm *const *operands);
GlassTerm *glass_build_normpdf (GlassBuilder *builder, GlassTerm *const *operands);
GlassTerm *glass_build_norminv (GlassBuilder *builder, GlassTerm *const *operands);
GlassTerm *glass_build_binompdf (GlassBuilder *builder, GlassTerm *const *operands);
GlassTerm *glass_build_binomcdf (GlassBuilder *builder, GlassTerm *const *operands);
GlassTerm *glass_build_poissonpdf (GlassBuilder *builder, GlassTerm *const *operands);
GlassTerm *glass_build_poissoncdf (GlassBuilder *builder, GlassTerm *const *operands);
GlassTerm *glass_build_tcdf (GlassBuilder *builder, GlassTerm *const *operands);
GlassTerm *glass_build_tinv (GlassBuilder *builder, GlassTerm *const *operands);
GlassTerm *glass_build_chi2cdf (GlassBuilder *builder, GlassTerm *const *operands);
