#pragma once

#include "glass-builder.h"
#include "glass-value.h"

/* Which operations keep a percentage or an angle, and which give a plain number. */

/* Sets the kind of @result, the value of the builder's node, whose unit is set already. */
void glass_kind_infer (GlassBuilder *builder, const GlassValue *operands, GlassValue *result);

/* Converts @value, the result of an earlier step, to this step's angle unit if it is an angle. */
void glass_kind_carry_in (GlassBuilder *builder, GlassValue *value);
