#pragma once

#include "glass-site.h"

/* Adds @op of real numbers, spelled in the rules there are. An operand that it lacks is NULL. */
GlassTerm *glass_spell (GlassSite *site, GlassOp op, GlassTerm *a, GlassTerm *b);

/* One degree, or else one radian, in the angle unit of the sum. */
GlassTerm *glass_spell_angle (GlassSite *site, GlassAngle unit);

/* @a as the sum's word size leaves it. */
GlassTerm *glass_spell_wrapped (GlassSite *site, GlassTerm *a);
