#pragma once

#include "glass-builder.h"

/* Adds the terms for @op of real numbers. An operand that @op does not take is NULL. */
GlassTerm *glass_real_apply (GlassBuilder *builder, GlassOp op, GlassTerm *a, GlassTerm *b);

/* The size of one @unit in the step's angle unit: π/180 for a degree in radian mode. */
GlassTerm *glass_real_angle_unit (GlassBuilder *builder, GlassAngle unit);

/* @a wrapped round to the step's word size, if it has one. */
GlassTerm *glass_real_wrap (GlassBuilder *builder, GlassTerm *a);
