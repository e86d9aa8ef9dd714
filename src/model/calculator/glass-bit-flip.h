#pragma once

#include "glass-expression.h"

/* Replaces @expression, whose value is @value, with that value with @bit inverted. The new number
 * is written in the base that the expression used. Does nothing unless @value is a whole number. */
void glass_bit_flip (GlassExpression *expression, const GlassAnswer *value, guint bit,
                     GlassArithmetic word);
